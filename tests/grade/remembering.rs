//! An unchanged file is not judged again, and any change that could matter is noticed.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

use crate::common::{Ran, monun, run, write};
use crate::{WRONG, tree};

/// The problem `p`, whose answer is -1, and a hand-in, with a cache of their own.
struct Class(TempDir);

impl Class {
    fn new(name: &str, source: &str) -> Self {
        Self(tree(&[("p/1.in", "1\n"), ("p/1.out", "-1\n"), (&format!("in/{name}"), source)]))
    }

    fn write(&self, name: &str, text: &str) {
        write(self.0.path().join(name), text);
    }

    fn command(&self, flags: &str) -> Command {
        let mut command = monun(&["grade", "in", "--problem", "p", "--no-shrink"]);
        command.args(flags.split_whitespace()).current_dir(&self.0);
        command.env("MONUN_CACHE", self.0.path().join("cache"));
        command
    }

    /// The verdict, and whether it was remembered.
    #[track_caller]
    fn grade(&self, flags: &str) -> (String, bool) {
        outcome(run(self.command(flags).arg("--json")))
    }
}

#[track_caller]
fn outcome(ran: Ran) -> (String, bool) {
    (ran.json()["verdict"].as_str().unwrap().to_owned(), ran.stderr.contains("--rejudge"))
}

fn judged(verdict: &str) -> (String, bool) {
    (verdict.to_owned(), false)
}

fn remembered(verdict: &str) -> (String, bool) {
    (verdict.to_owned(), true)
}

#[test]
fn a_remembered_result_is_the_judged_one_in_every_form_and_runs_nothing() {
    let class = Class::new("a.rs", "");
    let switch = class.0.path().join("switch");
    class.write("switch", "0");
    let source =
        format!("fn main() {{ print!(\"{{}}\", std::fs::read_to_string({switch:?}).unwrap()) }}");
    class.write("in/a.rs", &source);
    for form in ["--json", "--csv", "", "--locale ko"] {
        let fresh = run(class.command(form).arg("--rejudge"));
        let again = run(&mut class.command(form));
        assert_eq!((&fresh.stdout, fresh.code), (&again.stdout, again.code));
        assert!(!fresh.stderr.contains("--rejudge") && again.stderr.contains("--rejudge"));
    }
    class.write("switch", "-1");
    assert_eq!(class.grade(""), remembered("wrong_answer"));
    assert_eq!(class.grade("--rejudge"), judged("accepted"));
    assert_eq!(class.grade(""), remembered("accepted"));
}

#[test]
fn a_change_to_the_source_the_problem_or_the_options_is_judged_afresh() {
    let class = Class::new("a.rs", WRONG);
    assert_eq!(class.grade(""), judged("accepted"));
    for flags in [
        "--seed 1",
        "--time-factor 2",
        "--memory-limit 99",
        "--no-grow",
        "--tolerance 0",
        "--language rust2018",
    ] {
        assert_eq!(class.grade(flags), judged("accepted"), "{flags}");
    }
    let prints = |number: &str| WRONG.replace("-1", number);
    for (file, text, verdict) in [
        ("p/1.out", "-2\n", "wrong_answer"),
        ("in/a.rs", &prints("-2"), "accepted"),
        ("p/1.in", "2\n", "accepted"),
        ("p/metadata.yaml", "timeLimitMs: 3000", "accepted"),
        ("p/correct.rs", &prints("-2"), "accepted"),
        ("p/2.in", "3\n", "accepted"),
        (
            "p/correct.rs",
            "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); print!(\"-{s}\") }",
            "wrong_answer",
        ),
        ("p/checker.rs", "fn main() {}", "accepted"),
    ] {
        class.write(file, text);
        assert_eq!(class.grade(""), judged(verdict), "{file}");
        assert_eq!(class.grade(""), remembered(verdict), "{file}");
    }
}

#[test]
fn another_compiler_or_another_build_of_monun_judges_afresh() {
    let class = Class::new("a.rs", WRONG);
    let (bin, path) = (class.0.path().join("bin"), std::env::var("PATH").unwrap());
    let with_rustc = |version: &str| {
        let script = format!(
            "#!/bin/sh\n[ $1 = --version ] && exec echo {version}\nPATH='{path}' exec rustc \"$@\"\n"
        );
        class.write("bin/rustc", &script);
        fs::set_permissions(bin.join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
        outcome(run(class.command("--json").env("PATH", format!("{}:{path}", bin.display()))))
    };
    assert_eq!(
        ["1", "1", "2"].map(with_rustc),
        [judged, remembered, judged].map(|it| it("accepted"))
    );

    assert_eq!(class.grade(""), judged("accepted"));
    let usual = class.command("--json");
    let mut other = Command::new("sh");
    let script = r#"cp "$0" bin/monun && echo >> bin/monun && exec bin/monun "$@""#;
    other.args(["-c", script]).arg(usual.get_program()).args(usual.get_args());
    other.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    // macOS does not start a signed program that has been added to.
    if cfg!(target_os = "linux") {
        assert_eq!(outcome(run(other.current_dir(&class.0))), judged("accepted"));
    }
}

#[test]
fn a_time_limit_is_remembered_only_once_it_has_come_twice() {
    let class = Class::new("a.rs", "fn main() { loop {} }");
    let verdicts = [(); 3].map(|()| class.grade("--time-limit 0.05"));
    assert_eq!(verdicts, [judged, judged, remembered].map(|it| it("time_limit")));
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_header_counts_and_a_missing_library_is_never_remembered() {
    let class =
        Class::new("a.c", "#include <stdio.h>\n#include \"a.h\"\nint main() { puts(SAID); }");
    class.write("in/a.h", "#include \"b.h\"");
    for (header, verdict) in
        [("#define SAID \"0\"", "wrong_answer"), ("#define SAID \"-1\"", "accepted")]
    {
        class.write("in/b.h", header);
        let verdicts = [(); 2].map(|()| {
            let lines = run(&mut class.command("--json"));
            let first = lines.stdout.lines().next().unwrap_or_default().to_owned();
            outcome(Ran { stdout: first, ..lines })
        });
        assert_eq!(verdicts, [judged(verdict), remembered(verdict)]);
    }
    let class = Class::new("a.py", "import not_installed_here");
    assert_eq!([(); 3].map(|()| class.grade("")), [(); 3].map(|()| judged("runtime_error")));
}
