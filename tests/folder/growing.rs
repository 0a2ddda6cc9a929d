//! Full-size tests. The problem: N numbers, of which to print the sum.

use serde_json::Value;

use crate::desk::*;

pub const VALIDATOR: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (count, values) = input.strip_suffix('\n').unwrap().split_once('\n').unwrap();
    let values: Vec<i64> = values.split(' ').map(|value| value.parse().unwrap()).collect();
    assert!(count.parse() == Ok(values.len()) && values.len() <= 30_000);
    assert!(values.iter().all(|value| (1..=1_000_000).contains(value)));
}"#;
pub const GENERATOR: &str = r#"fn main() {
    let seed: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let values: Vec<_> = (0..1 + seed % 7).map(|n| (1 + (seed * 7 + n * n * 5) % 11).to_string()).collect();
    println!("{}\n{}", values.len(), values.join(" "));
}"#;
pub const SUM: &str = "a.iter().sum::<i64>()";

/// A program that prints `expression` of the numbers `a`.
pub fn program(expression: &str) -> String {
    format!(
        r#"fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let a: Vec<i64> = input.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect();
            println!("{{}}", {expression});
        }}"#
    )
}

pub fn desk(reference: &str) -> Desk {
    let desk = Desk::new().with("p/validator.rs", VALIDATOR).with("p/generator.rs", GENERATOR);
    desk.with("p/correct.rs", program(reference)).with("right.rs", program(SUM))
}

pub fn check(desk: Desk, expression: &str, flags: &str) -> Value {
    desk.with("mine.rs", program(expression)).run(&format!("check p mine.rs --json{flags}")).json()
}

#[test]
fn accepted_says_which_bounds_were_reached() {
    let desk = desk(SUM);
    let ran = desk.run("check p right.rs");
    assert!(
        ran.stdout
            .contains("They reach the problem's bounds: number 1 on line 1 = 30,000 of 30,000."),
        "{ran:?}"
    );
    assert!(desk.run("check p right.rs --locale ko").stdout.contains("1행 1번째 수 = 30,000"));
    assert_eq!(check(desk, SUM, "")["full_size"], true);
}

#[test]
fn accepted_says_why_only_small_inputs_were_tried() {
    let bare = Desk::new().with_sample("p");
    assert!(
        bare.run("check p right.rs")
            .stdout
            .contains("Only small inputs were tried: the problem has no validator")
    );
    assert!(
        desk(SUM).run("check p right.rs --no-grow").stdout.contains("tried: --no-grow was given")
    );
    let json = check(desk(SUM), &format!("{SUM} as i32"), " --no-grow");
    assert_eq!((&json["verdict"], &json["full_size"]), (&"accepted".into(), &false.into()));
}

#[test]
fn an_overflow_is_caught_on_a_test_that_monun_owns_up_to() {
    let ran = desk(SUM)
        .with("mine.rs", program(&format!("{SUM} as i32")))
        .run("check p mine.rs --no-shrink");
    assert!(ran.code == Some(1) && ran.stdout.contains("monun made this test"), "{ran:?}");
}

#[test]
fn a_short_array_is_caught_and_shrunk_to_its_length() {
    let short = format!("{{ assert!(a.len() <= 300); {SUM} }}");
    let json = check(desk(SUM), &short, " --shrink-seconds 600");
    assert!(json["counterexample"]["input"].as_str().unwrap().starts_with("301\n"), "{json}");
}

#[test]
fn gen_prints_each_kind_the_same_every_time_and_legal() {
    let (desk, check) = (desk(SUM), "check p right.rs");
    assert_eq!([desk.run(check).code, desk.run_uncached(check).code], [Some(0); 2]);
    let numbers = |kind: &str| -> Vec<u64> {
        let input = desk.run(&format!("gen p --kind {kind}")).stdout;
        assert_eq!(crate::common::feed(&mut desk.command("validate p"), &input).code, Some(0));
        input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
    };
    assert_eq!(numbers("top"), [1_000_000; 30_000]);
    assert_eq!(numbers("least"), [1]);
    assert!(numbers("sorted").is_sorted());
    assert_ne!(numbers("largest"), numbers("largest --seed 1"));
    assert_eq!(
        desk.run("gen p --kind largest").stdout,
        desk.run_uncached("gen p --kind largest").stdout
    );
    desk.assert_fails("gen p --kind star", &["`star`", "sorted"]);
}

#[test]
fn an_overflow_in_the_reference_stands_for_a_promise_that_the_answer_fits() {
    // The second overflows 64 bits, and could give sums that pass 32.
    for reference in [
        "a.iter().fold(0_i32, |sum, &it| sum + it as i32)",
        "{ std::hint::black_box(a.iter().sum::<i64>() * (1 << 30)) >> 30 }",
    ] {
        let json = check(desk(reference), &format!("{SUM} as i32"), "");
        assert_eq!(json["verdict"], "accepted", "{reference}");
        assert!(json["tests_run"].as_u64() > Some(101), "{json}");
    }
}

