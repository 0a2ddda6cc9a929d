//! What checking a problem folder costs: the first time, and the second time beside the solution's
//! own runs on the large tests. It needs `g++`.
//!
//! `cargo bench --bench folder -- FOLDER FOLDER...`
//!
//! Each folder is in the layout of testcase-ac, and its first `correct*.cpp` is the solution. The
//! first starts from an empty cache, and builds testlib for the others. Each takes about 30 s.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 3;
/// A stored input of more bytes is a large test.
const SMALL_FILE: u64 = 64 << 10;
/// The kinds of grown test. A problem has some of them.
const KINDS: &str = "largest top bottom least random sorted reversed equal widest-ranges path star \
                     empty full snake inverse-snake wide tall layers nested repeated many-cases";
/// A second check should take at most this many times the solution's own runs, and this much more.
const SECOND_CHECK: (f64, f64) = (1.3, 1.0);

/// `monun` with a cache of its own.
struct Monun {
    cache: tempfile::TempDir,
}

impl Monun {
    fn command(&self, name: &str, folder: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_monun"));
        command.arg(name).arg(folder).env("MONUN_CACHE", self.cache.path());
        command
    }

    /// The seconds that it takes to accept `solution`.
    fn check(&self, folder: &Path, solution: &Path, flags: &[&str]) -> f64 {
        seconds(self.command("check", folder).arg(solution).args(flags))
    }
}

fn main() {
    let folders: Vec<_> = std::env::args_os().skip(1).filter(|it| it != "--bench").collect();
    let folders: Vec<_> = folders.iter().map(Path::new).filter(|it| it.is_dir()).collect();
    if folders.len() < 2 {
        return println!("folders were not timed: name two or more after `--`");
    }
    let ours = Monun { cache: tempfile::tempdir().unwrap() };
    let desk = tempfile::tempdir().unwrap();
    let solution = |folder: &Path| {
        let is_reference = |name: &str| name.starts_with("correct") && name.ends_with(".cpp");
        let reference = files(folder).into_iter().find(|file| is_reference(&name(file)));
        // With a line of its own, it shares no build with the reference.
        let text = fs::read(reference.expect("the folder has a correct*.cpp")).unwrap();
        let copy = desk.path().join("mine.cpp");
        fs::write(&copy, [&text[..], b"\n// mine\n"].concat()).unwrap();
        copy
    };

    println!("seconds for a first check, without growing");
    for folder in &folders {
        let now = ours.check(folder, &solution(folder), &["--no-grow"]);
        println!("  {:<10} {now:>6.2}", name(folder));
    }

    let (factor, more) = SECOND_CHECK;
    println!("seconds for a second check (target: {factor} × the solution's own runs + {more} s)");
    for folder in &folders {
        let solution = solution(folder);
        ours.check(folder, &solution, &[]);
        let second = median(|| ours.check(folder, &solution, &[]));
        let inputs = large_inputs(&ours, folder, desk.path());
        let own = own_runs(&solution, &inputs);
        println!(
            "  {:<10} {second:>6.2}   own runs on {:>2} large tests {own:>6.2}   target {:.2}",
            name(folder),
            inputs.len(),
            factor * own + more
        );
    }
}

/// The files of the folder's large tests. Those that are not stored are written to `desk`.
fn large_inputs(monun: &Monun, folder: &Path, desk: &Path) -> Vec<PathBuf> {
    let is_answer = |file: &PathBuf| file.extension().is_some_and(|it| it == "out" || it == "ans");
    let files: Vec<_> = files(folder).into_iter().filter(|file| !is_answer(file)).collect();
    let singles = files.iter().filter(|file| name(file).starts_with("singlegen"));
    let singles = singles.map(|file| file.file_stem().unwrap().to_str().unwrap());
    let printed = KINDS.split(' ').chain(singles).filter_map(|kind| {
        let output = monun.command("gen", folder).args(["--kind", kind]).output().unwrap();
        fs::write(desk.join(kind), output.stdout).unwrap();
        output.status.success().then(|| desk.join(kind))
    });
    let stored = files.iter().filter(|file| file.metadata().unwrap().len() > SMALL_FILE);
    printed.chain(stored.cloned()).collect()
}

fn own_runs(solution: &Path, inputs: &[PathBuf]) -> f64 {
    let program = solution.with_extension("");
    seconds(Command::new("g++").args(["-O2", "-DONLINE_JUDGE", "-o"]).arg(&program).arg(solution));
    let run = |input| seconds(Command::new(&program).stdin(File::open(input).unwrap()));
    median(|| inputs.iter().map(run).fold(0.0, |sum, seconds| sum + seconds))
}

/// How long `command` takes to succeed.
fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let output = command.stdout(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    start.elapsed().as_secs_f64()
}

fn median(measure: impl FnMut() -> f64) -> f64 {
    let mut figures: Vec<_> = std::iter::repeat_with(measure).take(ROUNDS).collect();
    figures.sort_by(f64::total_cmp);
    figures[ROUNDS / 2]
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
