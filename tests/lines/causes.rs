//! The cause, the condition and the nearest input that passes, from end to end.

use std::fs;

use serde_json::{Value, json};

use crate::common::{run, write};
use crate::{Desk, assert_says};

const PATIENTLY: [&str; 4] = ["--shrink-seconds", "600", "--no-grow", "--json"];

const GENERATOR: &str = "import random, sys
random.seed(sys.argv[1])
n = random.randint(1, 6)
print(n)
print(*(random.randint(1, 9) for _ in range(n)))
";
const VALIDATOR: &str = "n, a = int(input()), [int(x) for x in input().split()]
assert n == len(a) > 0 and min(a) > 0
";
const READ: &str = "n, a = int(input()), [int(x) for x in input().split()]\n";

/// A problem on a list, whose reference ends in `right`, and a solution that ends in `wrong`.
fn desk(right: &str, wrong: &str) -> Desk {
    let desk = Desk::new("mine.py", &format!("{READ}{wrong}\n"), &[]);
    let reference = format!("{READ}{right}\n");
    for (name, text) in
        [("generator", GENERATOR), ("validator", VALIDATOR), ("correct", &reference)]
    {
        write(desk.folder.path().join(format!("sum/{name}.py")), text);
    }
    desk
}

#[test]
#[ignore = "needs python3"]
fn the_terminal_the_page_and_the_json_give_the_same_condition() {
    let desk = desk("print(sum(a))", "print(sum({*a}))");
    let check = |flags: &[&str]| {
        let brief = ["check", "../sum", "mine.py", "--lines-seconds", "0.001"];
        run(desk.monun(&brief).args(&PATIENTLY[..3]).args(flags))
    };
    let report = check(&["--json", "--report", "page.html"]).json();
    let (when, condition) = (&report["when"], "the list in line 2 has the same value twice");
    assert_eq!((&when["condition"], &when["otherwise"][0]), (&json!(condition), &json!(0)));
    assert!(when["fails"][0] == when["fails"][1] && when["otherwise"][1].as_u64() > Some(8));
    assert_eq!(report["counterexample"]["input"], "2\n1 1\n");
    assert_eq!(report["passing"], json!({"input": "2\n1 2\n", "expected": "3\n"}));
    assert_eq!((&report["bias"], &report["cause"]), (&json!("never-too-large"), &Value::Null));

    let page = fs::read_to_string(desk.folder.path().join("work/page.html")).unwrap();
    let said = format!("It fails only when {condition}.");
    assert_says(&page, &[&said, "it passes (the answer is 3)", "never too large"]);
    let korean = ["+ | 1 2", "2행의 목록에 같은 값이 두 번 나올 때만 실패합니다."];
    assert_says(&check(&["--locale", "ko"]).stdout, &korean);
}

