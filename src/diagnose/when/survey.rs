//! Runs of the solution on many small inputs, each with what can be said of it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::time::Duration;

use rayon::prelude::*;

use crate::base::budget::Budget;
use crate::base::rng::{Rng, branch};
use crate::diagnose::shares;
use crate::diagnose::trials::Trials;
use crate::judge::{Attempt, SMALL_INPUT, Verdict};
use crate::problem::{Case, Facts, Legality, Origin, Problem};
use crate::shape::describe::{self, Describer, Remarks};
use crate::shape::vary;

/// The most runs that are taken over from shrinking.
const SHRUNK: usize = 60;
/// The most cases of each outcome in a selection.
const SELECTED: usize = 14;
/// Passes are rare where there are this many times as many failures.
const RARE: usize = 4;
/// The most inputs that each step runs.
const TESTS: usize = 100;
const VARIANTS: usize = 150;
const REFUTERS: usize = 60;
const FRESH: u64 = 60;
/// How many of the longest failures are cleared of one value at a time.
const CLEARED: usize = 4;
/// Most variants are illegal or known, so this many are made for each that is wanted.
const TRIES_EACH: usize = 8;
/// How many inputs run between two looks at the time.
const BATCH: usize = 8;
/// A run is quick within twice the time of the quickest, and this much more.
const QUICK: Duration = Duration::from_millis(40);
/// A longer input is not varied.
pub const VARIED_BYTES: usize = 1500;
/// How many of the first cuts of an input a variant is drawn from.
const CUTS: usize = 24;
const MOST_CUTS: usize = 3;
/// From here on, `branch` gives seeds that no test and no proof uses.
const FIRST_FRESH_BRANCH: u64 = 1 << 52;
/// Up to this many of the source's constants are compared with an input's numbers.
const CONSTANTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    /// It ran out of the short limit. It is not counted, but a condition must hold of it.
    Unknown,
}

pub struct Sample {
    pub attempt: Attempt,
    pub outcome: Outcome,
    pub remarks: Remarks,
}

pub struct Survey<'t, 'a> {
    pub trials: &'t Trials<'a>,
    /// The smallest failure comes first.
    samples: Vec<Sample>,
    known: HashSet<String>,
    /// The first cuts of each input that has been cut. Finding them costs more than a run.
    cuts: HashMap<String, Vec<String>>,
    describer: Option<Describer>,
    constants: Vec<i64>,
    rng: Rng,
    fresh_drawn: u64,
}

impl<'t, 'a> Survey<'t, 'a> {
    pub fn new(trials: &'t Trials<'a>) -> Self {
        let mut constants = trials.rejected.parse().map(|it| it.constants()).unwrap_or_default();
        constants.retain(|&it| it > 2);
        constants.truncate(CONSTANTS);
        let (samples, known, cuts, describer, fresh_drawn) = Default::default();
        let rng = Rng::new(trials.rejected.plan.seed);
        let mut survey =
            Self { trials, samples, known, cuts, describer, constants, rng, fresh_drawn };
        if trials.best().case.input.len() <= SMALL_INPUT {
            survey.known.insert(trials.best().case.input.clone());
            survey.add(trials.best().clone());
        }
        // Shrinking runs so many inputs that are alike that all of them would outweigh the rest.
        let most = if trials.problem().lessons().probes.is_some() { usize::MAX } else { SHRUNK };
        for (age, attempt) in trials.seen().iter().rev().enumerate() {
            if survey.known.insert(attempt.case.input.clone())
                && age < most
                && is_sure(trials.problem(), attempt)
            {
                survey.add(attempt.clone());
            }
        }
        survey
    }

