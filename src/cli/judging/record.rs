//! The line that `--json` prints for a solution.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use crate::judge::{Advice, Judgement, Verdict};
use crate::run::Language;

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
            message: judgement.compiler_words.as_deref().or(crash.map(|it| &*it.run.stderr)),
            seed,
        }
    }
}
