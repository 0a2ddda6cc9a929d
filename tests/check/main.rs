//! `monun check` and `monun run`, as a user runs them.
//!
//! Most solutions here are shell scripts around `monun solve`: they need no compiler, and each
//! differs from a right one in a single line.
#![cfg(all(unix, feature = "cli"))]

mod advice;
mod again;
#[path = "../common/mod.rs"]
mod common;
mod next_steps;
mod once;
mod options;
mod paths;
mod report;
mod suites;
mod verdicts;
mod watch;

use std::path::PathBuf;
use std::process::Command;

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
        // The folder's name is a clue too, and one this short cannot hold a problem's number.
        let folder = tempfile::Builder::new().prefix("desk").rand_bytes(3).tempdir().unwrap();
        let desk = Self { problem, folder };
        desk.script("mine.sh", script);
        desk
    }

    fn script(&self, name: &str, script: &str) {
        let (monun, problem) = (env!("CARGO_BIN_EXE_monun"), self.problem);
        self.write(name, format!("solve() {{ '{monun}' solve {problem} \"$@\"; }}\n{script}\n"));
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        common::write(self.path(name), contents);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `monun` with the words of `line`, which runs its solution as a script.
    fn command(&self, line: &str) -> Command {
        let mut command = monun(&line.split(' ').collect::<Vec<_>>());
        command.args(["--run", "sh {}"]).current_dir(&self.folder);
        command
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
