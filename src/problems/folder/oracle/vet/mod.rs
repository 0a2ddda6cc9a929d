//! Whether a grown input is fit to judge on.

mod interruptions;

use std::time::Duration;

pub use interruptions::{Interruptions, NoTests};

use super::FolderOracle;
use crate::base::failure::Failure;
use crate::problem::{Case, Facts};
use crate::problems::folder::tools::{TOOL_LIMITS, Tool};
use crate::problems::folder::{text, words};
use crate::run::{Counted, Counting, Ending, Language, Launch, Limits, Program, Run, Runner};

/// The share of its limits that the first reference may use. A second one may use all of them.
const TIME_SHARE: f64 = 0.5;
const MEMORY_SHARE: f64 = 0.9;
/// Longer runs would make a first check too long.
const LONGEST_RUN: Duration = Duration::from_millis(2500);
/// The sanitizers slow a program down several times.
const SANITIZED: Limits = Limits { time: Duration::from_secs(15), ..TOOL_LIMITS };
/// How many of a problem's first inputs show what its reference usually does.
const USUAL_INPUTS: usize = 5;
/// The endings that a slightly smaller input would have too.
const COSTLY: [Ending; 2] = [Ending::TimeLimit, Ending::MemoryLimit];
/// Languages whose overflows and stray reads go unnoticed without a sanitized build.
const UNCHECKED: [Language; 3] = [Language::C, Language::Cpp, Language::Rust];

/// Why an input is not fit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unfit {
    /// A number passed the reference's types, so the validator lacks some promise of the statement.
    Overflow,
    /// The reference goes outside an array, or answers otherwise once it is checked.
    Unsound,
    /// A reference is too slow, too large or at odds with the other.
    TooHard,
    /// A program could not be run.
    Untried,
}

/// The references that answer grown inputs.
pub struct Vetting<'a> {
    oracle: &'a FolderOracle,
    interruptions: &'a Interruptions,
    /// The one whose answers count.
    pub reference: &'a Tool,
    pub counted: Option<Counted>,
    sanitized: Option<&'a Program>,
    second: Option<&'a Tool>,
}

impl<'a> Vetting<'a> {
    /// The two fastest references that give the stored answers, built side by side. With `counting`,
    /// a copy of the first that counts its steps is built too.
    pub fn gather(
        oracle: &'a FolderOracle,
        interruptions: &'a Interruptions,
        counting: Option<Counting>,
    ) -> Result<Self, NoTests> {
        let mut tools: Vec<_> = oracle.tools.runnable_references().collect();
        // A language's allowance says how slow it is.
        tools.sort_by_key(|tool| tool.language().map(|language| language.allow(TOOL_LIMITS).time));
        let mut sound = tools.into_iter().filter(|tool| {
            oracle.try_out(tool).inspect_err(|it| interruptions.did_without(it)).is_ok()
        });
        let first = sound.next().ok_or_else(|| NoTests(words::none_to_answer()))?;
        let is_unchecked = first.language().is_some_and(|language| UNCHECKED.contains(&language));
        let (sanitized, second, counted) = std::thread::scope(|scope| {
            let second = scope.spawn(|| sound.next().inspect(|tool| _ = tool.program()));
            let counted = scope.spawn(|| first.counted(counting?));
            let sanitized = is_unchecked.then(|| checked(oracle, first)).transpose();
            (sanitized, second.join().ok().flatten(), counted.join().ok().flatten())
        });
        for tool in [first].into_iter().chain(second) {
            tool.program().map_err(|it| NoTests::because_of(&it))?;
        }
        Ok(Self {
            oracle,
            interruptions,
            reference: first,
            counted,
            sanitized: sanitized.map_err(|_| NoTests(words::no_sanitizers()))?,
            second,
        })
    }

    /// The answer to `input`, if every reference is sure of it.
    pub fn answer(&self, input: &str) -> Result<String, Unfit> {
        let Limits { time, memory_mb } = self.oracle.limits(self.reference.language());
        let memory_mb = (memory_mb as f64 * MEMORY_SHARE) as u64;
        let limits = Limits { time: time.mul_f64(TIME_SHARE).min(LONGEST_RUN), memory_mb };
        let first = self.run(|it| self.reference.run(it), input, limits)?;
        // The reference has passed the original tests, so none of those has this many lines.
        if self.oracle.tools.is_on_the_judge && first.judged_time() > time {
            return Err(Unfit::TooHard);
        }
        if let Some(sanitized) = self.sanitized.filter(|_| first.ending != Ending::TimeLimit) {
            let run = self.run(|it| sanitized.run(it), input, SANITIZED)?;
            if run.has_overflowed() {
                return Err(Unfit::Overflow);
            }
            let is_costly = [&first, &run].iter().any(|it| COSTLY.contains(&it.ending));
            let unfit = |other| if is_costly { other } else { Unfit::Unsound };
            self.agrees(input, &first, &run).map_err(unfit)?;
        }
        let expected = self.agrees(input, &first, &first)?;
        if let Some(second) = self.second {
            let limits = self.oracle.limits(second.language());
            let limits = Limits { time: limits.time.min(2 * LONGEST_RUN), ..limits };
            let run = self.run(|it| second.run(it), input, limits)?;
            self.agrees(input, &first, &run)?;
        }
        Ok(expected)
    }

    fn run(
        &self,
        run: impl Fn(Launch) -> Result<Run, Failure>,
        input: &str,
        limits: Limits,
    ) -> Result<Run, Unfit> {
        // An overflow may be reported long before the end.
        let launch = Launch { whole_stderr: true, ..Launch::new(input.as_bytes(), limits) };
        run(launch).map_err(|failure| {
            self.interruptions.failed(&failure);
            Unfit::Untried
        })
    }

    /// The output of `first`, if both runs ended well and it makes that of `other` right.
    fn agrees(&self, input: &str, first: &Run, other: &Run) -> Result<String, Unfit> {
        let ended_well = first.ending.is_success() && other.ending.is_success();
        let expected =
            ended_well.then(|| text::decode(&first.stdout)).flatten().ok_or(Unfit::TooHard)?;
        let facts = Facts { is_grown: true, ..Facts::default() };
        let case = Case { input: input.to_owned(), expected, facts };
        let is_right = self.oracle.tools.is_right(&case, &other.stdout);
        match is_right.inspect_err(|it| self.interruptions.failed(it)) {
            Ok(true) => Ok(case.expected),
            _ => Err(Unfit::TooHard),
        }
    }
}

/// The build of `reference` that shows its faults. One that strays outside an array even on the
/// problem's own first tests has passed the judge in spite of that, so its build goes on after a stray
/// access. It must still print the same, and not overflow.
fn checked<'a>(oracle: &FolderOracle, reference: &'a Tool) -> Result<&'a Program, Failure> {
    let strict = reference.sanitized()?;
    let strays = |case: Case| {
        let run = strict.run(Launch::new(case.input.as_bytes(), SANITIZED));
        run.is_ok_and(|it| {
            it.stderr.contains("-buffer-overflow") || it.stderr.contains("out of bounds")
        })
    };
    let straying = oracle.small_cases().take(USUAL_INPUTS).flatten().map(strays).filter(|&it| it);
    if 2 * straying.count() > USUAL_INPUTS { reference.lenient() } else { Ok(strict) }
}
