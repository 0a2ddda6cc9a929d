//! `monun history`, and the marks that it gives `list`.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::common::repository;
use crate::desk::*;

const QUICKLY: &str = "--no-grow --lines-seconds 0.001";

fn desk() -> Desk {
    let desk =
        Desk::new().with_sample("all/1000").with("all/1000/metadata.yaml", "title: 서로 *다른* 수");
    let desk = desk.with("all/1000/correct.rs", RIGHT).with("all/1000/generator.rs", GENERATOR);
    desk.with("all/1000/validator.rs", VALIDATOR).adding("all")
}

fn attempts(desk: &Desk, problem: &str) -> Vec<Value> {
    let lines = desk.says(format!("history --json {problem}").trim_end());
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn verdicts(desk: &Desk, problem: &str) -> Vec<Value> {
    attempts(desk, problem).iter().map(|it| it["verdict"].clone()).collect()
}

#[test]
fn each_distinct_attempt_is_listed_and_written_up() {
    let (wrong, right) = (format!("// ``` <b>\n{WRONG}"), format!("// ``` <b>\n{RIGHT}"));
    let mut desk = desk();
    assert!(desk.says("history").contains("No attempts yet"));
    assert!(!desk.path("config/history.sqlite").exists());
    for source in [&wrong, &wrong, &right, &wrong] {
        desk = desk.with("deep/mine.rs", source);
        desk.run(&format!("check 1000 deep/mine.rs {QUICKLY}"));
    }
    let [first, second] = &attempts(&desk, "1000번")[..] else { panic!("two attempts") };
    let failure = json!({ "input": "2\n1 1\n", "expected": "1\n", "actual": "2\n", "cut": false });
    assert_eq!((&first["counterexample"], &first["source"]), (&failure, &json!(wrong)));
    assert_eq!((&first["solution"], &second["verdict"]), (&json!("mine.rs"), &json!("accepted")));
    assert!(desk.says("history 1000").contains("input 2 / 1 1 · expected 1 · yours 2"));
    assert!(desk.says("history").starts_with("Solved: 1\n  1000 서로 *다른* 수  2 attempts"));

    desk.says("history 1000 -o NOTE.md");
    let note = fs::read_to_string(desk.path("NOTE.md")).unwrap();
    let pieces = [
        r"# BOJ 1000 서로 \*다른\* 수: from wrong to accepted",
        "## Attempt 1: wrong answer\n\n````rust\n// ``` <b>\n",
        "```text\n2\n1 1\n```\n\nThe answer is `1`, and my program printed `2`.",
        "> It fails only when",
        "+    values.dedup();",
        "## Attempt 2: accepted",
        " MB.",
    ];
    let places = pieces.map(|piece| note.find(piece).unwrap_or_else(|| panic!("{piece}\n{note}")));
    assert!(places.is_sorted() && !note.contains("deep"), "{note}");
    desk.says("history 1000 -o 노트.md --locale ko");
    assert!(fs::read_to_string(desk.path("노트.md")).unwrap().contains("때만 실패합니다"));
    desk.assert_fails("history 1000 -o deep/mine.rs", &["end its name with .md"]);
}

#[test]
fn a_notes_picture_is_beside_it_and_replaces_no_file() {
    let wrong = fs::read(repository("samples/mistakes/bomber/cycle-to-start.rs")).unwrap();
    let desk = Desk::new().with("16918.rs", wrong);
    desk.run(&format!("check 16918.rs {QUICKLY}"));
    assert!(desk.says("history").contains("(cycle-to-start)  1 problem, 1 attempt"));
    desk.says("history bomber -o note.md");
    let note = fs::read_to_string(desk.path("note.md")).unwrap();
    let name = note.split("![").nth(1).and_then(|it| it.split(['(', ')']).nth(1)).unwrap();
    assert!(fs::read(desk.path(name)).unwrap().starts_with(b"GIF89a"));
    desk.says("history 봄버맨 -o note.md");
    let desk = desk.with(name, "mine");
    desk.assert_fails("history bomber -o note.md", &["is not the note's picture"]);
    assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), "mine");
}

#[test]
fn only_the_users_own_whole_checks_are_recorded_and_only_while_it_is_on() {
    let desk = desk().with("group/kim/1000.rs", RIGHT).with("own.txt", "1\n5\n");
    desk.says("grade group --no-grow");
    desk.says("check 1000 wrong.rs --input own.txt");
    assert_eq!(attempts(&desk, ""), [Value::Null; 0]);

    // At the end of the file the line is in the source's table, and it outlasts that source.
    let settings = fs::read_to_string(desk.path("config/settings.toml")).unwrap();
    let desk = desk.with("config/settings.toml", format!("{settings}history = false\n"));
    assert_eq!(desk.run("check 1000 right.rs --no-grow").stderr, "");
    desk.says("problems remove all");
    desk.says("check all/1000 right.rs --no-grow");
    let desk = desk.with("config/settings.toml", "version = 1\nhistory = \"off\"\n");
    let ran = desk.run("check all/1000 right.rs --no-grow");
    assert!(ran.code == Some(0) && ran.stderr.contains("must be true or false"), "{ran:?}");
    assert!(!desk.path("config/history.sqlite").exists());
}

#[test]
fn checks_at_once_all_count_and_one_problem_or_all_can_be_forgotten() {
    let desk = desk().with_problem();
    let lines = ["1000 right.rs", "1000 wrong.rs", "p right.rs", "./p/ wrong.rs"];
    let start = |line| {
        desk.command(&format!("check {line} --no-grow --no-shrink")).stdout(Stdio::null()).spawn()
    };
    lines.map(start).into_iter().for_each(|child| _ = child.unwrap().wait().unwrap());
    assert_eq!([verdicts(&desk, "").len(), verdicts(&desk, "p").len()], [4, 2]);
    assert!(desk.says("list 1000 2178").starts_with("✓ 1000  "));
    assert!(desk.says("list 1000 2178 --unsolved").starts_with("2178  "));
    assert_eq!(desk.run("list 1000 --json").json()["solved"], true);

    assert!(desk.says("history 1000 --forget").contains("2 attempts"));
    assert_eq!([verdicts(&desk, "1000").len(), verdicts(&desk, "").len()], [0, 2]);
    desk.assert_fails("history 1000", &["no attempt at `1000`"]);
    desk.assert_fails("history --forget", &["PROBLEM"]);

    let desk = desk.with("config/history.sqlite", "damaged ".repeat(100));
    let ran = desk.run("check 1000 right.rs --no-grow");
    assert!(ran.code == Some(0) && ran.stderr.contains("not in the history"), "{ran:?}");
    desk.assert_fails("history", &["history.sqlite", "--forget-all"]);
    desk.says("history --forget-all");
    assert_eq!(attempts(&desk, ""), [Value::Null; 0]);
}
