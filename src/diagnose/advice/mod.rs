//! Advice for a solution that is nearly right. Each piece is a guess that is tested: the solution
//! is run with the suspected cause removed, and must then do better. A wrong program can pass such a
//! run by luck, so there is also a control run, whose result only a true guess predicts.

mod invisible;
mod pitfalls;
mod rebuilt;
mod rewrites;
mod signs;

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use invisible::Invisible;
use signs::{EXTRAS, file_names, same_letters};

use super::{Rejected, shares};
use crate::base::failure::Result;
use crate::judge::{Attempt, Failed, Judge, Verdict};
use crate::problem::{Case, Comparison, Problem, compare_text};
use crate::run::{Ending, Language, Run};
use crate::source::{Outside, Source};

/// How many of the suite's tests must confirm a guess, besides the one that failed.
const OTHER_CASES: usize = 7;
/// How often an experiment and its control are repeated.
const REPEATS: usize = 4;

/// Why a solution that is nearly right was rejected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// It reads this file in place of standard input.
    OpensFile(String),
    /// It crashed for want of a file.
    MissesFile,
    /// It reads a number of tests ahead of the input.
    WaitsForCount,
    /// It prints the answer, and this first line of something more.
    DebugPrints(String),
    /// It prints the answer, and ends by itself with another exit code than 0.
    ExitCode,
    /// It unties C++'s streams from C's, and then uses both.
    MixesStreams,
    /// The JVM finds no method to start it by.
    NoMain,
    /// Its source is blank.
    EmptyFile,
    /// Its build fails on this name, which only Microsoft's compiler has.
    VisualStudio(String),
    /// Its code has a character that cannot be seen, on a line that is refused.
    InvisibleSpace(Invisible),
    /// Only whitespace differs.
    Spacing,
    /// It is too slow under CPython, and passes every test under PyPy.
    PassesUnderPyPy,
    /// It ends normally, and prints nothing.
    PrintsNothing,
    /// It meets Python's recursion limit, and passes the test under a higher one.
    RecursionLimit,
    /// Its global arrays take this many MB, which is over the limit.
    LargeArrays(u64),
    /// It is too slow, and passes the test in this time with faster input, output or both. It is
    /// then too slow on no other test.
    SlowIo {
        language: Language,
        input: bool,
        output: bool,
        faster_time: Duration,
        passes_all: bool,
    },
}

impl Advice {
    /// False if it only says what was seen, so that the reason is still to be found.
    pub fn is_a_reason(&self) -> bool {
        *self != Self::PrintsNothing
    }

    /// Whether its cause may lie on one line, which it does not name.
    pub fn may_be_on_one_line(&self) -> bool {
        matches!(self, Self::DebugPrints(_) | Self::ExitCode | Self::Spacing | Self::PrintsNothing)
    }

    /// Its name for programs.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OpensFile(_) | Self::MissesFile => "opens-file",
            Self::NoMain => "no-main",
            Self::WaitsForCount => "waits-for-count",
            Self::DebugPrints(_) => "debug-prints",
            Self::ExitCode => "exit-code",
            Self::MixesStreams => "mixes-streams",
            Self::EmptyFile => "empty-file",
            Self::VisualStudio(_) => "visual-studio-only",
            Self::InvisibleSpace(_) => "invisible-space",
            Self::Spacing => "spacing",
            Self::PassesUnderPyPy => "passes-under-pypy",
            Self::PrintsNothing => "prints-nothing",
            Self::RecursionLimit => "recursion-limit",
            Self::LargeArrays(_) => "large-arrays",
            Self::SlowIo { .. } => "slow-io",
        }
    }

    /// The advice as it holds of `attempt`, the run that will be shown, which may not be the one
    /// that it was drawn from. There is none if that run contradicts it.
    pub(super) fn restated(self, problem: &dyn Problem, attempt: &Attempt) -> Option<Self> {
        let (expected, output) = (&attempt.case.expected, attempt.output());
        let holds = match self {
            Self::DebugPrints(_) => {
                let line = EXTRAS.iter().find_map(|extra| extra(expected, &output))?;
                return Some(Self::DebugPrints(line.to_owned()));
            }
            Self::Spacing => same_letters(expected, &output),
            Self::ExitCode => is_right_and_quiet(problem, attempt).unwrap_or(false),
            Self::PrintsNothing => is_silent(&attempt.run),
            // These speak of the source, and quote no run.
            _ => true,
        };
        holds.then_some(self)
    }

    /// Whether the solution fails before it sees its input as given, so that no input is to blame.
    pub fn misses_the_input(&self) -> bool {
        matches!(
            self,
            Self::OpensFile(_)
                | Self::MissesFile
                | Self::WaitsForCount
                | Self::NoMain
                | Self::EmptyFile
                | Self::InvisibleSpace(_)
                | Self::LargeArrays(_)
        )
    }
}

