//! `grade --set`, and members' counterexamples tried on one another.

use serde_json::{Value, json};

use crate::desk::*;

const QUICKLY: &str = "--no-grow --lines-seconds 0.001";

fn desk() -> Desk {
    let desk =
        Desk::new().with("all/41235/correct.rs", RIGHT).with("all/41235/generator.rs", GENERATOR);
    let desk = desk.with("all/41235/validator.rs", VALIDATOR).with_sample("all/41236");
    let desk = desk.with("all/41236/correct.rs", RIGHT).with("all/41236/generator.rs", GENERATOR);
    let set = "\u{feff}2026 겨울 3주차\r\n\r\n41235번, 41236\r\nhttps://www.acmicpc.net/problem/41237\r\n";
    desk.with("week.txt", set).adding("all")
}

#[test]
fn every_member_and_every_problem_appears_in_each_form() {
    let desk = desk().with("g/kim/41235.rs", RIGHT).with("g/kim/41237.rs", RIGHT);
    let desk = desk
        .with("g/=lee/41236.rs", WRONG)
        .with("g/park/README.md", "")
        .with("g/han/old/2178.rs", "");
    let grade = |flags: &str| {
        desk.run(format!("grade g --set week.txt --no-grow --no-shrink {flags}").trim_end())
    };
    let ran = grade("");
    let grid = "      41235  41236  41237  solved\n\
                =lee  -      ✗      -      0/3\n\
                han   -      -      -      0/3\n\
                kim   ✓      -      ?      1/3\n\
                park  -      -      -      0/3\n";
    assert!(ran.stdout.starts_with("2026 겨울 3주차\n") && ran.stdout.contains(grid), "{ran:?}");
    assert!(
        !ran.stdout.contains("2178") && ran.stderr.contains("no source has problem 41237"),
        "{ran:?}"
    );

    let rows = "\u{feff}member,41235,41236,41237,solved,total\r\n\
                '=lee,missing,wrong_answer,missing,0,3\r\n\
                han,missing,missing,missing,0,3\r\n\
                kim,accepted,missing,not_judged,1,3\r\n\
                park,missing,missing,missing,0,3\r\n";
    assert_eq!(grade("--csv --by-member").stdout, rows);
    assert_eq!(grade("--csv").stdout.lines().count(), 1 + 12);
    let lines: Vec<Value> =
        grade("--json").stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let absent = json!({ "member": "park", "problem": "41237", "solution": null, "verdict": null, "error": "no file", "left_out": false });
    assert_eq!((lines.len(), &lines[0]["member"], &lines[11]), (12, &json!("=lee"), &absent));
}

#[test]
fn a_week_that_nobody_has_begun_is_shown_and_a_set_without_problems_is_refused() {
    let desk =
        desk().with("g/kim/.gitkeep", "").with("g/lee/.gitkeep", "").with("none.txt", "3주차\n");
    let ran = desk.run("grade g --set week.txt");
    assert!(ran.code == Some(1) && ran.stdout.matches("0/3").count() == 2, "{ran:?}");
    desk.assert_fails("grade g --set none.txt", &["none.txt: it names no problem"]);
}

#[test]
fn the_input_that_breaks_one_member_is_tried_on_the_others() {
    // The generator never makes two values, so only the other's shrunk input finds this.
    let rare = RIGHT.replace("values.dedup();", "if values.len() != 2 { values.dedup(); }");
    let desk = desk().with("g/ahn/41235.rs", rare).with("g/kim/41235.rs", RIGHT);
    assert_eq!(desk.run(&format!("grade g {QUICKLY}")).code, Some(0));
    let desk = desk.with("g/lee/41235.rs", WRONG);
    for _ in ["judged", "remembered"] {
        let ran = desk.run(&format!("grade g {QUICKLY} --json"));
        let lines: Vec<Value> =
            ran.stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        let verdicts: Vec<_> = lines.iter().map(|it| &it["verdict"]).collect();
        assert_eq!(verdicts, ["wrong_answer", "accepted", "wrong_answer"], "{ran:?}");
        assert_eq!(lines[0]["counterexample"]["input"], "2\n1 1\n");
        assert!(
            ran.stderr.contains(
                "ahn/41235.rs passes its own tests, but fails on the input that breaks lee/41235.rs"
            ),
            "{ran:?}"
        );
    }
}
