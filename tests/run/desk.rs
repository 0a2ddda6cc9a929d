//! A learner's folder, with a folder for temporary files that no other test shares.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::common::{self, Ran, monun, repository};

pub struct Desk(TempDir);

/// One of the files in `programs`.
pub fn program(name: &str) -> String {
    fs::read_to_string(repository("tests/run/programs").join(name)).unwrap()
}

/// The verdict that a command with `--json` gives.
pub fn verdict(command: &mut Command) -> String {
    verdict_of(&common::run(command))
}

pub fn verdict_of(ran: &Ran) -> String {
    ran.json()["verdict"].as_str().unwrap().to_owned()
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::create_dir(desk.path("tmp")).unwrap();
        desk
    }

    /// A desk with one file on it.
    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write(name, contents);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        common::write(self.path(name), contents);
    }

    pub fn write_script(&self, name: &str, script: &str) {
        // A shell writes it: a file that this process had open could be busy in another test's fork.
        self.write(name, "");
        fs::remove_file(self.path(name)).unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", "cat > \"$0\""]).arg(self.path(name));
        common::feed(&mut shell, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// `monun check fishing` on the whole suite.
    pub fn check_all(&self, solution: &str) -> Command {
        let mut command = monun(&["check", "fishing", solution, "--no-shrink"]);
        command.current_dir(self.0.path()).env("TMPDIR", self.path("tmp"));
        command
    }

    /// The same on one input, whose answer is 1 and whose fish is in `row`, for people.
    pub fn report(&self, solution: &str, row: u32) -> Command {
        let input = format!("row-{row}.txt");
        if !self.path(&input).exists() {
            self.write(&input, format!("7777 4 1\n{row} 1\n"));
        }
        let mut command = self.check_all(solution);
        command.args(["--input", &input]);
        command
    }

    /// The same as JSON.
    pub fn check(&self, solution: &str, row: u32) -> Command {
        let mut command = self.report(solution, row);
        command.arg("--json");
        command
    }

    /// The scratch folders that exist now.
    pub fn scratch(&self) -> Vec<PathBuf> {
        entries(&self.path("tmp"))
    }
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

pub fn press_ctrl_c(child: &std::process::Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
