//! A temporary folder to lay problems out in. Their programs are in Rust, which is always there.

use std::process::Command;

use tempfile::TempDir;

use crate::common::{Ran, monun, run, write};

pub const RIGHT: &str = include_str!("programs/distinct.rs");
pub const WRONG: &str = include_str!("programs/count.rs");
pub const GENERATOR: &str = include_str!("programs/generator.rs");
pub const VALIDATOR: &str = include_str!("programs/validator.rs");
pub const CHECKER: &str = include_str!("programs/checker.rs");
pub const CRASH: &str = include_str!("programs/crash.rs");

pub struct Desk(TempDir);

impl Desk {
    /// One with the solutions `right.rs` and `wrong.rs`.
    pub fn new() -> Self {
        Self(TempDir::new().unwrap()).with("right.rs", RIGHT).with("wrong.rs", WRONG)
    }

    pub fn with(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        write(self.path(path), content);
        self
    }

    pub fn path(&self, path: &str) -> std::path::PathBuf {
        self.0.path().join(path)
    }

    /// Adds one stored case that both solutions pass.
    pub fn with_sample(self, folder: &str) -> Self {
        self.with(&format!("{folder}/sample_1.in"), "2\n4 5\n")
            .with(&format!("{folder}/sample_1.out"), "2\n")
    }

    /// Adds the whole problem, in the folder `p`.
    pub fn with_problem(self) -> Self {
        self.with_sample("p")
            .with("p/correct_sort.rs", RIGHT)
            .with("p/generator_dense.rs", GENERATOR)
            .with("p/validator.rs", VALIDATOR)
    }

    /// `monun` in this folder, with arguments that are split at spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = monun(&line.split(' ').collect::<Vec<_>>());
        command.current_dir(self.0.path()).env("MONUN_CONFIG", self.path("config"));
        command
    }

    /// With a cache of its own, which starts empty.
    pub fn run_uncached(&self, line: &str) -> Ran {
        run(self.command(line).env("MONUN_CACHE", self.path("cache")))
    }

    pub fn run(&self, line: &str) -> Ran {
        run(&mut self.command(line))
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn says(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.code, Some(0), "{ran:?}");
        ran.stdout
    }

    /// Remembers a source, in settings of the desk's own.
    #[track_caller]
    pub fn adding(self, address: &str) -> Self {
        self.says(&format!("problems add {address}"));
        self
    }

    /// The verdict of `check`, and how many of the folder's own tests it ran.
    #[track_caller]
    pub fn judge(&self, arguments: &str) -> (String, u64) {
        let json = self.run(&format!("check {arguments} --json --no-shrink --no-grow")).json();
        (json["verdict"].as_str().unwrap().to_owned(), json["tests_run"].as_u64().unwrap())
    }

    /// The command ends with exit 2 and no verdict, and says each of `words`.
    #[track_caller]
    pub fn assert_fails(&self, line: &str, words: &[&str]) {
        let ran = self.run(line);
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{ran:?}");
        assert!(words.iter().all(|word| ran.stderr.contains(word)), "{ran:?}");
    }
}

pub fn verdict(id: &str, tests: u64) -> (String, u64) {
    (id.to_owned(), tests)
}

/// A program that prints `line` whatever it is given.
pub fn prints(line: &str) -> String {
    format!("fn main() {{ println!({line:?}) }}")
}
