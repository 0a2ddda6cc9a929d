//! The search for a small input that a solution gets wrong.
//!
//! It tries the numbers in the solution's own text and their neighbours, then the problem's spare
//! inputs, and then mutants of those that ran its copy in a new way.

use std::collections::HashSet;

use rayon::prelude::*;

use super::work::{Tried, Work};
use crate::base::novelty::Novelty;
use crate::base::rng::Rng;
use crate::problem::{Case, Comparison, Variants};
use crate::shape::mutate::{Material, mutant, with_number};

/// Every test has smaller numbers than this.
const LEAST_CONSTANT: i64 = 4;
/// Of the runs, each of the constants and the mutants get one part in this many.
const PARTS: usize = 6;
/// The most that are handed on.
const MOST_SUSPECTS: usize = 8;

/// Inputs on which it failed, those with a wrong output first.
pub fn suspects(
    variants: &dyn Variants,
    constants: &[i64],
    mut work: Work,
    rng: &mut Rng,
) -> Vec<String> {
    let (seeds, part) = (variants.seeds(), work.runs / PARTS);
    if seeds.is_empty() {
        return Vec::new();
    }
    let mut tried: HashSet<_> = seeds.iter().cloned().collect();
    let mut answered = |mut inputs: Vec<String>| -> Vec<Case> {
        inputs.retain(|input| tried.insert(input.clone()));
        inputs.into_par_iter().filter_map(|input| variants.case(input)).collect()
    };
    let mut cases = answered(with_constants(&seeds, constants, part, rng));
    cases.extend(variants.spare().into_iter().take(work.runs - part - cases.len()));
    let mut runs = work.run(cases, |case| &case.input);

    let mut novelty = Novelty::default();
    let mut is_new =
        |it: &Tried| it.counts.as_ref().is_some_and(|it| novelty.add(it.coverage()) == 0);
    let parents: Vec<_> = runs.iter().filter(|it| is_new(&it.1)).map(|it| &*it.0.input).collect();
    if !parents.is_empty() && !work.is_over() {
        let draw = |_| {
            let material = Material { other: &seeds[rng.below(seeds.len())], constants };
            mutant(rng.pick(&parents), material, rng)
        };
        let mutants = answered((0..part).map(draw).collect());
        runs.extend(work.run(mutants, |case| &case.input));
    }

    // If every run is stopped, the solution has much to do whatever the input.
    let has_ended = runs.iter().any(|it| !it.1.is_stopped);
    let is_right = |(case, it): &(Case, Tried)| match it.is_stopped {
        true => !has_ended,
        false => {
            let compared = || work.judge.problem.oracle().compare(case, &it.run.stdout);
            it.run.ending.is_success() && matches!(compared(), Ok(Comparison::Right))
        }
    };
    let mut wrong: Vec<_> = runs.into_par_iter().filter(|it| !is_right(it)).collect();
    wrong.sort_by_key(|(case, it)| (it.is_stopped, case.input.len()));
    wrong.into_iter().take(MOST_SUSPECTS).map(|(case, _)| case.input).collect()
}

/// At most `most` seeds that each have a constant, or else one of its neighbours, for a number.
fn with_constants(seeds: &[String], constants: &[i64], most: usize, rng: &mut Rng) -> Vec<String> {
    let telling = constants.iter().filter(|it| it.saturating_abs() >= LEAST_CONSTANT);
    let values = [0, -1, 1]
        .into_iter()
        .flat_map(|step| telling.clone().map(move |it| it.saturating_add(step)));
    let draw = |value| with_number(&seeds[rng.below(seeds.len())], value, rng);
    values.cycle().take(most).filter_map(draw).collect()
}
