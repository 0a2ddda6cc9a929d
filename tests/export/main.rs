//! `monun export`.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{feed, monun, problems, run};

/// Exports a problem into a new folder of its name inside `root`.
fn export(problem: &str, root: &Path) -> PathBuf {
    let ran = run(monun(&["export", problem, problem]).current_dir(root));
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""), "{ran:?}");
    root.join(problem)
}

fn read(package: &Path, name: &str) -> String {
    fs::read_to_string(package.join(name)).unwrap()
}

fn secret_inputs(package: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(package.join("data/secret")).unwrap().map(|it| it.unwrap().path());
    files.filter(|path| path.extension().unwrap() == "in").collect()
}

#[test]
fn a_package_holds_the_limits_the_statement_and_right_answers() {
    let root = tempfile::tempdir().unwrap();
    let package = export("fishing", root.path());
    assert!(read(&package, "problem.yaml").contains("limits:\n  memory: 256\n"));
    assert_eq!(read(&package, ".timelimit"), "1\n");
    assert_eq!(read(&package, "domjudge-problem.ini"), "timelimit = 1\n");
    assert!(read(&package, "problem_statement/problem.en.tex").contains(r"2 $\le$ N $\le$ 10,000"));
    assert!(read(&package, "problem_statement/problem.ko.tex").contains(r"\problemname{고기잡이}"));

    let inputs = secret_inputs(&package);
    assert!(inputs.len() > 100);
    for input in inputs.into_iter().chain([package.join("data/sample/1.in")]) {
        let answer = fs::read_to_string(input.with_extension("ans")).unwrap();
        assert_eq!(run(monun(&["solve", "fishing"]).arg(&input)).stdout, answer);
    }
}

#[test]
fn each_validator_builds_alone_and_takes_its_own_tests() {
    let root = tempfile::tempdir().unwrap();
    for problem in problems() {
        let package = export(problem, root.path());
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021", "-o", "../validate", "input_validators/validate.rs"]);
        let built = run(rustc.current_dir(&package));
        assert_eq!(built.code, Some(0), "{built:?}");
        let code = |input: &[u8]| feed(&mut Command::new(root.path().join("validate")), input).code;
        let small = secret_inputs(&package).into_iter().map(|path| fs::read(path).unwrap());
        for input in small.filter(|input| input.len() < 100_000) {
            assert_eq!(code(&input), Some(42));
        }
        assert_eq!(code((read(&package, "data/sample/1.in") + "\n").as_bytes()), Some(43));
        assert_eq!(code(b"\xff"), Some(43));
    }
}

#[test]
fn only_a_new_or_empty_folder_is_written_to() {
    let root = tempfile::tempdir().unwrap();
    let export_to = |name| run(monun(&["export", "7573", name]).current_dir(&root));
    fs::write(root.path().join(".notes"), "mine").unwrap();
    for (name, words) in [(".", "is not empty"), (".notes", "cannot write .notes")] {
        let ran = export_to(name);
        assert!(ran.code == Some(2) && ran.stderr.contains(words), "{ran:?}");
    }
    assert_eq!(fs::read_dir(&root).unwrap().count(), 1);
    assert_eq!(read(root.path(), ".notes"), "mine");

    fs::create_dir(root.path().join("Week 1")).unwrap();
    let ran = export_to("Week 1");
    assert!(ran.code == Some(0) && ran.stderr.contains("lower-case letters and digits"), "{ran:?}");
}

#[test]
#[ignore = "needs verifyproblem, from problemtools"]
fn verifyproblem_finds_nothing_wrong() {
    let root = tempfile::tempdir().unwrap();
    for problem in problems() {
        // The statement's part is left out: it needs a gigabyte of LaTeX.
        let mut verify = Command::new("verifyproblem");
        verify.arg(export(problem, root.path()));
        let ran =
            run(verify.args(["-p", "config", "validators", "graders", "data", "submissions"]));
        assert!(ran.stdout.contains(" 0 errors, 0 warnings"), "{ran:?}");
    }
}
