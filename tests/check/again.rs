//! The command that a report prints runs the saved input again.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::process::Command;

use crate::common::{monun, run};
use crate::{Desk, assert_says};

#[test]
fn the_printed_command_works_for_any_file_name() {
    let mut names: Vec<&[u8]> =
        vec![b"-dash.sh", b"it's \"$HOME\" `x`.sh", b"-a\nb\t\x1b[2J%s\\.sh", b"=ends\n"];
    // macOS allows no name that is not UTF-8.
    names.extend(cfg!(target_os = "linux").then_some(&b"\xb0\xa1.sh"[..]));
    for name in names.into_iter().map(OsStr::from_bytes) {
        let desk = Desk::new("fishing", "");
        std::fs::write(desk.path("").join(name), "echo 0").unwrap();
        let mut check = monun(&["check", "fishing", "--run", "sh {}", "--include=-x", "--"]);
        std::fs::create_dir(desk.path("-x")).unwrap();
        let first = run(check.arg(name).current_dir(&desk.folder));
        let command = first.stdout.split_once("To run it again:\n").unwrap().1;
        assert!(!command.contains(['\x1b', '\t']), "{command}");

        let bin = Path::new(env!("CARGO_BIN_EXE_monun")).parent().unwrap();
        let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.envs(check.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let again = run(shell.args(["-c", command]).env("PATH", path).current_dir(&desk.folder));
        assert_eq!(again.code, Some(1), "{command}\n{again:?}");
        assert_says(&again.stdout, &["wrong answer", "counterexample.txt) is the first to fail"]);
    }
}

#[test]
fn it_repeats_the_flags_that_bear_on_the_verdict_and_no_others() {
    let flags = "mine.sh --locale en --seed 3 --time-factor 2 --shrink-seconds 9 --memory-limit 99";
    let flags = [flags.split(' ').collect(), vec!["--run", "sh {}"]].concat();
    let ran = Desk::new("fishing", "echo 0").bare(&flags);
    let command = "monun check fishing mine.sh --run 'sh {}' --memory-limit 99 --time-factor 2 \
                   --input mine.counterexample.txt\n";
    assert_says(&ran.stdout, &[command]);
}
