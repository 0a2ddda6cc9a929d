//! What `check` finds out about a rejected program: its smallest input, and its mistake.
#![cfg(all(unix, feature = "cli"))]

#[path = "../common/mod.rs"]
mod common;
mod naming;
mod samples;
mod saving;
mod shrinking;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use common::{Ran, monun, repository, run};
use tempfile::TempDir;

/// `check` with time enough that a busy machine does not change what it finds.
fn check(problem: &str, solution: &Path, more: &[&str]) -> Ran {
    let budget =
        if more.contains(&"--shrink-seconds") { &[][..] } else { &["--shrink-seconds", "300"] };
    run(monun(&["check", problem]).arg(solution).args(budget).args(more))
}

/// A solution in a folder of its own, whose faults are those of `programs/faulty.rs` that it lists.
struct Faulty {
    folder: TempDir,
    problem: &'static str,
}

impl Faulty {
    fn new(problem: &'static str, faults: &str) -> Self {
        let faulty = Self { folder: tempfile::tempdir().unwrap(), problem };
        faulty.change(faults);
        faulty
    }

    fn change(&self, faults: &str) {
        let family = self.problem.trim_end_matches('2');
        fs::write(
            self.path("mine.sh"),
            format!("exec '{}' {family}+{faults}\n", built().display()),
        )
        .unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn check(&self, more: &[&str]) -> Ran {
        check(self.problem, &self.path("mine.sh"), &[&["--run", "sh {}"], more].concat())
    }

    fn check_input(&self, input: &str, more: &[&str]) -> Ran {
        let path = self.path("own.txt");
        fs::write(&path, input).unwrap();
        self.check(&[&["--input", path.to_str().unwrap()], more].concat())
    }
}

fn built() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faulty");
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021", "-C", "opt-level=1", "-o"]).arg(&program);
        let ran = run(rustc.arg(repository("tests/mistakes/programs/faulty.rs")));
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
        program
    })
}

/// The input that a check with `--json` reports, with `/` between its lines.
fn counterexample(ran: &Ran) -> String {
    let json = ran.json();
    json["counterexample"]["input"]
        .as_str()
        .unwrap_or_else(|| panic!("{ran:?}"))
        .trim_end()
        .replace('\n', "/")
}

/// Checks that the report has each of `parts`, wherever its lines were broken.
#[track_caller]
fn assert_says(ran: &Ran, parts: &[&str]) {
    let prose = ran.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(prose.contains(part), "no {part:?} in\n{}{}", ran.stdout, ran.stderr);
    }
}
