use crate::desk::*;

/// The budget is there for a loaded machine; the search ends by itself long before.
const PATIENT: &str = "--shrink-seconds 600";

#[test]
fn a_counterexample_shrinks_to_the_smallest_legal_one() {
    let ran = Desk::new().with_problem().run(&format!("check p wrong.rs --json {PATIENT}"));
    let found = &ran.json()["counterexample"];
    assert_eq!(found["input"], "2\n1 1\n");
    assert_eq!(found["expected"], "1\n");
    assert!(found["original"].is_null(), "{ran:?}");
}

#[test]
fn without_a_validator_the_report_says_so_and_keeps_the_original() {
    let desk = || Desk::new().with("gen.rs", GENERATOR);
    let check = format!("check custom wrong.rs --reference right.rs --generator gen.rs {PATIENT}");
    let ran = desk().run(&format!("{check} --json"));
    let found = &ran.json()["counterexample"];
    assert_eq!(found["input"], "2\n1 1\n");
    assert!(found["original"].to_string().contains("20\\n500 501 504 "), "{ran:?}");
    let ran = desk().run(&check);
    assert!(ran.stdout.contains("unvalidated"), "{ran:?}");
}

#[test]
fn a_reference_that_hangs_on_a_guess_only_loses_that_guess() {
    let hangs = RIGHT.replace("values.sort();", "while values.contains(&\"1\") {} values.sort();");
    let desk = Desk::new().with("slow.rs", hangs).with("mine.txt", "3\n3 3 4\n");
    let check = "check custom wrong.rs --reference slow.rs --input mine.txt --json";
    let ran = desk.run(&format!("{check} {PATIENT}"));
    assert_eq!(ran.json()["counterexample"]["input"], "2\n2 2\n");
}
