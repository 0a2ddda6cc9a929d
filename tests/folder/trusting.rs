//! A reference is evidence, not truth: nobody is rejected on a test that it is unsure of.

use crate::desk::*;

/// A word, a count, and that many words. Seed 7 has an empty first word.
const WORDS: &str = r#"fn main() {
    let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    let first = if seed == 7 { String::new() } else { "ab".repeat(1 + seed % 3) };
    println!("{first}\n2\n1\nx");
}"#;
const WORDS_VALIDATOR: &str = r#"fn main() {
    let lines: Vec<_> = std::io::stdin().lines().map(Result::unwrap).collect();
    assert!(lines[0].bytes().all(|it| it.is_ascii_lowercase()));
    assert_eq!(lines[1].parse(), Ok(lines.len() - 2));
}"#;

fn program(body: &str) -> String {
    format!(
        r#"fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            println!("{{}}", {{ {body} }});
        }}"#
    )
}

fn words_desk(reference: &str) -> Desk {
    Desk::new()
        .with("p/generator.rs", WORDS)
        .with("p/validator.rs", WORDS_VALIDATOR)
        .with("p/correct.rs", program(reference))
        .with("lines.rs", program("input.lines().next().unwrap().len()"))
}

#[track_caller]
fn assert_left_out(desk: &Desk, solution: &str, why: &str) {
    let ran = desk.run(&format!("check p {solution} --no-grow --json"));
    assert_eq!(ran.json()["verdict"], "accepted", "{ran:?}");
    assert!(ran.stderr.contains("left out") && ran.stderr.contains(why), "{ran:?}");
}

#[test]
fn a_test_whose_empty_line_the_reference_skips_rejects_nobody() {
    let by_words = "input.split_whitespace().next().unwrap().len()";
    let desk = words_desk(by_words);
    assert_left_out(&desk, "lines.rs", "passes over an empty line");
    std::fs::remove_file(desk.path("p/validator.rs")).unwrap();
    assert_left_out(&desk, "lines.rs", "passes over an empty line");
}

#[test]
fn nor_does_one_whose_empty_line_makes_it_crash() {
    let desk = words_desk(
        "let words: Vec<_> = input.split_whitespace().collect(); assert_eq!(words[1], \"2\"); words[0].len()",
    );
    assert_left_out(&desk, "lines.rs", "failed on test generator-7");
}

#[test]
fn a_reference_that_reads_the_empty_line_still_rejects_on_it() {
    let desk = words_desk("input.lines().next().unwrap().len()")
        .with("words.rs", program("input.split_whitespace().next().unwrap().len()"));
    assert_eq!(desk.judge("p words.rs"), verdict("wrong_answer", 8));
}

#[test]
fn shrinking_does_not_end_on_an_input_that_the_reference_misreads() {
    let desk =
        words_desk("input.split_whitespace().next().unwrap().len()").with("zero.rs", prints("0"));
    let json = desk.run("check p zero.rs --json --lines-seconds 0.01").json();
    assert!(json["counterexample"]["input"].as_str().unwrap().starts_with(['a', 'b']), "{json}");
}

#[test]
fn an_input_of_ones_own_that_is_misread_confirms_nothing() {
    let desk =
        words_desk("input.split_whitespace().next().unwrap().len()").with("mine.txt", "\n1\nx\n");
    let ran = desk.run("check p lines.rs --input mine.txt --json");
    assert_eq!((ran.code, &ran.json()["verdict"]), (Some(2), &"unconfirmed".into()), "{ran:?}");
}

#[test]
fn two_references_that_disagree_reject_nobody() {
    let unsure = RIGHT.replace(
        "println!(",
        "if input.contains(\"\\n503 \") { return println!(\"0\") } println!(",
    );
    let desk = Desk::new().with_problem().with("p/correct_a.rs", unsure);
    assert_left_out(&desk, "right.rs", "correct_sort.rs disagree");
    assert_eq!(desk.judge("p wrong.rs").0, "wrong_answer");
}

/// Seed 9 prints `odd`, and every other `usual`.
fn generator(usual: &str, odd: &str) -> String {
    format!(
        r#"fn main() {{
            println!("{{}}", if std::env::args().nth(1).unwrap() == "9" {{ {odd:?} }} else {{ {usual:?} }});
        }}"#
    )
}

fn cpp(globals: &str, body: &str) -> String {
    format!(
        "#include <iostream>\n#include <string>\nusing namespace std;\n{globals}\nint main() {{ {body} }}\n"
    )
}

#[test]
#[ignore = "needs g++"]
fn a_lone_reference_with_a_short_array_rejects_nobody_at_its_bound() {
    let reference = cpp("char word[10];", "cin >> word; cout << string(word).size();");
    let desk = Desk::new()
        .with("p/generator.rs", generator("abc", "abcdefghij"))
        .with("p/correct.cpp", reference)
        .with("length.rs", program("input.trim().len()"))
        .with("two.rs", prints("2"));
    assert_left_out(&desk, "length.rs", "once its arrays are a little longer");
    assert_eq!(desk.judge("p two.rs"), verdict("wrong_answer", 1));
}

