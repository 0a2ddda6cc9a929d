//! `monun problems`, and its settings.

use std::fs;
use std::process::Command;

use crate::archives::{right, solution};
use crate::common::{eventually, run};
use crate::desk::*;

const SETTINGS: &str = "config/settings.toml";

fn settings(desk: &Desk) -> String {
    fs::read_to_string(desk.path(SETTINGS)).unwrap()
}

#[test]
fn a_folder_is_added_once_listed_and_removed() {
    let desk = Desk::new().with_sample("all/1000").with_sample("b/all/2000");
    desk.assert_fails("check 1000 right.rs", &["monun problems add https://"]);
    let added = desk.says("problems add all");
    assert!(added.contains("folders: 1") && added.contains("runs its programs"), "{added}");
    assert!(desk.says("problems add ./all/").contains("already"));
    assert!(desk.says("problems add b/all").contains("all-2"));
    assert!(desk.says("problems").contains(desk.path("b/all").to_str().unwrap()));
    assert_eq!(desk.judge("1000 right.rs"), verdict("accepted", 1));
    assert!(desk.says("problems update").contains("all-2: your own folder"));

    desk.assert_fails("problems remove al", &["all, all-2"]);
    desk.says("problems remove all");
    assert!(desk.path("all/1000/sample_1.in").exists());
    desk.assert_fails("check 1000 right.rs", &["problems add", "problems update"]);
    assert_eq!(desk.judge("2000 right.rs"), verdict("accepted", 1));
}

#[test]
fn what_holds_no_problem_is_not_added() {
    let desk = Desk::new().with("notes/2024/a.txt", "");
    desk.assert_fails("problems add notes", &["no problem folder", "BaekjoonHub"]);
    desk.assert_fails("problems add gone", &["cannot read gone"]);
    assert!(!desk.path(SETTINGS).exists());
}

#[test]
fn the_flag_comes_first_and_takes_what_it_lacks_from_the_sources() {
    let desk = Desk::new().with_sample("all/1000").with("all/1000/correct.rs", RIGHT).adding("all");
    let desk = desk.with("mine/1000/1.in", "2\n4 4\n");
    assert_eq!(desk.judge("1000 wrong.rs"), verdict("accepted", 1));
    assert_eq!(desk.judge("1000 wrong.rs --problems mine"), verdict("wrong_answer", 1));
    let ran = desk.run("check 1001 right.rs --problems mine");
    assert!(!ran.stderr.split_once("help").unwrap().1.contains("--problems"), "{ran:?}");
}

#[test]
fn edits_by_hand_are_read_and_survive_a_change() {
    let own = "# 내 설정\nversion = 1\ncolour = 'red'\n\n[[source]]\nname = 'a' # mine\npath = '../all'\n";
    let saved = format!("\u{feff}{}", own.replace('\n', "\r\n"));
    let desk = Desk::new().with_sample("all/1000").with_sample("more/1").with(SETTINGS, saved);
    assert_eq!(desk.judge("1000 right.rs"), verdict("accepted", 1));
    assert!(desk.says("problems add all").contains("already"));
    desk.says("problems add more");
    desk.says("problems remove more");
    assert_eq!(settings(&desk), own);
}

#[test]
fn settings_that_are_not_understood_are_never_written() {
    let entry = "[[source]]\nname = 'a'\npath = 'x'\n";
    for (text, why) in [
        ("version = 2\n".to_owned(), "newer monun"),
        (entry.to_owned(), "version = 1"),
        ("version = 1\n\n[[source]\n".to_owned(), "line 3"),
        ("version = 1\nsource = 3\n".to_owned(), "[[source]]"),
        (format!("version = 1\n{entry}git = 'y'\n"), "either"),
        (format!("version = 1\n{entry}{entry}"), "two sources"),
    ] {
        let desk = Desk::new().with_sample("all/1000").with(SETTINGS, &text);
        for line in ["problems", "problems add all", "problems remove a", "problems update"] {
            desk.assert_fails(line, &["settings.toml", why]);
        }
        assert_eq!(settings(&desk), text);
        let ran = desk.run("gen 1000 --problems all");
        assert_eq!(ran.stderr.matches(why).count(), 1, "{ran:?}");
        assert!(ran.stderr.contains("no generator") && desk.run("gen virus").stderr.is_empty());
    }
}

