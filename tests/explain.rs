//! `monun explain`.
#![cfg(feature = "cli")]

mod common;

use common::{monun, problems, repository, run};

fn explain(arguments: &[&str]) -> String {
    let ran = run(monun(&["explain"]).args(arguments));
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
    ran.stdout
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

#[test]
fn a_statement_holds_its_example_and_the_answer_that_solve_gives() {
    let indented = |text: &str| text.lines().map(|line| format!("  {line}\n")).collect::<String>();
    for problem in problems() {
        let sample = repository(&format!("samples/{problem}.txt"));
        let input = indented(&std::fs::read_to_string(&sample).unwrap());
        let answer = indented(&run(monun(&["solve", problem]).arg(&sample)).stdout);
        let example = format!("Example input\n\n{input}\nExample output\n\n{answer}\n");
        assert!(explain(&[problem]).contains(&example), "{problem}");
    }
}

#[test]
fn each_bomb_problem_states_its_own_bound() {
    assert!(explain(&["bomber"]).contains("1 ≤ N ≤ 200\n"));
    assert!(explain(&["16919"]).contains("1 ≤ N ≤ 1,000,000,000\n"));
}

#[test]
fn every_part_is_in_the_language_asked_for_and_prose_fits_a_terminal() {
    for problem in problems() {
        for part in [&[][..], &["--hint"], &["--solution"]] {
            for locale in ["en", "ko"] {
                let text = explain(&[&[problem, "--locale", locale], part].concat());
                assert_eq!(has_hangul(&text), locale == "ko", "{text}");
                let widest = text.lines().map(unicode_width::UnicodeWidthStr::width).max();
                assert!(widest <= Some(if part == ["--solution"] { 100 } else { 80 }), "{text}");
            }
        }
    }
}

#[test]
fn the_two_solutions_differ_in_their_comments_alone() {
    for problem in problems() {
        let [english, korean] = ["en", "ko"].map(|locale| {
            let program = explain(&[problem, "--solution", "--locale", locale]);
            let code = program.lines().filter(|line| !line.trim_start().starts_with("//"));
            code.collect::<Vec<_>>().join("\n")
        });
        assert_eq!(english, korean);
    }
}

#[test]
fn check_accepts_each_solution() {
    let folder = tempfile::tempdir().unwrap();
    for problem in problems() {
        let path = folder.path().join("solution.rs");
        std::fs::write(&path, explain(&[problem, "--solution"])).unwrap();
        let ran = run(monun(&["check", problem, "--json"]).arg(&path));
        assert_eq!(ran.json()["verdict"], "accepted", "{ran:?}");
    }
}

#[test]
fn a_hint_and_a_solution_are_not_given_together() {
    let ran = run(&mut monun(&["explain", "virus", "--hint", "--solution"]));
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""));
}
