//! The plain frames that go to a pipe. Every format draws the same scenes, so these test the stories.

use crate::common::{feed, monun, run};
use crate::{generated, problems};

fn frames(problem: &str, input: &str, arguments: &[&str]) -> String {
    let ran = feed(monun(&["show", problem]).args(arguments), input);
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""), "{input}");
    ran.stdout
}

/// The first `rows` lines of a single frame's board, without their numbers.
fn board(frame: &str, rows: usize) -> Vec<&str> {
    frame
        .lines()
        .skip(4)
        .take(rows)
        .map(|line| line.trim_start().split_once(' ').unwrap().1)
        .collect()
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn solve(problem: &str, input: &str) -> String {
    feed(&mut monun(&["solve", problem]), input).stdout
}

#[test]
fn with_no_input_it_plays_the_example_without_escape_codes() {
    for problem in problems() {
        let ran = run(&mut monun(&["show", problem]));
        let sample = crate::common::repository(&format!("samples/{problem}.txt"));
        assert_eq!(ran.stdout, run(monun(&["show", problem]).arg(sample)).stdout);
        assert!(ran.stderr.contains("built-in example"), "{ran:?}");
        assert!(ran.stdout.contains("answer"), "{ran:?}");
        assert!(!ran.stdout.contains('\x1b'));
    }
}

#[test]
fn a_tie_forms_and_blocks_the_way() {
    let input = "2 3\n1 0 0\n0 2 0\n";
    assert_eq!(board(&frames("virus", input, &["--step", "1"]), 2), [" 1 (3) .", "(3) 2 (2)"]);
    assert_eq!(board(&frames("virus", input, &["--step", "2"]), 2), [" 1  3 (2)", " 3  2  2"]);
}

#[test]
fn the_last_frame_gives_the_answer_of_solve() {
    for problem in ["virus", "fishing"] {
        for seed in 0..20 {
            let input =
                run(&mut monun(&["gen", problem, "--size", "7", "--seed", &seed.to_string()]))
                    .stdout;
            let answer = format!("answer is {}.", solve(problem, &input).trim());
            assert!(one_line(&frames(problem, &input, &[])).ends_with(&answer), "{input}");
        }
    }
}

#[test]
fn fuses_and_blasts_are_those_of_a_literal_countdown() {
    let start = "O.O....O.O....";
    let input = format!("1 {} 14\n{start}\n", start.len());
    let mut fuses: Vec<u8> = start.bytes().map(|cell| if cell == b'O' { 3 } else { 0 }).collect();
    for second in 1..=14 {
        let due: Vec<bool> = fuses.iter().map(|&fuse| fuse == 1).collect();
        let mut expected = String::new();
        for (at, fuse) in fuses.iter_mut().enumerate() {
            let hit = due[at.saturating_sub(1)..due.len().min(at + 2)].contains(&true);
            *fuse = match *fuse {
                _ if hit => 0,
                0 if second % 2 == 0 => 3,
                left => left.saturating_sub(1),
            };
            expected += &match *fuse {
                0 if due[at] => " * ".to_owned(),
                0 if hit => " + ".to_owned(),
                0 => " . ".to_owned(),
                left => format!("({left})"),
            };
        }
        let frame = frames("bomber", &input, &["--step", &second.to_string()]);
        assert_eq!(board(&frame, 1), [expected.trim_end()], "second {second}");
    }
}

#[test]
fn a_long_countdown_shows_the_cycle_and_says_that_it_is_sampled() {
    let text = frames("bomber2", &format!("1 2 {}\n.O\n", u64::MAX), &[]);
    assert!(text.contains("Sampled: 14 of the steps"), "{text}");
    let last = text.rsplit_once("Second 18,446,744,073,709,551,615\n").unwrap().1;
    assert!(last.contains("[3, 7, 11, ...: as second 3]"), "{last}");
}

#[test]
fn the_view_zooms_to_a_net_in_a_vast_sea() {
    let frame = frames("fishing", "10000 6 3\n1 1\n9000 7000\n9001 7002\n", &["--step", "3"]);
    assert!(frame.contains("The winner: 1 × 2"), "{frame}");
    assert!(frame.contains(" (@)----+ ") && frame.contains(" +----(@) "), "{frame}");
    assert!(!frame.contains("Scaled down") && frame.contains("Zoomed in"), "{frame}");
}

#[test]
fn a_large_town_is_scaled_and_sampled_but_any_hour_can_be_asked_for() {
    let input = generated("virus", "dead-end", 300);
    let text = frames("virus", &input, &[]);
    assert!(text.contains("Sampled: 60 of") && text.contains("stands for 2 × 2 cells"));
    assert!(frames("virus", &input, &["--step", "12345"]).contains("Hour 12,345\n"));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_cause() {
    let vast = format!("2001 2000 3\n{}", format!("{}\n", ".".repeat(2000)).repeat(2001));
    let crowd =
        (1..=1001).fold("2000 4 1001\n".to_owned(), |text, row| text + &format!("{row} 1\n"));
    for (arguments, input, cause) in [
        (
            &["bomber"][..],
            vast.as_str(),
            "the number of cells is 4,002,000, and the limit is 4,000,000",
        ),
        (&["fishing"], &crowd, "the number of fish is 1,001"),
        (&["fishing"], "9999 2002 1\n1 1\n", "the length of the net is 2,002"),
        (&["bomber", "--step", "4"], "1 1 3\nO\n", "steps 0 to 3"),
        (&["virus", "-o", "a.jpg"], "", ".html, .svg, .png or .gif"),
        (&["virus", "-o", "a.gif", "--step", "1"], "", "takes no --step"),
        (&["virus", "-o", "no/such/folder/a.svg"], "", "a.svg: there is no folder no/such/folder"),
        (&["virus"], "2 2\n1 2\n0 7\n", "0 7"),
    ] {
        let ran = feed(monun(&["show"]).args(arguments), input);
        assert_eq!((ran.code, ran.stdout.as_str()), (Some(2), ""), "{arguments:?}");
        assert!(ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_written_whole_is_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let (path, binary) = (folder.path().join("a.svg"), env!("CARGO_BIN_EXE_monun"));
    std::fs::write(&path, "old").unwrap();
    let show = |limit: &str| {
        let script = format!("trap '' XFSZ; {limit} \"$0\" show virus -o a.svg");
        feed(
            std::process::Command::new("sh").args(["-c", &script, binary]).current_dir(&folder),
            "",
        )
    };
    assert_eq!(show("ulimit -f 1;").code, Some(2));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(show("").code, Some(0));
    assert!(std::fs::read_to_string(&path).unwrap().contains("</svg>"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}
