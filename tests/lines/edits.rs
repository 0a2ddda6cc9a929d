//! The search for a small change that mends a solution.

use std::fs;

use serde_json::{Value, json};

use super::common::{repository, run};
use super::{Desk, assert_says};

/// The right answer for a list: its longest rising run, and its sum.
fn test(list: &[i64]) -> (String, String) {
    let longest = list.chunk_by(|a, b| a < b).map(<[i64]>::len).max().unwrap();
    let items: Vec<_> = list.iter().map(i64::to_string).collect();
    (
        format!("{}\n{}\n", list.len(), items.join(" ")),
        format!("{longest} {}\n", list.iter().sum::<i64>()),
    )
}

/// A desk with a sample program in which `right` has become `wrong`, and the line of that.
fn slipped(file: &str, right: &str, wrong: &str) -> (Desk, usize) {
    let source = fs::read_to_string(repository("tests/lines/programs").join(file)).unwrap();
    let line = source.lines().position(|line| line.contains(right)).unwrap() + 1;
    let list =
        |seed: i64| (0..1 + seed % 9).map(|at| (seed * 7 + at * at * seed) % 5 + at % 2).collect();
    let mut lists: Vec<Vec<i64>> = (0..20).map(list).collect();
    lists.extend([vec![2_000_000_000; 3], (0..100).collect()]);
    let tests: Vec<_> = lists.iter().map(|it| test(it)).collect();
    let tests: Vec<_> = tests.iter().map(|(input, answer)| (&**input, &**answer)).collect();
    (Desk::new(file, &source.replacen(right, wrong, 1), &tests), line)
}

