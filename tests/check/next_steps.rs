//! A dead end says what to do next, and never with a flag that is there already or cannot be.

use crate::common::{monun, run};
use crate::{Desk, assert_says};

fn said(desk: &Desk, line: &str) -> (Option<i32>, String) {
    let mut command = monun(&line.split(' ').collect::<Vec<_>>());
    let ran = run(command.current_dir(&desk.folder));
    (ran.code, ran.stdout + &ran.stderr)
}

fn desk() -> Desk {
    let desk = Desk::new("fishing", "");
    for (name, text) in [
        ("a.rs", "fn main() { println!(\"1\") }"),
        ("Note.py.txt", ""),
        ("2606.rs", ""),
        ("in.txt", "2 2 1\nOO\n"),
        ("zips/kim.zip", ""),
        ("empty/notes.md", ""),
        ("bare/1.in", "1"),
        ("special/1.in", "1"),
        ("special/1.out", "1"),
        ("special/metadata.yaml", "isSpecialJudge: true"),
        ("one/a.rs", "fn main() { println!(\"1\") }"),
    ] {
        desk.write(name, text);
    }
    desk
}

#[test]
fn each_dead_end_says_the_next_step() {
    let desk = desk();
    for (line, step) in [
        ("check --json", "monun check bomber mine.py"),
        ("check bomber", "monun check bomber mine.py"),
        ("run bomber", "monun run bomber mine.py"),
        ("check a.rs", "monun check PROBLEM a.rs"),
        ("check 2606.rs", "monun problems add"),
        ("check one", "monun grade"),
        ("check bomber note.py", "did you mean Note.py.txt?"),
        ("run b.rs", "2606.rs, Note.py.txt, a.rs"),
        ("check empty/b.rs --watch", "has been saved"),
        ("check bomber a.rs --watch --input -", "save the input"),
        ("check bomber a.rs --input gone.txt", "holds one input"),
        ("check bomber a.rs --input in.txt", "monun run"),
        ("check bomber a.rs --reference a.rs", "leave it out"),
        ("check custom a.rs --reference gone.rs", "source file"),
        ("check bomber a.rs --run=nothing-{}", "install it"),
        ("check bomber a.rs --run='{}", "for example"),
        ("check bomber a.rs --no-shrink --report gone/a.html", "can be written to"),
        ("run a.rs gone.txt", "to type it"),
        ("run a.rs 2606.rs", "monun check"),
        ("run a.rs in.txt in.txt", "monun check"),
        ("run a.rs --sample 1", "name the problem"),
        ("run bomber a.rs in.txt --sample 1", "leave one"),
        ("grade gone", "source files"),
        ("grade empty", "source files"),
        ("grade zips --problem bomber", "unpack"),
        ("validate bare in.txt", "--validator"),
    ] {
        let (code, text) = said(&desk, line);
        assert_eq!(code, Some(2), "{line}: {text}");
        assert_says(text.split_once("help: ").map_or(&*text, |(_, help)| help), &[step]);
        assert!(text.contains("help: "), "{line}: {text}");
    }
}

#[test]
fn a_flag_is_suggested_only_where_it_can_still_be_added() {
    let desk = desk();
    desk.write("case", "2 4 1\n1 1\n");
    let search = "check fishing a.rs --input case --seconds 0.001 --no-shrink";
    for (flag, open, closed) in [
        ("--seed", search, &*format!("{search} --seed 1")),
        ("--input", "check bomber in.txt", "check fishing in.txt --input case"),
        ("--input", "check bomber in.txt", "run bomber in.txt"),
        ("--problem", "grade one", "grade zips --problem bomber"),
        ("--run", "check bomber a.rs --language ruby", "grade one --language ruby"),
        ("--reference", "check bare a.rs", "grade one --problem bare"),
        ("--reference", "check bare a.rs", "check empty a.rs --reference a.rs"),
        ("--checker", "check special a.rs", "grade one --problem special"),
    ] {
        assert_says(&said(&desk, open).1, &[flag]);
        let (_, text) = said(&desk, closed);
        assert!(!text.contains(flag), "{closed}: {text}");
    }
    let (_, text) = said(&desk, "check virus a.rs --shrink-seconds 0.001");
    assert!(text.contains("ran out of time") && !text.contains("--shrink-seconds"), "{text}");
}
