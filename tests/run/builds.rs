//! The cache of builds, and builds that go wrong.

use std::fs;
use std::process::{Command, Stdio};

use crate::common::{Ran, eventually, run};
use crate::desk::{Desk, entries, verdict, verdict_of};

/// A `rustc` that counts its builds, and whose programs are shell scripts: the source itself.
const COMPILER: &str = r#"
[ "$1" = --version ] && { echo "rustc ${VERSION:-1.0}"; exit; }
echo >> "$LOG"
eval "$TROUBLE"
{ echo '#!/bin/sh'; cat ./*.rs; } > program && chmod +x program"#;

struct Workshop(Desk);

impl Workshop {
    fn new() -> Self {
        let desk = Desk::with("a.rs", "echo 1\n");
        desk.write_script("bin/rustc", COMPILER);
        Self(desk)
    }

    fn check(&self, name: &str) -> Command {
        let mut command = self.0.check(name, 8);
        command.env("PATH", format!("{}:/usr/bin:/bin", self.0.path("bin").display()));
        command.env("MONUN_CACHE", self.0.path("cache")).env("LOG", self.0.path("log"));
        command
    }

    fn builds(&self) -> usize {
        fs::read(self.0.path("log")).unwrap_or_default().len()
    }

    /// Starts a check, and waits until its compiler is at work.
    fn stuck_in_a_build(&self) -> std::process::Child {
        let mut command = self.check("a.rs");
        command.env("TROUBLE", "echo half > program; sleep 600");
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually(|| self.builds(), |&builds| builds == 1);
        child
    }

    fn works_again(&self) {
        eventually(|| self.0.scratch(), Vec::is_empty);
        assert_eq!(verdict(&mut self.check("a.rs")), "accepted");
    }
}

#[test]
fn a_build_is_kept_until_its_source_flags_or_compiler_change() {
    let shop = Workshop::new();
    let builds_after = |command: &mut Command| {
        assert_eq!(verdict(command), "accepted");
        shop.builds()
    };
    assert_eq!(builds_after(&mut shop.check("a.rs")), 1);
    shop.0.write("elsewhere/b.rs", "echo 1\n");
    assert_eq!(builds_after(&mut shop.check("elsewhere/b.rs")), 1);
    assert_eq!(builds_after(shop.check("a.rs").env("VERSION", "2.0")), 2);
    assert_eq!(builds_after(shop.check("a.rs").args(["--language", "rust2018"])), 3);
    shop.0.write("a.rs", "echo 2\n");
    assert_eq!(verdict(&mut shop.check("a.rs")), "wrong_answer");
}

#[test]
fn checks_that_build_at_once_share_one_entry() {
    let shop = Workshop::new();
    let all_have_started = r#"until [ $(wc -l < "$LOG") -ge 4 ]; do sleep 0.01; done"#;
    let checks = [(); 4].map(|()| {
        shop.check("a.rs").env("TROUBLE", all_have_started).stdout(Stdio::piped()).spawn().unwrap()
    });
    for check in checks {
        assert_eq!(verdict_of(&check.wait_with_output().unwrap().into()), "accepted");
    }
    assert_eq!(entries(&shop.0.path("cache/builds")).len(), 1);
}

#[test]
fn a_cache_that_cannot_be_written_is_done_without() {
    let shop = Workshop::new();
    shop.0.write("cache", "a file is in the way");
    assert_eq!(verdict(&mut shop.check("a.rs")), "accepted");
    assert!(shop.0.scratch().is_empty());
    let doctor = run(crate::common::monun(&["doctor"])
        .env("PATH", "")
        .env("MONUN_CACHE", shop.0.path("cache")));
    assert!(doctor.stdout.contains("Every check will build afresh"), "{doctor:?}");
}

#[test]
fn an_entry_that_lost_its_program_is_built_again() {
    let shop = Workshop::new();
    shop.works_again();
    fs::remove_file(entries(&shop.0.path("cache/builds"))[0].join("program")).unwrap();
    shop.works_again();
    shop.works_again();
    assert_eq!(shop.builds(), 2);
}

#[test]
fn an_entry_that_was_emptied_is_built_again() {
    let shop = Workshop::new();
    shop.works_again();
    fs::write(entries(&shop.0.path("cache/builds"))[0].join("program"), "").unwrap();
    shop.works_again();
    assert_eq!(shop.builds(), 2);
}

#[test]
fn an_entry_that_is_lost_in_mid_check_is_no_verdict() {
    let damages: [fn(&std::path::Path) -> std::io::Result<()>; 2] =
        [|program| fs::remove_file(program), |program| fs::write(program, "")];
    for damage in damages {
        let shop = Workshop::new();
        shop.0
            .write("a.rs", "{ : > started; until [ -e \"$LOG.go\" ]; do sleep 0.01; done; exit; }");
        let mut command = shop.check("a.rs");
        command.args(["--time-limit", "600"]).stdout(Stdio::piped()).stderr(Stdio::piped());
        let check = command.spawn().unwrap();
        eventually(|| shop.0.scratch(), |all| all.iter().any(|it| it.join("started").exists()));
        damage(&entries(&shop.0.path("cache/builds"))[0].join("program")).unwrap();
        shop.0.write("log.go", "");
        let ran = Ran::from(check.wait_with_output().unwrap());
        assert!(ran.code == Some(2) && ran.stderr.contains("changed or deleted"), "{ran:?}");
    }
}

#[test]
fn a_kill_in_mid_build_leaves_nothing() {
    let shop = Workshop::new();
    let mut check = shop.stuck_in_a_build();
    check.kill().unwrap();
    check.wait().unwrap();
    shop.works_again();
}

#[test]
fn ctrl_c_in_mid_build_is_no_compile_error() {
    let shop = Workshop::new();
    let check = shop.stuck_in_a_build();
    crate::desk::press_ctrl_c(&check);
    let ran = Ran::from(check.wait_with_output().unwrap());
    assert!(ran.stdout.is_empty() && ran.stderr.contains("Ctrl-C"), "{ran:?}");
    shop.works_again();
}

#[test]
fn trouble_with_the_machine_is_no_compile_error() {
    let shop = Workshop::new();
    for (trouble, words) in [
        ("echo 'ld: No space left on device' >&2; exit 1", "the disk is full"),
        ("kill -KILL $$", "did not finish"),
        ("exec no-such-linker", "did not finish"),
        (
            "echo 'g++: fatal error: Killed signal terminated program cc1plus' >&2; exit 1",
            "cc1plus",
        ),
        ("echo 'collect2: ld terminated with signal 7 [Bus error]' >&2; exit 1", "TMPDIR"),
        ("echo 'clang: error: unable to execute command: Killed' >&2; exit 1", "did not finish"),
    ] {
        let ran = run(shop.check("a.rs").env("TROUBLE", trouble));
        assert!(ran.code == Some(2) && ran.stderr.contains(words), "{ran:?}");
    }
    let ran = run(shop.check("a.rs").env("TMPDIR", shop.0.path("gone")));
    assert!(ran.code == Some(2) && ran.stderr.contains("TMPDIR"), "{ran:?}");
    shop.works_again();
}
