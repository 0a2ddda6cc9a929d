//! Stored tests as other tools keep them.

use crate::desk::*;

/// `wrong.rs` fails on it.
const INPUT: &str = "3\n4 4 5\n";
const ANSWER: &str = "2\n";

#[test]
fn each_common_layout_is_read_without_a_warning() {
    for (input, answer) in [
        ("01", "01.a"),
        ("tests/01", "tests/01.a"),
        ("input/input00.txt", "output/output00.txt"),
        ("input/1.txt", "output/1.txt"),
        ("in/a.in", "out/a.out"),
        ("tests/In/group/a.txt", "tests/Out/group/a.res"),
        ("test/sample-1.in", "test/sample-1.out"),
        ("in1.txt", "ans1.txt"),
        ("input_1.txt", "output_1.txt"),
        ("C.IN", "c.Out"),
        ("data/secret/g/h/2.in", "data/secret/g/h/2.ans"),
    ] {
        let desk =
            Desk::new().with(&format!("p/{input}"), INPUT).with(&format!("p/{answer}"), ANSWER);
        let ran = desk.run("check p wrong.rs --json --no-shrink");
        assert_eq!((ran.json()["test"].as_str(), &*ran.stderr), (Some(input), ""));
        assert_eq!(desk.judge("p right.rs"), verdict("accepted", 1), "{input}");
    }
}

#[test]
fn groups_below_a_folder_of_tests_are_read() {
    let desk = Desk::new().with_sample("p/data/secret").with("p/data/secret/g/2.in", INPUT);
    let desk = desk.with("p/data/secret/g/2.ans", ANSWER);
    assert_eq!(desk.judge("p/data/secret wrong.rs"), verdict("wrong_answer", 2));
}

#[test]
fn line_ends_and_the_spelling_of_metadata_do_not_matter() {
    let desk = Desk::new().with("p/a.in", "3\r4 4 5").with("p/a.out", "2\r");
    let ran =
        desk.with("p/Metadata.YML", "timeLimitMs: 7000\r").run("check p wrong.rs --no-shrink");
    assert!(ran.stdout.contains("of 7 s") && ran.stdout.contains("\n  4 4 5 "), "{ran:?}");
}

#[test]
fn a_file_that_looks_like_a_test_and_is_not_used_draws_a_warning() {
    for file in ["b.out", "in2.txt", "02.a", "input/3.txt", "subtask2/a.in"] {
        let ran =
            Desk::new().with_sample("p").with(&format!("p/{file}"), INPUT).run("check p right.rs");
        assert!(
            ran.code == Some(0) && ran.stderr.contains(&format!("not used (1): {file}")),
            "{ran:?}"
        );
    }
    let desk = Desk::new().with_sample("p").with("p/a.out", "").with("p/notes.txt", "");
    assert_eq!(desk.run("check p right.rs").stderr, "");
}

#[test]
fn another_problems_tests_are_never_mixed_in() {
    let desk = Desk::new().with_sample("tests").with("tests/q/metadata.yaml", "");
    let desk = desk.with("tests/q/a.in", INPUT).with("tests/q/a.out", "9\n");
    assert_eq!(desk.judge("tests right.rs"), verdict("accepted", 1));
}

#[test]
fn a_mistyped_key_is_named_with_its_file_and_the_likely_key() {
    let desk = Desk::new().with_sample("all/7");
    let desk = desk.with("all/7/metadata.yaml", "title: Distinct\ntimeLimitMS: 5000\n");
    for problem in ["7", "Distinct"] {
        let said = ["metadata.yaml", "`timeLimitMS`", "`timeLimitMs`"];
        desk.assert_fails(&format!("check {problem} right.rs --problems all"), &said);
    }
}

#[test]
fn outside_an_archive_output_txt_is_no_answer() {
    let desk = Desk::new().with_sample("p").with("p/input.txt", INPUT).with("p/output.txt", "9\n");
    assert_eq!(desk.judge("p right.rs"), verdict("accepted", 1));
}

#[test]
#[ignore = "needs mcs and mono"]
fn a_reference_in_csharp_answers_and_doctor_says_what_its_compiler_would_add() {
    let reference = "using System; using System.Linq; class P { static void Main() { Console.ReadLine(); \
                     Console.WriteLine(Console.ReadLine().Split().Distinct().Count()); } }";
    let desk =
        Desk::new().with("t/41235/correct.cs", reference).with("t/41235/generator.rs", GENERATOR);
    assert_eq!(desk.judge("41235 right.rs --problems t"), verdict("accepted", 100));
    assert_eq!(desk.judge("41235 wrong.rs --problems t").0, "wrong_answer");
    let doctor = || desk.command("doctor --json --problems t");
    assert_eq!(crate::common::run(&mut doctor()).json()["would_add"], serde_json::json!([]));
    let without = crate::common::run(doctor().env("PATH", "")).json();
    assert_eq!(
        without["would_add"],
        serde_json::json!([{ "language": "csharp", "problems": ["41235"] }])
    );
}
