//! The search for a shape of input that makes a solution slow.
//!
//! Recipes are compared by the steps that the solution takes on them at a medium size, and the
//! costliest is changed one choice at a time.

use std::cmp::Reverse;

use super::work::Work;
use crate::base::rng::Rng;
use crate::problem::Variants;
use crate::shape::grow::{AIMED, Recipe};

/// A recipe is a suspect if it takes this many times the steps of any test's.
const FACTOR: u64 = 3;
/// Of the runs, the changed recipes get one part in this many, in this many rounds.
const PARTS: usize = 8;
const ROUNDS: usize = 2;
/// A shorter input is a few numbers, which have no shape.
const SHAPELESS_BYTES: usize = 40;

/// The costliest first.
pub fn suspects(variants: &dyn Variants, mut work: Work, rng: &mut Rng) -> Vec<Recipe> {
    if variants.medium().iter().all(|(_, input)| input.len() < SHAPELESS_BYTES) {
        return Vec::new();
    }
    let changes = work.runs / PARTS / ROUNDS;
    let known = variants.medium().iter().take(work.runs - changes * ROUNDS).cloned().collect();
    let costs = |work: &mut Work, all: Vec<(Recipe, String)>| -> Vec<_> {
        let runs = work.run(all, |(_, input)| input);
        runs.into_iter().map(|((recipe, _), tried)| (tried.cost, recipe)).collect()
    };
    let mut found = costs(&mut work, known);
    for _ in 0..ROUNDS {
        let costliest = found.iter().max_by_key(|(cost, _)| cost).filter(|_| !work.is_over());
        let Some((_, costliest)) = costliest else { break };
        let nearby = (0..changes).filter_map(|_| variants.nearby(costliest, rng)).collect();
        found.extend(costs(&mut work, nearby));
    }
    found.sort_by_key(|&(cost, _)| Reverse(cost));
    let Some((tested, usual)) = found.iter().find(|(_, recipe)| recipe.name != AIMED) else {
        return Vec::new();
    };
    let stands_out = |cost: u64, tested: u64| cost > FACTOR * tested.max(1);
    let mut count = found.iter().take_while(|(cost, _)| stands_out(*cost, *tested)).count();
    // A square that is halfway there pulls away on a longer input, and a constant factor does not.
    let (most, costliest) = &found[0];
    if count == 0 && stands_out(2 * most, *tested) {
        let inputs = [costliest, usual].into_iter().filter_map(|it| variants.longer(it)).collect();
        if let [(_, aimed), (_, usual)] = &work.run(inputs, String::as_str)[..] {
            count = usize::from(stands_out(aimed.cost, usual.cost));
        }
    }
    found.into_iter().take(count).map(|(_, recipe)| recipe).collect()
}
