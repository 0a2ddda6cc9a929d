//! What makes an edit a fix: built as the judge builds, it passes the whole suite and fresh inputs.

use std::sync::OnceLock;
use std::time::Duration;

use rayon::prelude::*;

use super::{Fix, Job, REPEATS, shares};
use crate::base::budget::{Budget, Share};
use crate::base::rng::branch;
use crate::judge::{Attempt, Judge, SMALL_INPUT, Solution, SuiteRun, Verdict};
use crate::problem::{Case, Test};
use crate::run::{self, BuildOptions, Built, Profile, Program};
use crate::source::Edit;

/// Fresh inputs are tried until there are the most, or their time is over. The first few have longer.
const MOST_FRESH: u64 = 1000;
const LEAST_FRESH: u64 = 150;
/// An unsteady program's failure is not repeated if that would take longer.
const REPEATS_TIME: Duration = Duration::from_millis(500);
/// From here on, `branch` gives seeds that neither the suite nor `--seconds` uses.
const FIRST_FRESH_BRANCH: u64 = 1 << 48;

pub(super) struct Prover<'a> {
    job: Job<'a>,
    /// They name one standard, so that an edit which does not compile is given up at once.
    options: BuildOptions,
    /// The suite, even where the user's own inputs replaced it, and those inputs too.
    tests: Vec<Test<'a>>,
    small_cases: OnceLock<Vec<Case>>,
    /// Growing takes long, so it waits until an edit has passed all else.
    grown: OnceLock<Option<Vec<Test<'a>>>>,
    /// The cases that the program or a promising edit has failed, which are tried first.
    pub hard_cases: Vec<Case>,
    pub fixes: Vec<Fix>,
}

impl<'a> Prover<'a> {
    pub fn new(job: Job<'a>) -> Option<Self> {
        let rejected = job.rejected;
        let mut tests = rejected.plan.tests(rejected.judge.problem, rejected.solution).ok()?;
        if !rejected.plan.inputs.is_empty() {
            tests.extend(
                rejected.judge.problem.tests().suite(rejected.plan.seed).unwrap_or_default(),
            );
        }
        let mut hard_cases = vec![job.failure.case.clone(), rejected.failed.attempt.case.clone()];
        hard_cases.dedup();
        let (small_cases, grown) = Default::default();
        let Solution { source, options, .. } = rejected.solution;
        let options = run::in_own_standard(source, options, rejected.cancel);
        Some(Self { job, options, tests, small_cases, grown, hard_cases, fixes: Vec::new() })
    }

    /// At most `most` of the small cases, spread over the suite.
    pub fn some_cases(&self, most: usize) -> Vec<Case> {
        let small: Vec<_> = self.tests.iter().filter(|test| test.small).collect();
        let stride = small.len().div_ceil(most).max(1);
        let made = |test: &Test| self.job.budget.has_time().then(|| (test.make)().ok())?;
        small.into_par_iter().step_by(stride).filter_map(made).collect()
    }

    pub fn small_cases(&self) -> &[Case] {
        self.small_cases.get_or_init(|| self.some_cases(usize::MAX))
    }

    pub fn build(&self, edit: &Edit) -> Option<Program> {
        match self.job.build(edit.apply(&self.job.tree.text), &self.options, Profile::Edited)? {
            Built::Program(program) => Some(program),
            Built::Refused(_) => None,
        }
    }

    pub fn judge<'p>(&'p self, program: &'p Program) -> Judge<'p> {
        let rejected = self.job.rejected;
        Judge::new(rejected.judge.problem, program, rejected.plan.overrides)
    }

    fn passes_hard_cases(&self, program: &Program, small_share: Share) -> bool {
        let judge = self.judge(program);
        let Job { failure, is_unsteady, .. } = self.job;
        let is_quick = failure.run.cpu * REPEATS <= REPEATS_TIME;
        let repeats =
            (1..REPEATS).filter(|_| is_unsteady && is_quick).map(|it| (it, &failure.case));
        self.hard_cases.iter().map(|case| (0, case)).chain(repeats).all(|(repeat, case)| {
            let limit = judge.limits.time;
            let time = if is_small(case) { small_share.of(limit) } else { limit };
            let judge = judge.repeating(repeat).within(time.min(self.job.budget.left()));
            judge.attempt(case.clone()).is_ok_and(|it| it.verdict == Verdict::Accepted)
        })
    }

    /// Whether `edit`, in a build of its own, passes the hard cases. None if it does not build.
    pub fn is_promising(&self, edit: &Edit) -> Option<bool> {
        self.build(edit).map(|program| self.passes_hard_cases(&program, shares::TRIAL_RUN))
    }