/// The slip's line comes first, and the fix is the program as it was.
#[track_caller]
fn assert_mended(file: &str, right: &str, wrong: &str) {
    let (desk, line) = slipped(file, right, wrong);
    let path = desk.folder.path().join("work").join(file);
    let before = fs::read_to_string(&path).unwrap();
    let report = desk.check(&["--json", "--reveal"]).json();
    assert_eq!(report["lines"][0], json!({"line": line, "evidence": "edit"}), "{report}");
    assert_eq!(report["fix"], json!({"line": line, "source": before.replacen(wrong, right, 1)}));
    assert_eq!(fs::read_to_string(&path).unwrap(), before);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_slip_in_c_is_found() {
    assert_mended("runs.c", "a[i] > a[i - 1]", "a[i] >= a[i - 1]");
    assert_mended("runs.cpp", "max(best", "min(best");
}

#[test]
#[ignore = "needs javac"]
fn a_slip_in_java_is_found() {
    assert_mended("Runs.java", "else run = 1;", "else run = 0;");
    assert_mended("Runs.java", "long sum", "int sum");
}

#[test]
#[ignore = "needs python3 and node"]
fn a_slip_in_a_script_is_found() {
    assert_mended("runs.py", "total += a[i]", "total = a[i]");
    assert_mended("runs.js", "sum += a[i]", "sum = a[i]");
}

#[test]
#[ignore = "needs gcc"]
fn an_endless_loop_is_found() {
    assert_mended("runs.c", "i++) {", "n++) {");
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_declaration_at_fault_is_named_with_its_trouble() {
    let (desk, line) = slipped("runs.cpp", "long long sum", "int sum");
    let said = desk.check(&["--reveal"]).stdout;
    assert_says(
        &said,
        &[
            &format!("runs.cpp:{line}: Look at line {line}. A number outgrows"),
            "+ | long long sum = 0;",
        ],
    );
    assert!(!said.contains("as well as"), "{said}");

    let (desk, line) = slipped("runs.c", "#define MOST 100", "#define MOST 10");
    fs::write(desk.folder.path().join("sum/long.in"), test(&[1; 9000]).0).unwrap();
    fs::write(desk.folder.path().join("sum/long.out"), test(&[1; 9000]).1).unwrap();
    assert_says(&desk.check(&[]).stdout, &[&format!("Look at line {line}. An array is too short")]);
}

#[test]
#[ignore = "needs gcc"]
fn a_local_array_that_is_too_short_is_named() {
    let source = "#include <stdio.h>\nint main(void) {\n    char word[10];\n    \
                  scanf(\"%s\", word);\n    puts(word);\n}\n";
    let long = "a".repeat(900) + "\n";
    let desk = Desk::new("echo.c", source, &[("ab\n", "ab\n"), (&long, &long)]);
    assert_says(&desk.check(&[]).stdout, &["Look at line 3. An array is too short"]);
}

/// It should print the number at a place that is counted from 1. After the list lies its process id.
const UNSTEADY: &str = r#"#include <stdio.h>
#include <unistd.h>
__attribute__((noinline)) void pick(void) {
    long n, k, list[50];
    scanf("%ld %ld", &n, &k);
    for (int i = 0; i < n; i++) scanf("%ld", &list[i]);
    printf("%ld\n", list[k]);
}
__attribute__((noinline)) void soil(void) {
    volatile long stack[200];
    for (int i = 0; i < 200; i++) stack[i] = getpid();
}
int main(void) { soil(); pick(); }
"#;

#[test]
#[ignore = "needs gcc"]
fn a_slip_that_makes_the_output_unsteady_is_found_unless_chance_stays_in_the_search() {
    let tests = [("2 2\n7 8\n", "8\n"), ("3 1\n4 5 6\n", "4\n"), ("4 3\n9 2 1 6\n", "1\n")];
    let said = Desk::new("pick.c", UNSTEADY, &tests).check(&[]).stdout;
    // Storing each number one place on is as good a fix.
    assert_says(&said, &["changes from run to run", "One small change", "pick.c:6:", "pick.c:7:"]);

    let by_chance = UNSTEADY.replace("list[k]", "list[k - 1] + getpid()");
    assert_eq!(Desk::new("pick.c", &by_chance, &tests).lines(), json!([]));
}

#[test]
#[ignore = "needs python3"]
fn a_crash_comes_before_the_news_that_no_change_mends_it() {
    let desk =
        Desk::new("idea.py", "print([][int(input())])\n", &[("3\n", "6\n"), ("5\n", "120\n")]);
    let said = desk.check(&[]).stdout;
    assert!(said.find("idea.py:1:").unwrap() < said.find("No small change").unwrap(), "{said}");
}

#[test]
#[ignore = "needs python3"]
fn the_fix_is_shown_only_when_it_is_asked_for() {
    let (desk, _) = slipped("runs.py", "max(best, run)", "min(best, run)");
    let hidden = desk.check(&["--report", "hidden.html"]).stdout;
    assert_says(
        &hidden,
        &["runs.py:10: Look at line 10. One small change there passes all", "--reveal shows"],
    );
    let page = |name: &str| fs::read_to_string(desk.folder.path().join("work").join(name)).unwrap();
    assert!(!hidden.contains("max(best") && !page("hidden.html").contains("<mark>max"));
    assert_eq!(desk.check(&["--json"]).json()["fix"], Value::Null);

    let shown = desk.check(&["--reveal", "--report", "shown.html", "--locale", "ko"]).stdout;
    assert_says(
        &shown,
        &["10행을 살펴보세요", "- 10 | best = min(best, run)", "+ | best = max(best, run)"],
    );
    assert!(!shown.contains("--reveal") && page("shown.html").contains("<mark>max</mark>"));
    let skipped = run(&mut desk.monun(&["check", "../sum", "runs.py", "--no-shrink", "--json"]));
    assert_eq!(skipped.json()["lines"], json!([]));
}

#[test]
#[ignore = "needs python3"]
fn a_change_that_fails_one_large_test_is_not_shown() {
    let (desk, _) = slipped("runs.py", "i > 0", "i > 1");
    let (input, _) = test(&[12345; 20_000]);
    fs::write(desk.folder.path().join("sum/large.in"), input).unwrap();
    fs::write(desk.folder.path().join("sum/large.out"), "no program prints this\n").unwrap();
    let report = desk.check(&["--json", "--reveal"]).json();
    assert_eq!(report["lines"], json!([]));
    assert_eq!([&report["fix"], &report["cause"]], [&Value::Null; 2]);
}

#[test]
#[ignore = "needs python3"]
fn a_wrong_idea_has_no_line() {
    let tests = [("3\n", "6\n"), ("5\n", "120\n"), ("6\n", "720\n")];
    let desk = Desk::new("idea.py", "n = int(input())\nprint(n * n * n * 7)\n", &tests);
    let ran = desk.check(&[]);
    assert_says(&ran.stdout, &["No small change mends this program"]);
    assert!(!ran.stdout.contains("idea.py:"), "{}", ran.stdout);
}

#[test]
#[ignore = "needs gcc"]
fn a_named_mistake_and_its_line_come_together() {
    let sample = fs::read_to_string(repository("samples/mistakes/fishing/flat-net.c")).unwrap();
    // One slip is left. The program is far slower with a switch than it is without.
    let desk = Desk::new("mine.c", &sample.replace("h <= l / 2;", "h < l / 2;"), &[]);
    let patient =
        ["--shrink-seconds", "300", "--lines-seconds", "300", "--time-factor", "3", "--json"];
    let report = run(desk.monun(&["check", "fishing", "mine.c"]).args(patient)).json();
    assert_eq!(report["mistake"], "flat-net");
    assert_eq!(report["lines"][0], json!({"line": 8, "evidence": "edit"}), "{report}");
}

#[test]
#[ignore = "needs g++"]
fn edits_that_change_the_type_of_a_first_value_cost_no_other_edit() {
    let source = "#include <algorithm>\n#include <cstdio>\nint a[9], b[9], n;\nint main() {\n\
                  scanf(\"%d\", &n);\nfor (int i = 0; i < n; i++) scanf(\"%d %d\", a + i, b + i);\n\
                  auto top = std::max_element(a, a + n);\nint at = top - a;\nprintf(\"%d\\n\", a[at]);\n}\n";
    let tests = [("2\n1 7\n5 3\n", "3\n"), ("3\n9 2\n4 8\n6 1\n", "2\n"), ("1\n4 4\n", "4\n")];
    let fix =
        Desk::new("a.cpp", source, &tests).check(&["--json", "--reveal"]).json()["fix"].take();
    assert_eq!(fix, json!({"line": 9, "source": source.replace("a[at]", "b[at]")}));
}
