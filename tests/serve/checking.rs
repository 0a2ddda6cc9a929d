//! Checks and runs, as the page's script asks for them.

use serde_json::{Value, json};

use crate::common::run;
use crate::{Home, RIGHT, WRONG};

#[test]
fn saves_are_checked_on_the_problem_that_their_path_names_and_recorded() {
    let home = Home::new();
    let server = home.serve();
    home.write("work/week 1/1000.rs", WRONG);
    let found = server.findings();
    assert!(
        found.contains("wrong answer</span> week 1/1000.rs")
            && found.contains("It fails only when"),
        "{found}"
    );
    assert!(server.get("/state?lang=ko").body.contains("틀렸습니다"));
    home.write("work/week 1/1000.rs", RIGHT);
    server.desk(|it| it["checks"] == 2 && it["busy"] == false);
    assert!(server.findings().contains("✓ accepted"));
    assert_eq!(run(&mut home.monun(&["history", "--json"])).stdout.lines().count(), 2);
    assert!(server.get("/note?problem=1000").body.contains("+    values.dedup();"));

    // Neither a file with no clue nor an unknown number is judged on the last file's problem.
    for file in ["scratch.rs", "2000.rs"] {
        home.write(&format!("work/{file}"), RIGHT);
        let desk = server.desk(|it| it["file"] == file);
        assert_eq!((&desk["problem"], &desk["busy"]), (&Value::Null, &json!(false)));
        server.post("/choose", json!({ "problem": "1000" }));
    }
    server.post("/choose", json!({ "dropped": "boj_2178.py" }));
    assert_eq!(server.desk(|it| it["file"].is_null())["problem"], "maze");
    server.post("/choose", json!({ "file": "2000.rs", "follows": false }));
    home.write("work/1000.rs", WRONG);
    assert_eq!(server.desk(|it| it["files"][0] == "1000.rs")["file"], "2000.rs");
}

#[test]
fn a_pasted_program_leaves_no_file_and_its_output_stays_text() {
    let home = Home::new();
    let server = home.serve();
    let program = "fn main() { println!(\"<img src=x>\"); eprintln!(\"<hr>\"); }";
    server.post("/check", json!({ "language": "rust", "program": program }));
    assert!(server.findings().contains("Choose a problem first."));
    server.post("/check", json!({ "problem": "1000", "program": program }));
    let found = server.findings();
    assert!(
        found.contains("&lt;hr&gt;") && !found.contains("<img") && !found.contains("<hr"),
        "{found}"
    );
    let pages = ["/statement", "/search?words=1000", "/history", "/history?problem=1000"]
        .map(|it| server.get(it).body);
    assert!(
        pages
            .iter()
            .all(|it| it.contains("&lt;i&gt;") && !it.contains("<i>") && !it.contains("<img")),
        "{pages:?}"
    );
    assert_eq!(std::fs::read_dir(home.path("work")).unwrap().count(), 1);
}

#[test]
fn an_own_input_is_run_beside_its_answer_or_with_why_it_has_none() {
    let home = Home::new();
    let server = home.serve();
    for (input, said) in [
        ("2\n7 7", "wrong answer"),
        ("1\n7", "is right"),
        ("1\n0", "out of range"),
        (" ", "wrong answer"),
    ] {
        server.post(
            "/run",
            json!({ "problem": "1000", "language": "rust", "program": WRONG, "input": input }),
        );
        let trial = server.desk(|it| it["busy"] == false)["trial"].to_string();
        assert!(trial.contains(said), "{input}: {trial}");
    }
}

#[test]
fn a_check_can_be_cancelled_and_the_next_one_works() {
    let home = Home::new();
    let server = home.serve();
    let sleeps = "fn main() { loop { std::thread::park() } }";
    server.post("/check", json!({ "problem": "1000", "language": "rust", "program": sleeps }));
    server.desk(|it| it["doing"].is_string());
    server.post("/cancel", json!({}));
    assert!(server.findings().contains("Cancelled."));
    server.post("/check", json!({ "program": RIGHT }));
    assert!(server.findings().contains("✓ accepted"));
}
