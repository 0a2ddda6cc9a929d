//! Full-size tests from a problem's own generator, where monun's own inputs fall short of the bounds.

use std::time::Duration;

use rayon::prelude::*;

use super::answers::Answers;
use super::set::{LargeTest, StretchedTest};
use crate::problem::Case;
use crate::problems::folder::oracle::Interruptions;
use crate::problems::folder::text;
use crate::problems::folder::tools::{TOOL_LIMITS, Tool, Tools};
use crate::run::{Launch, Limits};
use crate::shape::grow::{self, Grower, STRETCHED, Validate};
use crate::source::draws;

/// A generator that is made to go past its own ranges may never end. It gets the first time while no
/// draw is set higher than this, and else the second.
const SMALL_DRAW: i64 = 100;
const RUN_TIMES: [Duration; 2] = [Duration::from_millis(150), Duration::from_secs(2)];
/// How many seeds may be tried for the first test. Some take a branch that has no size to raise.
const FIRST_SEEDS: usize = 3;
/// The text that the tests after the first are to hold in all. A generator may be slow on long ones.
const MOST_BYTES: usize = 1 << 20;
/// The longest of the smaller inputs that are kept for shrinking.
const RESTART_BYTES: usize = 1 << 19;

pub struct Stretching<'a> {
    pub tools: &'a Tools,
    pub interruptions: &'a Interruptions,
    pub has_cases: bool,
    pub validate: Validate<'a>,
    pub answers: &'a Answers<'a>,
}

/// Whether the validator or a misread format, and not the reference, has kept the `large` tests from
/// a known bound.
pub fn is_needed(grower: Option<&Grower>, large: &[LargeTest], has_cases: bool) -> bool {
    let is_short = |test: &LargeTest| {
        test.making.counts.iter().any(|count| count.bound.is_some() && !count.is_at_bound)
    };
    let is_unhindered =
        large.iter().map(|it| it.making.size).all(|it| it.step == 0 && !it.is_trimmed);
    grower.is_none_or(|it| it.is_monotonous() || it.may_count_rows() && !has_cases)
        || is_unhindered && large.iter().all(is_short)
}

/// Whether the first number may count cases, so that the validator's bound on it may be a guess.
pub fn may_have_cases(grower: Option<&Grower>, cases: &[Case]) -> bool {
    let has_lines_for_each = |case: &Case| {
        let count = case.input.lines().next().and_then(|it| it.trim().parse::<usize>().ok());
        let lines = case.expected.lines().filter(|it| !it.trim().is_empty());
        count.is_some_and(|count| lines.count() >= count)
    };
    grower.is_some_and(|it| it.cases().is_some()) || cases.iter().all(has_lines_for_each)
}

impl Stretching<'_> {
    pub fn tests(&self) -> Vec<StretchedTest> {
        let copy = |it: &Tool| Some(it.with_text(draws::steerable(it.text().ok()?)?));
        let Some(copy) = self.tools.generators.iter().find_map(|it| copy(&it.tool)) else {
            return Vec::new();
        };
        let first = (0..FIRST_SEEDS).find_map(|seed| Some((seed, self.test(&copy, seed)?)));
        let Some((seed, first)) = first else { return Vec::new() };
        let more = (MOST_BYTES / first.input.len().max(1)).min(STRETCHED.len() - 1);
        let rest = (seed + 1..=seed + more).into_par_iter().filter_map(|it| self.test(&copy, it));
        let mut tests: Vec<_> = [first].into_par_iter().chain(rest).collect();
        tests.retain(|test| self.answers.fits(&test.input, &test.expected));
        tests
    }

    /// The largest input for this seed that is fit to judge on.
    fn test(&self, copy: &Tool, seed: usize) -> Option<StretchedTest> {
        copy.program().inspect_err(|it| self.interruptions.did_without(it)).ok()?;
        let generate = |settings: &[(usize, i64)]| {
            let time = RUN_TIMES[usize::from(settings.iter().any(|it| it.1 > SMALL_DRAW))];
            let (seed, order) = (seed.to_string(), draws::order(settings));
            let launch = Launch {
                arguments: &[&seed],
                files: &[(draws::ORDER_FILE, order.as_bytes())],
                whole_stderr: true,
                ..Launch::new(b"", Limits { time, ..TOOL_LIMITS })
            };
            let run = copy.run(launch).inspect_err(|it| self.interruptions.failed(it)).ok()?;
            let input = text::decode(&run.stdout).filter(|_| run.ending.is_success())?;
            Some((text::trimmed(&input), draws::report(&run.stderr)))
        };
        let mut inputs = grow::stretch(&generate, self.has_cases, self.validate);
        loop {
            let grow::GrownInput { input, counts } = inputs.pop()?;
            if let Ok(expected) = self.answers.to(&input) {
                let smaller = inputs.into_iter().map(|it| it.input);
                let smaller = smaller.filter(|it| it.len() <= RESTART_BYTES).collect();
                return Some(StretchedTest { input, expected, counts, smaller });
            }
        }
    }
}
