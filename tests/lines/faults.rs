//! What the checked builds find.

use serde_json::json;

use crate::common::{repository, run, write};
use crate::{Desk, assert_says};

/// Each line of these that ends in `// N: words` fails so on the input N.
fn says_each_fault(file: &str, prepare: fn(Desk) -> Desk) {
    let source = std::fs::read_to_string(repository("tests/lines/programs").join(file)).unwrap();
    let marked = source
        .lines()
        .zip(1..)
        .filter_map(|(code, line)| Some((line, code.split_once(" // ")?.1.split_once(": ")?)));
    let marked: Vec<_> = marked.collect();
    assert!(marked.len() > 5);
    let desk = prepare(desk(file, &source, ""));
    for (line, (input, words)) in marked {
        write(desk.folder.path().join("sum/0.in"), input);
        let text = desk.check(&["--shrink-seconds", "0.001"]).stdout;
        let said = format!("{file}:{line}: {}", words.replace('#', &line.to_string()));
        assert_says(&text, &[&said, "That is where it fails"]);
    }
}

fn desk(file: &str, source: &str, input: &str) -> Desk {
    Desk::without_edits(file, source, &[(input, "never\n")])
}

#[test]
#[ignore = "needs gcc and g++"]
fn gcc_names_each_fault_at_the_solutions_own_line() {
    for file in ["faults.c", "faults.cpp"] {
        says_each_fault(file, |desk| desk);
    }
}

#[test]
#[ignore = "needs clang and its sanitizers"]
fn clang_names_the_same() {
    for file in ["faults.c", "faults.cpp"] {
        says_each_fault(file, |desk| {
            desk.with_compilers("exec clang \"$@\"", "exec clang++ \"$@\"")
        });
    }
}

#[test]
fn rust_is_checked_for_overflow_even_inside_its_library() {
    let source = "fn main() {\n let most = std::hint::black_box(200u8);\n \
                  println!(\"{}\", [most, most].iter().sum::<u8>());\n}";
    let desk = desk("a.rs", source, "1\n");
    assert_eq!(desk.lines(), json!([{"line": 3, "evidence": "sanitizer"}]));
    assert_says(&desk.check(&["--locale", "ko"]).stdout, &["a.rs:3: 3행에서 오버플로가 납니다."]);
}

/// Line 4 wraps from 1 up, to no effect. Line 5 wraps from 128 up.
const DOUBLES: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let n: u8 = text.trim().parse().unwrap();
    let same = n + 255 - 255;
    println!(\"{}\", same * 2);
}";

#[test]
fn a_fault_that_passing_tests_share_is_not_called_the_cause() {
    let desk = Desk::new("a.rs", DOUBLES, &[("1\n", "2\n"), ("200\n", "400\n")]);
    assert_says(&desk.check(&[]).stdout, &["a.rs:4: Line 4 overflows", "may not be the cause"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_harmless_fault_does_not_hide_the_one_that_only_the_failure_has() {
    let source = "#include <stdio.h>\nint g[2][2], n;\nint main() {\n scanf(\"%d\", &n);\n \
                  n += g[1][n - n - 1];\n printf(\"%d\", n * n);\n}";
    let desk = Desk::without_edits("a.c", source, &[("2\n", "4\n"), ("100000\n", "10000000000\n")]);
    assert_eq!(desk.lines(), json!([{"line": 6, "evidence": "sanitizer"}]));
}

#[test]
fn an_accepted_program_keeps_its_verdict_and_is_warned_each_time_but_not_in_grade() {
    let desk = Desk::new("a.rs", DOUBLES, &[("0\n", "0\n"), ("1\n", "2\n")]);
    let ran = desk.check(&[]);
    assert_eq!(ran.code, Some(0));
    assert_says(&ran.stdout, &["✓ accepted", "a.rs:4: Warning", "(1.in). Line 4 overflows"]);
    assert_eq!(desk.lines(), json!([{"line": 4, "evidence": "sanitizer"}]));
    let graded = run(&mut desk.monun(&["grade", ".", "--problem", "../sum", "--json"])).json();
    assert_eq!((&graded["verdict"], &graded["lines"]), (&json!("accepted"), &json!([])));
}

#[test]
#[ignore = "needs gcc"]
fn a_clean_program_is_not_run_with_checks_again() {
    // With checks it faults once the file exists, which a second look would therefore report.
    let desk = Desk::new("a.c", "", &[("1\n", "1\n")]);
    let sign = desk.folder.path().join("sign");
    let source = format!(
        "#include <stdio.h>\nint main() {{ volatile int n = 2147483647; \
         if (fopen({sign:?}, \"r\")) n++; puts(\"1\"); }}"
    );
    write(desk.folder.path().join("work/a.c"), source);
    assert_eq!(desk.lines(), json!([]));
    write(sign, "");
    assert_eq!(desk.lines(), json!([]));
    let other_suite = desk.check(&["--json", "--seed", "1"]).json();
    assert_eq!(other_suite["lines"], json!([{"line": 2, "evidence": "sanitizer"}]));
}

#[test]
#[ignore = "needs gcc"]
fn without_the_libraries_the_verdict_stands_and_doctor_says_so() {
    let source = "int a[2];\nint main(int n, char **_) { return a[n << 28]; }";
    let whole = desk("a.c", source, "1\n");
    assert_says(&run(&mut whole.monun(&["doctor"])).stdout, &["✓ C A stray index"]);
    let lacking = "case \"$*\" in *-fsanitize*) echo 'ld: cannot find -lasan'; exit 1;; esac\n\
                   exec gcc \"$@\"";
    let desk = whole.with_compilers(lacking, lacking);
    let json = desk.check(&["--json"]).json();
    assert_eq!((&json["verdict"], &json["lines"]), (&json!("runtime_error"), &json!([])));
    assert_says(&run(&mut desk.monun(&["doctor"])).stdout, &["✗ C They do not work here"]);
    assert_eq!(run(&mut desk.monun(&["doctor", "--json"])).json()["sanitizers"], json!([]));
}
