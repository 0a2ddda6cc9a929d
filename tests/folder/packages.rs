//! ICPC and Polygon packages.

use crate::desk::*;

/// Takes any number with the answer's parity, or any at all with the argument `lenient`.
const PARITY: &str = r#"fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    let parity = |text: String| text.trim().parse::<u32>().unwrap() % 2;
    let given = parity(std::io::read_to_string(std::io::stdin()).unwrap());
    let is_right = given == parity(std::fs::read_to_string(&arguments[2]).unwrap());
    std::fs::write(arguments[3].clone() + "judgemessage.txt", "the parity is off").unwrap();
    std::process::exit(if is_right || arguments[4..] == ["lenient"] { 42 } else { 43 });
}"#;

fn package(settings: &str) -> Desk {
    let desk = Desk::new().with("p/problem.yaml", settings);
    desk.with("p/data/secret/a/b/1.in", "3\n4 4 5\n").with("p/data/secret/a/b/1.ans", "2\n")
}

#[test]
fn limits_come_from_the_package_and_are_the_same_in_every_language() {
    for (settings, file, text) in [
        ("problem_format_version: 2025-09\nlimits: {time_limit: 1.5, memory: 99}", "x", ""),
        ("limits: {memory: 99}", ".timelimit", "1.5\n"),
        ("limits: {memory: 99}", "domjudge-problem.ini", "name=x\ntimelimit = '1.5'\n"),
    ] {
        let ran = package(settings).with(&format!("p/{file}"), text).run("check p right.rs");
        assert!(ran.stdout.contains("of 1.5 s") && ran.stdout.contains("of 99 MB"), "{ran:?}");
    }
}

#[test]
fn an_accepted_submission_is_the_reference_and_sets_a_missing_time_limit() {
    let desk = package("").with("p/submissions/accepted/mine/main.rs", RIGHT);
    let ran = desk.run("check p wrong.rs --json");
    assert!(ran.stderr.contains("5 times the reference's longest run"), "{ran:?}");
    assert_eq!(ran.json()["counterexample"]["input"], "2\n1 1\n");
}

#[test]
fn validator_flags_hold_for_the_problem_a_group_or_a_test() {
    let loose = "float_absolute_tolerance 1";
    for (file, text) in [
        ("problem.yaml", format!("validator_flags: {loose}")),
        ("data/secret/testdata.yaml", format!("output_validator_flags: {loose}")),
        ("data/secret/a/test_group.yaml", "output_validator_args: [float_tolerance, 1]".to_owned()),
        ("data/secret/a/b/1.yaml", "output_validator_args: [float_tolerance, '1']".to_owned()),
    ] {
        let desk = package("").with(&format!("p/{file}"), text);
        assert_eq!(desk.judge("p wrong.rs"), verdict("accepted", 1), "{file}");
        assert_eq!(desk.judge("p/data/secret wrong.rs"), verdict("accepted", 1), "{file}");
    }
    let desk = package("")
        .with("p/data/secret/c/testdata.yaml", format!("output_validator_flags: {loose}"));
    assert_eq!(desk.judge("p wrong.rs"), verdict("wrong_answer", 1));
    package("validator_flags: fuzzy")
        .assert_fails("check p right.rs", &["problem.yaml", "`fuzzy`"]);
}

#[test]
fn an_output_validator_speaks_in_42_and_43() {
    for (settings, path) in [
        ("validation: custom\n", "p/output_validators/parity/v.rs"),
        ("problem_format_version: 2025-09\n", "p/output_validator/v.rs"),
    ] {
        let desk = package(settings).with(path, PARITY).with("even.rs", prints("8"));
        assert_eq!(desk.judge("p even.rs"), verdict("accepted", 1));
        let ran = desk.run("check p wrong.rs --no-shrink");
        assert!(ran.code == Some(1) && ran.stdout.contains("the parity is off"), "{ran:?}");
        let desk = desk.with("p/data/secret/testdata.yaml", "output_validator_flags: lenient");
        assert_eq!(desk.judge("p wrong.rs"), verdict("accepted", 1));
        desk.with(path, prints(""))
            .assert_fails("check p right.rs", &["exit code 0", "not in your"]);
    }
}

#[test]
fn a_package_that_monun_cannot_judge_is_refused() {
    for (settings, word) in [
        ("validation: custom interactive", "interactive"),
        ("type: [pass-fail, multi-pass]", "multi-pass"),
        ("type: submit-answer", "submit-answer"),
        ("validation: custom", "no checker"),
    ] {
        package(settings).assert_fails("check p right.rs", &[word]);
    }
    package("").with("p/include/rust/a.rs", "").assert_fails("check p right.rs", &["`include`"]);
    package("").with("p/data/secret/1.files/a", "").assert_fails("check p right.rs", &["1.files"]);
    let scripted = package("validation: custom").with("p/output_validators/v/run", "");
    scripted.assert_fails("check p right.rs", &["output_validators/v", "script"]);
}

#[test]
fn an_exported_problem_reads_back() {
    let desk = Desk::new()
        .with("wrong.rs", include_str!("../../samples/mistakes/bomber/cycle-to-start.rs"));
    assert_eq!(desk.run("export bomber p").code, Some(0));
    let right = desk.run("check p p/submissions/accepted/solution.rs --json");
    assert_eq!((right.code, &*right.stderr), (Some(0), ""), "{right:?}");
    assert!(right.json()["tests_run"].as_u64() > Some(100));
    assert_eq!(desk.judge("p wrong.rs").0, "wrong_answer");
    let desk = desk.with("legal.txt", "1 1 1\nO\n").with("illegal.txt", "1 1 1\no\n");
    assert_eq!(
        ["legal", "illegal"].map(|it| desk.run(&format!("validate p {it}.txt")).code),
        [Some(0), Some(1)]
    );
}

#[test]
fn a_polygon_package_gives_its_limits_and_programs() {
    let settings = |more: &str| {
        format!(
            r#"<problem><judging><testset name="tests"><time-limit>1500</time-limit>
        <memory-limit>104857600</memory-limit><test-count>3</test-count></testset></judging>
        <assets>{more}<solutions><solution tag="wrong-answer"><source path="../wrong.rs"/></solution>
        <solution tag="main"><source path="solutions/a.rs"/></solution></solutions></assets></problem>"#
        )
    };
    let desk = Desk::new().with("p/problem.xml", settings("")).with("p/solutions/a.rs", RIGHT);
    let desk = desk
        .with("p/tests/01", "1\n1\n")
        .with("p/tests/01.a", "1\n")
        .with("p/tests/02", "2\n4 4\n");
    let ran = desk.run("check p wrong.rs");
    assert!(ran.stdout.contains("(tests/02)") && ran.stdout.contains("of 1.5 s"), "{ran:?}");
    assert!(ran.stdout.contains("of 100 MB") && ran.stderr.contains("2 of its 3 tests"), "{ran:?}");
    desk.with("p/problem.xml", settings("<interactor/>"))
        .assert_fails("check p right.rs", &["interactive"]);
}
