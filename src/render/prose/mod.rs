//! The sentences of a report, which the terminal and the page share.

mod evidence;
mod reach;
pub mod words;

use std::time::Duration;

pub use evidence::paragraphs;

use crate::app::Report;
use crate::diagnose::Advice;
use crate::judge::{Attempt, Judgement, Verdict};
use crate::locale::Text;
use crate::run::Ending;
use crate::typeset::shortened;

/// How much of a crash's standard error is shown.
const CRASH_LINES: usize = 8;

/// The plain facts that stand under the verdict, a line each.
pub fn facts(report: &Report) -> Vec<Text> {
    let Judgement { language, limits, tally, failed, .. } = &report.judgement;
    let tests = match failed {
        Some(failed) => words::fails_test(tally.tests, &failed.test),
        None if tally.tests == 1 => words::passes_one(),
        None => words::passes_all(tally.tests),
    };
    let language = language.map(|it| format!("{} · ", it.name())).unwrap_or_default();
    let time = words::time_used(seconds(tally.cpu), seconds(limits.time));
    let memory = words::memory_used(tally.peak_kib.div_ceil(1024), limits.memory_mb);
    let mut facts = vec![tests];
    facts.extend(reach::sentence(&report.judgement));
    facts.push(words::usage(language, time, memory));

    facts.extend(report.counterexample().and_then(|attempt| match attempt.run.ending {
        // The verdict and the figures have said it all.
        Ending::TimeLimit | Ending::MemoryLimit | Ending::Exit(0) => None,
        ending => Some(ending.describe()),
    }));
    facts.extend(report.remark.clone());
    facts.extend((failed.is_none() && report.own_inputs).then(words::own_input_only));
    facts.extend(report.mended.as_ref().map(words::saved_passes));
    facts.extend(report.searched.then(|| words::repeat_with(report.seed)));
    facts
}

fn seconds(time: Duration) -> String {
    (time.as_micros().div_ceil(1000) as f64 / 1000.0).to_string()
}

/// The end of a crash's standard error, and nothing for any other run.
pub fn crash_lines(attempt: &Attempt) -> Vec<&str> {
    let words = if attempt.verdict == Verdict::RuntimeError { &attempt.run.stderr } else { "" };
    let mut lines: Vec<_> = words.trim_end().lines().collect();
    lines.split_off(lines.len().saturating_sub(CRASH_LINES))
}

pub fn advice(advice: &Advice) -> Text {
    match advice {
        Advice::OpensFile(name) => words::opens_file(name),
        Advice::MissesFile => words::misses_file(),
        Advice::WaitsForCount => words::waits_for_count(),
        Advice::DebugPrints(line) => words::debug_prints(shortened(line, 40)),
        Advice::ExitCode => words::exit_code(),
        Advice::MixesStreams => words::mixes_streams(),
        Advice::EmptyFile => words::empty_file(),
        Advice::VisualStudio(name) => words::visual_studio(name),
        Advice::Spacing => words::spacing(),
        Advice::PassesUnderPyPy => words::passes_under_pypy(),
        Advice::PrintsNothing => words::prints_nothing(),
    }
}

pub fn spaces_shown(output: &str) -> String {
    output.replace(' ', "·").replace('\t', "→").replace('\n', "↵\n")
}
