//! All that is known of a solution once it has been judged.

use std::time::Duration;

use super::finding::Finding;
use super::trial::Tally;
use super::{Advice, Attempt, Judge, Verdict};
use crate::run::{Language, Limits};

/// A solution's verdict, and the evidence for it.
pub struct Judgement {
    pub verdict: Verdict,
    /// None for a command of the user's own.
    pub language: Option<Language>,
    pub limits: Limits,
    /// The tests up to and including the one that failed.
    pub tests_run: usize,
    /// The most that any one test took.
    pub cpu: Duration,
    pub peak_kib: u64,
    /// Why the build was refused.
    pub compiler_words: Option<String>,
    pub failed: Option<Failed>,
    pub advice: Option<Advice>,
    pub finding: Option<Finding>,
}

/// The first test that a solution failed.
pub struct Failed {
    pub test: String,
    pub kind: Option<&'static str>,
    /// Whether the test is one that any fair solution answers at once.
    pub small: bool,
    /// Whether no test passed before it.
    pub first: bool,
    pub attempt: Attempt,
}

impl Judgement {
    pub(super) fn refused(language: Option<Language>, limits: Limits, words: String) -> Self {
        let untested = Self::new(Verdict::CompileError, language, limits, Tally::default());
        Self { compiler_words: Some(words), ..untested }
    }

    pub(super) fn tested(judge: Judge, tally: Tally, failed: Option<Failed>) -> Self {
        let verdict = failed.as_ref().map_or(Verdict::Accepted, |failed| failed.attempt.verdict);
        Self { failed, ..Self::new(verdict, judge.program.language(), judge.limits, tally) }
    }

    fn new(verdict: Verdict, language: Option<Language>, limits: Limits, tally: Tally) -> Self {
        Self {
            verdict,
            language,
            limits,
            tests_run: tally.tests,
            cpu: tally.cpu,
            peak_kib: tally.peak_kib,
            compiler_words: None,
            failed: None,
            advice: None,
            finding: None,
        }
    }

    /// The smallest failing run that is known.
    pub fn counterexample(&self) -> Option<&Attempt> {
        let shrunk = self.finding.as_ref().map(|finding| &finding.smallest);
        shrunk.or(self.failed.as_ref().map(|failed| &failed.attempt))
    }

    /// The id of the mistake that the evidence singles out.
    pub fn mistake(&self) -> Option<&'static str> {
        self.finding.as_ref()?.mistake()
    }
}