#[test]
fn tests_step_down_until_both_references_agree_and_end_well() {
    for second in [
        format!("{SUM} + (a.len() > 5000) as i64"),
        format!("{{ assert!(a.len() <= 5000); {SUM} }}"),
    ] {
        let desk = desk(SUM).with("p/correct_too.rs", program(&second));
        let ran = desk.with("mine.rs", program(&second)).run("check p mine.rs");
        assert!(ran.code == Some(0) && ran.stdout.contains("3,333 of 30,000"), "{ran:?}");
    }
}

#[test]
fn tests_are_not_said_to_stop_short_where_a_stored_one_is_larger_than_the_grown() {
    let large = format!("30000\n{}1000000\n", "1000000 ".repeat(29_999));
    let desk = desk(SUM).with("p/large.in", large);
    let wrong_when_large = program(&format!("{SUM} + (a.len() > 5000) as i64"));
    let ran = desk.with("p/correct_too.rs", wrong_when_large).run("check p right.rs");
    assert!(
        ran.stdout.contains("The largest input has 240,006 bytes, and may be short"),
        "{ran:?}"
    );
}

#[test]
fn a_solution_that_fails_a_small_test_has_nothing_grown_for_it() {
    let desk = desk(SUM).with("mine.rs", prints("0"));
    let is_grown = || {
        let entries = std::fs::read_dir(desk.path("cache/builds")).unwrap();
        entries.flatten().any(|entry| entry.path().join("grown").exists())
    };
    assert_eq!(
        (desk.run_uncached("check p mine.rs --no-shrink").code, is_grown()),
        (Some(1), false)
    );
    assert_eq!((desk.run_uncached("check p right.rs").code, is_grown()), (Some(0), true));
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_reference_that_strays_outside_an_array_answers_no_such_test() {
    let strays = "#include <cstdio>\nint a[10000], spare[99999], n;\nint main() { long long sum = 0; \
                  scanf(\"%d\", &n); for (int i = 0; i < n; i++) { scanf(\"%d\", &a[i]); sum += a[i]; } \
                  printf(\"%lld\\n\", sum + spare[n]); }";
    let desk = Desk::new().with("v.rs", VALIDATOR).with("g.rs", GENERATOR).with("a.cpp", strays);
    let ran = desk.run("check custom a.cpp --reference a.cpp --generator g.rs --validator v.rs");
    assert!(ran.code == Some(0) && ran.stdout.contains("10,000 of 30,000"), "{ran:?}");
}

/// From C++20 on, `>>` cuts a word short where it would fill its array.
#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_reference_whose_answer_depends_on_the_standard_answers_no_such_test() {
    let cuts = "#include <iostream>\nchar word[2][7];\nint main() { long long sum = 0; int n; \
                std::cin >> n; while (n--) { std::cin >> word[0]; sum += std::atoi(word[0]); } \
                std::cout << sum; }";
    let ran = desk(SUM).with("a.cpp", cuts).run("check p right.rs --reference a.cpp");
    assert!(ran.code == Some(0) && ran.stdout.contains("30,000"), "{ran:?}");
}

#[test]
fn no_grow_skips_a_counterexample_that_was_grown() {
    let desk = desk(SUM).with("mine.rs", program("a.iter().take(50).sum::<i64>()"));
    let verdict = |flag| {
        let line = format!("check p mine.rs --json --shrink-seconds 1 --lines-seconds 0.01{flag}");
        desk.run(&line).json()["verdict"].clone()
    };
    assert_eq!(
        [verdict(""), verdict(""), verdict(" --no-grow")],
        ["wrong_answer", "wrong_answer", "accepted"]
    );
}

#[test]
fn generators_with_one_stem_keep_apart() {
    let desk = Desk::new().with("a/g.rs", prints("1\n1")).with("b/g.rs", prints("2\n1 1"));
    let flags = "--reference right.rs --generator a/g.rs --generator b/g.rs";
    assert_eq!(
        desk.run(&format!("check custom wrong.rs {flags} --json --no-shrink")).json()["test"],
        "b/g.rs-0"
    );
    assert_eq!(desk.says(&format!("gen custom {flags} --kind b/g.rs")), "2\n1 1\n");
}

#[test]
#[ignore = "needs g++ with its sanitizers"]
fn a_reference_whose_array_is_one_short_answers_one_below_the_bound() {
    let short = "#include <cstdio>\nint a[30000], n;\nint main() { long long sum = 0; scanf(\"%d\", &n); \
                 for (int i = 1; i <= n; i++) { scanf(\"%d\", &a[i]); sum += a[i]; } printf(\"%lld\\n\", sum); }";
    let ran = desk(SUM).with("a.cpp", short).run("check p right.rs --reference a.cpp");
    assert!(ran.code == Some(0) && ran.stdout.contains("29,999 of 30,000"), "{ran:?}");
}
