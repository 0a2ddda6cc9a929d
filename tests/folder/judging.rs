use crate::common::feed;
use crate::desk::*;

#[test]
fn a_folder_gives_its_stored_and_generated_tests() {
    let desk = Desk::new().with_problem();
    let desk = desk.with("p/testcase_1.txt", "1\n7\n").with("p/singlegen_big.rs", GENERATOR);
    assert_eq!(desk.judge("p right.rs"), verdict("accepted", 103));
    assert_eq!(desk.judge("p wrong.rs"), verdict("wrong_answer", 3));
}

#[test]
fn inputs_with_answers_need_nothing_else() {
    let desk = Desk::new().with_sample("p");
    let desk = desk.with("p/b.in", "\u{feff}3\r\n4 4 5\r\n").with("p/b.ans", "2\r\n");
    assert_eq!(desk.judge("p right.rs"), verdict("accepted", 2));
    let json = desk.run("check p wrong.rs --json").json();
    assert_eq!(json["counterexample"]["input"], "3\n4 4 5\n");
    assert_eq!(json["counterexample"]["expected"], "2\n");
    assert_eq!(
        desk.judge("p wrong.rs --input wrong.counterexample.txt"),
        verdict("wrong_answer", 1)
    );
}

#[test]
fn tests_that_cannot_be_answered_are_left_out_with_a_warning() {
    let desk = Desk::new().with_sample("p").with("p/b.in", "2\n4 4\n").with("p/correct.cs", "");
    let ran = desk.run("check p wrong.rs --json");
    assert_eq!(ran.json()["tests_run"], 1);
    assert!(ran.stderr.contains("such as b.in, are left out"), "{ran:?}");
}

#[test]
fn a_single_generator_may_have_a_stored_answer() {
    let desk = Desk::new().with("p/singlegen.rs", GENERATOR).with("p/singlegen.rs.out", "20\n");
    assert_eq!(desk.judge("p wrong.rs"), verdict("accepted", 1));
    assert_eq!(desk.judge("p right.rs"), verdict("wrong_answer", 1));
}

#[test]
fn metadata_sets_limits_and_languages() {
    let metadata = "timeLimitMs: 7000\nmemoryLimitMb: 300\ncodes:\n  correct.txt: rust2021\n";
    let desk = Desk::new().with("p/metadata.yaml", metadata).with("p/correct.txt", RIGHT);
    let ran = desk.with("p/a.in", "2\n4 4\n").run("check p right.rs");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    assert!(ran.stdout.contains("of 7 s") && ran.stdout.contains("of 316 MB"), "{ran:?}");
}

#[test]
fn a_problem_without_input_has_one_test() {
    let desk = Desk::new().with("p/metadata.yaml", "outputOnly: true").with("p/correct.rs", RIGHT);
    assert_eq!(desk.judge("p right.rs"), verdict("accepted", 1));
    assert_eq!(desk.judge("p wrong.rs"), verdict("runtime_error", 1));
}

#[test]
fn a_checker_speaks_in_testlib_exit_codes() {
    // The solution prints 9, so the checker exits with 9 less the answer.
    let desk = |code: i32| {
        let desk = Desk::new().with("p/checker.rs", CHECKER).with("p/a.in", "9\n1\n");
        desk.with("p/a.out", format!("{}\n", 9 - code))
    };
    for (code, id) in [
        (-5, "accepted"),
        (1, "wrong_answer"),
        (2, "presentation_error"),
        (8, "presentation_error"),
    ] {
        assert_eq!(desk(code).judge("p wrong.rs"), verdict(id, 1), "{code}");
    }
    desk(3).assert_fails("check p wrong.rs", &["the checker p/checker.rs failed"]);
}

#[test]
fn custom_needs_no_folder() {
    let desk = Desk::new().with("gen.rs", GENERATOR);
    let tools = "--reference right.rs --generator gen.rs";
    assert_eq!(desk.judge(&format!("custom right.rs {tools}")), verdict("accepted", 100));
    assert_eq!(desk.judge(&format!("custom wrong.rs {tools}")), verdict("wrong_answer", 1));
}

#[test]
fn a_flag_stands_in_for_a_folders_own_program() {
    let desk = Desk::new().with_problem();
    assert_eq!(desk.judge("p wrong.rs --reference wrong.rs"), verdict("accepted", 101));
}

#[test]
fn gen_passes_its_seed_as_the_first_argument() {
    let desk = Desk::new().with_problem();
    for line in ["gen p --seed 7", "gen p --kind generator_dense --seed 7"] {
        assert!(desk.run(line).stdout.starts_with("27\n507 508 511 "), "{line}");
    }
    desk.assert_fails("gen p --kind maze", &["`maze`", "generator_dense"]);
    desk.assert_fails("gen p --size 5", &["--size"]);
}

#[test]
fn validate_gives_the_validators_own_words() {
    let desk = Desk::new().with_problem();
    assert_eq!(feed(&mut desk.command("validate p"), "1\n7\n").code, Some(0));
    let ran = feed(&mut desk.command("validate p"), "1\n0\n");
    assert_eq!(ran.code, Some(1));
    assert!(ran.stderr.contains("a value is out of range"), "{ran:?}");
}

#[test]
fn stray_spaces_from_a_generator_never_reach_a_solution() {
    let sloppy = r#"fn main() { print!("2 \n4 4 ") }"#;
    let desk = Desk::new().with("gen.rs", sloppy);
    let ran = desk
        .run("check custom wrong.rs --reference right.rs --generator gen.rs --no-shrink --json");
    assert_eq!(ran.json()["counterexample"]["input"], "2\n4 4\n");
    assert_eq!(desk.run("gen custom --generator gen.rs").stdout, "2\n4 4\n");
}

#[test]
fn a_users_own_input_is_cleaned() {
    let desk = Desk::new().with_problem().with("mine.txt", "2 \r\n4 4");
    let ran = desk.run("check p wrong.rs --input mine.txt --no-shrink --json");
    assert_eq!(ran.json()["counterexample"]["input"], "2\n4 4\n");
    assert_eq!(ran.stderr, "");
}
