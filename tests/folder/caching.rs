//! What a second check of a folder does without, and what a changed file makes it do again.
//!
//! A `rustc` of the tests' own makes shell scripts of the programs. Each reads `$SPOIL`, which no
//! cache can know of: a program that is named there fails if it is built or run.

use std::fs;
use std::process::Command;

use crate::common::{Ran, feed, run};
use crate::desk::Desk;

const COMPILER: &str = r##"#!/bin/sh
[ "$1" = --version ] && { echo "rustc ${VERSION:-1.0}"; exit; }
SPOILT="case \"\$SPOIL\" in *$(head -n 1 ./*.rs | tr -d '#')*) exit 9;; esac"
eval "$SPOILT"
case "$*" in *checks=true*) SHELL=${SANITIZED_SHELL:-/bin/sh};; *) SHELL=/bin/sh;; esac
{ echo "#!$SHELL"; echo "$SPOILT"; cat ./*.rs; } > program && chmod +x program"##;
const ALL: &str = "generator single validator reference checker";
const DOUBLES: &str = "read -r n; echo $((2 * n))\n";

/// The problem: to double a number. Its generator leaves a space that the validator refuses.
fn desk() -> Desk {
    let desk = Desk::new()
        .with("p/sample.in", "1000\n")
        .with("p/sample.out", "2000\n")
        .with("p/generator.rs", "#generator\necho \"$1 \"")
        .with("p/singlegen.rs", "#single\necho 7; yes | head -n 40000")
        .with("p/validator.rs", "#validator\nIFS= read -r n; [ \"$n\" = \"${n% }\" ]")
        .with("p/correct.rs", format!("#reference\n{DOUBLES}"))
        .with("p/checker.rs", "#checker\ncmp -s $2 $3")
        .with("right.rs", format!("#mine\n{DOUBLES}"))
        .with("wrong.rs", "#mine\nread -r n; echo $((n == 50 ? 0 : 2 * n))");
    // A shell writes it: a file that this process had open could be busy in another test's fork.
    let mut shell = Command::new("sh");
    feed(shell.args(["-c", "cat > rustc; chmod +x rustc"]).current_dir(desk.path("")), COMPILER);
    desk
}

fn command(desk: &Desk, line: &str, spoilt: &str) -> Command {
    let mut command = desk.command(line);
    command.env("PATH", format!("{}:/usr/bin:/bin", desk.path("").display()));
    command.env("MONUN_CACHE", desk.path("cache")).env("SPOIL", spoilt);
    command
}

fn check(desk: &Desk, arguments: &str, spoilt: &str) -> Ran {
    run(&mut command(desk, &format!("check p {arguments} --no-grow --no-shrink --json"), spoilt))
}

#[track_caller]
fn assert_accepts(desk: &Desk, spoilt: &str) {
    let ran = check(desk, "right.rs", spoilt);
    assert!(ran.code == Some(0) && ran.json()["tests_run"] == 102, "{ran:?}");
}

/// The cache's files of this name.
fn kept(desk: &Desk, name: &str) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(desk.path("cache/builds")).unwrap().flatten();
    entries.map(|entry| entry.path().join(name)).filter(|file| file.exists()).collect()
}

#[test]
fn a_second_check_builds_and_runs_none_of_the_folders_programs() {
    let desk = desk();
    assert_accepts(&desk, "");
    kept(&desk, "program").iter().for_each(|program| fs::remove_file(program).unwrap());
    assert_accepts(&desk, ALL);
    assert_eq!(kept(&desk, "program").len(), 1);
    assert_eq!(run(&mut command(&desk, "gen p --kind generator --seed 17", ALL)).stdout, "17\n");
    assert_eq!(check(&desk, "right.rs --seed 1", ALL).code, Some(2));
}

#[test]
fn kept_tests_reject_as_fresh_ones_do() {
    let desk = desk();
    let failure = |spoilt| {
        let json = check(&desk, "wrong.rs", spoilt).json();
        ["verdict", "tests_run", "counterexample"].map(|key| json[key].clone())
    };
    let fresh = failure("");
    assert_eq!((&fresh[0], &fresh[1]), (&"wrong_answer".into(), &52.into()));
    assert_accepts(&desk, "");
    assert_eq!(failure("generator single validator reference"), fresh);
}

#[test]
fn a_changed_program_runs_again_and_no_other() {
    let desk = desk();
    assert_accepts(&desk, "");
    let files = ["generator", "singlegen", "validator", "correct", "checker"];
    for (file, name) in files.into_iter().zip(ALL.split(' ')) {
        let path = desk.path(&format!("p/{file}.rs"));
        fs::write(&path, fs::read_to_string(&path).unwrap() + "\n# edited").unwrap();
        // A reference that does not build has no say on the sample, and fails on the next test.
        assert_eq!(check(&desk, "right.rs", name).code, Some(2), "{name}");
        assert_accepts(&desk, &ALL.replace(name, ""));
    }
    let newer = run(command(&desk, "check p right.rs", "generator").env("VERSION", "2.0"));
    assert_eq!(newer.code, Some(2));
}

#[test]
fn a_changed_stored_answer_is_still_held_against_the_reference() {
    let desk = desk();
    assert_accepts(&desk, "");
    let ran = check(&desk.with("p/sample.out", "2001\n"), "right.rs", "");
    assert!(ran.code == Some(2) && ran.stderr.contains("sample.out"), "{ran:?}");
}

#[test]
fn neither_a_failure_nor_a_damaged_test_is_remembered() {
    let desk = desk();
    assert_eq!(check(&desk, "right.rs", "validator").code, Some(2));
    assert_accepts(&desk, "");
    let files = [kept(&desk, "outputs"), kept(&desk, "output")];
    assert_eq!(files.each_ref().map(Vec::len), [5, 1]);
    for file in files.concat() {
        let damaged = |&byte: &u8| if b"4y".contains(&byte) { byte + 1 } else { byte };
        fs::write(&file, Vec::from_iter(fs::read(&file).unwrap().iter().map(damaged))).unwrap();
    }
    assert_accepts(&desk, "");
    assert_accepts(&desk, ALL);
}

#[test]
fn a_search_keeps_none_of_its_tests() {
    let desk = desk();
    let bytes =
        || kept(&desk, "outputs").iter().map(|it| fs::read(it).unwrap().len()).sum::<usize>();
    assert_accepts(&desk, "");
    let before = bytes();
    assert_eq!(
        (check(&desk, "right.rs --seconds 1 --seed 0", "").code, bytes()),
        (Some(0), before)
    );
}

#[test]
fn a_generator_that_never_ends_on_a_fresh_seed_is_soon_given_up() {
    let hangs = "#generator\n[ $1 -gt 999 ] && while :; do :; done; echo $1";
    let desk = desk().with("p/generator.rs", hangs);
    let ran = check(&desk, "right.rs --seconds 0.1 --seed 0", "");
    assert!(ran.code == Some(0) && ran.stderr.contains("left out"), "{ran:?}");
}

#[test]
#[ignore = "needs gcc"]
fn a_changed_header_makes_new_inputs() {
    let generator = "#include <stdio.h>\n#include \"n.h\"\nint main() { printf(\"%d\\n\", N); }";
    let mut desk = Desk::new().with("p/generator.c", generator);
    for n in [1, 2] {
        desk = desk.with("p/n.h", format!("#define N {n}\n"));
        assert_eq!(desk.run_uncached("gen p").stdout, format!("{n}\n"));
    }
}

/// One whose validator takes a number up to 5000.
fn growing_desk() -> Desk {
    desk().with("p/validator.rs", "#validator\nread -r n && [ $n -ge 0 ] && [ $n -le 5000 ]")
}

#[test]
fn growing_that_could_not_run_a_program_is_not_remembered() {
    let desk = growing_desk().with("p/generator.rs", "#generator\necho $1");
    let ran = run(command(&desk, "check p right.rs", "").env("SANITIZED_SHELL", "/no/such/shell"));
    assert!(ran.code == Some(0) && ran.stdout.contains("cannot start"), "{ran:?}");
    assert!(kept(&desk, "grown").is_empty());
}

#[test]
fn growing_that_was_cut_short_is_never_kept_or_said_to_reach_the_bounds() {
    // This validator floods its output on any new number, which stops growing.
    let stops = "#validator\nread -r n; [ $n -le 1000 ] || yes";
    for (desk, ends) in [(growing_desk(), true), (desk().with("p/validator.rs", stops), false)] {
        let desk = desk.with("p/generator.rs", "#generator\necho $1");
        let desk = desk.with("class/a.rs", format!("#mine\n{DOUBLES}"));
        let json = run(&mut command(&desk, "grade class --problem p --json", "")).json();
        assert_eq!((&json["verdict"], &json["full_size"]), (&"accepted".into(), &ends.into()));
        let counts = ["grown", "result"].map(|name| kept(&desk, name).len());
        assert_eq!(counts, [usize::from(ends); 2]);
    }
}
