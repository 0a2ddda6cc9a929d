//! `monun check`, as a user runs it.
//!
//! Most solutions here are shell scripts around `monun solve`: they need no compiler, and each
//! differs from a right one in a single line.
#![cfg(all(unix, feature = "cli"))]

mod advice;
mod again;
#[path = "../common/mod.rs"]
mod common;
mod options;
mod report;
mod suites;
mod verdicts;

use std::path::PathBuf;

use common::{Ran, monun, run};
use serde_json::Value;
use tempfile::TempDir;

/// A folder that holds a solution to one problem, and where `check` runs.
struct Desk {
    problem: &'static str,
    folder: TempDir,
}

impl Desk {
    /// A desk with `mine.sh`, in which `solve` is a right solution.
    fn new(problem: &'static str, script: &str) -> Self {
        let desk = Self { problem, folder: tempfile::tempdir().unwrap() };
        desk.script("mine.sh", script);
        desk
    }

    fn script(&self, name: &str, script: &str) {
        let (monun, problem) = (env!("CARGO_BIN_EXE_monun"), self.problem);
        self.write(name, format!("solve() {{ '{monun}' solve {problem} \"$@\"; }}\n{script}\n"));
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `monun check PROBLEM` with just these arguments.
    fn bare(&self, arguments: &[&str]) -> Ran {
        run(monun(&["check", self.problem]).args(arguments).current_dir(&self.folder))
    }

    /// Checks `mine.sh` up to its first failure.
    fn check(&self, flags: &[&str]) -> Ran {
        self.bare(&[&["mine.sh", "--run", "sh {}", "--no-shrink"], flags].concat())
    }

    fn json(&self, flags: &[&str]) -> Value {
        self.check(&[&["--json"], flags].concat()).json()
    }
}

#[track_caller]
fn assert_says(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(text.contains(piece), "`{piece}` is not in:\n{text}");
    }
}
