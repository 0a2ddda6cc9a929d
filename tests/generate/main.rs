//! `monun gen`, as a user runs it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

use common::{feed, monun, run};

fn generate(arguments: &[&str]) -> String {
    let ran = run(monun(&["gen"]).args(arguments));
    assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{arguments:?}");
    ran.stdout
}

fn solve(problem: &str, input: &str) -> Vec<usize> {
    let answer = feed(&mut monun(&["solve", problem]), input).stdout;
    answer.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

#[test]
fn a_seed_repeats_an_input_and_another_changes_it() {
    assert_eq!(generate(&["virus", "--seed", "7"]), generate(&["24513", "--seed", "7"]));
    assert_ne!(generate(&["virus", "--seed", "7"]), generate(&["virus", "--seed", "8"]));
}

#[test]
fn the_largest_kind_is_legal_and_at_the_bounds() {
    let heads =
        [("virus", "1000 1000\n"), ("bomber", "200 200 19"), ("bomber2", "200 200 99999999")];
    for (problem, head) in heads.into_iter().chain([("fishing", "10000 100 100\n")]) {
        let input = generate(&[problem, "--kind", "largest"]);
        assert!(input.starts_with(head), "{problem}");
        assert_eq!(feed(&mut monun(&["validate", problem]), input).code, Some(0));
    }
}

#[test]
fn a_size_may_pass_the_contests_bounds() {
    let town = generate(&["virus", "--kind", "open", "--size", "1001"]);
    assert_eq!(solve("virus", &town).iter().sum::<usize>(), 1001 * 1001);
    for kind in ["random", "crowded", "on-the-shore", "long-net", "full-grid", "lattice", "line"] {
        let sea = generate(&["fishing", "--kind", kind, "--size", "3000"]);
        assert_eq!(sea.lines().count(), 3001);
        assert!(solve("fishing", &sea)[0] > 0);
    }
}

#[test]
fn kinds_do_what_their_names_say() {
    let counts = |kind| solve("virus", &generate(&["virus", "--kind", kind, "--size", "101"]));
    let corridor = 51 * 101 + 50;
    assert_eq!(counts("corridor"), [corridor / 2, corridor / 2, 1]);
    assert!(counts("dead-end").contains(&(corridor - 1)));
    assert_eq!(counts("maze").iter().sum::<usize>(), 2 * 51 * 51 - 1);
    assert!(counts("many-ties")[2] >= 99);
}

#[test]
fn what_cannot_be_made_is_refused_with_what_can() {
    for (arguments, piece) in [
        (["virus", "--kind", "labyrinth"], "maze"),
        (["virus", "--size", "1"], "from 2 to 20000"),
        (["bomber", "--size", "18446744073709551615"], "from 1 to 20000"),
        (["fishing", "--size", "0"], "from 1 to"),
    ] {
        let ran = run(monun(&["gen"]).args(arguments));
        assert_eq!((ran.code, &*ran.stdout), (Some(2), ""));
        assert!(ran.stderr.contains(piece), "{}", ran.stderr);
    }
}