    /// A light failure of an edited program: of the hard cases, or else of the small tests.
    pub fn failure_of(&self, judge: Judge) -> Option<Attempt> {
        let fails = |judge: Judge, case: &Case| {
            let attempt =
                self.job.budget.has_time().then(|| judge.attempt(case.clone()).ok())??;
            (attempt.verdict != Verdict::Accepted && judge.problem.oracle().is_sure(case))
                .then_some(attempt)
        };
        let brief = judge.within(shares::TRIAL_RUN.of(judge.limits.time)).warm(true);
        let lightest = |cases: &[Case]| {
            let mut cases: Vec<_> = cases.iter().filter(|it| is_small(it)).collect();
            cases.sort_by_key(|case| case.input.len());
            let cases = cases.into_par_iter().by_exponential_blocks();
            fails(judge, cases.find_first(|case| fails(brief, case).is_some())?)
        };
        let mut large = self.hard_cases.iter().filter(|it| !is_small(it));
        lightest(&[self.job.surveyed, &self.hard_cases].concat())
            .or_else(|| lightest(self.small_cases()))
            .or_else(|| large.find_map(|case| fails(judge, case)))
    }

    pub fn has_fix_on(&self, line: usize) -> bool {
        self.fixes.iter().any(|fix| fix.lines.contains(&line))
    }

    /// The odds of the most natural fix so far.
    pub fn best_odds(&self) -> Option<f64> {
        self.fixes.iter().map(|fix| fix.odds).reduce(f64::max)
    }

    /// Keeps `edit` as a fix of `lines` if it passes everything in time. A case that it fails
    /// joins the hard cases.
    pub fn prove(&mut self, edit: &Edit, lines: Vec<usize>) -> bool {
        let Some(program) =
            self.build(edit).filter(|it| self.passes_hard_cases(it, shares::PROOF_RUN))
        else {
            return false;
        };
        match self.run_all(&program) {
            Ok((tests, fresh)) => {
                let before = self.job.tree.text.clone();
                let (after, odds) = (edit.apply(&before), edit.odds);
                let flaws = Vec::from_iter(edit.flaw);
                self.fixes.push(Fix {
                    lines,
                    before,
                    after,
                    flaws,
                    is_double: false,
                    tests,
                    fresh,
                    odds,
                });
                true
            }
            Err(hard_case) => {
                self.hard_cases.extend(hard_case.map(|case| *case));
                false
            }
        }
    }

    /// How many tests and fresh inputs it passed, or the case that it failed if there is one.
    fn run_all(&self, program: &Program) -> Result<(usize, usize), Option<Box<Case>>> {
        let Job { rejected, budget, .. } = self.job;
        let (problem, plan) = (rejected.judge.problem, rejected.plan);
        let mut suite = SuiteRun::new(self.judge(program));
        let mut run = |tests: &mut (dyn Iterator<Item = Test> + Send), budget: Budget| {
            let before = suite.tally().tests;
            let mut is_whole = true;
            let in_time = tests.take_while(|_| {
                is_whole = budget.has_time();
                is_whole
            });
            match suite.run(in_time, &|_| {}) {
                Ok(Some(failed)) => Err(Some(Box::new(failed.attempt.case))),
                Ok(None) if is_whole => Ok(suite.tally().tests - before),
                _ => Err(None),
            }
        };
        let mut tests = run(&mut self.tests.iter().filter(|it| it.small).map(borrowed), budget)?;

        let time = Budget::start(shares::FRESH_TIME, rejected.cancel);
        let slow_time = Budget::start(shares::SLOW_FRESH_TIME, rejected.cancel);
        let goes_on = |&turn: &u64| if turn < LEAST_FRESH { &slow_time } else { &time }.has_time();
        let turns = (0..MOST_FRESH).take_while(goes_on);
        let seeds = turns.map(|turn| branch(plan.seed, FIRST_FRESH_BRANCH + turn) >> 32);
        let fresh = run(&mut seeds.map_while(|seed| problem.tests().fresh(seed)), budget)?;

        tests += run(&mut self.tests.iter().filter(|it| !it.small).map(borrowed), budget)?;
        // The tests are grown once for all checks, so that is no part of the budget.
        let left = budget.left();
        let grow = || Some(plan.grown(problem, &|_| {}).ok()?.map_or(Vec::new(), |it| it.tests));
        let grown = self.grown.get_or_init(grow).as_ref().ok_or(None)?;
        Ok((
            tests + run(&mut grown.iter().map(borrowed), Budget::start(left, rejected.cancel))?,
            fresh,
        ))
    }

    pub fn into_fixes(mut self) -> Vec<Fix> {
        self.fixes.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        self.fixes
    }
}

fn is_small(case: &Case) -> bool {
    case.input.len() <= SMALL_INPUT
}

/// A test that can be run without giving up the original.
fn borrowed<'t>(test: &'t Test) -> Test<'t> {
    Test { name: test.name.clone(), make: Box::new(|| (test.make)()), ..*test }
}
