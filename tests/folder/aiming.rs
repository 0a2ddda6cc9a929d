//! Rare tests, and those that are aimed at one solution, on the problem of `growing`.

use serde_json::{Value, json};

use crate::desk::*;
use crate::growing::{self, SUM, check, desk, program};

const READ: &str = "import sys\na = [int(it) for it in sys.stdin.read().split()[1:]]\n";

fn python(desk: Desk, rest: &str) -> Value {
    desk.with("mine.py", format!("{READ}{rest}")).run("check p mine.py --json --no-shrink").json()
}

#[test]
fn the_smallest_inputs_are_all_tried() {
    let json = check(desk(SUM), &format!("{SUM} + (a == [2, 1]) as i64"), " --no-shrink");
    assert!(json["test"].as_str().unwrap().starts_with("smallest-"), "{json}");
}

#[test]
fn a_rare_answer_is_sought_out() {
    let rare = "a.len() == 3 && a.iter().all(|&it| it > 999_990)";
    let json = check(desk(&format!("if {rare} {{ -1 }} else {{ {SUM} }}")), SUM, " --no-shrink");
    assert_eq!(json["counterexample"]["expected"], "-1\n", "{json}");
}

#[test]
fn an_answer_that_the_reference_never_set_rejects_nobody() {
    let unset = format!("if a == [2, 1] {{ 2147483647 }} else {{ {SUM} }}");
    assert_eq!(check(desk(&unset), SUM, " --no-shrink")["verdict"], "accepted");
}

#[test]
fn a_statement_bounds_the_number_of_cases() {
    let validator = growing::VALIDATOR.replace(".split(' ')", ".split('\\n')").replace(
        "    assert!(count",
        "    if count.starts_with('-') { eprint!(\"[name=T] \"); }\n    assert!(count",
    );
    let generator = growing::GENERATOR.replace("join(\" \")", "join(\"\\n\")");
    let each = |first| {
        program(&format!(
            "a.iter().take({first}).map(|it| format!(\"{{it}}\\n\")).collect::<String>()"
        ))
    };
    let desk = desk(SUM).with("p/validator.rs", validator).with("p/generator.rs", generator);
    let desk = desk.with("p/correct.rs", each(30_000)).with("mine.rs", each(1000));
    let ran = desk.run("check p mine.rs");
    assert!(
        ran.code == Some(0) && ran.stdout.contains("no sure bound on the number of cases"),
        "{ran:?}"
    );
    let desk = desk.with("p/description.md", "The input has at most 30,000 test cases.");
    assert_eq!(desk.run("check p mine.rs --json --no-shrink").json()["test"], "many-cases");
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_branch_that_no_test_ran_is_sought_out_though_the_reference_always_strays() {
    let reference = "#include <cstdio>\nint spare[3], last = 3;\nint main() { long long sum = 0, a; int n, ones = 0; \
        scanf(\"%d\", &n); volatile int stray = spare[last]; for (int i = 0; i < n; i++) { scanf(\"%lld\", &a); \
        sum += a; ones += a == 1; } if (n < 20 && ones > 1 && sum > 2000000) sum += 7; printf(\"%lld\\n\", sum); }";
    let ran = desk(SUM)
        .with("a.cpp", reference)
        .run("check p right.rs --reference a.cpp --json --no-shrink");
    assert!(ran.json()["test"].as_str().unwrap().starts_with("rare-"), "{ran:?}");
}

#[test]
#[ignore = "needs python3"]
fn the_solutions_own_constants_are_tried() {
    let json = python(desk(SUM), "print(sum(it for it in a if it != 73519))");
    let input = json["counterexample"]["input"].as_str().unwrap();
    assert!(json["test"] == "aimed" && input.contains("73519"), "{json}");
}

#[test]
#[ignore = "needs gcc"]
fn a_shape_that_costs_this_solution_most_is_made_at_full_size() {
    // It is slow only where a 1 follows a million. Beside other work, that shows only on a longer list.
    for (usual, turns) in [("0", "99 * n"), ("40", "1L * n * n / 300")] {
        let mine = format!(
            "#include <stdio.h>\nvolatile long long waste; int main() {{ long long sum = 0; int n, a, last = 0; \
            scanf(\"%d\", &n); for (int i = 0; i < n; i++) {{ scanf(\"%d\", &a); sum += a; \
            for (long j = last - a > 999000 && a < 2 ? {turns} : {usual}; j > 0; j--) waste++; \
            last = a; }} printf(\"%lld\\n\", sum); }}"
        );
        let ran = desk(SUM).with("mine.c", mine).run("check p mine.c --json --no-shrink");
        let json = ran.json();
        assert_eq!(json!([json["verdict"], json["test"]]), json!(["time_limit", "aimed"]));
    }
}

#[test]
fn a_fault_that_needs_a_list_of_middling_length_is_found() {
    let json =
        check(desk(SUM), &format!("{SUM} + (25..45).contains(&a.len()) as i64"), " --no-shrink");
    assert_eq!(json["test"], "aimed", "{json}");
}
