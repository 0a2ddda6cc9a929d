use crate::common::{feed, monun, run};
use crate::{lines, solve};

/// Each case is a problem, an input, the cause, and the numbered line that the message shows.
fn assert_refused(cases: &[(&str, &str, &str, &str)]) {
    for (problem, input, cause, line) in cases {
        let ran = solve(problem, lines(input));
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{input}");
        assert!(ran.stderr.contains(cause) && ran.stderr.contains(line), "{input}\n{}", ran.stderr);
    }
}

#[test]
fn a_grid_of_the_wrong_shape_is_refused_at_its_line() {
    assert_refused(&[
        ("virus", "2 3/1 0 0/0 2", "row 2 is too short", "3 | 0 2"),
        ("virus", "2 3//1 0 0 0/0 2 0", "row 1 is too long", "3 | 1 0 0 0"),
        ("virus", "2 3/1 0/0 2 0", "row 1 is too short", "2 | 1 0"),
        ("virus", "3 2/1 0/0 2", "rows are missing", "1 | 3 2"),
        ("virus", "2 2/1 0/0 2/0 0", "extra row", "4 | 0 0"),
        ("virus", "3 2/1 0 0/0 2 0", "swapped", "1 | 3 2"),
        ("bomber", "2 3 1/.../..", "row 2 is too short", "3 | .."),
        ("bomber", "2 3 1/.../....", "row 2 is too long", "3 | ...."),
        ("bomber", "1 3 1/./O/.", "swapped", "1 | 1 3 1"),
        ("bomber", "1 1 1/./O", "extra row", "3 | O"),
    ]);
}

#[test]
fn an_unknown_cell_is_refused_at_its_line() {
    assert_refused(&[
        ("virus", "2 2/1 3/0 2", "unknown cell `3`", "2 | 1 3"),
        ("virus", "2 2/1 0/-2 2", "unknown cell `-2`", "3 | -2 2"),
        ("virus", "2 2/10/02", "unknown cell `10`", "2 | 10"),
        ("virus", "2 2/1 O/0 2", "this is the letter O", "2 | 1 O"),
        ("bomber", "1 3 1/.0.", "this is the digit 0", "2 | .0."),
        ("bomber", "1 3 1/.x.", "unknown cell `x`", "2 | .x."),
    ]);
}

#[test]
fn a_bad_header_is_refused_at_its_line() {
    assert_refused(&[
        ("virus", "2/1 0/0 2", "needs 2 numbers", "1 | 2"),
        ("virus", "2 2x/1 0/0 2", "whole number, not `2x`", "1 | 2 2x"),
        ("virus", "0 2", "N is 0", "1 | 0 2"),
        ("virus", "-2 2", "cannot be negative", "1 | -2 2"),
        ("virus", "100000 100000/1 2", "too large", "1 | 100000 100000"),
        ("bomber", "..O/...", "needs 3 numbers", "1 | ..O"),
        ("bomber", "1 1 18446744073709551616/.", "N is too large", "1 | 1 1 18446744073709551616"),
        ("fishing", "1000000001 4 0", "monun takes 2 to 1000000000", "1 | 1000000001 4 0"),
        ("fishing", "5 7 0", "is odd", "1 | 5 7 0"),
        ("fishing", "5 18 0", "too long", "1 | 5 18 0"),
        ("fishing", "5 2 0", "l is 2", "1 | 5 2 0"),
    ]);
}

#[test]
fn bad_fish_are_refused_at_their_line() {
    assert_refused(&[
        ("fishing", "5 4 2/1 1/6 1", "outside the sea", "3 | 6 1"),
        ("fishing", "5 4 1/1 0", "outside the sea", "2 | 1 0"),
        ("fishing", "5 4 3/2 3//1 1/2 3", "it is on line 2 too", "5 | 2 3"),
        ("fishing", "5 4 1/1 1 1", "needs 2 numbers", "2 | 1 1 1"),
        ("fishing", "5 4 1/1 99999999999999999999", "too large", "2 | 1 99999999999999999999"),
        ("fishing", "5 4 2/1 1", "fish are missing", "1 | 5 4 2"),
        ("fishing", "5 4 1/1 1/2 2", "extra line", "3 | 2 2"),
    ]);
}

#[test]
fn empty_and_binary_files_are_named_as_such() {
    for (input, cause) in [
        (&b""[..], "no header"),
        (b"\n \n", "no header"),
        (b"\x7fELF\x02\x01\x01\0", "binary data"),
    ] {
        let ran = solve("virus", input);
        assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{ran:?}");
    }
    assert!(solve("bomber", vec![0; 1 << 20]).stderr.contains("binary data"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_vast_promise_over_a_tiny_body_takes_no_memory() {
    for (problem, input) in [
        ("virus", "65536 65536/1 2"),
        ("bomber", "1 4294967296 3/.O"),
        ("fishing", "99999 4 100000000/1 1"),
    ] {
        let mut limited = std::process::Command::new("sh");
        limited.args([
            "-c",
            r#"ulimit -v 200000 && exec "$0" solve "$1" --locale en"#,
            env!("CARGO_BIN_EXE_monun"),
            problem,
        ]);
        let ran = feed(&mut limited, lines(input));
        assert!(
            ran.code == Some(2)
                && (ran.stderr.contains("too short") || ran.stderr.contains("missing")),
            "{ran:?}"
        );
    }
}

#[test]
fn a_long_line_is_cut_around_the_fault_and_its_column_is_given() {
    let ran = solve("bomber", format!("1 5001 1\n{}x{}\n", ".".repeat(3000), ".".repeat(2000)));
    assert!(ran.stderr.contains(":2:3001") && ran.stderr.len() < 500, "{}", ran.stderr);
}

#[test]
fn messages_come_in_korean_by_flag_or_environment() {
    let by_flag = feed(&mut monun(&["solve", "bomber", "--locale", "ko"]), lines("1 1 1/0"));
    let by_environment =
        feed(monun(&["solve", "bomber"]).env("LC_ALL", "ko_KR.UTF-8"), lines("1 1 1/0"));
    assert!(by_flag.stderr.contains("폭탄은 알파벳 O입니다"), "{by_flag:?}");
    assert_eq!(by_flag.stderr, by_environment.stderr);
}

#[test]
fn a_wrong_problem_or_path_is_named() {
    for (arguments, cause) in [
        (["solve", "virsu", "-"], "did you mean virus"),
        (["solve", "virus", "no-such-file"], "cannot read no-such-file"),
        (["solve", "Cargo.toml", "virus"], "the problem comes first"),
        (["solve", "virus", "."], "it is a folder"),
    ] {
        let ran = run(&mut monun(&arguments));
        assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{ran:?}");
    }
}
