//! A name is given only where the evidence singles it out.

use crate::{Faulty, assert_says};

#[test]
fn a_mistake_is_explained_with_a_hint_in_both_languages() {
    let faulty = Faulty::new("bomber2", "cycle");
    let english = [
        "The smallest input that fails:",
        "as if second 5 brought back",
        "(cycle-to-start)",
        "Hint:",
    ];
    assert_says(&faulty.check(&[]), &english);
    let korean = [
        "실패하는 가장 작은 입력:",
        "처음 격자로 돌아오는 것처럼 동작합니다(cycle-to-start)",
        "힌트:",
    ];
    assert_says(&faulty.check(&["--locale", "ko"]), &korean);
}

#[test]
fn other_forms_of_a_mistake_get_its_name() {
    for (problem, fault, id) in [
        ("virus", "ties-move", "tie-spreads"),
        ("bomber2", "in-place", "explode-in-place"),
        ("fishing", "corner", "fish-on-corner"),
        ("fishing", "drops", "drops-overhang"),
    ] {
        assert_eq!(Faulty::new(problem, fault).check(&["--json"]).json()["mistake"], id);
    }
}

#[test]
fn an_unlisted_fault_gets_no_name_and_no_guess() {
    for (problem, fault) in [
        ("virus", "own-ties"),
        ("bomber", "no-up"),
        ("fishing", "skips-last-fish"),
        ("fishing", "no-squares"),
        ("fishing", "from-two"),
    ] {
        assert_says(&Faulty::new(problem, fault).check(&[]), &["No known mistake fits."]);
    }
}

#[test]
fn a_program_that_sees_no_bomb_is_named_only_if_it_sees_a_zero() {
    assert_says(&Faulty::new("bomber", "reads-zero").check(&[]), &["(zero-for-letter)"]);
    assert_says(&Faulty::new("bomber", "reads-nothing").check(&[]), &["No known mistake fits."]);
}

#[test]
fn two_mistakes_at_once_are_offered_and_neither_is_named() {
    for (problem, faults, ids) in [
        ("bomber", "cycle+in-place", ["may be cycle-to-start", "may be explode-in-place"]),
        ("fishing", "corner+drops", ["may be fish-on-corner", "may be drops-overhang"]),
    ] {
        let faulty = Faulty::new(problem, faults);
        assert_says(&faulty.check(&[]), &ids);
        assert!(faulty.check(&["--json"]).json()["mistake"].is_null());
    }
}

#[test]
fn without_a_name_the_report_says_what_the_failures_share() {
    assert_says(
        &Faulty::new("virus", "square").check(&[]),
        &["only when the grid is wider than tall"],
    );
    assert_says(&Faulty::new("bomber", "late").check(&[]), &["N is 9 or more"]);
}

#[test]
fn a_program_that_varies_is_reported_as_that() {
    let ran = Faulty::new("virus", "unsteady").check(&[]);
    assert_says(&ran, &["Another run on the same input", "changes from run to run"]);
}

#[test]
fn a_slow_program_is_told_what_its_time_grows_with() {
    let input = format!("20 20 999999999\n{}", "O...................\n".repeat(20));
    let ran = Faulty::new("bomber2", "plays-all").check_input(&input, &["--time-limit", "0.3"]);
    assert_says(&ran, &["Its time grows with the seconds N", "need not grow with it at all"]);
}
