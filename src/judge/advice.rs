//! Near misses. Each is a guess that is put to the test: the solution is run as the guess would
//! have it, and must then be right on several inputs.

use std::cell::OnceCell;
use std::path::Path;

use super::trial::Trial;
use super::{Failed, Judge, Plan, Solution, Verdict, words};
use crate::failure::Result;
use crate::locale::Text;
use crate::problem::judged::{Case, Comparison, compare_text};
use crate::run::{self, Built, Ending, Language, Recipe};

/// How many of the suite's tests must bear a guess out, besides the one that failed.
const WITNESSES: usize = 7;
/// How many file names from the source are tried.
const NAMES: usize = 4;

/// Why a solution that is nearly right was rejected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It reads this file in place of standard input.
    OpensFile(String),
    /// It crashed for want of a file.
    MissesFile,
    /// It reads a number of tests ahead of the input.
    WaitsForCount,
    /// It prints the answer, and this first line of something more.
    DebugPrints(String),
    /// Only whitespace differs.
    Spacing,
    /// It is too slow under CPython, and passes every test under PyPy.
    PassesUnderPyPy,
    /// It ends well without a word.
    PrintsNothing,
}

impl Advice {
    /// Its name for programs.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OpensFile(_) | Self::MissesFile => "opens-file",
            Self::WaitsForCount => "waits-for-count",
            Self::DebugPrints(_) => "debug-prints",
            Self::Spacing => "spacing",
            Self::PassesUnderPyPy => "passes-under-pypy",
            Self::PrintsNothing => "prints-nothing",
        }
    }

    /// Whether the solution never sees its input as given, so that no input is to blame.
    pub fn misses_the_input(&self) -> bool {
        matches!(self, Self::OpensFile(_) | Self::MissesFile | Self::WaitsForCount)
    }
}

/// The near miss that explains `failed`, if there is one.
pub fn find(
    judge: Judge,
    solution: &Solution,
    plan: &Plan,
    failed: &Failed,
    progress: &dyn Fn(Text),
) -> Result<Option<Advice>> {
    let run = &failed.attempt.run;
    if run.ending == Ending::TimeLimit && !failed.small {
        let python = judge.program.language() == Some(Language::Python);
        if !python || !Language::PyPy.is_installed() {
            return Ok(None);
        }
        progress(words::trying_pypy());
        let passes = passes_under_pypy(judge, solution, plan, failed)?;
        return Ok(passes.then_some(Advice::PassesUnderPyPy));
    }
    // A guess that is right makes the solution quick, so a slow run need not be waited for.
    let quick = if failed.attempt.verdict == Verdict::TimeLimit { 10 } else { 1 };
    let judge = judge.within(judge.limits.time / quick);
    let hearing = Hearing { judge, failed, seed: plan.seed, witnesses: OnceCell::new() };
    match hearing.about_output()? {
        None if failed.first => hearing.about_input(&solution.path),
        advice => Ok(advice),
    }
}

fn passes_under_pypy(
    judge: Judge,
    solution: &Solution,
    plan: &Plan,
    failed: &Failed,
) -> Result<bool> {
    let Built::Program(program) = run::build(&solution.path, &Recipe::of(Language::PyPy))? else {
        return Ok(false);
    };
    let judge = Judge::new(judge.problem, &program, plan.overrides);
    if judge.attempt(failed.attempt.case.clone())?.verdict != Verdict::Accepted {
        return Ok(false);
    }
    let mut others = plan.tests(judge.problem, solution)?;
    others.retain(|test| test.name != failed.test);
    Ok(Trial::new(judge).run(others.into_iter(), &|_| {})?.is_none())
}

struct Hearing<'a> {
    judge: Judge<'a>,
    failed: &'a Failed,
    seed: u64,
    witnesses: OnceCell<Result<Vec<Case>>>,
}

