//! Where the input comes from, and what `check` hands over.

use crate::{Desk, changes, printed, steps};

/// It counts the moves through the maze, where the cells are asked for.
fn wrong_maze() -> Desk {
    let desk = Desk::new();
    let text = std::fs::read_to_string(desk.path("bfs.py")).unwrap();
    desk.with("mine.py", &text.replace("print(dist[-1][-1])", "print(dist[-1][-1] - 1)"))
}

#[test]
fn a_language_or_a_page_that_will_not_do_is_refused_and_nothing_is_overwritten() {
    let desk = Desk::new().with("a.rs", "fn main() {}");
    let ran = desk.trace("a.rs", "");
    assert!(ran.code == Some(2) && ran.stderr.contains("only Python, C, C++ and Java"), "{ran:?}");
    let ran = desk.trace("bfs.py -o a.rs", "");
    assert!(ran.code == Some(2) && ran.stderr.contains("end it with .html"), "{ran:?}");
    assert_eq!(std::fs::read_to_string(desk.path("a.rs")).unwrap(), "fn main() {}");
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_does_not_compile_gets_the_compilers_words() {
    let ran = Desk::new().with("a.py", "print(1\n").trace("a.py", "");
    assert!(
        ran.code == Some(2)
            && ran.stderr.contains("does not compile")
            && ran.stderr.contains("SyntaxError"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs python3"]
fn the_input_is_the_sample_until_a_check_saves_a_counterexample() {
    let desk = wrong_maze();
    let size = || changes(&desk.monun("trace maze mine.py --json").json(), "m");
    let of_sample = size();
    let check = desk.monun("check maze mine.py --reveal --report report.html");
    let saved = std::fs::read_to_string(desk.path("mine.counterexample.txt")).unwrap();
    assert_eq!(size(), [format!("3: [] = {}", saved.split_whitespace().nth(1).unwrap())]);
    assert_ne!(size(), of_sample);

    let command =
        check.stdout.lines().find_map(|it| it.trim().strip_prefix("monun trace ")).unwrap();
    let both = desk.monun(&format!("trace {command} --json")).json();
    assert!(steps(&both).get(both["parts_at"].as_u64().unwrap() as usize).is_some());
    let table = desk.monun("trace maze mine.py").stdout.replace('\n', " ");
    assert!(
        table.contains(&format!(
            "on line 16, prints `{}` where the answer has",
            printed(&both).trim()
        )),
        "{table}"
    );
    let report = std::fs::read_to_string(desk.path("report.html")).unwrap();
    assert!(report.contains(r#"<section class="trace both">"#) && report.contains("mended.py"));
    // The copy's path is in the cache, which is in the home folder.
    assert!(command.contains("--beside") && !report.contains("--beside"));
}
