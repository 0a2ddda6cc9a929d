//! The counterexample is saved, tried first next time, and never costs the user a file.

use std::fs;

use crate::{Faulty, assert_says};

const SAVED: &str = "mine.counterexample.txt";
const SECOND: &str = "mine.counterexample-2.txt";

fn read(faulty: &Faulty, name: &str) -> String {
    fs::read_to_string(faulty.path(name)).unwrap()
}

#[test]
fn it_is_saved_where_the_report_says_and_tried_first_next_time() {
    let faulty = Faulty::new("bomber", "in-place");
    assert_says(&faulty.check(&[]), &[&format!("--input {}", faulty.path(SAVED).display())]);
    assert_eq!(read(&faulty, SAVED), "1 3 3\nOO.\n");
    assert_eq!(faulty.check(&["--json"]).json()["tests_run"], 1);
}

#[test]
fn our_own_file_is_replaced_until_the_user_edits_it() {
    let faulty = Faulty::new("bomber", "in-place");
    faulty.check(&[]);
    faulty.change("cycle");
    faulty.check(&[]);
    assert!(read(&faulty, SAVED).starts_with("1 2 5\n"));

    fs::write(faulty.path(SAVED), "my notes").unwrap();
    assert_says(&faulty.check(&[]), &[SECOND]);
    assert_eq!(read(&faulty, SAVED), "my notes");
}

#[test]
fn a_link_in_its_place_is_not_followed() {
    let faulty = Faulty::new("bomber", "in-place");
    std::os::unix::fs::symlink(faulty.path("elsewhere"), faulty.path(SAVED)).unwrap();
    assert_says(&faulty.check(&[]), &[SECOND]);
    assert!(!faulty.path("elsewhere").exists());
}

#[test]
fn a_users_file_with_the_same_input_does_not_become_ours() {
    let faulty = Faulty::new("bomber", "in-place");
    fs::write(faulty.path(SAVED), "1 3 3\nOO.\n").unwrap();
    faulty.check(&[]);
    faulty.change("cycle");
    assert_says(&faulty.check(&[]), &[SECOND]);
    assert_eq!(read(&faulty, SAVED), "1 3 3\nOO.\n");
}
