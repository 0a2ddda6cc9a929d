//! A build that holds many edits, and quick runs of it. Nothing seen here is ever reported as a fact.

use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::sync::Mutex;
use std::time::Duration;

use rayon::prelude::*;

use super::{Job, REPEATS};
use crate::diagnose::Rejected;
use crate::problem::{Case, Comparison};
use crate::run::{self, Built, Ending, Launch, Limits, Profile, Program, Run, Runner};
use crate::source::switch::{EditSlots, ORDER_FILE, TRACE_FILE};
use crate::source::{Dialect, Edit};

/// A compiler finds wrong types, then wrong flow, and may stop at a hundred errors.
const BUILDS: usize = 5;
/// An edited program may use this many times the steps and the time of the original, and this much more.
const SLACK: u32 = 4;
const SPARE_STEPS: u64 = 100_000;
const SPARE_TIME: Duration = Duration::from_millis(10);
/// A virtual machine's warm runs are timed roughly, and the limit on steps ends nearly all endless ones.
const MACHINE_TIME: Duration = Duration::from_millis(200);
/// A longer run is better made in an ordinary build.
const SOON: Duration = Duration::from_millis(50);
/// The real program gets this long on a small case.
const REAL_RUN: Duration = Duration::from_millis(500);
/// The most steps for a run whose needs are unknown: about a second's worth.
const MOST_STEPS: u64 = 1 << 27;

/// What a run may use before it is taken for an endless one.
#[derive(Clone, Copy)]
pub(super) struct RunLimit {
    pub steps: u64,
    pub time: Duration,
}

impl RunLimit {
    /// For a program that has not been seen to end. C and C++ may clear a large array first.
    pub fn blind(dialect: Dialect) -> Self {
        Self { steps: SPARE_STEPS * if dialect.is_c() { 40 } else { 1 }, time: SPARE_TIME * SLACK }
    }

    pub fn times(self, factor: u32) -> Self {
        Self { steps: MOST_STEPS.min(self.steps * u64::from(factor)), time: self.time * factor }
    }

    pub fn max(self, other: Self) -> Self {
        Self { steps: self.steps.max(other.steps), time: self.time.max(other.time) }
    }
}

/// A case, and what the unedited program does on it.
pub(super) struct Sample {
    pub case: Case,
    pub passes: bool,
    /// How far its output is from the answer.
    pub wrong_words: usize,
    pub lines: BTreeSet<usize>,
    /// None if it does not end.
    pub limit: Option<RunLimit>,
}

/// What an edit does to a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Passes,
    /// It still fails, with fewer wrong words.
    Nearer,
    None,
    Breaks,
}

pub(super) struct SwitchedBuild<'a> {
    job: Job<'a>,
    pub slots: EditSlots<'a>,
    program: Program,
    /// The numbers of the edits that it holds, in order.
    pub held: Vec<usize>,
    /// Many edits print the same, and a checker costs a launch.
    judged: Mutex<HashMap<u64, bool>>,
    hasher: RandomState,
}

impl<'a> SwitchedBuild<'a> {
    /// Builds those of the numbered `edits` that compile.
    pub fn build(
        job: Job<'a>,
        mut slots: EditSlots<'a>,
        edits: &[Edit],
        mut held: Vec<usize>,
    ) -> Option<Self> {
        let Rejected { solution, cancel, .. } = job.rejected;
        let options =
            &run::in_own_standard(&solution.source, &solution.options, cancel).forking(true);
        for build in 0..BUILDS {
            let written =
                slots.with_switch(&held.iter().map(|&it| (it, &edits[it])).collect::<Vec<_>>());
            let said = match job.build(written.text.clone(), options, Profile::Switched)? {
                Built::Program(program) => {
                    let program = program.with_seed_of(job.failure.case.input.as_bytes());
                    let (judged, hasher) = Default::default();
                    return Some(Self { job, slots, program, held, judged, hasher });
                }
                Built::Refused(said) => said,
            };
            let line = |text| solution.source.line_named_by(text);
            let lines: Vec<_> =
                said.lines().filter(|it| !it.contains("note: declared")).filter_map(line).collect();
            let refused = written.edits_on(&lines);
            // A refused edit may draw a complaint of its slot too, so slots are blamed only later.
            let blames_slots = refused.is_empty() || build > 1;
            if !(blames_slots && slots.drop_refused(&written, &lines)) && refused.is_empty() {
                // The error is about the whole program, such as a method too large for Java.
                held.truncate(held.len() / 3);
            }
            // A compiler may report a fault only once, so where it persists its whole line goes.
            let lost: BTreeSet<_> =
                refused.iter().filter(|_| build > 1).map(|&it| edits[it].line).collect();
            held.retain(|&it| {
                !refused.contains(&it)
                    && !lost.contains(&edits[it].line)
                    && slots.cost(&edits[it]).is_some()
            });
        }
        None
    }