#[test]
#[ignore = "needs g++ and python3"]
fn a_test_that_the_reference_does_not_read_whole_rejects_nobody() {
    let sum = "input.split_whitespace().skip(1).map(|it| it.parse::<i64>().unwrap()).sum::<i64>()";
    let in_cpp = cpp(
        "",
        "int n, x; long long s = 0; cin >> n; while (n--) { cin >> x; s += x; } cout << s;",
    );
    let in_python = "print(sum(int(input()) for _ in range(int(input()))))\n";
    for (name, reference, odd, why) in [
        ("p/correct.cpp", &*in_cpp, "1\n4\n5", "leaves part of the input unread"),
        ("p/correct.cpp", &*in_cpp, "1\n5000000000", "fails to read part of the input"),
        ("p/correct.py", in_python, "1\n4\n5", "leaves part of the input unread"),
    ] {
        let desk = Desk::new()
            .with("p/generator.rs", generator("2\n4\n5", odd))
            .with(name, reference)
            .with("sum.rs", program(sum));
        assert_left_out(&desk, "sum.rs", why);
    }
}

#[test]
#[ignore = "needs g++"]
fn a_reference_that_stops_on_purpose_or_always_is_believed() {
    let stops =
        "int n, x; cin >> n; while (n--) { cin >> x; if (!x) { cout << 0; return 0; } } cout << 1;";
    for body in [stops, "int n; cin >> n; cout << n % 2;"] {
        let desk = Desk::new()
            .with("p/generator.rs", generator("1\n5", "2\n0 5"))
            .with("p/correct.cpp", cpp("", body))
            .with("one.rs", prints("1"));
        assert_eq!(desk.judge("p one.rs"), verdict("wrong_answer", 10), "{body}");
    }
}

#[test]
fn a_short_input_rejects_nobody_where_the_statement_does_not_judge_its_examples() {
    let desk = Desk::new().with_problem().with("mine.rs", prints("0"));
    let desk = desk.with("p/description.md", "입력은 2줄이다. 예제는 채점하지 않는다.");
    assert_eq!(desk.judge("p mine.rs").0, "wrong_answer");
    let desk = desk.with("p/description.md", "입력은 예제만 길이가 2이고, 예제는 채점하지 않는다.");
    assert_eq!(desk.judge("p mine.rs").0, "unconfirmed");
}

#[test]
fn a_reference_that_overflows_on_a_test_rejects_nobody_there() {
    use crate::growing::{SUM, program};
    let desk = Desk::new()
        .with("p/correct.rs", program("a.iter().fold(0_i32, |sum, &it| sum + it as i32)"));
    let desk = desk
        .with("p/a.in", "1\n1\n")
        .with("p/b.in", "1\n2\n")
        .with("p/c.in", "2\n2000000000 2000000000\n");
    let ran = desk.with("mine.rs", program(SUM)).run("check p mine.rs");
    assert!(ran.code == Some(0) && ran.stderr.contains("overflows an integer"), "{ran:?}");
}

#[test]
fn a_value_that_lies_halfway_rejects_nobody_and_one_that_is_cut_off_still_does() {
    let eighth = |rounded: &str| {
        program(&format!(
            "let x = input.trim().parse::<f64>().unwrap() / 800.0; format!(\"{{:.2}}\", {rounded})"
        ))
    };
    let desk = Desk::new()
        .with("p/generator.rs", "fn main() { println!(\"{}\", 100 + std::env::args().nth(1).unwrap().parse::<u32>().unwrap()) }")
        .with("p/correct.rs", eighth("x"))
        .with("up.rs", eighth("x + 1e-9"))
        .with("cut.rs", eighth("x - 0.0049"));
    let same = "fn main() { let read = |at| std::fs::read(std::env::args().nth(at).unwrap()).unwrap(); \
                std::process::exit((read(2).trim_ascii() != read(3).trim_ascii()).into()) }";
    let judge = |desk: &Desk| {
        assert_left_out(desk, "up.rs", "lies halfway");
        assert_eq!(desk.judge("p cut.rs").0, "wrong_answer");
    };
    judge(&desk);
    judge(&desk.with("p/checker.rs", same));
}

#[test]
fn a_digit_that_the_reference_loses_rejects_nobody() {
    let echo = |value: &str| {
        program(&format!(
            "let x = input.trim().parse::<f64>().unwrap(); format!(\"{{:.2}}\", {value})"
        ))
    };
    // 0.29 × 100 is a little less than 29.
    let desk = Desk::new()
        .with(
            "p/generator.rs",
            "fn main() { println!(\"0.{:0>2}\", std::env::args().nth(1).unwrap()) }",
        )
        .with("p/correct.rs", echo("(x * 100.0).floor() / 100.0"))
        .with("plain.rs", echo("x"))
        .with("off.rs", echo("if x == 0.5 { 0.51 } else { x }"));
    assert_left_out(&desk, "plain.rs", "floating-point error");
    assert_eq!(desk.judge("p off.rs").0, "wrong_answer");
}

#[test]
fn a_garbled_answer_rejects_nobody_and_the_others_still_do() {
    use crate::growing::program;
    let desk = Desk::new()
        .with("p/correct.rs", program("format!(\"D-{}\", if a[0] == 1 { -365 } else { a[0] })"))
        .with("right.rs", program("format!(\"D-{}\", a[0])"))
        .with("wrong.rs", prints("D-2"));
    let desk = desk.with("p/a.in", "1\n1\n").with("p/b.in", "1\n2\n").with("p/c.in", "1\n3\n");
    assert_left_out(&desk, "right.rs", "`D--365`");
    assert_eq!(desk.judge("p wrong.rs"), verdict("wrong_answer", 2));
}
