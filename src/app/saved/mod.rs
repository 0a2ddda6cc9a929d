//! Counterexamples on disk, beside their solutions. Each file is a plain input.

mod receipts;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use receipts::{Receipt, Slot, digest};

use crate::base::failure::{Failure, Result};
use crate::diagnose::Shrunk;
use crate::judge::NamedCase;
use crate::problem::{Facts, Legality, Problem};
use crate::report::Saved;
use crate::shape::grow::AIMED;

/// How many numbered names are tried.
const NAMES: u32 = 100;
/// A longer input is not worth its room, if it can be made again.
const MOST_BYTES: usize = 10 << 20;

/// The one that was saved for this problem and solution, unless it has since been made illegal.
pub fn load(problem: &dyn Problem, solution: &Path) -> Option<NamedCase> {
    let slot = Slot::new(problem, solution, "");
    let Receipt { number, is_grown, .. } = slot.receipt()?;
    let path = slot.path(number);
    let bytes = path.is_file().then(|| fs::read(&path).ok())??;
    let input = problem.inputs().clean(&bytes).ok()?.value;
    if let Legality::Illegal(_) = problem.inputs().validate(input.as_bytes()).ok()? {
        return None;
    }
    let case = problem.oracle().case(input, Facts { is_grown, ..Facts::default() }).ok()?;
    Some(NamedCase { name: path.display().to_string(), case })
}

/// Saves the counterexample, and says where. An unvalidated one goes to a file of its own, and
/// the original takes its place: only that is fair to try first on the next check.
/// `kind` is that of the grown test that failed.
pub fn save(
    problem: &dyn Problem,
    solution: &Path,
    shrunk: &Shrunk,
    kind: Option<&str>,
) -> Result<Saved> {
    let bytes = shrunk.original.as_ref().unwrap_or(&shrunk.smallest).case.input.len();
    if let Some(kind) = kind.filter(|&kind| kind != AIMED && bytes > MOST_BYTES) {
        return Err(too_long(bytes >> 20, kind).into());
    }
    let is_grown = shrunk.smallest.case.facts.is_grown;
    let write = |suffix, input: &str| {
        write(&Slot::new(problem, solution, suffix), input.as_bytes(), is_grown)
    };
    let smallest = &shrunk.smallest.case.input;
    Ok(match &shrunk.original {
        None => Saved { smallest: write("", smallest)?, original: None },
        Some(original) => Saved {
            original: Some(write("", &original.case.input)?),
            smallest: write("-unvalidated", smallest)?,
        },
    })
}

/// Whether a file is named as a counterexample is.
pub fn is_saved_input(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.contains(".counterexample") && name.ends_with(".txt")
}

/// A file is ours to replace only while it holds what its receipt says.
fn write(slot: &Slot, input: &[u8], is_grown: bool) -> Result<PathBuf> {
    let last = slot.receipt();
    for number in last.iter().map(|last| last.number).chain(1..=NAMES) {
        let path = slot.path(number);
        let is_plain = path.symlink_metadata().is_ok_and(|about| about.is_file());
        let held = is_plain.then(|| fs::read(&path).ok()).flatten();
        let is_ours = held
            .as_ref()
            .zip(last.as_ref())
            .is_some_and(|(held, last)| last.number == number && last.digest == digest(held));
        // It serves as it is. To write it again would look like a save to `--watch`.
        if held.as_deref() == Some(input) {
            let digest = if is_ours { digest(input) } else { String::new() };
            slot.keep(Receipt { number, digest, is_grown }, false);
            return Ok(path);
        }
        match put(&path, input, is_ours) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            written => written.map_err(|error| Failure::writing(path.display(), &error))?,
        }
        slot.keep(Receipt { number, digest: digest(input), is_grown }, true);
        return Ok(path);
    }
    Err(no_free_name(slot.path(1).display()).into())
}

/// Writes a new file, or one in place of the old, and leaves no half of it behind.
fn put(path: &Path, input: &[u8], replaces: bool) -> io::Result<()> {
    if replaces {
        fs::remove_file(path)?;
    }
    File::create_new(path)?.write_all(input).inspect_err(|_| drop(fs::remove_file(path)))
}

crate::base::locale::words! {
    too_long(megabytes, kind) =>
        "the counterexample has {megabytes} MB, so it is not saved. For the test that failed, give `monun gen` the same problem and `--kind {kind}`",
        "반례가 {megabytes} MB나 되어 저장하지 않았습니다. 실패한 테스트는 `monun gen`에 같은 문제와 `--kind {kind}` 옵션을 주면 다시 만들 수 있습니다";
    no_free_name(file) =>
        "cannot save the counterexample: {file} and the names after it are all taken",
        "반례를 저장할 수 없습니다. {file} 파일과 그 뒤의 이름이 모두 사용 중입니다";
}

#[test]
fn a_huge_input_is_saved_only_if_no_command_makes_it_again() {
    use crate::judge::{Judge, Overrides};
    use crate::problem::Case;
    use crate::problem::fake::Sum;
    use crate::run::fake::{FakeRunner, prints};

    let (problem, runner) = (Sum::of([1]), FakeRunner::new(|_| prints(0)));
    let case =
        Case { input: "1".repeat(MOST_BYTES + 1), expected: "1".into(), facts: Facts::default() };
    let smallest = Judge::new(&problem, &runner, Overrides::default()).attempt(case).unwrap();
    let shrunk = Shrunk { smallest, original: None, stopped: None };
    let desk = tempfile::tempdir().unwrap();
    let save = |kind| save(&problem, &desk.path().join("a.py"), &shrunk, kind);
    let refusal = save(Some("largest")).err().unwrap().cause;
    assert!(refusal.get(crate::base::locale::Locale::English).contains("--kind largest"));
    assert_eq!(fs::read_dir(desk.path()).unwrap().count(), 0);
    assert!(save(Some(AIMED)).unwrap().smallest.is_file());
}