/// What explains a build that was refused with this message.
pub fn about_build(source: &Source, language: Option<Language>, said: &str) -> Option<Advice> {
    let is_blamed = |line| invisible::names_line(said, line);
    let invisible = || invisible::find(language?, source.text().ok()?, is_blamed);
    about_source(source)
        .or_else(|| invisible().map(Advice::InvisibleSpace))
        .or_else(|| signs::visual_studio_name(said).map(|name| Advice::VisualStudio(name.into())))
}

/// The first name like `input.txt` that the source quotes.
pub fn quoted_file(source: &Source) -> Option<String> {
    signs::file_names(source.text().ok()?).into_iter().next()
}

fn about_source(source: &Source) -> Option<Advice> {
    source.text().is_ok_and(|text| text.trim().is_empty()).then_some(Advice::EmptyFile)
}

/// The advice that explains the failed test, if there is one.
pub fn find(rejected: Rejected) -> Result<Option<Advice>> {
    let Rejected { judge, solution, plan, failed, .. } = rejected;
    if let Some(advice) =
        about_source(&solution.source).or(judge.excess_globals.map(Advice::LargeArrays))
    {
        return Ok(Some(advice));
    }
    if let Some(advice) = pitfalls::find(rejected)? {
        return Ok(Some(advice));
    }
    let busy = failed.attempt.run.ending == Ending::TimeLimit;
    let is_cpp = judge.language() == Some(Language::Cpp);
    if is_cpp && !busy && rebuilt::passes_in_sync(rejected)? {
        return Ok(Some(Advice::MixesStreams));
    }
    // A guess that is right makes the solution quick, so a slow run need not be waited for.
    let judge = match failed.attempt.verdict {
        Verdict::TimeLimit => judge.within(shares::ADVICE_AFTER_TIMEOUT.of(judge.limits.time)),
        _ => judge,
    };
    let experiments = Experiments { judge, failed, seed: plan.seed, other_cases: OnceCell::new() };
    match experiments.about_output()? {
        None if failed.first => experiments.about_input(rejected),
        advice => Ok(advice),
    }
}

/// Whether the run is right in all but its exit code. A message on standard error shows a real crash.
fn is_right_and_quiet(problem: &dyn Problem, Attempt { case, run, .. }: &Attempt) -> Result<bool> {
    let is_quiet = matches!(run.ending, Ending::Exit(_)) && run.stderr.is_empty();
    Ok(is_quiet && problem.oracle().compare(case, &run.stdout)? == Comparison::Right)
}

/// Whether an outcome comes every time, as it would not from a program that fails by chance.
fn repeatedly(holds: impl Fn() -> Result<bool>) -> Result<bool> {
    all((0..REPEATS).map(|_| holds()))
}

fn all(mut outcomes: impl Iterator<Item = Result<bool>>) -> Result<bool> {
    outcomes.find(|held| !matches!(held, Ok(true))).unwrap_or(Ok(true))
}

fn is_silent(run: &Run) -> bool {
    run.ending.is_success() && run.stdout.trim_ascii().is_empty()
}

/// Runs of the solution that test a guess about `failed`.
struct Experiments<'a> {
    judge: Judge<'a>,
    failed: &'a Failed,
    seed: u64,
    other_cases: OnceCell<Vec<Case>>,
}

