//! The switch against its literal twin: each edit made in the text, and built by itself.

use super::switched::{Effect, RunLimit, Sample, SwitchedBuild};
use super::*;
use crate::base::cancel::Cancel;
use crate::base::rng::Rng;
use crate::judge::{Failed, Judge, Overrides, Plan, Solution};
use crate::problem::Case;
use crate::problem::fake::Sum;
use crate::run::BuildOptions;
use crate::run::fake::{FakeRunner, prints};
use crate::source::switch::EditSlots;
use crate::source::{Dialect, edits};
use std::time::Duration;

/// Compares `draws` of the edits that the switch holds, and looks at the trace.
fn compare(dialect: Dialect, file: &str, draws: usize, not_run: usize) {
    let path =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lines/programs").join(file);
    let solution = Solution {
        source: Source::read(&path).unwrap(),
        options: BuildOptions::default(),
        saved: None,
    };
    let text = solution.source.text().unwrap();
    let (problem, runner, plan, cancel) = (
        Sum::default(),
        FakeRunner::new(|_| prints(0)),
        Plan {
            overrides: Overrides {
                time: Some(Duration::from_secs(4)),
                memory_mb: Some(512),
                time_factor: None,
            },
            ..Plan::default()
        },
        Cancel::default(),
    );
    let judge = Judge::new(&problem, &runner, plan.overrides);
    let case = |input: &str, expected: &str| Case::new(input.to_owned(), expected.to_owned());
    let attempt = judge.attempt(case("7\n5 1 2 2 3 9 4\n", "3 26\n")).unwrap();
    let failed = Failed { test: String::new(), kind: None, small: true, first: true, attempt };
    let rejected = Rejected {
        judge,
        solution: &solution,
        plan: &plan,
        failed: &failed,
        cancel: &cancel,
        on_event: &|_| {},
    };
    let tree = Tree::parse(dialect, text).unwrap();
    let names = &Names::of(&tree);
    let job = Job {
        rejected,
        budget: Budget::start(Duration::from_secs(3600), &cancel),
        tree: &tree,
        names,
        outside: &Outside::of(&tree),
        failure: &failed.attempt,
        surveyed: &[],
        is_unsteady: false,
        is_first_round: true,
    };

    let (all, slots) = (edits::candidates(names, &Default::default()), EditSlots::new(names));
    let held: Vec<_> = (0..all.len()).filter(|&it| slots.cost(&all[it]).is_some()).collect();
    let switched = SwitchedBuild::build(job, slots, &all, held).unwrap();
    assert!(switched.held.len() * 10 > all.len() * 9, "{} of {}", switched.held.len(), all.len());

    let sample = switched.observe(case("2\n2 1\n", "1 3\n"), judge.limits.time).unwrap();
    assert!(
        sample.passes
            && sample
                .lines
                .contains(&(text.lines().position(|it| it.contains("가장")).unwrap() + 1))
    );
    assert!(!sample.lines.contains(&not_run));

    let limit = RunLimit { steps: 1 << 30, time: judge.limits.time };
    let (mut rng, mut compared) = (Rng::new(1), 0);
    while compared < draws {
        let number = switched.held[rng.below(switched.held.len())];
        let Some(Built::Program(program)) =
            job.build(all[number].apply(text), &solution.options, Profile::Sanitized)
        else {
            continue;
        };
        let run = Judge::new(&problem, &program, plan.overrides)
            .run(&failed.attempt.case.input, &[])
            .unwrap();
        // What a faulty or endless program prints is anybody's guess.
        if run.ending.is_success() {
            let printed = Case {
                expected: String::from_utf8(run.stdout).unwrap(),
                ..failed.attempt.case.clone()
            };
            let lines = Default::default();
            let sample = Sample { case: printed, passes: true, wrong_words: 0, lines, limit: None };
            let effect = switched.effect((number, &all[number]), &sample, limit);
            assert_eq!(effect, Effect::Passes, "{}", all[number].apply(text));
            compared += 1;
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_switched_edit_of_c_prints_what_the_edited_source_does() {
    compare(Dialect::C, "runs.c", 25, 5);
    compare(Dialect::Cpp, "runs.cpp", 4, 4);
}

#[test]
#[ignore = "needs javac"]
fn a_switched_edit_of_java_prints_what_the_edited_source_does() {
    compare(Dialect::Java, "Runs.java", 6, 10);
}

#[test]
#[ignore = "needs python3 and node"]
fn a_switched_edit_of_a_script_prints_what_the_edited_source_does() {
    compare(Dialect::Python, "runs.py", 12, 7);
    compare(Dialect::JavaScript, "runs.js", 25, 1);
}
