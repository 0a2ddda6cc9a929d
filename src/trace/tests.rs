use proptest::prelude::*;

use super::replay::Replay;
use super::{Brackets, Value};
use crate::source::trace::{Outline, Scope, Site, Variable};

fn value(text: &str) -> Value {
    Value::parse(text).unwrap()
}

fn changes(old: &str, new: &str, indexed: usize) -> Vec<String> {
    let cells = value(old).changes_to(&value(new), indexed);
    cells
        .iter()
        .map(|(index, it)| {
            format!("{}={it}", String::from_iter(index.iter().map(|it| format!("[{it}]"))))
        })
        .collect()
}

#[test]
fn a_value_is_read_as_it_is_written() {
    let read = value(r#"{x [0*20 -1 (2 "a \"*]\n")] "k" <1.5e+20 ?>}"#);
    assert_eq!(read.to_string(), r#"{x: [0 ×20, -1, (2, "a \"*]\n")], "k": {1.5e+20, ?}}"#);
    for broken in ["[1", "\"a", "[1*]", "[1*0]", "1 2", "", "]", &"[".repeat(9999)] {
        assert_eq!(Value::parse(broken), None, "{broken}");
    }
}

#[test]
fn only_the_cells_that_differ_change() {
    assert_eq!(changes("[[0*999]*999]", "[[0*999]*5 [0*7 4 0*991] [0*999]*993]", 0), ["[5][7]=4"]);
    assert_eq!(changes("[1 2]", "[1 2*2]", 0), ["[2]=2"]);
    assert_eq!(changes("[1 2]", "[2]", 0), ["=[2]"]);
    assert_eq!(changes("[0*999]", "[1*999]", 0), ["=[1 ×999]"]);
    assert_eq!(changes("{a 1}", "{a 2 b 3}", 0), ["[a]=2", "[b]=3"]);
    assert_eq!(changes(r#"["ab"]"#, r#"["a."]"#, 2), [r#"[0][1]=".""#]);
    assert_eq!(changes(r#"["ab"]"#, r#"["a."]"#, 1), [r#"[0]="a.""#]);
}

/// A list with its equal neighbours joined, as a recorder writes it.
fn joined(items: &[u8]) -> Value {
    let runs = items.chunk_by(u8::eq).map(|run| (Value::number(run[0]), run.len()));
    Value::Items(Brackets::List, runs.collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(28),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn changes_made_one_by_one_to_a_plain_list_give_the_new_list(
        old in prop::collection::vec(0..2u8, 0..9),
        new in prop::collection::vec(0..2u8, 0..9),
    ) {
        let mut list = old.clone();
        for (index, value) in joined(&old).changes_to(&joined(&new), 0) {
            let item = |index: &[Value]| value.at(index).unwrap().as_number().unwrap() as u8;
            match index.first().map(|it| it.as_number().unwrap() as usize) {
                None => list = (0..value.length()).map(|at| item(&[Value::number(at)])).collect(),
                Some(at) if at == list.len() => list.push(item(&[])),
                Some(at) => prop_assert_ne!(std::mem::replace(&mut list[at], item(&[])), item(&[])),
            }
        }
        prop_assert_eq!(list, new);
    }
}

/// Each step as its line, its changes and its output. Site `n` is on line `n`.
fn replayed(events: &str, output: &str) -> Vec<String> {
    let variable = Variable { name: "n".to_owned(), scope: Scope::Local, lines: (0, 9) };
    let sites = (0..9).map(|line| Site { line, ..Site::default() }).collect();
    let outline = Outline { sites, variables: vec![variable], ..Outline::default() };
    let steps = Replay::new(&outline, &events.replace(", ", "\n"), output.as_bytes()).steps;
    let step = |it: &super::Step| {
        let values = String::from_iter(it.changes.iter().map(|it| format!(" n={}", it.value)));
        format!(
            "{}{values}{}{}",
            it.line,
            it.printed,
            it.skipped.map_or(String::new(), |it| format!(" after {it}"))
        )
    };
    steps.iter().map(step).collect()
}

#[test]
fn what_a_line_does_after_its_call_returns_is_on_that_line() {
    let events =
        "s 1 1 1, o 1 1 1 0, v 0 5, s 2 1 1, s 7 2 2, o 7 2 2 0, v 0 4, r 1, o 2 1 1 1, v 0 6, ";
    assert_eq!(replayed(events, "!"), ["1 n=5", "2", "7 n=4", "2 n=6!"]);
}

#[test]
fn values_after_a_gap_are_marked_as_found_in_each_open_call() {
    let events =
        "s 1 1 1, m 2, g 70, o 7 2 9 0, v 0 4, r 1, o 2 1 1 0, v 0 6, s 3 1 1, o 3 1 1 0, v 0 7";
    assert_eq!(replayed(events, ""), ["1", "7 n=4 after 70", "2 n=6 after 0", "3"]);
}

#[test]
fn events_that_make_no_sense_end_the_trace() {
    assert_eq!(replayed("s 1 1 1, o 1 1 1 0, v 8 1, v 0 [, s 99 1 1, s 2 1 1, ", ""), ["1"]);
}
