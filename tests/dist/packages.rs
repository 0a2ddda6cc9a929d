//! The wheels and archives hold a command that works far from this checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::common::server::Server;
use crate::common::{repository, run, write};
use crate::{built, program};

#[track_caller]
fn succeeds(command: &mut Command) -> String {
    let ran = run(command);
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.stdout
}

/// With no Rust on the PATH, and a home of its own.
fn alone(monun: &Path, home: &Path) -> Command {
    let mut command = Command::new(monun);
    command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", home).current_dir(home);
    command
}

fn accepts_a_solution(monun: &Path, home: &Path) {
    write(home.join("mine.py"), program("fishing.py"));
    assert!(
        succeeds(alone(monun, home).args(["check", "fishing", "mine.py"])).contains("accepted")
    );
}

#[test]
#[ignore = "needs the wheels of packaging/build.py, and python3-venv"]
fn the_wheel_installs_into_a_clean_environment() {
    let home = tempfile::tempdir().unwrap();
    let (wheel, venv) = (built("manylinux2014_x86_64"), home.path().join("venv"));
    succeeds(Command::new("python3").args(["-m", "venv"]).arg(&venv));
    succeeds(Command::new(venv.join("bin/pip")).args(["install", "--no-index"]).arg(wheel));
    accepts_a_solution(&venv.join("bin/monun"), home.path());

    let server = Server::start(alone(&venv.join("bin/monun"), home.path()).arg("serve"), 0);
    assert!(server.get("/").body.contains("<script>"));
    server
        .post("/check", serde_json::json!({ "problem": "7573", "program": program("fishing.py") }));
    assert!(server.findings().contains("✓ accepted"));
    assert!(server.get("/history").body.contains("Solved: 1"));
}

#[test]
#[ignore = "needs the archives of packaging/build.py, and python3"]
fn an_archive_has_the_command_its_licences_and_a_checksum() {
    let mut check = Command::new("sha256sum");
    let sums =
        succeeds(check.args(["--check", "SHA256SUMS"]).current_dir(repository("target/dist")));
    assert!(sums.contains("windows-gnu.zip: OK") && sums.contains("win_amd64.whl: OK"), "{sums}");

    let (home, archive) = (tempfile::tempdir().unwrap(), built("x86_64-unknown-linux-gnu.tar.gz"));
    succeeds(
        Command::new("tar").args(["--strip-components=1", "-xf"]).arg(archive).current_dir(&home),
    );
    let licences = fs::read_to_string(home.path().join("LICENSE.third-party")).unwrap();
    assert!(licences.contains("tree-sitter") && licences.contains("Open Font License"));
    accepts_a_solution(&home.path().join("monun"), home.path());
}
