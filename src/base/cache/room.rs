//! Keeping the cache under its cap.
//!
//! A sweep reads every entry, so it is rare: once a day, and after each step of new bytes. It leaves
//! room for the next step. Between sweeps a write only adds its size to a tally.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::{PREFIX, record};

/// A file with a byte for each unit that was written since the last sweep. Checks can append at once.
const TALLY: &str = "written";
/// A file with the date of the last sweep.
const SWEPT: &str = "swept";
/// About what the smallest entry takes on a disk.
const UNIT_BYTES: u64 = 16 << 10;
const STEP_BYTES: u64 = 64 << 20;
const CAP_BYTES: u64 = 1 << 30;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const KEPT_UNUSED: Duration = DAY.saturating_mul(14);

/// Counts a new `product`, and drops old entries of `builds` if it is time to.
pub fn make(builds: &Path, product: &Path) {
    let (tally, swept) = [TALLY, SWEPT].map(|it| record(&builds.with_file_name(""), it)).into();
    let written = count(&tally, size(product));
    let is_recent = age(&swept).is_some_and(|age| age < DAY);
    if !is_recent || written.is_ok_and(|bytes| bytes > STEP_BYTES) {
        let _ = File::create(tally);
        let _ = File::create(swept).and_then(|it| it.set_modified(SystemTime::now()));
        sweep(builds, CAP_BYTES - STEP_BYTES);
    }
}

/// Adds to the tally, and gives its bytes.
fn count(tally: &Path, bytes: u64) -> io::Result<u64> {
    let mut tally = File::options().create(true).append(true).open(tally)?;
    tally.write_all(&vec![b'.'; units(bytes) as usize])?;
    Ok(tally.stream_position()? * UNIT_BYTES)
}

fn units(bytes: u64) -> u64 {
    bytes / UNIT_BYTES + 1
}

fn age(path: &Path) -> Option<Duration> {
    path.metadata().ok()?.modified().ok()?.elapsed().ok()
}

fn size(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| size(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |about| about.len()),
    }
}

/// Drops the entries that were used longest ago.
fn sweep(builds: &Path, kept_bytes: u64) {
    let entries = fs::read_dir(builds).into_iter().flatten().flatten();
    let ours = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    let mut by_age: Vec<_> = ours.map(|entry| (age(&entry.path()), entry.path())).collect();
    by_age.sort();
    let mut bytes = 0;
    for (age, path) in by_age {
        bytes += units(size(&path)) * UNIT_BYTES;
        if age > Some(KEPT_UNUSED) || bytes > kept_bytes {
            let _ = fs::remove_dir_all(path);
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::path::PathBuf;

    use super::*;

    fn entry(builds: &Path, name: &str, age: Duration) -> PathBuf {
        let folder = builds.join(name);
        fs::create_dir(&folder).unwrap();
        File::create(folder.join("product")).unwrap().set_len(10 * UNIT_BYTES).unwrap();
        File::open(&folder).unwrap().set_modified(SystemTime::now() - age).unwrap();
        folder
    }

    #[test]
    fn only_our_own_unused_builds_are_dropped() {
        let builds = tempfile::tempdir().unwrap();
        let entries = [("build-old", 15), ("build-new", 13), ("x", 15)];
        let folders = entries.map(|(name, days)| entry(builds.path(), name, DAY * days));
        sweep(builds.path(), CAP_BYTES);
        assert_eq!(folders.map(|folder| folder.exists()), [false, true, true]);
    }

    #[test]
    fn past_the_size_cap_the_entries_used_longest_ago_go() {
        let builds = tempfile::tempdir().unwrap();
        let folders = [1, 2, 3].map(|it| entry(builds.path(), &format!("build-{it}"), DAY * it));
        sweep(builds.path(), 25 * UNIT_BYTES);
        assert_eq!(folders.map(|folder| folder.exists()), [true, true, false]);
    }

    #[test]
    fn a_write_sweeps_only_after_a_step_of_bytes_or_a_day() {
        let folder = tempfile::tempdir().unwrap();
        let (builds, product) = (&folder.path().join("builds"), &folder.path().join("product"));
        fs::create_dir(builds).unwrap();
        let own = [TALLY, SWEPT].map(|name| folder.path().join(name));
        own.iter().for_each(|path| fs::write(path, "the user's").unwrap());
        let sweeps = |bytes| {
            let old = builds.join("build-old");
            if !old.exists() {
                entry(builds, "build-old", 2 * KEPT_UNUSED);
            }
            File::create(product).unwrap().set_len(bytes).unwrap();
            make(builds, product);
            !old.exists()
        };
        let half = STEP_BYTES / 2;
        assert_eq!([1, 1, half, half, half].map(sweeps), [true, false, false, true, false]);
        File::open(record(folder.path(), SWEPT))
            .unwrap()
            .set_modified(SystemTime::now() - DAY)
            .unwrap();
        assert_eq!([1, 1].map(sweeps), [true, false]);
        assert_eq!(own.map(|path| fs::read_to_string(path).unwrap()), ["the user's"; 2]);
    }
}