#[test]
fn a_source_that_has_gone_is_told_of_and_stops_no_other() {
    let desk = Desk::new().with_sample("a/1").with_sample("b/2").adding("a").adding("b");
    fs::remove_dir_all(desk.path("a")).unwrap();
    let ran = desk.run("check 2 right.rs");
    assert!(ran.code == Some(0) && ran.stderr.contains("source a is left out"), "{ran:?}");
}

#[test]
fn adds_at_the_same_time_lose_nothing() {
    let names = ["a", "b", "c", "d", "e", "f"];
    let desk = names.iter().fold(Desk::new(), |desk, name| desk.with_sample(&format!("{name}/1")));
    std::thread::scope(|scope| {
        for line in names.map(|name| format!("problems add {name}")) {
            let desk = &desk;
            scope.spawn(move || desk.says(&line));
        }
    });
    assert_eq!(settings(&desk).matches("\nname = ").count(), names.len());
}

fn commit(desk: &Desk, folder: &str) -> String {
    crate::common::commit(&desk.path(folder))
}

fn clones(desk: &Desk) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(desk.path("config/sources")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
#[ignore = "needs git"]
fn a_repository_is_cloned_updated_and_removed() {
    let desk = Desk::new().with("tac/testcase/boj/1000/generator.rs", GENERATOR);
    let desk = desk.with(&solution("hub"), right("kim"));
    let (problems, archive) = (commit(&desk, "tac"), commit(&desk, "hub"));
    let desk = desk.adding(&problems).adding(&archive);
    assert_eq!(desk.judge("1000 right.rs"), verdict("accepted", 100));
    assert_eq!(desk.says("problems update"), "tac: up to date\nhub: up to date\n");

    let desk = desk.with_sample("tac/testcase/boj/2000");
    commit(&desk, "tac");
    fs::rename(desk.path("hub"), desk.path("moved")).unwrap();
    let ran = desk.run("problems update");
    assert!(ran.code == Some(2) && ran.stdout.contains("tac: updated"), "{ran:?}");
    assert_eq!(desk.judge("2000 right.rs"), verdict("accepted", 1));
    assert_eq!(desk.judge("1000 right.rs"), verdict("accepted", 100));

    desk.says("problems remove hub");
    desk.says("problems remove tac");
    desk.assert_fails(&format!("problems add {archive}"), &["could not fetch"]);
    assert_eq!(clones(&desk).len(), 0);
}

#[test]
#[ignore = "needs git"]
fn the_users_own_work_in_a_clone_is_never_lost() {
    let desk = Desk::new().with_sample("all/1");
    let url = commit(&desk, "all");
    let desk = desk.adding(&url).with("all/1/sample_1.out", "3\n");
    let clone = clones(&desk).remove(0);
    let edited = clone.join("1/sample_1.out");
    fs::write(&edited, "mine").unwrap();
    commit(&desk, "all");
    desk.assert_fails("problems update", &["your own edits"]);
    commit(&desk, clone.to_str().unwrap());
    desk.assert_fails("problems update", &["commits of your own"]);
    assert!(desk.says("problems remove all").contains("stays"));
    assert_eq!(fs::read_to_string(edited).unwrap(), "mine");
}

#[test]
#[ignore = "needs git"]
fn an_interrupted_add_or_update_loses_nothing() {
    use std::os::unix::process::CommandExt;

    let desk = Desk::new().with_sample("a/1").with_sample("b/2");
    let [first, second] = ["a", "b"].map(|folder| commit(&desk, folder));
    let desk = desk.adding(&first).with_sample("a/3");
    commit(&desk, "a");
    // The sending side stalls once the receiving side has begun.
    let mark = desk.path("stalled");
    let hook =
        format!("[uploadpack]\npackObjectsHook = \"touch {}; sleep 600; :\"", mark.display());
    let desk = desk.with("gitconfig", hook);
    let before = settings(&desk);
    for line in [&format!("problems add {second}"), "problems update"] {
        for signal in ["-INT", "-KILL"] {
            let mut command = desk.command(line);
            command.env("GIT_CONFIG_GLOBAL", desk.path("gitconfig")).process_group(0);
            let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
            eventually(|| fs::remove_file(&mark).is_ok(), |&has_stalled| has_stalled);
            run(Command::new("sh").args(["-c", &format!("kill {signal} -{}", child.id())]));
            assert!(!child.wait().unwrap().success());
            assert_eq!(settings(&desk), before);
            assert_eq!(desk.judge("1 right.rs"), verdict("accepted", 1));
        }
    }
    let desk = desk.adding(&second);
    desk.says("problems update");
    assert_eq!((desk.judge("3 right.rs"), clones(&desk).len()), (verdict("accepted", 1), 2));
}
