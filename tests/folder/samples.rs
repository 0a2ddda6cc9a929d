//! `run --sample all`, and the example of a problem that has no samples.

use crate::desk::*;

#[test]
fn every_sample_is_run_even_after_one_fails() {
    let desk = Desk::new()
        .with_sample("p")
        .with("p/sample_2.in", "2\n7 7\n")
        .with("p/sample_2.out", "1\n");
    let desk = desk.with("p/sample_3.in", "1\n7\n").with("p/sample_3.out", "1\n");
    let ran = desk.run("run p wrong.rs --sample all");
    assert_eq!((ran.code, &*ran.stdout), (Some(1), "2\n2\n1\n"));
    assert!(ran.stderr.ends_with("2 of 3 samples are right. Failed: 2.\n"), "{ran:?}");
    let ran = desk.run("run p right.rs --sample all");
    assert!(ran.code == Some(0) && ran.stderr.ends_with("All 3 samples are right.\n"), "{ran:?}");
}

#[test]
fn run_and_explain_show_the_same_generated_example_and_say_what_it_is() {
    let desk = Desk::new().with("p/correct.rs", RIGHT).with("p/generator.rs", GENERATOR);
    let (ran, explained) = (desk.run("run p right.rs --sample all"), desk.says("explain p"));
    assert!(
        ran.stderr
            .starts_with("Input: a generated example, as this problem has no samples\n  │ 20\n"),
        "{ran:?}"
    );
    assert!(explained.contains("monun generated this one.\n\n  20\n"), "{explained}");
    assert!(explained.contains(&format!("Example output\n\n  {}", ran.stdout)), "{explained}");
    desk.assert_fails("run p right.rs --sample 2", &["no sample 2"]);
}
