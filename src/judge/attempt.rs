//! One run of a solution on one input, judged.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Overrides, Verdict};
use crate::base::failure::Result;
use crate::problem::{Case, Problem};
use crate::run::{Ending, Language, Launch, Limits, Run, Runner, calls};

/// How far past the answer's length an output is still worth reading.
const SURPLUS: usize = 1 << 16;
/// How much longer the original judge often takes than a fast machine. `docs/measurements.md` has the method.
const JUDGE_TIMES: u32 = 2;

/// A built solution, its problem and the limits that it runs under.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub problem: &'a dyn Problem,
    runner: &'a dyn Runner,
    /// The language's allowance is already in them.
    pub limits: Limits,
    /// Whether the time limit is the original judge's, so that a run's calls count as they do there.
    has_judges_limit: bool,
    /// The global arrays in MB, if they alone break the original judge's memory limit.
    pub excess_globals: Option<u64>,
    warm: bool,
    repeat: u32,
}

/// A run and its verdict.
#[derive(Clone, Serialize, Deserialize)]
pub struct Attempt {
    pub case: Case,
    pub verdict: Verdict,
    pub run: Run,
}

impl<'a> Judge<'a> {
    pub fn new(problem: &'a dyn Problem, runner: &'a dyn Runner, overrides: Overrides) -> Self {
        let limits = overrides.apply(problem.limits(runner.language()));
        // A limit of the user's is for this machine.
        let has_judges_limit = problem.is_on_the_judge() && overrides.time.is_none();
        let globals_mb = problem.is_on_the_judge().then(|| runner.globals_mb());
        let excess_globals = globals_mb.filter(|&it| it > limits.memory_mb);
        Self { problem, runner, limits, has_judges_limit, excess_globals, warm: false, repeat: 0 }
    }

    /// The same judge, whose runs may be [warm](Launch::warm) or may not.
    pub fn warm(self, warm: bool) -> Self {
        Self { warm, ..self }
    }

    /// The same judge, whose runs are [repeats](Launch::repeat) with this number.
    pub fn repeating(self, repeat: u32) -> Self {
        Self { repeat, ..self }
    }

    /// The same judge with another time limit.
    pub fn within(self, time: Duration) -> Self {
        Self { limits: Limits { time, ..self.limits }, ..self }
    }

    /// Whether runs within the limit here may well break it on the original judge, which is slower.
    pub(super) fn is_near_limit(&self, cpu: Duration, slow_calls: u64) -> bool {
        let there = JUDGE_TIMES * cpu + calls::time_of(slow_calls);
        self.has_judges_limit && there > self.limits.time
    }

    pub fn language(&self) -> Option<Language> {
        self.runner.language()
    }

    /// Runs the solution with these files beside it, and leaves the run unjudged.
    pub fn run(&self, input: &str, files: &[(&str, &[u8])]) -> Result<Run> {
        let launch = Launch::new(input.as_bytes(), self.limits);
        let run =
            self.runner.run(Launch { files, warm: self.warm, repeat: self.repeat, ..launch })?;
        let run = Run { calls: if self.has_judges_limit { run.calls } else { 0 }, ..run };
        Ok(match self.excess_globals {
            Some(mb) => Run { ending: Ending::MemoryLimit, peak_kib: mb << 10, crash: None, ..run },
            None if run.calls > 0
                && run.ending.is_success()
                && run.judged_time() > self.limits.time =>
            {
                Run { ending: Ending::TimeLimit, ..run }
            }
            None if run.ending.is_success() && self.has_paused(&run) => {
                Run { ending: Ending::Paused, ..run }
            }
            None => run,
        })
    }

    /// Only Windows has that command, so any other shell complains of it.
    fn has_paused(&self, run: &Run) -> bool {
        let is_complaint =
            |line: &str| line.starts_with("sh: ") && line.to_lowercase().contains(" pause: ");
        matches!(self.language(), Some(Language::C | Language::Cpp))
            && self.problem.is_on_the_judge()
            && run.stderr.lines().any(is_complaint)
    }

    /// Runs the solution once. A broken limit comes before a crash, and a crash before the output.
    pub fn attempt(&self, case: Case) -> Result<Attempt> {
        // A folder's own test may have more lines than the statement lets the judge's have.
        let is_folders_own =
            !case.facts.is_grown && case.facts.lasts() && !self.problem.tests().reaches_bounds();
        let judge = Self { has_judges_limit: self.has_judges_limit && !is_folders_own, ..*self };
        let run = judge.run(&case.input, &[])?;
        let verdict = match run.ending {
            Ending::TimeLimit | Ending::Deadline => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
            ending if !ending.is_success() => Verdict::RuntimeError,
            _ => self.problem.oracle().compare(&case, &run.stdout)?.into(),
        };
        Ok(Attempt { case, verdict, run })
    }
}

impl Attempt {
    /// What the solution printed, cut off 64 KiB past the answer's length.
    pub fn output(&self) -> Cow<'_, str> {
        let length = self.run.stdout.len().min(self.case.expected.len() + SURPLUS);
        String::from_utf8_lossy(&self.run.stdout[..length])
    }

    /// Frees what [`Self::output`] leaves out, but for a byte that shows that there was more.
    pub fn drop_surplus(&mut self) {
        self.run.stdout.truncate(self.case.expected.len() + SURPLUS + 1);
    }

    pub fn is_output_whole(&self) -> bool {
        self.run.stdout.len() <= self.case.expected.len() + SURPLUS
    }
}