impl Hearing<'_> {
    fn about_output(&self) -> Result<Option<Advice>> {
        let attempt = &self.failed.attempt;
        let (expected, output) = (&attempt.case.expected, attempt.output());
        if !attempt.run.ending.is_success() {
            return Ok(None);
        }
        if compare_text(expected, &attempt.run.stdout) == Comparison::Spacing {
            return Ok(Some(Advice::Spacing));
        }
        let always = |holds: &dyn Fn(&str, &str) -> bool| {
            self.on_witnesses(|case| {
                let attempt = self.judge.attempt(case.clone())?;
                Ok(attempt.verdict == Verdict::Accepted || holds(&case.expected, &attempt.output()))
            })
        };
        if same_letters(expected, &output) && always(&same_letters)? {
            return Ok(Some(Advice::Spacing));
        }
        for extra in [extra_before, extra_after, extra_lines] {
            let Some(line) = extra(expected, &output) else { continue };
            if always(&|expected, output| extra(expected, output).is_some())? {
                return Ok(Some(Advice::DebugPrints(line.to_owned())));
            }
        }
        Ok(None)
    }

    fn about_input(&self, source: &Path) -> Result<Option<Advice>> {
        for name in file_names(&std::fs::read(source).unwrap_or_default()) {
            if self.right_when_fed(|input| (Some(&name), input.to_owned()))? {
                return Ok(Some(Advice::OpensFile(name)));
            }
        }
        let run = &self.failed.attempt.run;
        let complaints = ["FileNotFound", "NoSuchFile", "ENOENT", "o such file or directory"];
        if !run.ending.is_success() && complaints.iter().any(|words| run.stderr.contains(words)) {
            // A shell says the same of a command that it cannot find.
            return Ok((run.ending != Ending::Exit(127)).then_some(Advice::MissesFile));
        }
        if self.right_when_fed(|input| (None, format!("1\n{input}")))? {
            return Ok(Some(Advice::WaitsForCount));
        }
        let silent = run.ending.is_success() && run.stdout.trim_ascii().is_empty();
        Ok(silent.then_some(Advice::PrintsNothing))
    }

    /// Whether the solution is right when `feed` turns each input into its standard input, and
    /// perhaps names a file that is to hold the same.
    fn right_when_fed<'n>(&self, feed: impl Fn(&str) -> (Option<&'n str>, String)) -> Result<bool> {
        let Judge { problem, program, limits } = self.judge;
        let right = |case: &Case| {
            let (file, input) = feed(&case.input);
            let file = file.map(|name| (name, input.as_bytes()));
            let run = program.run_with(&[], file.as_slice(), input.as_bytes(), limits)?;
            Ok(run.ending.is_success() && problem.compare(case, &run.stdout)? != Comparison::Wrong)
        };
        if !right(&self.failed.attempt.case)? {
            return Ok(false);
        }
        // It may have a mistake as well, so most of the witnesses are enough.
        let verdicts = self.witnesses()?.iter().map(right).collect::<Result<Vec<_>>>()?;
        Ok(2 * verdicts.iter().filter(|&&right| right).count() >= verdicts.len())
    }

    fn on_witnesses(&self, holds: impl Fn(&Case) -> Result<bool>) -> Result<bool> {
        let dissent = self.witnesses()?.iter().map(holds).find(|held| !matches!(held, Ok(true)));
        dissent.unwrap_or(Ok(true))
    }

    /// Small tests from all over the first half of the suite.
    fn witnesses(&self) -> Result<&[Case]> {
        let make = || {
            let mut tests = self.judge.problem.suite(self.seed)?;
            tests.retain(|test| test.small);
            let spread = tests.iter().step_by(tests.len() / (2 * WITNESSES) + 1);
            spread.take(WITNESSES).map(|test| (test.make)()).collect()
        };
        self.witnesses.get_or_init(make).as_deref().map_err(Clone::clone)
    }
}

/// The plain file names that a source quotes, such as `input.txt`.
fn file_names(source: &[u8]) -> Vec<String> {
    let source = String::from_utf8_lossy(source);
    let is_name = |name: &&str| {
        name.len() < 64
            && name.chars().all(|c| c.is_alphanumeric() || "._- ".contains(c))
            && (*name == "input" || [".txt", ".in", ".inp"].iter().any(|end| name.ends_with(end)))
    };
    let quoted = source.split(['"', '\'', '`']).map(|piece| piece.trim_start_matches("./"));
    quoted.filter(is_name).take(NAMES).map(str::to_owned).collect()
}

fn same_letters(expected: &str, output: &str) -> bool {
    let letters = |text| str::chars(text).filter(|c| !c.is_whitespace());
    letters(expected).eq(letters(output))
}

/// The first line of what comes ahead of the answer, if the output ends with the answer.
fn extra_before<'o>(expected: &str, output: &'o str) -> Option<&'o str> {
    let strip = |rest: &'o str, token| rest.trim_end().strip_suffix(token);
    let extra = expected.split_whitespace().rev().try_fold(output, strip)?;
    // `13` is not `3` after something else, and nor is `-3`.
    let apart = extra.ends_with(|c: char| c.is_whitespace() || ":=>".contains(c));
    extra.trim().lines().next().filter(|_| apart)
}

/// The first line of what follows the answer, if the output starts with the answer.
fn extra_after<'o>(expected: &str, output: &'o str) -> Option<&'o str> {
    let strip = |rest: &'o str, token| rest.trim_start().strip_prefix(token);
    let extra = expected.split_whitespace().try_fold(output, strip)?;
    extra.trim().lines().next().filter(|_| extra.starts_with(char::is_whitespace))
}

/// The first line that is no part of the answer, if the answer's lines are all there in order.
fn extra_lines<'o>(expected: &str, output: &'o str) -> Option<&'o str> {
    let mut wanted = expected.lines().map(str::trim).peekable();
    let lines = output.lines().map(str::trim).filter(|line| !line.is_empty());
    let extra: Vec<_> = lines.filter(|line| wanted.next_if_eq(line).is_none()).collect();
    // Among many bare numbers one is bound to be the answer.
    let by_chance = extra.iter().any(|line| line.parse::<i64>().is_ok());
    extra.first().copied().filter(|_| wanted.next().is_none() && !by_chance)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extra_output_is_found_before_after_and_between_the_answers_lines() {
        assert_eq!(extra_before("1 2\n", "n=3\nm=4\n1 2\n"), Some("n=3"));
        assert_eq!(extra_before("3\n", "answer:3"), Some("answer:"));
        assert_eq!(extra_after("1 2\n", "1 2\n0.3 s\n"), Some("0.3 s"));
        assert_eq!(extra_lines("O.\n..\n", "O.\nrow 1\n..\nrow 2\n"), Some("row 1"));
    }

    #[test]
    fn another_number_is_not_the_answer_with_something_more() {
        for output in ["13\n", "-3\n", "31\n", "3\n", "1\n3\n2\n"] {
            for extra in [extra_before, extra_after, extra_lines] {
                assert_eq!(extra("3\n", output), None, "{output:?}");
            }
        }
    }

    #[test]
    fn only_plain_file_names_are_taken_from_a_source() {
        let source = r#"open("./input.txt"); open('입력.in'); open("../up.txt"); print("a b")"#;
        assert_eq!(file_names(source.as_bytes()), ["input.txt", "입력.in"]);
    }
}
