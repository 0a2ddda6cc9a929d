//! Own inputs, the search, limits, and several solutions at once.

use crate::{Desk, assert_says};

#[test]
fn an_own_input_reaches_the_solution_clean_and_replaces_the_suite() {
    let desk = Desk::new("bomber", "cat");
    desk.write("case.txt", "\u{feff}1  2 3 \r\n. o\r\n\r\n");
    let record = desk.json(&["--input", "case.txt"]);
    assert_eq!(record["counterexample"]["actual"], "1 2 3\n.O\n");

    desk.script("mine.sh", "solve");
    assert_eq!(desk.json(&["--input", "case.txt", "--input", "case.txt"])["tests_run"], 2);
}

#[test]
fn an_own_input_outside_the_bounds_runs_with_a_warning() {
    let desk = Desk::new("bomber", "solve");
    desk.write("late.txt", "1 1 201\nO\n");
    let ran = desk.check(&["--input", "late.txt"]);
    assert_eq!(ran.code, Some(0));
    assert_says(&ran.stderr, &["warning", "late.txt is not a legal contest input", "200"]);
}

#[test]
fn an_own_input_that_cannot_be_read_gives_no_verdict() {
    let desk = Desk::new("bomber", "solve");
    desk.write("short.txt", "2 2 1\nOO\nO\n");
    for file in ["short.txt", "absent.txt"] {
        let ran = desk.check(&["--input", file]);
        assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
        assert_says(&ran.stderr, &[file]);
    }
}

#[test]
fn a_search_goes_past_the_given_tests_and_its_seed_repeats_it() {
    let script = "text=$(cat); case $text in '7 '*) echo 0;; *) echo \"$text\" | solve;; esac";
    let desk = Desk::new("fishing", script);
    desk.write("case", "2 4 1\n1 1\n");
    let search = ["--input", "case", "--seconds", "600"];
    let first = desk.json(&search);
    assert!(first["counterexample"]["input"].as_str().unwrap().starts_with("7 "));

    let seed = first["seed"].to_string();
    let again = desk.json(&[&search[..], &["--seed", &seed]].concat());
    assert_eq!(again["counterexample"], first["counterexample"]);
    assert_eq!(again["tests_run"], first["tests_run"]);
}

#[test]
fn a_search_that_finds_nothing_ends_and_tells_its_seed() {
    let desk = Desk::new("fishing", "solve");
    desk.write("case", "2 4 1\n1 1\n");
    let ran = desk.check(&["--input", "case", "--seconds", "0.2"]);
    assert_eq!(ran.code, Some(0));
    assert_says(&ran.stdout, &["✓ accepted", "add --seed "]);
}

#[test]
fn the_limits_are_replaced_and_the_factor_multiplies() {
    let desk = Desk::new("virus", "true");
    assert_says(&desk.check(&[]).stdout, &["of 2 s", "of 1024 MB"]);
    assert_says(&desk.check(&["--time-factor", "1.5"]).stdout, &["of 3 s"]);
    let all = ["--time-limit", "0.5", "--time-factor", "3", "--memory-limit", "77"];
    assert_says(&desk.check(&all).stdout, &["of 1.5 s", "of 77 MB"]);
}

#[test]
fn a_limit_that_makes_no_sense_is_refused() {
    for flag in ["--time-limit", "--time-factor", "--memory-limit", "--seconds"] {
        for value in ["0", "nan", "inf", "1e300", "-1", "2s"] {
            let ran = Desk::new("virus", "true").check(&[&format!("{flag}={value}")]);
            assert_eq!(ran.code, Some(2), "{flag} {value}");
            assert_says(&ran.stderr, &[flag, "number from"]);
        }
    }
}

#[test]
fn several_solutions_are_judged_in_order_and_a_missing_one_stops_none() {
    let desk = Desk::new("fishing", "solve");
    desk.script("bad.sh", "echo 0");
    desk.write("case", "2 4 1\n1 1\n");
    let ran = desk.check(&["bad.sh", "--input", "case"]);
    assert_eq!(ran.code, Some(1));
    assert_says(&ran.stdout, &["✓ accepted: mine.sh", "✗ wrong answer: bad.sh", "1 of 2 accepted"]);

    let ran = desk.check(&["absent.sh", "bad.sh", "--input", "case", "--json"]);
    assert_eq!(ran.code, Some(2));
    assert_says(&ran.stderr, &["absent.sh"]);
    let lines: Vec<_> = ran.stdout.lines().collect();
    assert!(lines.len() == 3 && lines[0].contains("mine.sh") && lines[2].contains("bad.sh"));
    assert_says(lines[1], &[r#""solution":"absent.sh","verdict":null,"error":"cannot read"#]);

    let ran = desk.check(&["absent.sh", "mine.counterexample.txt", "--input", "case"]);
    assert_says(&ran.stdout, &["1 of 1 accepted, 1 not judged"]);
}

#[test]
fn the_saved_counterexample_is_tried_first_and_its_repair_is_noticed() {
    let script = "text=$(cat); case $text in '6 '*) echo 0;; *) echo \"$text\" | solve;; esac";
    let desk = Desk::new("fishing", script);
    let first = desk.bare(&["mine.sh", "--run", "sh {}", "--json", "--shrink-seconds", "0.5"]);
    assert!(first.json()["tests_run"].as_u64().unwrap() > 1);
    let second = desk.json(&[]);
    assert_eq!(second["tests_run"], 1);
    assert_eq!(second["counterexample"], first.json()["counterexample"]);

    desk.script("mine.sh", &script.replace("'6 '", "'3 '"));
    assert_says(&desk.check(&[]).stdout, &["from last time", "passes now"]);
}

#[test]
fn a_closed_pipe_is_quiet_and_never_passes_for_an_acceptance() {
    let desk = Desk::new("fishing", "echo 0");
    desk.write("7573.rs", "fn main() {}");
    for arguments in [&["check", "fishing", "mine.sh", "--run", "sh {}"][..], &["grade", "."]] {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = crate::monun(arguments);
        let ran = crate::run(command.arg("--no-shrink").current_dir(&desk.folder).stdout(closed));
        assert_eq!((ran.code, &*ran.stderr), (Some(2), ""));
    }
}

#[test]
fn a_slip_in_the_arguments_is_met_with_what_was_meant() {
    let desk = Desk::new("virus", "");
    desk.write("case.txt", "");
    desk.write("a.py", "print(1)\nprint(2)\n");
    for (arguments, help) in [
        (&["case.txt"][..], "--input FILE"),
        (&["."], "monun grade"),
        (&["a.py", "--language", "ko"], "--locale"),
        (&["a.py", "--input", "case.txt"], "case.txt: the input has no header"),
        (&["a.py", "--input", "a.py"], "a program, not an input"),
        (&["a.py", "--time-limit", "-1"], "number from"),
    ] {
        let ran = desk.bare(arguments);
        assert_eq!(ran.code, Some(2));
        assert_says(&ran.stderr, &[help]);
    }
}
