//! `monun run`.

use crate::common::terminal::Terminal;
use crate::common::{feed, monun, repository, run};
use crate::{Desk, assert_says};

#[test]
fn with_no_input_it_runs_the_sample_and_says_whether_the_output_is_right() {
    let desk = Desk::new("fishing", "echo looking >&2; solve");
    let ran = run(&mut desk.command("run fishing mine.sh"));
    assert_eq!((ran.code, &*ran.stdout), (Some(0), "5\n"), "{ran:?}");
    let sample = std::fs::read_to_string(repository("samples/fishing.txt")).unwrap();
    let first_line = format!("│ {}\n", sample.lines().next().unwrap());
    let said = [&first_line, "Standard error\nlooking\n", "s of 1 s", "MB of 256 MB", "is right"];
    assert_says(&ran.stderr, &said);

    desk.script("7573.sh", "echo 4");
    let ran = run(&mut desk.command("run 7573.sh"));
    assert_eq!((ran.code, &*ran.stdout), (Some(1), "4\n"), "{ran:?}");
    assert_says(&ran.stderr, &["problem fishing", "wrong answer", "expected"]);
}

#[test]
fn a_file_or_a_pipe_reaches_it_clean_with_or_without_a_problem() {
    let desk = Desk::new("bomber", "cat");
    let saved = "\u{feff}1 1 1\r\nO\r\n";
    desk.write("in.txt", saved);
    for line in
        ["run mine.sh in.txt", "run bomber mine.sh in.txt", "run mine.sh", "run bomber mine.sh -"]
    {
        let ran = feed(&mut desk.command(line), saved);
        assert_eq!(ran.stdout, "1 1 1\nO\n", "{line}: {ran:?}");
        assert_eq!(ran.stderr.contains("wrong answer"), line.contains("bomber"), "{ran:?}");
    }
    assert_eq!(feed(&mut desk.command("run mine.sh"), b"\xb0\xa1").stdout, "가");
    desk.write("bytes", b"\x80\xff\x1b\0");
    assert_eq!(desk.command("run mine.sh bytes").output().unwrap().stdout, b"\x80\xff\x1b\0");
}

#[test]
fn an_input_that_the_problem_does_not_allow_runs_and_gets_no_verdict() {
    let desk = Desk::new("bomber", "cat");
    for input in ["hello\n", "1 1 201\nO\n"] {
        let ran = feed(&mut desk.command("run bomber mine.sh"), input);
        assert_eq!((ran.code, &*ran.stdout), (Some(0), input), "{ran:?}");
        assert_says(&ran.stderr, &["not compared", "not a legal one"]);
    }
}

#[test]
fn all_of_standard_error_is_kept_even_from_a_run_that_fails() {
    let lines: String = (1..=100_000).map(|line| format!("{line}\n")).collect();
    for (end, said) in [("exit 3", "exit code 3"), ("while :; do :; done", "past the time limit")] {
        let desk = Desk::new("virus", &format!("seq 100000 >&2; echo half; {end}"));
        let ran = run(&mut desk.command("run virus mine.sh --time-limit 1"));
        assert_eq!((ran.code, &*ran.stdout), (Some(1), "half\n"));
        assert!(
            ran.stderr.contains(&format!("Standard error\n{lines}")) && ran.stderr.contains(said)
        );
    }
}

#[test]
fn a_folders_samples_are_numbered_in_order_and_need_nothing_built() {
    let desk = Desk::new("virus", "cat");
    for name in ["sample_10", "sample_2", "0"] {
        desk.write(&format!("p/{name}.in"), name);
        desk.write(&format!("p/{name}.out"), name);
    }
    desk.write("p/correct.rs", "not Rust");
    let ran = run(&mut desk.command("run p mine.sh"));
    assert_eq!((ran.code, &*ran.stdout), (Some(0), "sample_2\n"), "{ran:?}");
    assert_says(&ran.stderr, &["sample 1 of 2", "--sample takes N or all"]);
    let ran = run(&mut desk.command("run p mine.sh --sample 2"));
    assert!(ran.stdout == "sample_10\n" && !ran.stderr.contains("--sample"), "{ran:?}");
    assert_says(&run(&mut desk.command("run p mine.sh --sample 3")).stderr, &["the last is 2"]);
}

#[test]
fn a_program_that_misses_its_file_is_told_why_and_one_of_an_unknown_problem_still_runs() {
    let desk = Desk::new("virus", "");
    desk.write("input.txt", "1");
    desk.write("2606.rs", r#"fn main() { std::fs::read("input.txt").unwrap(); }"#);
    let ran = run(monun(&["run", "2606.rs", "input.txt"]).current_dir(&desk.folder));
    assert_eq!(ran.code, Some(1));
    assert_says(&ran.stderr, &["monun problems add", "names input.txt, but a run has no files"]);
}

#[test]
fn a_refused_build_shows_the_compilers_words() {
    let desk = Desk::new("virus", "");
    desk.write("a.rs", "fn main() { nothing }");
    let ran = run(monun(&["run", "virus", "a.rs"]).current_dir(&desk.folder));
    assert_eq!((ran.code, &*ran.stdout), (Some(1), ""));
    assert_says(&ran.stderr, &["compile error", "a.rs:1"]);
}

#[test]
#[ignore = "needs tmux"]
fn at_a_terminal_the_input_can_be_typed_and_no_output_steers_the_screen() {
    let script = r#"read a; printf '\033[2Jgot %s' "$a"; printf '\033[2Jdebug' >&2"#;
    let terminal = Terminal::open("HOME=$PWD \"$0\" run input --run 'sh {}'", script);
    terminal.shows("Ctrl-D");
    terminal.tmux(&["send-keys", "42", "Enter"]);
    let screen = terminal.press("C-d", "restored 0");
    let shown = "Output\n\\u{1b}[2Jgot 42\nStandard error\n\\u{1b}[2Jdebug\ntime ";
    assert_says(&screen, &["before", shown]);
}
