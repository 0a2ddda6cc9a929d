//! Who the server answers, and how it starts and stops.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::json;

use crate::common::server::Server;
use crate::common::{eventually, run};
use crate::{Home, RIGHT};

#[test]
fn nothing_is_answered_without_the_token_or_for_another_host_or_origin() {
    let home = Home::new();
    let server = home.serve();
    let (host, token) = (&*format!("Host: 127.0.0.1:{}", server.port), &server.token);
    let status = |line: &str, headers: &[&str]| server.raw(line, headers, "{}").status;
    for path in ["/", "/state", "/search", "/history", "/note", "/players", "/check", "/nothing"] {
        for query in ["", "?token=", &format!("?token={}", &token[1..]), "?token=%ff&token=1"] {
            let both =
                ["GET", "POST"].map(|method| status(&format!("{method} {path}{query}"), &[host]));
            assert_eq!(both, [403; 2], "{path}{query}");
        }
    }
    let (line, own) = (
        &format!("POST /cancel?token={token}"),
        format!("Origin: http://127.0.0.1:{}", server.port),
    );
    assert_eq!([status(line, &[host]), status(line, &[host, &own])], [200; 2]);
    for other in
        ["Host: example.test", "Host: localhost.example.test", "Host: 127.0.0.1:1@example.test"]
    {
        assert_eq!(status(line, &[other]), 403, "{other}");
    }
    for origin in [
        "Origin: https://example.test",
        "Origin: null",
        "Origin: http://127.0.0.1:1",
        "Origin: chrome-extension://a",
    ] {
        assert_eq!(status(line, &[host, origin]), 403, "{origin}");
    }
    // The answer comes although the body never does.
    assert_eq!(status(line, &[host, "Content-Length: 5000000"]), 413);
    assert_eq!(server.post("/check", json!([])).status, 400);
}

#[test]
fn no_file_or_problem_outside_the_folder_can_be_named() {
    let home = Home::new();
    home.write("secret/a.rs", RIGHT);
    home.write("secret/1.in", "hidden");
    home.write("secret/1.out", "hidden");
    home.write("work/own.rs", RIGHT);
    symlink(home.path("secret/a.rs"), home.path("work/link.rs")).unwrap();
    symlink(home.path("secret"), home.path("work/door")).unwrap();
    let server = home.serve();
    assert_eq!(server.desk(|it| it["files"] != json!([]))["files"], json!(["own.rs"]));
    let whole = home.path("secret/a.rs");
    for file in ["../secret/a.rs", whole.to_str().unwrap(), "link.rs", "door/a.rs"] {
        assert_eq!(server.post("/choose", json!({ "file": file })).status, 400, "{file}");
    }
    for problem in ["../secret", home.path("secret").to_str().unwrap(), "door", "custom"] {
        assert_eq!(server.post("/choose", json!({ "problem": problem })).status, 400, "{problem}");
    }
    assert_eq!(["/own.rs", "/../secret/a.rs"].map(|it| server.get(it).status), [404; 2]);
}

#[test]
fn a_port_in_use_and_a_missing_folder_are_named() {
    let home = Home::new();
    let server = home.serve();
    let ran = run(&mut home.monun(&["serve", "--no-open", "--port", &server.port.to_string()]));
    assert!(
        ran.code == Some(2) && ran.stdout.is_empty() && ran.stderr.contains("is in use"),
        "{ran:?}"
    );
    let ran = run(&mut home.monun(&["serve", "gone", "--no-open"]));
    assert!(ran.code == Some(2) && ran.stderr.contains("cannot read gone"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_browser_is_given_a_key_that_works_once_and_not_the_token() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let home = Home::new();
    home.write(
        "bin/xdg-open",
        &format!("#!/bin/sh\necho \"$1\" >{}", home.path("opened").display()),
    );
    fs::set_permissions(home.path("bin/xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut serve = home.monun(&["serve", "--port", "0"]);
    let mut child = serve
        .env("PATH", home.path("bin"))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let opened = eventually(
        || fs::read_to_string(home.path("opened")).unwrap_or_default(),
        |it| it.ends_with('\n'),
    );
    child.kill().and_then(|()| child.wait()).unwrap();
    let (printed, given) =
        (address.split_once('=').unwrap(), opened.trim().split_once('=').unwrap());
    assert!(printed.0 == given.0 && printed.1 != given.1, "{address} {opened}");
}

/// The processes that have `mark` in their environment or their command line.
#[cfg(target_os = "linux")]
fn processes_with(mark: &str) -> Vec<String> {
    let all = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path());
    let text = |it: &std::path::Path, name| {
        String::from_utf8_lossy(&fs::read(it.join(name)).unwrap_or_default()).into_owned()
    };
    all.filter(|it| (text(it, "environ") + &text(it, "cmdline")).contains(mark))
        .map(|it| text(&it, "cmdline"))
        .collect()
}

#[cfg(target_os = "linux")]
fn leaves_no_process(language: &str, program: &str, is_running: fn(&String) -> bool) {
    let home = Home::new();
    let mark = home.0.path().to_str().unwrap();
    let mut server =
        Server::start(home.monun(&["serve"]).env("MONUN_CACHE", home.path("cache")), 0);
    server.post("/run", json!({ "language": language, "program": program, "input": "1" }));
    eventually(|| processes_with(mark), |all| all.iter().any(is_running));
    assert_eq!(server.interrupt(), Some(0));
    assert!(!processes_with(mark).iter().any(is_running));
    eventually(|| processes_with(mark), Vec::is_empty);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_ends_a_running_program() {
    leaves_no_process("rust", "fn main() { loop {} }", |it| {
        it.split('\0').next().unwrap().contains("/cache/builds/")
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs g++"]
fn ctrl_c_ends_the_precompiling_of_a_header() {
    leaves_no_process("cpp", "#include <bits/stdc++.h>\nint main() {}", |it| {
        it.contains("--internal-precompile")
    });
}
