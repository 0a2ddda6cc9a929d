//! The search for small inputs that a generator seldom makes.
//!
//! The candidates are the smallest inputs, random mixtures, and mutants of those that were unusual.
//! One is unusual if few before it ran a place of the reference so often, had such an answer, or had
//! a number at that bound.

use std::collections::HashSet;
use std::time::Duration;

use rayon::prelude::*;

use super::plausible::Plausible;
use crate::base::novelty::Novelty;
use crate::base::rng::Rng;
use crate::problem::Case;
use crate::problems::folder::oracle::Vetting;
use crate::problems::folder::text;
use crate::problems::folder::tools::TOOL_LIMITS;
use crate::run::{Launch, Limits};
use crate::shape::grow::{Grower, Inspection, Reply, Validate};
use crate::shape::mutate::{Material, mutant};

/// The candidates of each source. Mutants come in rounds, each from what the last has found.
const SMALLEST: usize = 200;
const MIXTURES: usize = 300;
const VARIED: usize = 400;
const ROUNDS: usize = 3;
const MUTANTS: usize = 150;
/// A reference that is slow to start, in its language or by a table, gets this part of them.
const SLOW_PARTS: usize = 4;
/// How many inputs with one trait are unusual.
const EXAMPLES: usize = 3;
/// So many of the smallest come before all others.
const FIRST_SMALLEST: usize = 12;
/// A longer input is not small, nor one on which the reference takes more steps or time.
pub const MOST_BYTES: usize = 4000;
const MOST_STEPS: u64 = 200_000;
const QUICK: Limits = Limits { time: Duration::from_millis(300), ..TOOL_LIMITS };
/// The search ends once this many candidates were too costly.
const MOST_COSTLY: usize = 40;
const BATCH: usize = 32;

#[derive(PartialEq, Eq, Hash)]
enum Trait {
    /// A place in the reference, and how often it ran.
    Place(usize, u32),
    Runs(usize),
    Answer(String),
    Bound(usize, bool),
}

pub struct Search<'a> {
    pub grower: Option<&'a Grower>,
    pub vetting: &'a Vetting<'a>,
    pub validate: Validate<'a>,
    pub plausible: &'a Plausible,
}

/// Legal inputs with the reference's answers: the very smallest, the unusual, and then the rest.
pub struct Candidates {
    pub all: Vec<Case>,
    pub smallest: usize,
    pub unusual: usize,
    /// Larger ones, which are usual in all but their answers.
    pub varied: Vec<Case>,
}

/// What the reference made of a legal input.
struct Seen {
    input: String,
    expected: String,
    traits: Vec<Trait>,
    cost: u64,
    keeps_facts: bool,
}

#[derive(Default)]
struct Found {
    tried: HashSet<String>,
    novelty: Novelty<Trait>,
    /// Each with how often its rarest trait had been seen before.
    inputs: Vec<(usize, Case)>,
    /// The steps that the reference takes on its cheapest sample, such as for a table.
    base_cost: u64,
    costly: usize,
}

