//! The line that `--json` prints for a solution.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use crate::failure::Failure;
use crate::judge::{Advice, Judgement, Verdict};
use crate::locale::{Locale, Text};
use crate::run::{Ending, Language};

/// The keys are a contract: add to them, and never rename one.
#[derive(Serialize)]
pub struct Record<'a> {
    problem: &'a str,
    solution: Cow<'a, str>,
    language: Option<&'static str>,
    verdict: Verdict,
    tests_run: usize,
    cpu_ms: u128,
    peak_kib: u64,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<&'static str>,
    advice: Option<&'static str>,
    /// The compiler's words, or the end of a crash's standard error.
    message: Option<&'a str>,
    seed: u64,
    /// The name of the first test that failed.
    test: Option<&'a str>,
    /// How the run on the counterexample ended, unless it was stopped at a limit.
    exit_code: Option<i32>,
    signal: Option<i32>,
}

/// The line for a file with no verdict.
#[derive(Serialize)]
pub struct Unjudged<'a> {
    problem: Option<&'a str>,
    solution: Cow<'a, str>,
    verdict: Option<Verdict>,
    error: &'a str,
    /// Whether it was passed over as no solution to a known problem, which is no failure.
    left_out: bool,
}

impl<'a> Unjudged<'a> {
    pub fn left_out(solution: &'a Path, why: &'a Text) -> Self {
        let (solution, error) = (solution.to_string_lossy(), why.get(Locale::English));
        Self { problem: None, solution, verdict: None, error, left_out: true }
    }

    pub fn failed(problem: Option<&'a str>, solution: &'a Path, failure: &'a Failure) -> Self {
        Self { problem, left_out: false, ..Self::left_out(solution, &failure.cause) }
    }
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: Cow<'a, str>,
    /// The input that it was shrunk from, if no validator could vouch for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    original: Option<&'a str>,
}

impl<'a> Record<'a> {
    pub fn new(problem: &'a str, solution: &'a Path, judgement: &'a Judgement, seed: u64) -> Self {
        let attempt = judgement.counterexample();
        let crash = attempt.filter(|attempt| attempt.verdict == Verdict::RuntimeError);
        let original = judgement.finding.as_ref().and_then(|finding| finding.original.as_ref());
        let message = judgement.compiler_words.as_deref().or(crash.map(|it| &*it.run.stderr));
        let ending = attempt.map(|attempt| attempt.run.ending);
        Self {
            problem,
            solution: solution.to_string_lossy(),
            language: judgement.language.map(Language::id),
            verdict: judgement.verdict,
            tests_run: judgement.tests_run,
            cpu_ms: judgement.cpu.as_millis(),
            peak_kib: judgement.peak_kib,
            counterexample: attempt.map(|attempt| Counterexample {
                input: &attempt.case.input,
                expected: &attempt.case.expected,
                actual: attempt.output(),
                original: original.map(|attempt| &*attempt.case.input),
            }),
            mistake: judgement.mistake(),
            advice: judgement.advice.as_ref().map(Advice::id),
            message: message.filter(|message| !message.is_empty()),
            seed,
            test: judgement.failed.as_ref().map(|failed| &*failed.test),
            exit_code: if let Some(Ending::Exit(code)) = ending { Some(code) } else { None },
            signal: if let Some(Ending::Signal(number)) = ending { Some(number) } else { None },
        }
    }
}
