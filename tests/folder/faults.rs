//! What is wrong with a problem is never a verdict on the solution.

use crate::desk::*;

const CHECK: &str = "check p right.rs";
const BLAME: &str = "not in your solution";

#[test]
fn a_program_that_does_not_compile_is_named() {
    for file in ["p/correct_sort.rs", "p/generator_dense.rs", "p/validator.rs", "p/checker.rs"] {
        let desk = Desk::new().with_problem().with(file, "fn main() { oops }");
        desk.assert_fails(CHECK, &[file, "does not compile", "oops", BLAME]);
    }
}

#[test]
fn a_program_that_crashes_is_named_with_its_last_words() {
    for file in ["p/correct_sort.rs", "p/generator_dense.rs", "p/validator.rs"] {
        let desk = Desk::new().with_problem().with(file, CRASH);
        desk.assert_fails(CHECK, &[file, "out of order", BLAME]);
    }
}

#[test]
fn a_checker_must_accept_the_problems_own_answer() {
    let desk = Desk::new().with_sample("p").with("p/checker.rs", CRASH);
    desk.assert_fails(CHECK, &["p/checker.rs rejects the problem's own answer", BLAME]);
}

#[test]
fn an_illegal_test_judges_nobody() {
    let desk = Desk::new().with_problem().with("p/testcase_zero.txt", "2\n0 0\n");
    desk.assert_fails("check p wrong.rs", &["testcase_zero.txt", "out of range", BLAME]);
}

#[test]
fn a_reference_must_give_the_stored_answers() {
    let desk = Desk::new().with_problem().with("p/correct_sort.rs", WRONG);
    let desk = desk.with("p/b.in", "2\n4 4\n").with("p/b.out", "1\n");
    desk.assert_fails(CHECK, &["p/correct_sort.rs does not give the answer in p/b.out", BLAME]);
    assert_eq!(desk.with("p/correct_too.rs", RIGHT).judge("p right.rs"), verdict("accepted", 102));
}

#[test]
fn a_folder_needs_a_reference_or_answers() {
    let desk = Desk::new().with("p/a.in", "1\n7\n");
    desk.assert_fails(CHECK, &["no reference solution"]);
    desk.with("p/correct.rb", "").assert_fails(CHECK, &["cannot run the reference p/correct.rb"]);
}

#[test]
fn a_stored_answer_that_the_reference_does_not_give_judges_nobody() {
    let large = format!("40000\n{}4\n", "4 ".repeat(39_999));
    for (input, answer) in [("2\n4 4\n", "2\n"), ("2\n4 4\n", ""), (&large, "7\n")] {
        let mut desk =
            Desk::new().with("p/correct.rs", RIGHT).with("p/z.in", input).with("p/z.out", answer);
        for name in 'a'..='f' {
            desk =
                desk.with(&format!("p/{name}.in"), "1\n1\n").with(&format!("p/{name}.out"), "1\n");
        }
        desk.assert_fails(CHECK, &["does not give the answer in p/z.out", BLAME]);
    }
}

#[test]
fn an_empty_answer_with_no_reference_draws_a_warning() {
    let ran = Desk::new().with("p/a.in", "1\n1\n").with("p/a.out", "").run(CHECK);
    assert!(ran.stderr.contains("p/a.out is empty"), "{ran:?}");
}

#[test]
fn a_folder_needs_inputs() {
    Desk::new().with("p/correct.rs", RIGHT).assert_fails(CHECK, &["no inputs"]);
}

#[test]
fn a_special_judge_needs_a_checker() {
    let desk = Desk::new().with_sample("p").with("p/metadata.yaml", "isSpecialJudge: true");
    desk.assert_fails(CHECK, &["isSpecialJudge", "checker"]);
    assert_eq!(desk.with("p/checker.rs", CHECKER).judge("p right.rs"), verdict("accepted", 1));
}

#[test]
fn bad_metadata_is_named_in_both_languages() {
    let desk = Desk::new().with_sample("p").with("p/metadata.yaml", "timeLimitMs: soon");
    desk.assert_fails(CHECK, &["p/metadata.yaml", "timeLimitMs", "whole number"]);
    desk.assert_fails("check p right.rs --locale ko", &["p/metadata.yaml", "정수"]);
}

#[test]
fn custom_says_which_program_it_lacks() {
    let desk = Desk::new().with("gen.rs", GENERATOR);
    desk.assert_fails("check custom right.rs --generator gen.rs", &["needs --reference"]);
    desk.assert_fails("check custom right.rs --reference right.rs", &["needs --generator"]);
    desk.assert_fails("gen custom --generator gone.rs", &["gone.rs", "no such file"]);
    desk.assert_fails("gen virus --generator gen.rs", &["--generator", "built in"]);
}