impl Experiments<'_> {
    fn about_output(&self) -> Result<Option<Advice>> {
        let attempt = &self.failed.attempt;
        let (expected, output) = (&attempt.case.expected, attempt.output());
        if !attempt.run.ending.is_success() {
            return Ok(self.only_exits_badly()?.then_some(Advice::ExitCode));
        }
        if compare_text(expected, &attempt.run.stdout) == Comparison::Spacing {
            return Ok(Some(Advice::Spacing));
        }
        let always = |holds: &dyn Fn(&str, &str) -> bool| {
            self.on_other_cases(|case| {
                let attempt = self.judge.attempt(case.clone())?;
                Ok(attempt.verdict == Verdict::Accepted || holds(&case.expected, &attempt.output()))
            })
        };
        if same_letters(expected, &output) && always(&same_letters)? {
            return Ok(Some(Advice::Spacing));
        }
        for extra in EXTRAS {
            let Some(line) = extra(expected, &output) else { continue };
            // A debug print shows on most tests. More output on a rare one is a wrong answer.
            let shown = Cell::new(0);
            let shows = |expected: &str, output: &str| {
                shown.set(shown.get() + 1);
                extra(expected, output).is_some()
            };
            if always(&shows)? && 2 * shown.get() >= self.other_cases().len() {
                return Ok(Some(Advice::DebugPrints(line.to_owned())));
            }
        }
        Ok(None)
    }

    fn only_exits_badly(&self) -> Result<bool> {
        let is_right = |attempt: &Attempt| is_right_and_quiet(self.judge.problem, attempt);
        Ok(is_right(&self.failed.attempt)?
            && self.on_other_cases(|case| is_right(&self.judge.attempt(case.clone())?))?)
    }

    fn about_input(&self, rejected: Rejected) -> Result<Option<Advice>> {
        let mut names = file_names(rejected.solution.source.text().unwrap_or_default());
        // Finding the file may switch on code that is meant for the learner's own machine.
        if !names.is_empty() && rejected.dialect().is_some() {
            let is_safe = rejected.parse().is_some_and(|it| Outside::of(&it).only_opens_files());
            names.retain(|_| is_safe);
        }
        for name in names {
            if self.reads_file(&name)? {
                return Ok(Some(Advice::OpensFile(name)));
            }
        }
        let run = &self.failed.attempt.run;
        let complaints = ["FileNotFound", "NoSuchFile", "ENOENT", "o such file or directory"];
        if !run.ending.is_success() && complaints.iter().any(|words| run.stderr.contains(words)) {
            // A shell says the same of a command that it cannot find.
            return Ok((run.ending != Ending::Exit(127)).then_some(Advice::MissesFile));
        }
        if self.waits_for_count()? {
            return Ok(Some(Advice::WaitsForCount));
        }
        Ok(is_silent(run).then_some(Advice::PrintsNothing))
    }

    /// Whether the solution prints one thing whenever this file holds the input, and never without. It
    /// need not be right then, for it may have a mistake as well.
    fn reads_file(&self, name: &str) -> Result<bool> {
        let Attempt { case, run: without, .. } = &self.failed.attempt;
        let with = || self.judge.run(&case.input, &[(name, case.input.as_bytes())]);
        let first = with()?;
        let changed = first.ending.is_success() && first.stdout != without.stdout;
        let holds = || {
            Ok(self.judge.run(&case.input, &[])?.stdout != first.stdout
                && with()?.stdout == first.stdout)
        };
        Ok(changed && repeatedly(holds)?)
    }

    fn waits_for_count(&self) -> Result<bool> {
        let problem = self.judge.problem;
        let right = |case: &Case| -> Result<bool> {
            let run = self.judge.run(&format!("1\n{}", case.input), &[])?;
            Ok(run.ending.is_success()
                && problem.oracle().compare(case, &run.stdout)? == Comparison::Right)
        };
        if !right(&self.failed.attempt.case)? || !self.obeys_count(&self.failed.attempt.case)? {
            return Ok(false);
        }
        let (other_cases, mut mended) = (self.other_cases(), Vec::new());
        for case in other_cases {
            if right(case)? && self.judge.attempt(case.clone())?.verdict != Verdict::Accepted {
                mended.push(&case.expected);
            }
        }
        // It may have a mistake as well, so most of the other cases are enough. But a program that
        // takes the 1 for its input prints one answer to all of them, which may be the usual one.
        let is_one_answer = mended.iter().all(|&it| it == mended[0]);
        let answers_differ = other_cases.iter().any(|it| it.expected != other_cases[0].expected);
        Ok(2 * mended.len() > other_cases.len() && !(is_one_answer && answers_differ))
    }

    /// Whether a count of 2 makes it go on to a second case. A program that takes the count for one
    /// more of its numbers may be mended by that, but it answers only once.
    fn obeys_count(&self, case: &Case) -> Result<bool> {
        let printed = |count: usize| -> Result<Vec<String>> {
            let cases = format!("{}\n", case.input.trim_end()).repeat(count);
            let run = self.judge.run(&format!("{count}\n{cases}"), &[])?;
            Ok(String::from_utf8_lossy(&run.stdout).split_whitespace().map(str::to_owned).collect())
        };
        let (once, twice) = (printed(1)?, printed(2)?);
        // The second answer may be wrong, for want of a reset.
        Ok(twice.len() > once.len() && twice.starts_with(&once))
    }

    fn on_other_cases(&self, holds: impl Fn(&Case) -> Result<bool>) -> Result<bool> {
        all(self.other_cases().iter().map(holds))
    }

    /// Small tests from all over the first half of the suite. A problem that cannot make them
    /// has none, and its verdict stands all the same.
    fn other_cases(&self) -> &[Case] {
        self.other_cases.get_or_init(|| {
            let mut tests = self.judge.problem.tests().suite(self.seed).unwrap_or_default();
            tests.retain(|test| test.small);
            let spread = tests.iter().step_by(tests.len() / (2 * OTHER_CASES) + 1);
            spread.take(OTHER_CASES).filter_map(|test| (test.make)().ok()).collect()
        })
    }
}