    fn run(
        &self,
        edit: Option<(usize, &Edit)>,
        case: &Case,
        limit: RunLimit,
        traced: bool,
    ) -> Option<Run> {
        let order = self.slots.order(edit, limit.steps, traced);
        let is_machine = matches!(self.job.tree.dialect, Dialect::Java | Dialect::JavaScript);
        let time = (limit.time + if is_machine { MACHINE_TIME } else { Duration::ZERO })
            .min(self.job.budget.left());
        let limits = Limits { time, ..self.job.rejected.judge.limits };
        let launch = Launch {
            files: &[(ORDER_FILE, order.as_bytes())],
            message_file: traced.then_some(TRACE_FILE),
            warm: true,
            ..Launch::new(case.input.as_bytes(), limits)
        };
        self.job.budget.has_time().then(|| self.program.run(launch).ok())?
    }

    fn is_right(&self, case: &Case, run: &Run) -> bool {
        if !run.ending.is_success() {
            return false;
        }
        let key = self.hasher.hash_one((&case.input, &run.stdout));
        let judged = || self.judged.lock().expect("no run panics");
        let known = judged().get(&key).copied();
        known.unwrap_or_else(|| {
            let compared = self.job.rejected.judge.problem.oracle().compare(case, &run.stdout);
            let is_right = matches!(compared, Ok(Comparison::Right));
            judged().insert(key, is_right);
            is_right
        })
    }

    pub fn effect(&self, edit: (usize, &Edit), sample: &Sample, limit: RunLimit) -> Effect {
        let Sample { case, passes, .. } = sample;
        match self.run(Some(edit), case, limit, false) {
            Some(run) if self.is_right(case, &run) => Effect::Passes,
            _ if *passes => Effect::Breaks,
            Some(run)
                if run.ending.is_success() && wrong_words(case, &run) < sample.wrong_words =>
            {
                Effect::Nearer
            }
            _ => Effect::None,
        }
    }

    /// Whether the program passes with `edit`, with no limit taken from the unedited program. None if it takes long,
    /// which in this slow build says nothing.
    pub fn passes_soon(&self, edit: Option<(usize, &Edit)>, case: &Case) -> Option<bool> {
        let run = self.run(edit, case, RunLimit { steps: i32::MAX as u64, time: SOON }, false)?;
        (!matches!(run.ending, Ending::TimeLimit | Ending::Deadline))
            .then(|| self.is_right(case, &run))
    }

    /// Whether the unedited program does on `case` what the real one does. Only shrunk sizes put that in doubt.
    pub fn is_faithful(&self, case: &Case) -> bool {
        let printed = |run: Run| run.ending.is_success().then_some(run.stdout);
        let real =
            || self.job.rejected.judge.within(REAL_RUN).warm(true).run(&case.input, &[]).ok();
        let own = || self.run(None, case, RunLimit { steps: MOST_STEPS, time: SOON }, false);
        !self.slots.is_shrunk() || real().map(printed) == own().map(printed)
    }

    /// Whether the unedited program does the same on `sample` each time.
    pub fn is_steady(&self, sample: &Sample) -> bool {
        let outcome = || {
            let run = self.run(None, &sample.case, sample.limit?, false)?;
            Some((run.ending, run.stdout))
        };
        let first = outcome();
        first.is_some() && (1..REPEATS).into_par_iter().all(|_| outcome() == first)
    }

    /// Runs the unedited program for at most `time`, and again with a trace, which slows it.
    pub fn observe(&self, case: Case, time: Duration) -> Option<Sample> {
        let run = self.run(None, &case, RunLimit { steps: MOST_STEPS, time }, false)?;
        let passes = self.is_right(&case, &run);
        let is_endless = matches!(
            run.ending,
            Ending::TimeLimit | Ending::Deadline | Ending::MemoryLimit | Ending::OutputLimit
        );
        let traced = match is_endless {
            true => RunLimit::blind(self.job.tree.dialect),
            false => RunLimit { steps: MOST_STEPS, time },
        };
        let trace = self.slots.trace(&self.run(None, &case, traced, true)?.stderr);
        let limit = RunLimit {
            steps: trace.steps * u64::from(SLACK) + SPARE_STEPS,
            time: run.cpu * SLACK + SPARE_TIME,
        };
        let limit = (!is_endless && trace.steps < MOST_STEPS).then_some(limit);
        let wrong_words = wrong_words(&case, &run);
        Some(Sample { case, passes, wrong_words, lines: trace.lines, limit })
    }
}

/// Any number of surplus words counts as one, and less than a wrong word does.
fn wrong_words(case: &Case, run: &Run) -> usize {
    let output = String::from_utf8_lossy(&run.stdout);
    let mut printed = output.split_whitespace();
    let wrong = case.expected.split_whitespace().filter(|&it| printed.next() != Some(it)).count();
    if wrong == 0 { printed.next().into_iter().count() } else { wrong + 1 }
}
