//! Nothing about the caller's machine or settings becomes a verdict.

use std::process::Command;

use crate::common::run;
use crate::desk::{Desk, verdict, verdict_of};

const RIGHT: &str = "fn main() { println!(\"1\"); }";
const JAVA: &str = "class A { public static void main(String[] a) { System.out.println(1); } }";

#[test]
fn the_input_is_there_without_the_first_slash() {
    let desk = Desk::new();
    for path in ["./dev/stdin", "dev/stdin"] {
        desk.write("a.sh", format!("tail -n 1 {path} | cut -d ' ' -f 2"));
        assert_eq!(verdict(desk.check("a.sh", 8).args(["--run", "sh {}"])), "accepted");
    }
}

#[test]
fn a_command_of_the_users_keeps_its_libraries_and_loses_the_settings() {
    let desk = Desk::with("a.sh", "echo $PYTHONOPTIMIZE$PYTHONPATH$MINE");
    for kept in ["PYTHONPATH", "MINE"] {
        let mut check = desk.check("a.sh", 8);
        check.env_remove("PYTHONPATH").env(kept, "1").env("PYTHONOPTIMIZE", "2");
        assert_eq!(verdict(check.args(["--run", "sh {}"])), "accepted");
    }
}

#[test]
#[ignore = "needs python3, node, a JDK and go"]
fn the_callers_settings_reach_no_compiler_and_no_program() {
    let settings = [
        ("PYTHONHOME", "/no/such"),
        ("PYTHONINSPECT", "1"),
        ("PYTHONINTMAXSTRDIGITS", "640"),
        ("NODE_OPTIONS", "--no-such-flag"),
        ("JDK_JAVAC_OPTIONS", "--no-such-flag"),
        ("_JAVA_LAUNCHER_DEBUG", "1"),
        ("GOOS", "windows"),
        ("RUST_MIN_STACK", "1"),
    ];
    for (name, source) in [
        ("a.py", "print(int('1' * 1000) % 10)"),
        ("a.js", "console.log(1)"),
        ("A.java", JAVA),
        ("a.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }"),
        ("a.rs", RIGHT),
    ] {
        let desk = Desk::with(name, source);
        let ran = run(desk.check(name, 8).envs(settings).env("MONUN_CACHE", desk.path("cache")));
        assert_eq!(verdict_of(&ran), "accepted", "{ran:?}");
    }
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python_converts_numbers_of_any_length() {
    let source = format!("print(str(int('1' * 10000) + 0 * {})[-1])", "1".repeat(10_000));
    let desk = Desk::with("a.py", &source);
    for language in ["python", "pypy"] {
        assert_eq!(verdict(desk.check("a.py", 8).args(["--language", language])), "accepted");
    }
}

#[test]
fn an_empty_tmpdir_counts_as_unset() {
    assert_eq!(verdict(Desk::with("a.rs", RIGHT).check("a.rs", 8).env("TMPDIR", "")), "accepted");
}

#[test]
fn an_ignored_sigchld_changes_nothing() {
    let desk = Desk::with("a.rs", RIGHT);
    let check = desk.check("a.rs", 8);
    let mut shell = Command::new("bash");
    shell.args(["-c", "trap '' CHLD; exec \"$0\" \"$@\""]).arg(check.get_program());
    shell.args(check.get_args()).current_dir(desk.path("")).env("MONUN_CACHE", desk.path("cache"));
    assert_eq!(verdict(&mut shell), "accepted");
}

#[test]
#[ignore = "needs a JDK"]
fn a_colon_in_a_path_is_no_verdict_for_java() {
    let desk = Desk::with("A.java", JAVA);
    let mut check = desk.check("A.java", 8);
    assert_eq!(verdict(check.env("MONUN_CACHE", desk.path("a:b"))), "accepted");
    desk.write("c:d/kept", "");
    let ran = run(check.env("TMPDIR", desk.path("c:d")));
    assert!(ran.code == Some(2) && ran.stderr.contains("MONUN_CACHE"), "{ran:?}");
}

#[test]
fn csharp_is_named() {
    let desk = Desk::with("a.cs", "class A {}");
    for flags in [&[][..], &["--language", "csharp"]] {
        let ran = run(desk.check("a.cs", 8).args(flags));
        assert!(ran.code == Some(2) && ran.stderr.contains("it is in C#"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_missing_boost_is_no_compile_error_and_a_mistyped_header_is() {
    let desk = Desk::with("a.cpp", "#include <boost/no_such.hpp>\nint main() {}");
    let path = std::env::var("PATH").unwrap();
    // This compiler has only the headers on the desk, whatever is installed.
    let headers = desk.path("include");
    desk.write_script("bin/g++", &format!("PATH={path:?} exec g++ -nostdinc -I{headers:?} \"$@\""));
    let mut check = desk.check("a.cpp", 8);
    let ran = run(check.env("PATH", desk.path("bin")));
    assert!(ran.code == Some(2) && ran.stderr.contains("Boost library"), "{ran:?}");
    desk.write("include/boost/version.hpp", "");
    assert_eq!(verdict(&mut check), "compile_error");
}
