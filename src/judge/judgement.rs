//! A solution's verdict, and what it rests on.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Attempt, Verdict};
use crate::base::locale::Text;
use crate::problem::{ArchivedReferences, Reach};
use crate::run::{Language, Limits};

#[derive(Serialize, Deserialize)]
pub struct Judgement {
    pub verdict: Verdict,
    /// None for a command of the user's own.
    pub language: Option<Language>,
    pub limits: Limits,
    /// The tests up to and including the one that failed.
    pub tally: Tally,
    /// Why the build was refused.
    pub compiler_message: Option<String>,
    pub failed: Option<Failed>,
    /// How far the tests go. None if the user's own inputs replaced them, or a failure came first.
    pub reach: Option<Reach>,
    /// Whether it passed with so little time to spare that the original judge may reject it.
    pub is_near_limit: bool,
    /// Why each test that could not be made or trusted was left out.
    pub skipped: Vec<Text>,
    /// What an unconfirmed verdict lacks, and what would confirm it.
    pub lacks: Option<Text>,
    /// Set if the problem has no reference of its own, and archives have solutions to it.
    pub archived: Option<ArchivedReferences>,
}

/// The tests that have counted so far, and the most that any cold run of them took.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Tally {
    pub tests: usize,
    pub cpu: Duration,
    pub peak_kib: u64,
    /// Of the [calls](crate::run::Run::calls) that the problem's judge is slow at.
    pub calls: u64,
    pub input_bytes: usize,
    /// Whether the input of that length is a grown one.
    pub is_largest_grown: bool,
}

impl Tally {
    pub(super) fn add(&mut self, Attempt { case, run, .. }: &Attempt) {
        if case.input.len() > self.input_bytes {
            (self.input_bytes, self.is_largest_grown) = (case.input.len(), case.facts.is_grown);
        }
        self.tests += 1;
        if !run.warm {
            self.cpu = self.cpu.max(run.cpu);
            self.calls = self.calls.max(run.calls);
            self.peak_kib = self.peak_kib.max(run.peak_kib);
        }
    }
}

/// The first test that a solution failed.
#[derive(Serialize, Deserialize)]
pub struct Failed {
    pub test: String,
    /// Its kind of input. Only shrinking and timing need that, so a stored report leaves it out.
    #[serde(skip)]
    pub kind: Option<&'static str>,
    /// Whether the test is one that any fair solution answers at once.
    pub small: bool,
    /// Whether no test passed before it.
    pub first: bool,
    pub attempt: Attempt,
}

impl Failed {
    /// Whether monun made the test from the validator's bounds.
    pub fn is_grown(&self) -> bool {
        self.attempt.case.facts.is_grown
    }
}

impl Judgement {
    pub(super) fn new(verdict: Verdict, language: Option<Language>, limits: Limits) -> Self {
        let (tally, compiler_message, failed, reach, skipped, lacks, archived) = Default::default();
        Self {
            verdict,
            language,
            limits,
            tally,
            compiler_message,
            failed,
            reach,
            is_near_limit: false,
            skipped,
            lacks,
            archived,
        }
    }

    pub fn refused(language: Option<Language>, limits: Limits, message: String) -> Self {
        let compiler_message = Some(message);
        Self { compiler_message, ..Self::new(Verdict::CompileError, language, limits) }
    }

    /// The same, but unconfirmed if it was accepted and `lacks` something.
    pub fn unless(self, lacks: Option<Text>) -> Self {
        match lacks.is_some() && self.verdict == Verdict::Accepted {
            true => Self { verdict: Verdict::Unconfirmed, lacks, ..self },
            false => self,
        }
    }

    /// Says that tests were left out, if any were.
    pub fn warning(&self) -> Option<Text> {
        self.skipped.first().map(|first| super::words::skipped(self.skipped.len(), first))
    }
}
