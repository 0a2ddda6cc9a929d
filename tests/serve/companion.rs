//! Problems that Competitive Companion sends.

use std::fs;

use serde_json::{Value, json};

use crate::common::run;
use crate::common::server::Server;
use crate::{Home, RIGHT, WRONG};

const EXTENSION: &str = "Origin: chrome-extension://abcdefghijklmnop";

/// With one sample, whose two values are the same.
fn problem(name: &str, url: &str) -> Value {
    json!({
        "name": name, "group": "A judge", "url": url, "interactive": false,
        "memoryLimit": 96, "timeLimit": 1500, "testType": "single", "batch": { "id": "1", "size": 1 },
        "tests": [{ "input": "2\n777 777\n", "output": "1\n" }],
    })
}

fn send(server: &Server, origin: &str, problem: &Value) -> u16 {
    server.raw("POST /", &["Host: localhost:10043", origin], &problem.to_string()).status
}

#[test]
fn only_an_extension_is_heard() {
    let home = Home::new();
    let (server, sent) = (home.serve(), problem("A", "https://www.acmicpc.net/problem/1000"));
    for origin in [
        "Origin: https://www.acmicpc.net",
        "Origin: null",
        "Accept: */*",
        "Origin: http://localhost:10043",
    ] {
        assert_eq!(send(&server, origin, &sent), 403, "{origin}");
    }
    assert_eq!(send(&server, EXTENSION, &json!({ "name": "A" })), 400);
    assert_eq!(fs::read_dir(home.path("work")).unwrap().count(), 1);
    assert_eq!(send(&server, "Origin: moz-extension://1234", &sent), 200);
}

#[test]
fn a_known_problem_gains_the_samples_and_the_limits_and_no_file_is_overwritten() {
    let home = Home::new();
    let rare = RIGHT.replace("values.dedup();", "if values != [\"777\"; 2] { values.dedup(); }");
    home.write("work/1000/mine.rs", &rare);
    home.write("work/1000/samples/1.in", "1\n3\n");
    home.write("work/1000/samples/1.out", "1\n");
    let check = |arguments: &[&str]| {
        run(home.monun(&["check", "--json", "--no-grow", "--no-shrink"]).args(arguments)).json()
    };
    assert_eq!(check(&["1000/mine.rs"])["verdict"], "accepted");

    let (server, sent) = (home.serve(), problem("수 세기", "https://acmicpc.net/problem/1000"));
    assert_eq!([0; 2].map(|_| send(&server, EXTENSION, &sent)), [200; 2]);
    let desk = server.desk(|it| it["problem"] == "1000");
    assert_eq!((&desk["busy"], &desk["checks"]), (&json!(false), &json!(0)));
    assert_eq!(fs::read_dir(home.path("work/1000/samples")).unwrap().count(), 4);
    assert_eq!(fs::read_to_string(home.path("work/1000/samples/1.in")).unwrap(), "1\n3\n");
    assert!(server.get("/statement").body.contains("777 777"));
    for arguments in [&["1000/mine.rs"][..], &["1000", "1000/mine.rs"], &["./1000", "1000/mine.rs"]]
    {
        let report = check(arguments);
        assert_eq!(
            (&report["test"], &report["time_limit_ms"]),
            (&json!("samples/2.in"), &json!(1500)),
            "{arguments:?}"
        );
    }
    home.write("work/1000/mine.rs", RIGHT);
    assert!(server.findings().contains("✓ accepted"));
}

#[test]
fn another_judges_problem_works_on_its_samples_and_stays_in_the_folder() {
    let home = Home::new();
    let server = home.serve();
    for (name, url) in [
        ("../../1000", "https://judge.test/p?id=1"),
        ("../../1000", "https://judge.test/p?id=2"),
        ("..", ""),
    ] {
        assert_eq!(send(&server, EXTENSION, &problem(name, url)), 200);
    }
    let mut folders: Vec<_> =
        fs::read_dir(home.path("work")).unwrap().map(|it| it.unwrap().file_name()).collect();
    folders.sort();
    assert_eq!(folders, [".keep", "judge-1000", "judge-1000-2", "judge-problem"]);
    assert_eq!(server.get("/search").body.matches("samples only").count(), 3);

    home.write("work/judge-1000/a.rs", WRONG);
    let found = server.findings();
    assert!(
        found.contains("wrong answer") && found.contains("if several answers are right"),
        "{found}"
    );
    home.write("work/judge-1000/a.rs", RIGHT);
    server.desk(|it| it["checks"] == 2);
    assert!(server.findings().contains("put two programs in its folder"));
    home.write("work/judge-1000/correct.rs", RIGHT);
    assert_eq!(
        server.desk(|it| it["files"][1] == "judge-1000/correct.rs")["file"],
        "judge-1000/a.rs"
    );
}
