//! What the report looks like.

use crate::{Desk, assert_says};

fn report(problem: &'static str, script: &str, input: &str, flags: &[&str]) -> String {
    let desk = Desk::new(problem, script);
    desk.write("case", input);
    desk.check(&[&["--input", "case"], flags].concat()).stdout
}

#[test]
fn a_grid_comes_with_a_map_of_the_cells_that_differ() {
    let text = report("bomber", "printf 'O..\\n...\\n'", "2 3 1\nO..\n.O.\n", &[]);
    let table = "  input   expected   yours   differs
  2 3 1   O..        O..     ···
  O..     .O.        ...     ·x·
  .O.
";
    assert_says(&text, &[table]);
}

#[test]
fn a_wrong_number_is_underlined_and_korean_columns_line_up() {
    let text = report("virus", "echo 2 10 0", "2 2\n1 2\n0 0\n", &["--locale", "ko"]);
    let table = "  입력   정답    내 출력
  2 2    2 2 0   2 10 0
  1 2              ^^
  0 0
";
    assert_says(&text, &["✗ 틀렸습니다: mine.sh", table]);
}

#[test]
fn a_large_case_is_cut_to_its_first_difference() {
    let input = format!("200 200 1\n{}", format!("{}\n", ".".repeat(200)).repeat(200));
    let text = report("bomber", "solve | sed '150s/./O/120'", &input, &[]);
    assert_says(&text, &["201 lines", "line 150, column 120", "…...O...", "…···x···"]);
    assert!(text.lines().count() < 25, "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn a_crash_shows_its_signal_and_the_end_of_standard_error() {
    let text = report("fishing", "seq 100 >&2; kill -SEGV $$", "2 4 1\n1 1\n", &[]);
    assert_says(&text, &["✗ runtime error", "SIGSEGV", "│ 99\n  │ 100\n"]);
    assert!(!text.contains("│ 1\n"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let noise = r"printf 'a\033[2J\007\rb\302\233\n'";
    for script in [format!("{noise}; solve"), format!("{noise} >&2; exit 1")] {
        let desk = Desk::new("fishing", &script);
        let mut command = crate::monun(&["check", "fishing", "mine.sh", "--run", "sh {}"]);
        command.arg("--no-shrink").env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        let text = crate::run(command.current_dir(&desk.folder)).stdout;
        assert_says(&text, &["\u{1b}[1m", r"a\u{1b}[2J"]);
        assert!(!text.contains("\u{1b}[2J") && !text.contains(['\u{7}', '\r', '\u{9b}']));
    }
}
