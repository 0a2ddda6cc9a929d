//! A few dozen small cases, sorted by what the unedited program does on them.

use std::collections::HashSet;
use std::time::Duration;

use rayon::prelude::*;

use super::switched::{Effect, RunLimit, Sample, SwitchedBuild};
use super::{Job, Prover, shares};
use crate::judge::{SMALL_INPUT, Verdict};
use crate::source::{Edit, Tree};

/// How many small tests are sampled, and how many failing ones are kept of those.
const SAMPLES: usize = 32;
const FAILING: usize = 8;
/// Repairs are few, and may make a program do work that it skipped, so they get this much longer.
const REPAIR_SLACK: u32 = 20;
/// A sample that takes longer is of no use for thousands of runs.
const SAMPLE_TIME: Duration = Duration::from_millis(200);

pub(super) struct Samples {
    /// The lightest comes first. It is never empty.
    pub failing: Vec<Sample>,
    pub passing: Vec<Sample>,
    /// The least limit: a faulty program may not end on a sample, or may end far too soon.
    usual: RunLimit,
}

impl Samples {
    /// None if the program fails on nothing in the switched build, or is too slow or unsteady there.
    pub fn take(job: Job, prover: &Prover, switched: &SwitchedBuild) -> Option<Self> {
        let Job { failure, budget, .. } = job;
        let hangs = failure.verdict == Verdict::TimeLimit;
        let patience = if hangs { SAMPLE_TIME } else { shares::KNOWN_FAILURE.of(budget.left()) };
        let known =
            switched.observe(failure.case.clone(), patience.min(job.rejected.judge.limits.time));
        let is_endless = hangs || failure.verdict == Verdict::OutputLimit;
        let known = known.filter(|it| it.limit.is_some() || is_endless);

        let mut cases = job.surveyed.to_vec();
        if cases.is_empty() {
            cases = prover.some_cases(SAMPLES);
        }
        cases.extend(prover.hard_cases.iter().cloned());
        cases.retain(|case| *case != failure.case && case.input.len() <= SMALL_INPUT);
        cases.sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
        cases.dedup();
        let observe = |case| {
            (!budget.has_spent(shares::EDITS)).then(|| switched.observe(case, SAMPLE_TIME))?
        };
        let others: Vec<_> =
            cases.into_par_iter().filter_map(observe).filter(|it| it.limit.is_some()).collect();

        let (passing, mut failing): (Vec<_>, Vec<_>) =
            known.into_iter().chain(others).partition(|it| it.passes);
        failing.retain(|it| job.rejected.judge.problem.oracle().is_sure(&it.case));
        // An edit that prints one answer always would seem to mend all that share it.
        let mut answers = HashSet::new();
        let is_new = |it: &Sample| answers.insert(it.case.expected.clone());
        let (new, known): (Vec<_>, Vec<_>) = failing.into_iter().partition(is_new);
        let is_real = |it: &Sample| it.case == failure.case || switched.is_faithful(&it.case);
        let failing = Vec::from_iter(new.into_iter().chain(known).filter(is_real).take(FAILING));
        // A program that dies before its first statement has been broken by the switch.
        let first = failing.first().filter(|it| !it.lines.is_empty())?;
        if job.is_unsteady && !switched.is_steady(first) {
            return None;
        }
        let lightest = passing.iter().chain(&failing).filter_map(|it| it.limit).take(FAILING);
        let usual = lightest.reduce(RunLimit::max).unwrap_or(RunLimit::blind(job.tree.dialect));
        Some(Self { failing, passing, usual })
    }

    /// The edit's odds, by how well running its lines goes with failing: the square of Ochiai's measure.
    /// It is 0 if the first failure runs none of them.
    pub fn promise(&self, tree: &Tree, switched: &SwitchedBuild, edit: &Edit) -> f64 {
        let suspicion = |line: usize| {
            let is_traced = switched.slots.traces(line);
            let runs = |it: &&Sample| !is_traced || it.lines.contains(&line);
            let [first, failing, passing] = [&self.failing[..1], &self.failing, &self.passing]
                .map(|it| it.iter().filter(runs).count() as f64);
            first * failing / self.failing.len() as f64 * failing / (failing + passing).max(1.0)
        };
        let others = edit.parts.iter().filter(|_| edit.parts.len() > 1);
        let lines =
            others.map(|it| tree.statement_at(it.range.start).line()).chain([edit.statement]);
        edit.odds * lines.map(suspicion).fold(0.0, f64::max)
    }

    /// None unless the edit helps on the first failure, and does more good than chance would.
    pub fn gain(&self, switched: &SwitchedBuild, number: usize, edit: &Edit) -> Option<Gain> {
        let effect = |sample: &Sample| {
            let limit = sample.limit.map_or(self.usual, |own| own.max(self.usual));
            let limit = if edit.flaw.is_some() { limit.times(REPAIR_SLACK) } else { limit };
            switched.effect((number, edit), sample, limit)
        };
        let (first, others) = self.failing.split_first()?;
        let first = Some(effect(first)).filter(|&it| it != Effect::None)?;
        // The longest are the likeliest to break.
        let rest = self.passing.iter().rev().chain(others).map(effect);
        Gain::of(self.failing.len(), [first].into_iter().chain(rest))
    }
}

/// What an edit does to the samples as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gain {
    /// Two for each failure that it mends, one for each that it brings nearer, and six less for
    /// each pass that it breaks.
    pub points: usize,
    pub mends_all: bool,
    /// Whether it is worth as much as mending half of the failures.
    pub is_half: bool,
    /// Whether it breaks nothing, and brings nothing merely nearer.
    pub is_clean: bool,
}

impl Gain {
    /// It takes no more `effects` once the gain is below that of mending two of the `failing`, since
    /// one among several is most likely mended by chance.
    fn of(failing: usize, effects: impl Iterator<Item = Effect>) -> Option<Self> {
        let (mut points, mut is_clean) = (2 * failing, true);
        for effect in effects {
            let lost = match effect {
                Effect::Passes => 0,
                Effect::Nearer => 1,
                Effect::None => 2,
                Effect::Breaks => 6,
            };
            points = points.checked_sub(lost).filter(|&it| it >= 2 * failing.min(2))?;
            is_clean &= matches!(effect, Effect::Passes | Effect::None);
        }
        Some(Self {
            points,
            mends_all: points == 2 * failing,
            is_half: points >= failing,
            is_clean,
        })
    }
}

#[test]
fn a_gain_weighs_what_is_mended_against_what_is_broken() {
    use Effect::*;
    let of = |failing, effects: &[Effect]| {
        let gain = Gain::of(failing, effects.iter().copied());
        gain.map(|it| (it.points, it.mends_all, it.is_clean))
    };
    assert_eq!(of(1, &[Passes, Passes]), Some((2, true, true)));
    assert_eq!(of(3, &[Passes, Passes, None]), Some((4, false, true)));
    assert_eq!(of(4, &[Nearer; 4]), Some((4, false, false)));
    assert_eq!(of(5, &[Passes, Breaks]), Some((4, false, false)));
    assert!(of(3, &[Passes, None, None]).is_none() && of(4, &[Passes, Breaks]).is_none());
}
