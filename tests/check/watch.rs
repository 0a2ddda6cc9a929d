//! `check --watch`.

use std::fs::{self, File};
use std::process::{Child, Command};

use serde_json::{Value, json};

use crate::common::terminal::Terminal;
use crate::common::{eventually, run, write};
use crate::{Desk, assert_says};

const RIGHT: &str = "cat";
const WRONG_ON_3: &str = "sed s/3/0/";

/// A desk with the problem `p`, whose answer to each of 1, 2 and 3 is that number.
fn desk(script: &str) -> Desk {
    let desk = Desk::new("p", script);
    for number in ["1", "2", "3"] {
        desk.write(&format!("p/{number}.in"), number);
        desk.write(&format!("p/{number}.out"), number);
    }
    desk
}

/// A `check --watch --json` that prints to files.
struct Watch<'a>(&'a Desk, Child);

impl<'a> Watch<'a> {
    fn start(desk: &'a Desk, arguments: &str) -> Self {
        let [out, log] = ["out", "log"].map(|name| File::create(desk.path(name)).unwrap());
        let mut command = desk.command(&format!("check {arguments} --watch --json --no-shrink"));
        Self(desk, command.stdout(out).stderr(log).spawn().unwrap())
    }

    fn lines(&self) -> Vec<Value> {
        let text = fs::read_to_string(self.0.path("out")).unwrap();
        let whole = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The values of `keys` in the line with this number, once there is one.
    #[track_caller]
    fn line(&self, number: usize, keys: &[&str]) -> Value {
        let lines = eventually(|| self.lines(), |lines| lines.len() >= number);
        keys.iter().map(|&key| lines[number - 1][key].clone()).collect()
    }

    #[track_caller]
    fn logs(&self, text: &str) {
        eventually(|| fs::read_to_string(self.0.path("log")).unwrap(), |log| log.contains(text));
    }

    fn quit(&mut self) -> Option<i32> {
        run(Command::new("sh").args(["-c", &format!("kill -INT {}", self.1.id())]));
        self.1.wait().unwrap().code()
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        let _ = self.1.kill();
        let _ = self.1.wait();
    }
}

/// Saves as Vim and JetBrains' editors do.
fn replace(desk: &Desk, name: &str, text: &str) {
    desk.write("draft", text);
    fs::rename(desk.path("draft"), desk.path(name)).unwrap();
}

#[test]
fn the_test_that_failed_last_comes_first_and_the_last_verdict_is_the_exit_code() {
    let desk = desk(WRONG_ON_3);
    let mut watch = Watch::start(&desk, "p mine.sh");
    let keys = ["verdict", "test", "tests_run"];
    assert_eq!(watch.line(1, &keys), json!(["wrong_answer", "3.in", 3]));
    replace(&desk, "mine.sh", "sed s/3/1/");
    assert_eq!(watch.line(2, &keys), json!(["wrong_answer", "3.in", 1]));
    replace(&desk, "mine.sh", RIGHT);
    assert_eq!(watch.line(3, &keys), json!(["accepted", null, 3]));
    watch.logs("Check 3 is done");
    assert_eq!(watch.quit(), Some(0));
}

#[test]
fn a_run_that_is_out_of_date_is_dropped_without_a_word() {
    let desk = desk("sleep 600");
    desk.write("other.sh", WRONG_ON_3);
    let mut watch = Watch::start(&desk, "p other.sh mine.sh --time-limit 9000");
    let keys = ["solution", "verdict"];
    assert_eq!(watch.line(1, &keys), json!(["other.sh", "wrong_answer"]));
    replace(&desk, "mine.sh", RIGHT);
    watch.logs("Check 2 is done");
    let lines = watch.lines().len();
    assert_eq!(watch.line(lines, &keys), json!(["mine.sh", "accepted"]));
    // If the save came before the first check had read the file, that check was of the new one.
    assert!(
        watch.lines().iter().all(|it| it["solution"] == "other.sh" || it["verdict"] == "accepted")
    );

    // Only the file that was saved is checked again.
    replace(&desk, "mine.sh", "echo");
    watch.logs("Check 3 is done");
    assert_eq!(watch.lines().len(), lines + 1);
    assert_eq!(watch.quit(), Some(1));
    assert!(!fs::read_to_string(desk.path("log")).unwrap().contains("error"));
}

#[test]
fn an_input_is_watched_too_and_a_failure_does_not_end_the_watch() {
    let desk = Desk::new("fishing", "echo 1");
    desk.write("case", "2 4 1\n1 1\n");
    let watch = Watch::start(&desk, "fishing mine.sh --input case");
    assert_eq!(watch.line(1, &["verdict"]), json!(["accepted"]));
    replace(&desk, "case", "2 4");
    assert_eq!(watch.line(2, &["verdict", "left_out"]), json!([null, false]));
    replace(&desk, "case", "2 4 2\n1 1\n1 2\n");
    assert_eq!(watch.line(3, &["verdict"]), json!(["wrong_answer"]));
}

#[test]
fn a_counterexample_that_is_found_again_is_not_saved_again() {
    let desk = Desk::new("fishing", "echo 0");
    let date = || desk.path("mine.counterexample.txt").metadata().unwrap().modified().unwrap();
    run(&mut desk.command("check fishing mine.sh --shrink-seconds 120"));
    let first = date();
    run(&mut desk.command("check fishing mine.sh --input mine.counterexample.txt"));
    assert_eq!(date(), first);
}

#[test]
#[ignore = "needs tmux and gcc"]
fn a_terminal_shows_the_file_as_it_is_now_however_it_is_saved() {
    let program = "#include <stdio.h>\n#include \"step.h\"\n\
                   int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * STEP); }\n";
    let desk = desk("");
    desk.write("a.c", program);
    desk.write("step.h", "#define STEP 2\n");
    let script = "trap : INT; \"$0\" check p a.c --watch --no-shrink";
    let terminal = Terminal::in_folder(desk.folder, script);
    let path = |name| terminal.folder.path().join(name);
    let settles_on = |verdict: &str| {
        let look = || terminal.tmux(&["capture-pane", "-p"]);
        eventually(look, |screen| screen.contains(verdict) && screen.contains("Ctrl-C quits"))
    };
    settles_on("✗ wrong answer: a.c");

    write(path("step.h"), "#define STEP 1\n");
    assert!(!settles_on("✓ accepted: a.c").contains("wrong answer"));

    fs::rename(path("step.h"), path("step.h~")).unwrap();
    settles_on("compile error");
    fs::rename(path("step.h~"), path("step.h")).unwrap();
    settles_on("✓ accepted: a.c");

    let (first_half, second_half) = program.split_at(60);
    write(path("a.c"), first_half);
    settles_on("compile error");
    let mut file = File::options().append(true).open(path("a.c")).unwrap();
    std::io::Write::write_all(&mut file, second_half.as_bytes()).unwrap();
    settles_on("✓ accepted: a.c");

    fs::rename(path("a.c"), path("a.c~")).unwrap();
    settles_on("cannot read a.c");
    write(path("draft"), program.replace("n * STEP", "-n"));
    fs::rename(path("draft"), path("a.c")).unwrap();
    settles_on("✗ wrong answer: a.c");
    assert_says(&terminal.press("C-c", "restored 1"), &["wrong answer"]);
}
