//! Tests the tests: each small edit of a right program must be rejected by the default suite, or
//! be listed beside the program with the reason why it changes no answer.
//!
//! `cargo test --test mutation -- --ignored --nocapture` prints the score.
#![cfg(all(unix, feature = "cli"))]

#[path = "../common/mod.rs"]
mod common;
mod mutants;

use std::fs;
use std::path::PathBuf;

use common::{monun, repository, run};

fn program(file: &str) -> PathBuf {
    repository("tests/mutation/programs").join(file)
}

fn every_mutant_is_caught_or_harmless(problem: &str) {
    let original = program(&format!("{problem}.c"));
    let mutants = mutants::all(&fs::read_to_string(&original).unwrap());
    let folder = tempfile::tempdir().unwrap();
    // The programs need a fifth of this limit at most, and many mutants never end.
    let mut command = monun(&["check", problem, "--json", "--no-shrink", "--time-limit", "0.7"]);
    command.arg(original);
    for (number, mutant) in mutants.iter().enumerate() {
        let path = folder.path().join(format!("{number}.c"));
        fs::write(&path, &mutant.source).unwrap();
        command.arg(path);
    }
    let ran = run(&mut command);
    let verdict = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["verdict"].take();
    let verdicts: Vec<_> = ran.stdout.lines().map(verdict).collect();
    assert_eq!(verdicts.len(), 1 + mutants.len(), "{}", ran.stderr);
    assert_eq!(verdicts[0], "accepted");

    let judged = mutants.iter().zip(&verdicts[1..]);
    let built: Vec<_> = judged.filter(|(_, verdict)| *verdict != "compile_error").collect();
    let alive = built.iter().filter(|(_, verdict)| *verdict == "accepted");
    let survivors: Vec<_> = alive.map(|(mutant, _)| &*mutant.name).collect();
    let (count, caught) = (built.len(), built.len() - survivors.len());
    println!("{problem}: {count} mutants, {caught} caught, {} survive", survivors.len());
    assert!(count >= 100);

    let harmless = fs::read_to_string(program(&format!("{problem}.harmless.txt"))).unwrap();
    let unexplained: Vec<_> =
        survivors.into_iter().filter(|&name| !harmless.lines().any(|line| line == name)).collect();
    assert!(unexplained.is_empty(), "these survive:\n{}", unexplained.join("\n"));
}

#[test]
#[ignore = "needs a C compiler"]
fn virus() {
    every_mutant_is_caught_or_harmless("virus");
}

#[test]
#[ignore = "needs a C compiler"]
fn bomber() {
    every_mutant_is_caught_or_harmless("bomber");
}

#[test]
#[ignore = "needs a C compiler"]
fn bomber2() {
    every_mutant_is_caught_or_harmless("bomber2");
}

#[test]
#[ignore = "needs a C compiler"]
fn fishing() {
    every_mutant_is_caught_or_harmless("fishing");
}
