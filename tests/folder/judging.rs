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
    let desk = Desk::new().with_sample("p").with("p/b.in", "2\n4 4\n").with("p/correct.rb", "");
    let ran = desk.run("check p wrong.rs --json");
    assert_eq!(ran.json()["tests_run"], 1);
    assert!(ran.stderr.contains("such as b.in, are left out"), "{ran:?}");
    assert!(ran.stderr.contains("correct.rb"), "{ran:?}");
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
    for (code, id) in
        [(-5, "accepted"), (1, "wrong_answer"), (2, "wrong_answer"), (8, "wrong_answer")]
    {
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

#[test]
fn a_checkers_message_is_shown_and_spacing_alone_is_a_presentation_error() {
    let strict = r#"fn main() {
        let text = |n| std::fs::read_to_string(std::env::args().nth(n).unwrap()).unwrap();
        if text(2) != text(3) { eprintln!("expected a tidy number"); std::process::exit(2) }
    }"#;
    let desk = Desk::new().with_sample("p").with("p/checker.rs", strict);
    let desk = desk.with("spaced.rs", prints(" 2")).with("word.rs", prints("two"));
    assert_eq!(desk.judge("p spaced.rs"), verdict("presentation_error", 1));
    assert_eq!(desk.judge("p word.rs"), verdict("wrong_answer", 1));
    assert!(desk.run("check p word.rs").stdout.contains("expected a tidy number"));
}

#[test]
fn a_tolerance_compares_decimals_and_a_near_miss_suggests_it() {
    let desk = Desk::new().with("p/a.in", "1 3\n").with("p/a.out", "0.333333\n");
    let desk = desk.with("near.rs", prints("0.3333333333")).with("far.rs", prints("0.4"));
    assert!(desk.run("check p near.rs --no-shrink").stdout.contains("add --tolerance 1e-6"));
    assert!(!desk.run("check p far.rs").stdout.contains("add --tolerance"));
    let desk = desk.with("p/metadata.yaml", "isSpecialJudge: true");
    assert_eq!(desk.judge("p near.rs --tolerance 1e-6"), verdict("accepted", 1));
    let ran = desk.run("check p far.rs --tolerance 1e-6");
    assert!(
        ran.code == Some(1) && ran.stdout.contains("check p --tolerance 1e-6 far.rs"),
        "{ran:?}"
    );
}

#[test]
fn a_generator_that_fails_now_and_then_is_passed_over_with_a_warning() {
    let flaky = r#"fn main() {
        match std::env::args().nth(1).unwrap().parse::<u32>().unwrap() % 10 {
            3 => panic!("unlucky"),
            7 => println!("1\n0"),
            _ => println!("1\n5"),
        }
    }"#;
    let desk = Desk::new().with_problem().with("p/generator_dense.rs", flaky);
    let ran = desk.run("check p right.rs --json --no-grow");
    assert_eq!(
        (&ran.json()["verdict"], &ran.json()["tests_run"]),
        (&"accepted".into(), &81.into())
    );
    assert!(
        ran.stderr.contains("left out (20)") && ran.stderr.contains("generator_dense-3"),
        "{ran:?}"
    );
}

#[test]
fn in_a_checkout_only_the_original_judges_problems_have_allowances() {
    let desk = Desk::new().with_sample("testcase/boj/1").with_sample("testcase/koi/1");
    assert!(desk.run("check testcase/boj/1 right.rs").stdout.contains("of 272 MB"));
    assert!(desk.run("check testcase/koi/1 right.rs").stdout.contains("of 256 MB"));
}
