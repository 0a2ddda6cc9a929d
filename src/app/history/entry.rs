//! One attempt as the history keeps it.

use jiff::Timestamp;

use crate::base::locale::Text;
use crate::judge::{Attempt, Verdict};
use crate::report::Report;
use crate::run::Language;

/// Of an input, an output or a message, only this much is kept.
const KEPT_BYTES: usize = 4 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The problem's [key](crate::app::catalog::Opened::key).
    pub problem: String,
    /// When it was first checked.
    pub at: Timestamp,
    /// The file's name, without its folder.
    pub file: String,
    pub language: Option<Language>,
    pub source: String,
    pub verdict: Verdict,
    pub cpu_ms: u32,
    pub peak_kib: u32,
    pub counterexample: Option<Counterexample>,
    /// The id of the proved cause.
    pub cause: Option<String>,
    /// The lines of that cause.
    pub lines: Vec<usize>,
    /// Paragraphs, with a blank line between them. Indented lines make a table.
    pub reason: Text,
    /// The compiler's words, or the error of a crash.
    pub message: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Counterexample {
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// Whether any of the three is only the start of a longer text.
    pub is_cut: bool,
}

impl Entry {
    pub(super) fn new(problem: String, source: &str, report: &Report, reason: Text) -> Self {
        let Report { judgement, solution, .. } = report;
        let file = solution.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // A shrunk input that no validator has seen may not be legal.
        let original = report.diagnosis.shrunk.as_ref().and_then(|it| it.original.as_ref());
        let failure = original.or(report.counterexample());
        let crash = failure.filter(|it| it.verdict == Verdict::RuntimeError);
        let error = crash.and_then(|it| it.run.crash.as_ref()).map(|it| it.error.join("\n"));
        // A note is for others to read, and a path may name the home folder.
        let without_folder = |text: String| text.replace(&*solution.to_string_lossy(), &file);
        let message = judgement.compiler_message.clone().or(error).map(without_folder);
        let cause = report.cause();
        Self {
            problem,
            at: Timestamp::now(),
            language: judgement.language,
            source: source.to_owned(),
            verdict: judgement.verdict,
            cpu_ms: judgement.tally.cpu.as_micros().div_ceil(1000).try_into().unwrap_or(u32::MAX),
            peak_kib: judgement.tally.peak_kib.try_into().unwrap_or(u32::MAX),
            counterexample: failure.map(Counterexample::of),
            cause: cause.as_ref().map(|it| it.id.to_owned()),
            lines: cause.map(|it| it.lines).unwrap_or_default(),
            reason,
            message: message.as_deref().map(start_of),
            file,
        }
    }
}

impl Counterexample {
    fn of(attempt: &Attempt) -> Self {
        let texts = [&attempt.case.input, &attempt.case.expected, &*attempt.output()];
        let [input, expected, actual] = texts.map(start_of);
        Self { input, expected, actual, is_cut: texts.iter().any(|it| it.len() > KEPT_BYTES) }
    }
}

fn start_of(text: &str) -> String {
    let end = (0..=KEPT_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    text[..end.unwrap_or(0)].to_owned()
}

#[cfg(test)]
impl Entry {
    /// A Python attempt at the first second of 2026.
    pub fn fake(problem: &str, source: &str, verdict: Verdict) -> Self {
        Self {
            problem: problem.into(),
            at: Timestamp::from_second(1_767_225_600).unwrap(),
            file: "a.py".into(),
            language: Some(Language::Python),
            source: source.into(),
            verdict,
            cpu_ms: 12,
            peak_kib: 9000,
            counterexample: None,
            cause: None,
            lines: Vec::new(),
            reason: Text::default(),
            message: None,
        }
    }
}