    /// A few of the failures and of the passes, from the shortest to the longest of each. Passes that
    /// are rare are mostly luck, and a step towards a fix may break them, so fewer of those are taken.
    pub fn selection(&self) -> Vec<Case> {
        // A made-up input that fails in another way shows another fault, which this fix need not mend.
        let is_stray = |Sample { attempt, .. }: &Sample| {
            attempt.case.facts.origin == Origin::Shrunk
                && ![Verdict::Accepted, self.trials.best().verdict].contains(&attempt.verdict)
        };
        let [failed, passed] = [Outcome::Failed, Outcome::Passed].map(|outcome| {
            let samples = self.samples.iter().filter(|it| it.outcome == outcome && !is_stray(it));
            Vec::from_iter(samples.map(|it| &it.attempt.case))
        });
        let passes = SELECTED.min(1 + RARE * SELECTED * passed.len() / failed.len().max(1));
        let some = |(mut cases, most): (Vec<&Case>, usize)| {
            cases.sort_by_key(|case| case.input.len());
            let stride = cases.len().div_ceil(most).max(1);
            Vec::from_iter(cases.into_iter().step_by(stride).cloned())
        };
        [(failed, SELECTED), (passed, passes)].into_iter().flat_map(some).collect()
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// None if the input does not fit the format. The `answer` is empty where it is not known yet.
    fn remarks(&self, input: &str, answer: &str) -> Option<Remarks> {
        let mut remarks = match &self.describer {
            Some(describer) => describer.remarks(input, answer, &self.constants)?,
            None => Remarks::default(),
        };
        let probes = self.trials.problem().lessons().probes;
        for feature in probes.map_or(Some(Vec::new()), |it| it.features(input).ok())? {
            remarks.add(feature.amount > 0, 1, || (feature.at_least)(1));
            remarks.add(feature.amount > 1, 2, || (feature.at_least)(2));
        }
        Some(remarks)
    }

    fn add(&mut self, mut attempt: Attempt) {
        let outcome = match attempt.verdict {
            Verdict::Accepted => Outcome::Passed,
            Verdict::TimeLimit if self.trials.best().verdict != Verdict::TimeLimit => {
                Outcome::Unknown
            }
            _ => Outcome::Failed,
        };
        // A pass that cannot be described is no evidence. A failure then has no remarks to meet a condition with.
        let remarks = self.remarks(&attempt.case.input, &attempt.case.expected);
        if let Some(mut remarks) = remarks.or((outcome != Outcome::Passed).then(Remarks::default)) {
            describe::of_answer(&attempt.case.expected, &mut remarks);
            attempt.drop_surplus();
            self.samples.push(Sample { attempt, outcome, remarks });
        }
    }

    /// Runs the cases that `make` gives for each of `items`, on all cores.
    fn run_batch<T: Send>(&mut self, items: Vec<T>, make: impl Fn(T) -> Option<Case> + Sync) {
        let (judge, known) = (self.trials.short_judge(), &self.known);
        let is_wanted =
            |case: &Case| case.input.len() <= SMALL_INPUT && !known.contains(&case.input);
        let problem = self.trials.problem();
        let run = |item| {
            judge.attempt(make(item).filter(is_wanted)?).ok().filter(|it| is_sure(problem, it))
        };
        let attempts: Vec<_> = items.into_par_iter().filter_map(run).collect();
        for attempt in attempts {
            if self.known.insert(attempt.case.input.clone()) {
                self.add(attempt);
            }
        }
    }

    /// Runs those of these guesses that a validator takes.
    pub fn run_guesses(&mut self, mut inputs: Vec<String>) {
        let problem = self.trials.problem();
        let mut new = HashSet::new();
        inputs.retain(|input| !self.known.contains(input) && new.insert(input.clone()));
        self.run_batch(inputs, |input| {
            let is_legal =
                matches!(problem.inputs().validate(input.as_bytes()), Ok(Legality::Legal));
            is_legal.then(|| problem.oracle().case(input, Facts::of(Origin::Shrunk)).ok())?
        });
        self.known.extend(new);
    }

    /// Runs the probes or the small tests, and learns the format from them.
    pub fn run_tests(&mut self, time: Budget) {
        let problem = self.trials.problem();
        let before = self.samples.len();
        if let Some(probes) = problem.lessons().probes {
            for batch in
                probes.inputs().chunks(BATCH).take(TESTS / BATCH).take_while(|_| time.has_time())
            {
                self.run_guesses(batch.to_vec());
            }
            return;
        }
        let tests = problem.tests().suite(self.trials.rejected.plan.seed).unwrap_or_default();
        let small: Vec<_> = tests.iter().filter(|test| test.small).collect();
        // Each batch is spread over the suite, whose generators come one after another.
        let batches = small.len().div_ceil(BATCH);
        for first in (0..batches.min(TESTS / BATCH)).take_while(|_| time.has_time()) {
            let batch = small.iter().skip(first).step_by(batches).collect();
            self.run_batch(batch, |test| (test.make)().ok());
        }
        // The smallest failure must be understood. Its neighbours would only mislead about the format.
        let (first, tests) = (self.samples.iter().take(before.min(1)), &self.samples[before..]);
        let mut tests: Vec<_> = tests.iter().map(|it| &it.attempt.case).collect();
        tests.sort_by_key(|case| case.input.len());
        let cases: Vec<_> = first.map(|it| &it.attempt.case).chain(tests).collect();
        self.describer = problem.inputs().describer(&cases);
        std::mem::take(&mut self.samples).into_iter().for_each(|it| self.add(it.attempt));
    }

    /// Runs the cases of the tests one by one, and smaller and slightly other inputs of all sorts.
    pub fn run_variants(&mut self, time: Budget) {
        self.run_drawn(VARIANTS, time, |survey| {
            // The rarer outcome is varied as often as the other.
            let wants_pass = survey.rng.percent(50);
            survey.quick_variant(|it| (it.outcome == Outcome::Passed) == wants_pass)
        });
    }

    /// Runs variants of the failures, enough to give about `wanted` more of those.
    pub fn run_more_failures(&mut self, wanted: usize, time: Budget) {
        self.run_drawn(wanted * RARE, time, |survey| {
            survey.quick_variant(|it| it.outcome == Outcome::Failed)
        });
    }

    /// Runs new inputs that a condition does not hold of: variants of the failures, and the generator's.
    pub fn run_without(&mut self, holds: &dyn Fn(&Remarks) -> bool, time: Budget) {
        let failing = self.places(|it| it.outcome != Outcome::Passed);
        // A long input has each small value many times, so no change in one place rids it of one.
        let inputs = failing.iter().map(|&at| &self.samples[at].attempt.case.input);
        let mut inputs: Vec<_> = inputs.filter(|it| it.len() <= VARIED_BYTES).collect();
        inputs.sort_by_key(|it| Reverse(it.len()));
        let others = inputs.into_iter().take(CLEARED).flat_map(|it| vary::without_each_value(it));
        let others = others.take_while(|_| time.has_time()).filter(|it| self.lacks(it, holds));
        self.run_guesses(others.take(BATCH).collect());
        self.run_drawn(REFUTERS, time.part_of_rest(shares::REFUTING), |survey| {
            let from = survey.rng.pick(&failing);
            survey.variant(from).filter(|it| survey.lacks(it, holds))
        });
        let (problem, seed) = (self.trials.problem(), self.trials.rejected.plan.seed);
        for _ in (0..FRESH / BATCH as u64).take_while(|_| time.has_time()) {
            let turns = (self.fresh_drawn..).take(BATCH).collect();
            self.fresh_drawn += BATCH as u64;
            self.run_batch(turns, |turn| {
                (problem.tests().fresh(branch(seed, FIRST_FRESH_BRANCH + turn) >> 32)?.make)().ok()
            });
        }
    }

    /// Runs variants of the inputs that a condition does not hold of, where such inputs are hard to come by.
    pub fn run_more_without(&mut self, holds: &dyn Fn(&Remarks) -> bool, time: Budget) {
        let lacking = self.places(|it| !holds(&it.remarks));
        self.run_drawn(REFUTERS, time, |survey| {
            let from = survey.rng.pick(&lacking);
            survey.variant(from).filter(|it| survey.lacks(it, holds))
        });
    }

    /// Where the samples are that are `wanted`.
    fn places(&self, wanted: impl Fn(&Sample) -> bool) -> Vec<usize> {
        (0..self.samples.len()).filter(|&at| wanted(&self.samples[at])).collect()
    }

    /// A remark on the answer cannot be seen yet, so the input may turn out to have it.
    fn lacks(&self, input: &str, holds: &dyn Fn(&Remarks) -> bool) -> bool {
        self.remarks(input, "").is_some_and(|it| !holds(&it))
    }

    fn run_drawn(
        &mut self,
        wanted: usize,
        time: Budget,
        draw: impl Fn(&mut Self) -> Option<String>,
    ) {
        let enough = self.samples.len() + wanted;
        for _ in 0..wanted * TRIES_EACH / BATCH {
            if !time.has_time() || self.samples.is_empty() || self.samples.len() >= enough {
                return;
            }
            let batch = (0..BATCH).filter_map(|_| draw(self)).collect();
            self.run_guesses(batch);
        }
    }

    /// A variant of one of the `wanted` samples. A short input may take long, as a large N does, and
    /// a few runs like that would use up the time.
    fn quick_variant(&mut self, wanted: impl Fn(&Sample) -> bool) -> Option<String> {
        let cpu = |at: usize| self.samples[at].attempt.run.cpu;
        let mut some = self.places(wanted);
        let least = some.iter().map(|&at| cpu(at)).min()?;
        some.retain(|&at| cpu(at) <= 2 * least + QUICK);
        let from = self.rng.pick(&some);
        self.variant(from)
    }

    /// One case of a sample, or the sample with a few cuts or with one value changed.
    fn variant(&mut self, sample: usize) -> Option<String> {
        let mut input = self.samples[sample].attempt.case.input.clone();
        let mut cases =
            self.describer.as_ref().map(|it| it.single_cases(&input)).unwrap_or_default();
        if !cases.is_empty() && self.rng.percent(80) {
            return Some(cases.swap_remove(self.rng.below(cases.len())));
        }
        if input.len() <= VARIED_BYTES && self.rng.percent(50) {
            return vary::a_neighbour(&input, &mut self.rng);
        }
        // A short one is cut further once it is a sample itself.
        for _ in 0..MOST_CUTS {
            let problem = self.trials.problem();
            let first_cuts = |it: &String| problem.inputs().smaller(it, 0).take(CUTS).collect();
            let cuts = self.cuts.entry(input).or_insert_with_key(first_cuts);
            let boldest = self.rng.within(1..=cuts.len().max(1));
            input = cuts.get(self.rng.below(boldest))?.clone();
            if input.len() <= VARIED_BYTES && self.rng.percent(80) {
                break;
            }
        }
        Some(input)
    }
}

/// A failure is no evidence where the reference is in doubt.
fn is_sure(problem: &dyn Problem, attempt: &Attempt) -> bool {
    attempt.verdict == Verdict::Accepted || problem.oracle().is_sure(&attempt.case)
}
