//! `monun trace`. Only a user with Python, a C or C++ compiler or Java has anything to trace.
#![cfg(feature = "cli")]

#[path = "../common/browser.rs"]
mod browser;
#[path = "../common/mod.rs"]
mod common;
mod inputs;
mod limits;
mod page;
mod steps;

use std::path::PathBuf;

use common::{Ran, monun, repository, run, write};
use serde_json::Value;
use tempfile::TempDir;

const MAZE: &str = "3 4\n1101\n1111\n0011\n";

/// A folder to work in, with the programs beside this file.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for file in
            std::fs::read_dir(repository("tests/trace/programs")).unwrap().map(Result::unwrap)
        {
            std::fs::copy(file.path(), desk.0.path().join(file.file_name())).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn with(self, name: &str, text: &str) -> Self {
        write(self.path(name), text);
        self
    }

    fn monun(&self, line: &str) -> Ran {
        run(monun(&Vec::from_iter(line.split(' '))).current_dir(self.0.path()))
    }

    /// `line` is a program and any flags.
    fn trace(&self, line: &str, input: &str) -> Ran {
        write(self.path("input.txt"), input);
        let (program, flags) = line.split_once(' ').unwrap_or((line, "--json"));
        self.monun(&format!("trace {program} input.txt {flags}"))
    }
}

fn steps(trace: &Value) -> &[Value] {
    trace["steps"].as_array().unwrap()
}

fn printed(trace: &Value) -> String {
    steps(trace).iter().map(|it| it["printed"].as_str().unwrap()).collect()
}

/// Each change of a variable as `line: index = value`.
fn changes(trace: &Value, name: &str) -> Vec<String> {
    let of_step = |step: &Value| -> Vec<_> {
        let own = step["changes"].as_array().unwrap().iter().filter(|it| it["name"] == name);
        own.map(|it| format!("{}: {} = {}", step["line"], it["index"], it["value"])).collect()
    };
    steps(trace).iter().flat_map(of_step).collect()
}
