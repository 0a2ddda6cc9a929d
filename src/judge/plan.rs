//! What is to be judged, on which tests and under which limits.

use std::path::PathBuf;
use std::time::Duration;

use super::words;
use crate::base::event::OnEvent;
use crate::base::failure::Result;
use crate::problem::{Case, Facts, Grown, Origin, Problem, Reach, Test};
use crate::run::{BuildOptions, Limits};
use crate::source::Source;

/// The longest input that counts as small, where its problem does not say.
pub const SMALL_INPUT: usize = 1 << 14;

/// A program to judge.
pub struct Solution {
    pub source: Source,
    pub options: BuildOptions,
    /// The counterexample that an earlier check saved, which is tried first.
    pub saved: Option<NamedCase>,
}

#[cfg(test)]
impl Solution {
    /// The solution behind a fake runner.
    pub fn fake() -> Self {
        let source = Source::new("fake".as_ref(), "code".to_owned());
        Self { source, options: BuildOptions::default(), saved: None }
    }
}

/// A case from a file, under the name of that file.
#[derive(Clone, Debug)]
pub struct NamedCase {
    pub name: String,
    pub case: Case,
}

impl NamedCase {
    pub fn test(&self) -> Test<'_> {
        Test {
            name: self.name.clone(),
            kind: None,
            small: self.case.input.len() <= SMALL_INPUT,
            make: Box::new(|| Ok(self.case.clone())),
        }
    }
}

/// An input of the user's. It is answered for each solution, which may be the archive's own.
#[derive(Clone, Debug)]
pub struct OwnInput {
    pub name: String,
    pub input: String,
    /// None if it was piped in.
    pub file: Option<PathBuf>,
}

impl OwnInput {
    fn test<'a>(&'a self, problem: &'a dyn Problem) -> Test<'a> {
        let Self { name, input, file } = self;
        let origin = file.clone().map(Origin::Own).unwrap_or_default();
        let make = move || problem.oracle().case(input.clone(), Facts::of(origin.clone()));
        Test {
            name: name.clone(),
            kind: None,
            small: input.len() <= SMALL_INPUT,
            make: Box::new(make),
        }
    }
}

/// How solutions are to be judged.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub seed: u64,
    /// How long to go on with fresh inputs after the other tests.
    pub search: Option<Duration>,
    /// The user's own cases. If there are any, they replace the suite.
    pub inputs: Vec<OwnInput>,
    /// The name of a test to try before the others, since it failed last time.
    pub first: Option<String>,
    /// Whether the grown tests are left out.
    pub no_grow: bool,
    pub overrides: Overrides,
    /// The time for shrinking and diagnosis; without it both are skipped.
    pub budget: Option<Duration>,
    /// The time for finding the lines to look at; without it they are skipped.
    pub lines_budget: Option<Duration>,
    /// Whether the report is to hold the change that mends the solution, and not only its line.
    pub reveals: bool,
}

impl Plan {
    /// The time for shrinking and diagnosis unless the user gives another.
    pub const BUDGET: Duration = Duration::from_secs(10);
    /// The same for finding the lines.
    pub const LINES_BUDGET: Duration = Duration::from_secs(15);

    /// The tests that come before the grown ones, in order.
    pub fn tests<'a>(
        &'a self,
        problem: &'a dyn Problem,
        solution: &'a Solution,
    ) -> Result<Vec<Test<'a>>> {
        let mut tests = match self.inputs.is_empty() {
            true => problem.tests().suite(self.seed)?,
            false => self.inputs.iter().map(|own| own.test(problem)).collect(),
        };
        tests.sort_by_key(|test| !self.is_first(test));
        Ok(solution.saved.iter().map(NamedCase::test).chain(tests).collect())
    }

    pub(super) fn is_first(&self, test: &Test) -> bool {
        self.first.as_ref() == Some(&test.name)
    }

    /// The tests that follow those, unless the user's own inputs replace the suite.
    pub fn grown<'a>(
        &self,
        problem: &'a dyn Problem,
        on_event: OnEvent,
    ) -> Result<Option<Grown<'a>>> {
        if !self.inputs.is_empty() {
            return Ok(None);
        }
        if self.no_grow && !problem.tests().reaches_bounds() {
            return Ok(Some(Grown { tests: Vec::new(), reach: Reach::NotGrown(words::no_grow()) }));
        }
        problem.tests().grown(on_event).map(Some)
    }
}

/// The user's changes to the limits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    /// Replaces the time limit, allowance and all.
    pub time: Option<Duration>,
    /// Replaces the memory limit, allowance and all.
    pub memory_mb: Option<u64>,
    /// Multiplies whichever time limit holds.
    pub time_factor: Option<f64>,
}

impl Overrides {
    pub fn apply(self, limits: Limits) -> Limits {
        let time = self.time.unwrap_or(limits.time).mul_f64(self.time_factor.unwrap_or(1.0));
        Limits { time, memory_mb: self.memory_mb.unwrap_or(limits.memory_mb) }
    }
}
