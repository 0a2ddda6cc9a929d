//! The sentences of a report, which the terminal and the page share.

mod advice;
pub mod archived;
pub mod cause;
mod code;
mod evidence;
pub mod history;
mod lines;
pub mod progress;
mod reach;
pub mod statement;
mod stderr;
pub mod trace;
pub mod words;

use std::path::Path;
use std::time::Duration;

pub use advice::advice;
pub use code::Row;
pub use lines::change;

use crate::base::locale::Text;
use crate::base::typeset::grouped;
use crate::judge::{Attempt, Judgement, Verdict};
use crate::report::Report;
use crate::run::{Ending, Language, Limits, calls};

/// One part of a report, below its facts. The terminal and the page each draw all of these.
pub enum Section<'a> {
    /// A title, and lines of the program's own, which may hold any character.
    Quotation(Text, Vec<String>),
    /// A title, and a run's input, answer and output.
    Run(Text, &'a Attempt),
    /// It may have several lines, and those that are indented make a table or a listing.
    Paragraph(Text),
    Advice(Text),
    /// Each command after its label.
    Commands(Vec<(Text, String)>),
    /// `file:line:`, which editors and terminals make a link, what is said of that line, and the line.
    Pointer(String, Text, Row),
    /// A title, and the lines of a source or an input that change.
    Change(Text, Vec<Row>),
}

/// The diagnosis, in the order that it is read: the input, when it fails, and what is known of why.
pub fn diagnosis(report: &Report) -> Vec<Section<'_>> {
    let mut sections = report.counterexample().map(stderr::quotations).unwrap_or_default();
    sections.extend(evidence::runs(report));
    sections.extend(evidence::nearest(report));
    sections.extend(evidence::paragraphs(&report.diagnosis).into_iter().map(Section::Paragraph));
    sections.extend(evidence::original(report));
    sections.extend(report.diagnosis.advice().map(advice).map(Section::Advice));
    sections
}

/// The lines to look at, and what to try. `again` is the command that checks the solution, if
/// the reader has a terminal.
/// `beside` is a mended copy for the trace to name.
pub fn lines<'a>(
    report: &'a Report,
    again: Option<&str>,
    beside: Option<&Path>,
) -> Vec<Section<'a>> {
    lines::lines(report)
        .into_iter()
        .chain(again.and_then(|it| evidence::commands(report, it, beside)))
        .collect()
}

/// The sign before a verdict's name.
pub fn sign(verdict: Verdict) -> char {
    match verdict {
        Verdict::Accepted => '✓',
        Verdict::Unconfirmed => '?',
        _ => '✗',
    }
}

/// The plain facts that stand under the verdict, a line each, and are known with it.
pub fn facts(judgement: &Judgement) -> Vec<Text> {
    let Judgement { language, limits, tally, failed, .. } = judgement;
    let tests = match failed {
        Some(failed) => words::fails_test(tally.tests, &failed.test),
        None if tally.tests == 0 => words::none_counted(),
        None if tally.tests == 1 => words::passes_one(),
        None => words::passes_all(tally.tests),
    };
    let mut facts = vec![tests];
    facts.extend(reach::sentence(judgement));
    facts.extend(judgement.lacks.clone());
    let is_disputed =
        matches!(judgement.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
    facts.extend(judgement.archived.iter().flat_map(|it| archived::sentences(it, is_disputed)));
    facts.push(usage(*language, *limits, tally.cpu, tally.peak_kib));
    let charged = (calls::time_of(tally.calls).as_millis() / 10) as f64 / 100.0;
    facts.extend((tally.calls > 0).then(|| match language {
        Some(Language::Python) => words::input_calls(grouped(tally.calls), charged),
        _ => words::write_calls(grouped(tally.calls), charged),
    }));
    facts.extend(judgement.is_near_limit.then(words::near_limit));
    facts.extend(memory_note(judgement));
    facts
}

/// The facts that follow those, which wait for the smallest failing input.
pub fn later_facts(report: &Report) -> Vec<Text> {
    let failed = &report.judgement.failed;
    let mut facts =
        Vec::from_iter(report.counterexample().and_then(|attempt| match attempt.run.ending {
            // The verdict and the figures have said it all.
            Ending::TimeLimit | Ending::MemoryLimit | Ending::Exit(0) => None,
            ending => Some(ending.describe()),
        }));
    facts.extend(report.remark.clone());
    facts.extend((failed.is_none() && report.own_inputs).then(words::own_input_only));
    facts.extend(report.mended.as_ref().map(words::saved_passes));
    // This is a tip of `--seed`, so it is not shown to a user who gave the seed.
    let seed = Text::default().tip("--seed", words::repeat_with(report.seed));
    facts.extend(report.searched.then_some(seed));
    facts
}

/// The time and the memory that were used, beside their limits.
pub fn usage(language: Option<Language>, limits: Limits, cpu: Duration, peak_kib: u64) -> Text {
    let language = language.map(|it| format!("{} · ", it.name())).unwrap_or_default();
    let time = words::time_used(seconds(cpu), seconds(limits.time));
    words::usage(language, time, words::memory_used(peak_kib.div_ceil(1024), limits.memory_mb))
}

/// Why the verdict is not what the figures for memory suggest.
fn memory_note(Judgement { verdict, language, limits, tally, .. }: &Judgement) -> Option<Text> {
    let (language, limit_mb) = ((*language)?, limits.memory_mb);
    let ceiling_mb = language.ceiling_mb(limit_mb);
    if *verdict == Verdict::MemoryLimit && tally.peak_kib <= ceiling_mb * 1024 {
        return Some(words::memory_refused());
    }
    (tally.peak_kib > limit_mb * 1024 && ceiling_mb > limit_mb)
        .then(|| words::room_for_runtime(language.name(), ceiling_mb))
}

fn seconds(time: Duration) -> String {
    (time.as_micros().div_ceil(1000) as f64 / 1000.0).to_string()
}

/// The count of solutions by what came of them.
pub fn tally(accepted: usize, judged: usize, failed: usize, left_out: usize) -> String {
    let parts = [
        (judged, words::accepted_of(accepted, judged)),
        (failed, words::failed_count(failed)),
        (left_out, words::unplaced_count(left_out)),
    ];
    let shown = parts.iter().filter(|(count, _)| *count > 0).map(|(_, text)| text.local());
    shown.collect::<Vec<_>>().join(", ")
}
