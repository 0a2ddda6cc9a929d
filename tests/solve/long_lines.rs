//! A line may be as long as its row needs, and no longer.

use std::io::Write;
use std::process::Stdio;

use crate::common::{Ran, monun};
use crate::solve;

/// Runs a command on `start` and then a line that never ends.
fn endless(arguments: &[&str], start: &str) -> Ran {
    let mut command = monun(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, ones) = (child.stdin.take().unwrap(), [b'1'; 1 << 16]);
    stdin.write_all(start.as_bytes()).unwrap();
    while stdin.write_all(&ones).is_ok() {}
    child.wait_with_output().unwrap().into()
}

#[test]
fn an_endless_line_is_refused_past_a_stated_limit() {
    for (arguments, start, words) in [
        (&["solve", "virus"][..], "", "line 1 is too long: it does not end within 16 MB"),
        (&["solve", "bomber"], "2 2 1\n..\n", "line 3 is too long"),
        (&["solve", "fishing"], "9 4 1\n", "line 2 is too long"),
        (&["validate", "virus"], "", "a line of over 128 MB"),
        (&["check", "virus", "a.py", "--input", "-"], "", "a line of over 128 MB"),
        (&["show", "virus"], "", "64 MB"),
    ] {
        let ran = endless(arguments, start);
        assert!(ran.code == Some(2) && ran.stderr.contains(words), "{ran:?}");
    }
}

#[test]
fn a_row_as_wide_as_its_header_says_is_read() {
    let columns = 20_000_000;
    let ran = solve("virus", format!("1 {columns}\n1 2{}\n", " 0".repeat(columns - 2)));
    assert_eq!(ran.stdout, format!("1 {} 0\n", columns - 1), "{}", ran.stderr);
    let ran = solve("bomber", format!("1 {columns} 2\n{}\n", ".".repeat(columns)));
    assert_eq!(ran.stdout.len(), columns + 1, "{}", ran.stderr);
}
