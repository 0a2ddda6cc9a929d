//! A report opens with the error and the solution's own lines.

use crate::common::run;
use crate::desk::Desk;

/// The quoted lines of the report on a program, with `|` between them.
fn quoted(name: &str, source: &str, flags: &[&str]) -> String {
    let ran =
        run(Desk::with(name, source).report(name, 8).args(["--time-limit", "60"]).args(flags));
    assert_eq!(ran.code, Some(1), "{ran:?}");
    ran.stdout.lines().filter_map(|line| line.strip_prefix("  │ ")).collect::<Vec<_>>().join("|")
}

/// Holds that the `error` comes first, and after it just these `lines` of the source.
#[track_caller]
fn shows(name: &str, source: &str, error: &str, lines: &[usize]) {
    let code = |line: usize| source.lines().nth(line - 1).unwrap().trim();
    let places: String = lines.iter().map(|&it| format!("|{name}:{it}: {}", code(it))).collect();
    let quoted = quoted(name, source, &[]);
    let first = quoted.strip_suffix(&places).unwrap_or_else(|| panic!("{quoted}"));
    assert!(first.starts_with(error) && !first.contains('|'), "{quoted}");
}

#[test]
fn a_rust_panic_comes_before_what_the_program_wrote() {
    let source = "fn main() {\n    eprintln!(\"so far\");\n    panic!(\"too far\");\n}";
    assert_eq!(quoted("a.rs", source, &[]), "too far|a.rs:3: panic!(\"too far\");|so far");
}

#[test]
fn a_wrong_answer_shows_standard_error_too() {
    assert_eq!(quoted("a.sh", "echo n = 3 >&2; echo 0", &["--run", "sh {}"]), "n = 3");
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python_shows_the_exception_first() {
    let library = "import json\ndef f():\n    json.loads('')\nf()\n";
    shows("a.py", library, "json.decoder.JSONDecodeError", &[3, 4]);
    shows("a.py", "def f(): g()\ndef g(): f()\nf()\n", "RecursionError", &[1, 2, 3]);
    let thread = "import threading\ndef f(): [][0]\nthreading.Thread(target=f).start()\n";
    shows("a.py", thread, "IndexError", &[2]);
    let pypy = quoted("a.py", "{}[1]\n", &["--language", "pypy"]);
    assert_eq!(pypy, "KeyError: 1|a.py:1: {}[1]");
}

#[test]
#[ignore = "needs a JDK"]
fn java_shows_the_exception_at_the_far_end_of_a_long_trace() {
    let deep = "class A { static int[] a = new int[5000];\n\
                static int f(int n) { return a[n] + f(n + 1); }\n\
                public static void main(String[] x) { f(0); } }";
    shows("A.java", deep, "java.lang.ArrayIndexOutOfBoundsException: Index 5000", &[2]);
    let caused = "class A {\nstatic int n = Integer.parseInt(\"x\");\nstatic void f() {} }\n\
                  class B { public static void main(String[] x) { A.f(); } }";
    shows("B.java", caused, "java.lang.NumberFormatException", &[2, 4]);
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin_shows_the_exception_first() {
    let source = "fun f() = listOf<Int>().first()\nfun main() { println(f()) }";
    shows("a.kt", source, "java.util.NoSuchElementException", &[1, 2]);
}

#[test]
#[ignore = "needs node"]
fn node_shows_the_exception_first() {
    shows("a.js", "const f = () => [][5].split(' ');\nf();", "TypeError: Cannot read", &[1, 2]);
    shows("a.mjs", "import fs from 'fs';\nfs.readFileSync('/no/such');", "Error: ENOENT", &[2]);
    shows("a.js", "const f = (n) => f(n + 1) + 1;\nf(0);", "RangeError", &[1]);
    shows("a.js", "\nJSON.parse('');", "SyntaxError", &[2]);
    shows("a.js", "\nthrow 'up';", "up", &[2]);
}

#[test]
#[ignore = "needs go"]
fn go_shows_the_panic_first() {
    let source = "package main\nfunc f(a []int, n int) int { x := a[n]; return x + f(a, n+1) }\n\
                  func main() { f(make([]int, 20), 0) }";
    shows("a.go", source, "panic: runtime error: index out of range [20]", &[2, 3]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_shows_an_assertion_or_an_exception() {
    shows(
        "a.cpp",
        "#include <cassert>\nint main(int n, char**) { assert(n > 5); }",
        "Assertion",
        &[2],
    );
    let thrown =
        quoted("a.cpp", "#include <vector>\nint main() { std::vector<int>().at(1); }", &[]);
    assert!(thrown.split('|').next().unwrap().contains("std::out_of_range"), "{thrown}");
}
