//! One attempt as the history keeps it.

use std::path::Path;

use jiff::Timestamp;

use crate::base::cache;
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
        let message = judgement.compiler_message.clone().or(error);
        let message = message.map(|it| without_folders(it, solution));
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

/// A note is for others to read, and a whole path may hold the user's name.
fn without_folders(mut text: String, solution: &Path) -> String {
    let own = std::path::absolute(solution).ok().map(|it| it.with_file_name(""));
    let real = own.as_ref().and_then(|it| dunce::canonicalize(it).ok());
    for (folder, short) in
        [(own, ""), (real, ""), (cache::folder(), "…/"), (std::env::home_dir(), "~/")]
    {
        if let Some(folder) = folder.filter(|it| it.parent().is_some()) {
            text = text.replace(&*folder.join("").to_string_lossy(), short);
        }
    }
    text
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

#[test]
#[cfg(unix)]
fn a_message_loses_the_folders_of_the_solution_and_its_headers() {
    let said = "In file included from /kim/boj/a.c:1:\n/kim/boj/h.h:2: error; see /usr/include/a.h";
    let kept = "In file included from a.c:1:\nh.h:2: error; see /usr/include/a.h";
    assert_eq!(without_folders(said.to_owned(), "/kim/boj/a.c".as_ref()), kept);
}
