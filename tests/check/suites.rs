//! The suites catch each way of being right but too dear.

use crate::common::{monun, repository, run};

fn verdict(problem: &str, path: &str, flags: &[&str]) -> serde_json::Value {
    let mut command = monun(&["check", problem, "--json", "--no-shrink"]);
    run(command.args(flags).arg(repository(path))).json()["verdict"].take()
}

#[test]
#[ignore = "needs a C compiler"]
fn scanning_the_town_each_hour_is_too_slow() {
    assert_eq!(verdict("virus", "tests/check/slow/virus-rescan.c", &[]), "time_limit");
}

#[test]
#[ignore = "needs a C compiler"]
fn queueing_a_cell_many_times_breaks_a_limit() {
    let verdict = verdict("virus", "tests/check/slow/virus-requeue.c", &[]);
    assert!(verdict == "time_limit" || verdict == "memory_limit", "{verdict}");
}

#[test]
#[ignore = "needs a C compiler"]
fn playing_out_every_second_passes_bomber_but_not_bomber2() {
    assert_eq!(verdict("bomber", "tests/mutation/programs/bomber.c", &[]), "accepted");
    assert_eq!(verdict("bomber2", "tests/mutation/programs/bomber.c", &[]), "time_limit");
}

#[test]
#[ignore = "needs a C compiler"]
fn trying_every_place_in_the_sea_is_too_slow() {
    assert_eq!(verdict("fishing", "tests/check/slow/fishing-everywhere.c", &[]), "time_limit");
}

#[test]
#[ignore = "needs a C compiler"]
fn holding_the_whole_sea_takes_too_much_memory() {
    let patient = ["--time-limit", "20"];
    assert_eq!(
        verdict("fishing", "tests/check/slow/fishing-whole-sea.c", &patient),
        "memory_limit"
    );
}