impl Search<'_> {
    pub fn run(&self, samples: &[&Case]) -> Candidates {
        let samples: Vec<_> =
            samples.iter().map(|it| &*it.input).filter(|it| it.len() <= MOST_BYTES).collect();
        let (mut found, mut rng) = (self.start(&samples), Rng::new(0));
        let language = self.vetting.reference.language();
        let is_quick = language.is_some_and(|it| it.is_native()) && found.base_cost <= MOST_STEPS;
        let parts = if is_quick { 1 } else { SLOW_PARTS };
        let mut constants =
            self.vetting.counted.as_ref().map_or(Vec::new(), |it| it.constants.clone());
        if let Some(grower) = self.grower {
            self.try_all(&mut found, grower.smallest(SMALLEST / parts));
            constants.extend(grower.bounds());
        }
        let smallest = found.inputs.len().min(FIRST_SMALLEST);
        let mixtures = (0..MIXTURES / parts).filter_map(|_| self.grower?.small(&mut rng));
        self.try_all(&mut found, mixtures.collect());
        for _ in (0..ROUNDS).take_while(|_| !samples.is_empty()) {
            let unusual = found.inputs.iter().filter(|(seen, _)| *seen < EXAMPLES);
            let unusual: Vec<_> = unusual.map(|(_, case)| &*case.input).collect();
            let draw = |_| {
                let parents =
                    if unusual.is_empty() || rng.percent(50) { &samples } else { &unusual };
                let material = Material { other: rng.pick(&samples), constants: &constants };
                mutant(rng.pick(parents), material, &mut rng)
            };
            let mutants = (0..MUTANTS / parts).map(draw).collect();
            self.try_all(&mut found, mutants);
        }
        let mut all = std::mem::take(&mut found.inputs);
        all[smallest..].sort_by_key(|&(seen, _)| seen);
        let unusual = all[smallest..].iter().filter(|(seen, _)| *seen < EXAMPLES).count();
        let varied = self.varied(found, VARIED / parts, &mut rng);
        Candidates {
            all: all.into_iter().map(|(_, case)| case).collect(),
            smallest,
            unusual,
            varied,
        }
    }

    /// Random inputs of many sizes, those with the rarest answers first. Most random inputs have one
    /// of a few easy answers, which a wrong idea gives too.
    fn varied(&self, mut found: Found, draws: usize, rng: &mut Rng) -> Vec<Case> {
        let inputs = (0..draws).filter_map(|_| self.grower?.varied(rng));
        self.try_all(&mut found, inputs.collect());
        let mut cases: Vec<_> = found.inputs.into_iter().map(|(_, case)| case).collect();
        let mut answers = Novelty::default();
        cases.sort_by_cached_key(|case| answers.add([case.expected.clone()]));
        cases
    }

    fn start(&self, samples: &[&str]) -> Found {
        let mut found = Found::default();
        found.tried.extend(samples.iter().map(|&it| it.to_owned()));
        let seen: Vec<_> = samples.par_iter().filter_map(|&it| self.see(it.to_owned())).collect();
        found.base_cost = seen.iter().map(|it| it.cost).min().unwrap_or(0);
        found.costly = if seen.is_empty() { MOST_COSTLY } else { 0 };
        seen.into_iter().for_each(|it| _ = found.novelty.add(it.traits));
        found
    }

    fn try_all(&self, found: &mut Found, mut inputs: Vec<String>) {
        let is_small = |input: &str| input.len() <= MOST_BYTES && !input.trim().is_empty();
        inputs.retain(|input| is_small(input) && found.tried.insert(input.clone()));
        for batch in inputs.chunks(BATCH) {
            if found.costly >= MOST_COSTLY {
                break;
            }
            let legal = batch.par_iter().filter(|it| (self.validate)(it) == Reply::Legal);
            for seen in legal.map(|it| self.see(it.clone())).collect::<Vec<_>>() {
                let Some(seen) = seen.filter(|it| it.cost <= found.base_cost + MOST_STEPS) else {
                    found.costly += 1;
                    continue;
                };
                // A branch that nothing else runs shows that the reference's author foresaw the input.
                let is_foreseen =
                    |it: &Trait| matches!(it, Trait::Runs(_)) && !found.novelty.has_seen(it);
                let is_allowed = seen.keeps_facts || seen.traits.iter().any(is_foreseen);
                let Seen { input, expected, traits, .. } = seen;
                if is_allowed && self.plausible.takes(&input, &expected) {
                    found.inputs.push((found.novelty.add(traits), Case::new(input, expected)));
                }
            }
        }
    }

    /// None if the reference fails or is slow.
    fn see(&self, input: String) -> Option<Seen> {
        let (run, counts) = match &self.vetting.counted {
            Some(counted) => counted.run(&input, QUICK)?,
            None => (self.vetting.reference.run(Launch::new(input.as_bytes(), QUICK)).ok()?, None),
        };
        let is_whole = run.ending.is_success() && counts.as_ref().is_none_or(|it| !it.is_cut);
        let expected =
            text::decode(&run.stdout).filter(|it| is_whole && it.len() <= 4 * MOST_BYTES)?;
        let places = counts.iter().flat_map(|it| it.coverage());
        let mut traits: Vec<_> =
            places.clone().map(|(place, often)| Trait::Place(place, often)).collect();
        traits.extend(places.filter(|&(_, often)| often > 0).map(|(place, _)| Trait::Runs(place)));
        let source = self.vetting.reference.text().unwrap_or_default();
        let answers: HashSet<_> = expected.lines().map(|it| notable(it, source)).collect();
        traits.extend(answers.into_iter().map(Trait::Answer));
        let inspection = self.grower.map(|it| it.inspect(&input));
        let keeps_facts =
            inspection.as_ref().is_none_or(|it| it.as_ref().is_some_and(|it| it.keeps_facts));
        if let Some(Inspection { at_bounds, .. }) = inspection.flatten() {
            traits.extend(at_bounds.into_iter().map(|(field, end)| Trait::Bound(field, end)));
        }
        let cost = self
            .vetting
            .counted
            .as_ref()
            .zip(counts)
            .map_or(0, |(it, counts)| it.source.cost(&counts));
        Some(Seen { input, expected, traits, cost, keeps_facts })
    }
}

/// What makes a line an answer of its own kind: 0, 1, −1, or the words in it that the reference spells out.
fn notable(line: &str, source: &str) -> String {
    let is_spelled = |word: &&str| {
        word.len() > 1 && word.starts_with(char::is_alphabetic) && source.contains(*word)
    };
    match line.trim().parse::<i64>() {
        Ok(number @ -1..=1) => number.to_string(),
        Ok(..-1) => "-".to_owned(),
        _ => line.split_whitespace().filter(is_spelled).collect(),
    }
}
