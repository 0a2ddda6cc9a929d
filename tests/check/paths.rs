//! `check` without a problem: the path tells it.

use serde_json::{Value, json};

use crate::common::{Ran, run};
use crate::{Desk, assert_says};

fn desk(files: &[&str]) -> Desk {
    let desk = Desk::new("fishing", "");
    files.iter().for_each(|name| desk.write(name, "echo -1"));
    desk
}

fn problems(ran: &Ran) -> Value {
    let lines = ran.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines.map(|line| line["problem"].clone()).collect()
}

#[test]
fn each_file_is_judged_on_the_problem_of_its_own_path() {
    let desk = desk(&["7573.sh", "봄버맨 2/a.sh", "16918/src/a.sh"]);
    let check = |files: &[&str], folder| {
        run(desk.command("check --json --no-shrink").args(files).current_dir(desk.path(folder)))
    };
    let ran = check(&["7573.sh", "mine.sh", "봄버맨 2/a.sh"], "");
    assert_eq!((problems(&ran), ran.code), (json!(["fishing", null, "bomber2"]), Some(2)));
    assert_says(&ran.stderr, &["7573.sh is taken for problem fishing", "check PROBLEM mine.sh"]);
    assert_eq!(problems(&check(&["a.sh"], "16918/src")), json!(["bomber"]));
    assert_eq!(problems(&check(&["../7573.sh"], "16918")), json!(["fishing"]));
}

#[test]
fn a_named_problem_wins_over_the_path_and_over_a_file_of_its_name() {
    let desk = desk(&["7573.sh", "virus", "16918", "p.py/1.in", "p.py/1.out", "all/1/1.in"]);
    desk.write("all/1/1.out", "1");
    desk.write("all/1/metadata.yaml", "title: Node.js");
    desk.write("Node.js", "echo 1");
    for (first, problem) in
        [("virus", "virus"), ("16918", "bomber"), ("p.py", "p.py"), ("Node.js", "1")]
    {
        let line = format!("check {first} 7573.sh --json --no-shrink --problems all");
        assert_eq!(problems(&run(&mut desk.command(&line))), json!([problem]));
    }
}

#[test]
fn a_reference_makes_a_problem_of_a_path_that_tells_none() {
    let desk = desk(&["in.txt"]);
    desk.write("slow.rs", r#"fn main() { println!("-1") }"#);
    let ran = run(&mut desk.command("check in.txt --reference slow.rs --input in.txt --json"));
    assert_eq!((problems(&ran), ran.code), (json!(["custom"]), Some(0)), "{ran:?}");
}

#[test]
fn the_printed_command_and_the_json_name_the_saved_input() {
    let desk = desk(&["7573.sh"]);
    let command = "monun check 7573.sh --run 'sh {}' --input 7573.counterexample.txt\n";
    assert_says(&run(&mut desk.command("check 7573.sh")).stdout, &[command]);
    let json = run(&mut desk.command("check 7573.sh --json --time-factor 2.5")).json();
    assert_eq!(json["saved_input"], "7573.counterexample.txt");
    let saved = std::fs::read_to_string(desk.path("7573.counterexample.txt")).unwrap();
    assert_eq!(json["counterexample"]["input"], saved);
    assert_eq!([&json["time_limit_ms"], &json["memory_limit_mb"]], [2500, 256]);
    assert!(
        run(&mut desk.command("check 7573.sh --json --no-shrink")).json()["saved_input"].is_null()
    );
}

#[test]
fn a_refused_build_has_the_limits_that_it_would_have_run_under() {
    let desk = desk(&["a.rs"]);
    let json = desk.bare(&["a.rs", "--json", "--time-limit", "3"]).json();
    assert_eq!(json["verdict"], "compile_error");
    assert_eq!([&json["time_limit_ms"], &json["memory_limit_mb"]], [3000, 256 + 16]);
}