#[test]
#[ignore = "needs python3"]
fn a_value_that_every_long_input_has_is_no_condition() {
    // It shrinks to a lone 7, and every generated list has many.
    let desk = desk("print(sum(a))", "print(sum(a) + (a == [7] or n > 99 and len({*a}) > 7))");
    let generator = GENERATOR.replace("randint(1, 6)", "randint(100, 150)");
    write(desk.folder.path().join("sum/generator.py"), &generator);
    write(desk.folder.path().join("sum/0.in"), "1\n7\n");
    let brief = ["check", "../sum", "mine.py", "--lines-seconds", "0.001"];
    let report = run(desk.monun(&brief).args(PATIENTLY)).json();
    assert_eq!(report["counterexample"]["input"], "1\n7\n");
    assert!(!report["when"].to_string().contains("includes 7"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn a_repair_gives_its_name_and_a_hint_and_keeps_the_change_back() {
    let right = "print(*(x + y for x, y in zip(a, [0] + a)))";
    let desk = desk(right, "for i in range(1, n):\n    a[i] = a[i] + a[i - 1]\nprint(*a)");
    let (cause, said) =
        (desk.check(&PATIENTLY).json()["cause"].take(), desk.check(&PATIENTLY[..3]));
    assert_eq!(cause, json!({"id": "in-place", "proof": "fix", "lines": [3]}));
    assert_says(&said.stdout, &["mine.py:3: Look at line 3. An array is updated in place"]);
    assert!(!said.stdout.contains("before"), "{}", said.stdout);
}

#[test]
#[ignore = "needs python3"]
fn two_slips_are_mended_one_after_the_other() {
    let program = |least, step| {
        format!(
            "s = 0\nfor x in a:\n    if x {least} 2:\n        s += 1\n    if x == 9:\n        s {step} 50\nprint(s)"
        )
    };
    let report = desk(&program(">=", "+="), &program(">", "-=")).check(&PATIENTLY).json();
    assert_eq!(report["cause"], json!({"id": "two-changes", "proof": "fix", "lines": [4, 7]}));
}

#[test]
#[ignore = "needs python3"]
fn two_slips_are_mended_though_every_input_shows_both() {
    let program = |less, more| format!("print(sum(a){less})\nprint(max(a){more})");
    // The same slip in two statements of one shape is one change.
    for (second, id) in [(" * 2", "two-changes"), (" + 1", "small-change")] {
        let report = desk(&program("", ""), &program(" - 1", second)).check(&PATIENTLY).json();
        let mut lines = report["cause"]["lines"].as_array().unwrap().clone();
        lines.sort_by_key(Value::as_u64);
        assert_eq!((&report["cause"]["id"], json!(lines)), (&json!(id), json!([2, 3])));
    }
}

#[test]
#[ignore = "needs python3"]
#[cfg(target_os = "linux")]
fn the_line_where_memory_runs_out_is_a_cause() {
    let source = "n = int(input())\nsmall = [0] * n\ntable = [[0] * n for _ in small]\nprint(n)\n";
    let (desk, flags) =
        (Desk::new("a.py", source, &[("20000\n", "20000\n")]), ["--memory-limit", "128"]);
    let report = desk.check(&[&PATIENTLY[..], &flags].concat()).json();
    let cause = json!({"id": "out-of-memory", "proof": "fault", "lines": [3]});
    assert_eq!((&report["verdict"], &report["cause"]), (&json!("memory_limit"), &cause));
    assert_says(&desk.check(&flags).stdout, &["a.py:3: Memory runs out on line 3."]);
}

#[test]
#[ignore = "needs g++"]
fn a_source_that_needs_a_newer_standard_is_mended_with_a_cache_and_without() {
    let source = "#include <cstdio>\nconsteval int one() { return 1; }\n\
                  int main() { int n; scanf(\"%d\", &n);\nprintf(\"%d\", n - one()); }\n";
    let desk = Desk::new("mine.cpp", source, &[("5\n", "6\n"), ("20\n", "21\n")]);
    // Nothing can be kept below a file.
    for cache in ["cache", "work/mine.cpp/cache"] {
        let ran = run(desk.command(&["--json"]).env("MONUN_CACHE", desk.folder.path().join(cache)));
        assert_eq!(ran.json()["cause"]["proof"], "fix", "{cache}: {ran:?}");
    }
}

#[test]
#[ignore = "needs python3, gcc, g++, javac and node"]
fn an_endless_loop_is_called_one_in_each_language() {
    let c = "#include <stdio.h>\nint main() { volatile unsigned n; scanf(\"%u\", &n);\n\
             while (n != 0) n -= 2;\nputs(\"0\"); }";
    let java = "public class Main { public static void main(String[] a) {\n\
                int n = new java.util.Scanner(System.in).nextInt();\nwhile (n != 0) n -= 2;\n\
                System.out.println(0); } }";
    let script = "let n = Number(require('fs').readFileSync(0, 'utf8'));\n\n\
                  while (n != 0) n -= 2;\nconsole.log(0);";
    let python = "n = int(input())\n\nwhile n != 0: n -= 2\nprint(0)\n";
    for (file, source) in
        [("a.c", c), ("a.cpp", c), ("a.java", java), ("a.js", script), ("a.py", python)]
    {
        let desk = Desk::without_edits(file, source, &[("4\n", "0\n"), ("3\n", "0\n")]);
        let report = desk.check(&[&PATIENTLY[..], &["--time-limit", "1"]].concat()).json();
        let cause = json!({"id": "endless-loop", "proof": "loop", "lines": [3]});
        assert_eq!(report["cause"], cause, "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn counted_steps_name_the_call_that_makes_a_program_quadratic() {
    let slow =
        "seen = []\nfor x in a:\n    if x not in seen:\n        seen.append(x)\nprint(len(seen))";
    let desk = desk("print(len({*a}))", slow);
    let numbers: Vec<_> = (1..=200_000).map(|it| it.to_string()).collect();
    write(desk.folder.path().join("work/long.txt"), format!("200000\n{}\n", numbers.join(" ")));
    let flags = ["--input", "long.txt", "--time-limit", "1"];
    let cause = desk.check(&[&PATIENTLY[..], &flags].concat()).json()["cause"].take();
    assert_eq!(cause, json!({"id": "linear-search", "proof": "growth", "lines": [4]}));
}

#[test]
#[ignore = "needs python3"]
fn a_loop_is_endless_even_if_each_turn_takes_more_memory_than_the_last() {
    let source = "a = [1, 1, 1]\nn = int(input())\nwhile len(a) != n:\n    a.append(a[-1] + a[-2])\nprint(a[-1])\n";
    let desk = Desk::without_edits("a.py", source, &[("4\n", "2\n"), ("2\n", "1\n")]);
    let cause =
        desk.check(&[&PATIENTLY[..], &["--memory-limit", "64"]].concat()).json()["cause"].take();
    assert_eq!(cause, json!({"id": "endless-loop", "proof": "loop", "lines": [3]}));
}

#[test]
#[ignore = "needs g++"]
fn an_empty_loop_is_endless_whatever_constants_the_source_has() {
    let source = "const int INF = 1000000000;\nint main() {\nwhile (1) {}\n}\n";
    let desk = Desk::without_edits("a.cpp", source, &[("4\n", "0\n")]);
    let report = desk.check(&[&PATIENTLY[..], &["--time-limit", "1"]].concat()).json();
    assert_eq!(report["cause"], json!({"id": "endless-loop", "proof": "loop", "lines": [3]}));
}

#[test]
#[ignore = "needs python3"]
fn a_special_case_is_a_cause_only_where_fresh_inputs_could_refute_it() {
    let wrong = "print(sum(a) * 7 % 100)";
    let desk = desk(&format!("if n == 1: print('NONE')\nelse: {wrong}"), wrong);
    assert_eq!(desk.check(&PATIENTLY).json()["cause"]["id"], "missed-case");
    let samples = [("1\n4\n", "NONE\n"), ("2\n1 2\n", "21\n"), ("2\n3 2\n", "35\n")];
    let desk = Desk::new("mine.py", &format!("{READ}{wrong}\n"), &samples);
    assert_eq!(desk.check(&["--json"]).json()["cause"], Value::Null);
}

#[test]
#[ignore = "needs python3"]
fn a_fault_is_found_behind_a_missed_case_that_spoils_the_smallest_input() {
    let right = "print('NONE' if n == 1 else sum(a) * 7 + max(a))";
    let desk = desk(right, "print(sum(a) * 7 + min(a))");
    let report = desk.check(&[&PATIENTLY[..], &["--reveal"]].concat()).json();
    assert_says(report["fix"]["source"].as_str().unwrap(), &["max(a)", "NONE"]);
}

#[test]
#[ignore = "needs python3 and gcc"]
fn a_program_that_is_slow_to_start_is_mended_whether_or_not_small_arrays_change_its_output() {
    for term in ["0", "big[0] - 3000000"] {
        let source = format!(
            "#include <stdio.h>\nvolatile int big[3000000];\nint main() {{\nint n, x, s = 0;\n\
             for (int i = 0; i < 3000000; i++) big[i] = 1, big[0] = i + 1;\nscanf(\"%d\", &n);\n\
             while (n--) {{ scanf(\"%d\", &x);\nif (x > 2) s += x; }}\nprintf(\"%d\", s + {term} + 1);\n}}\n"
        );
        let mut desk = desk("print(sum(x for x in a if x >= 2) + 1)", "");
        desk.file = "mine.c".to_owned();
        write(desk.folder.path().join("work/mine.c"), &source);
        let report = desk.check(&[&PATIENTLY[..], &["--reveal"]].concat()).json();
        assert_eq!(report["cause"]["lines"], json!([8]), "{report}");
        assert_says(report["fix"]["source"].as_str().unwrap(), &["big[3000000]", "i < 3000000"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn steps_are_counted_against_one_number_where_another_cannot_be_lowered() {
    let read = "n, m = map(int, input().split())\n";
    let slow = format!("{read}s = 0\nfor i in range(n):\n    s = (s + 1) % m\nprint(s)\n");
    let desk = Desk::new("mine.py", &slow, &[("1000000000000000000 1000003\n", "999976\n")]);
    write(desk.folder.path().join("sum/validator.py"), format!("{read}assert m > 1000\n"));
    let report = desk.check(&["--shrink-seconds", "600", "--time-limit", "0.5", "--json"]).json();
    assert_eq!(report["cause"], json!({"id": "too-many-steps", "proof": "growth", "lines": [3]}));
}
