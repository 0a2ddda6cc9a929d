//! A judgement as people read it in a terminal.

use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::{columns, finding, words};
use crate::cli::judging;
use crate::cli::output::printable;
use crate::judge::{Advice, Attempt, Judgement, Plan, Solution, Verdict};
use crate::locale::Text;
use crate::run::Ending;
use crate::typeset::shortened;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HINT: Style = AnsiColor::Cyan.on_default().bold();
const FAINT: Style = Style::new().dimmed();

/// How much of a compiler's words, and of a crash's standard error, is shown.
const COMPILER_LINES: usize = 30;
const CRASH_LINES: usize = 8;
const QUOTE_WIDTH: usize = 160;

pub struct Report<'a> {
    pub plan: &'a Plan,
    pub solution: &'a Solution,
    pub judgement: &'a Judgement,
    /// Where the counterexample now is.
    pub saved: Option<&'a finding::Saved>,
    /// The command that checks this solution.
    pub again: String,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let judgement = self.judgement;
        let mut parts = vec![self.head()];
        parts.extend(judgement.compiler_words.as_deref().map(compiler_words));
        parts.extend(judgement.counterexample().and_then(crash_words));
        parts.extend(match (&judgement.finding, &judgement.failed) {
            (Some(found), _) => Some(finding::report(found, judgement.advice.is_some())),
            (None, Some(failed)) => {
                Some(columns::attempt(&words::failing_input(), &failed.attempt))
            }
            (None, None) => None,
        });
        parts.extend(judgement.advice.as_ref().map(advice));
        parts.extend(self.saved.map(|saved| finding::commands(saved, &printable(&self.again))));
        parts.join("\n")
    }

    /// The verdict, and under it a line for each plain fact.
    fn head(&self) -> String {
        let verdict = self.judgement.verdict;
        let (style, mark) = if verdict == Verdict::Accepted { (GOOD, '✓') } else { (BAD, '✗') };
        let name = printable(&self.solution.path.to_string_lossy());
        let mut head = format!("{style}{mark} {}{style:#}: {name}\n", verdict.name().local());
        if verdict != Verdict::CompileError {
            head.extend(self.facts().iter().map(|fact| format!("  {}\n", printable(fact.local()))));
        }
        head
    }

    pub fn facts(&self) -> Vec<Text> {
        let Self { plan, solution, judgement, .. } = self;
        let Judgement { tests_run, limits, .. } = judgement;
        let tests = match &judgement.failed {
            Some(failed) => words::fails_test(tests_run, &failed.test),
            None if *tests_run == 1 => words::passes_one(),
            None => words::passes_all(tests_run),
        };
        let language = judgement.language.map(|it| format!("{} · ", it.name())).unwrap_or_default();
        let time = words::time_used(seconds(judgement.cpu), seconds(limits.time));
        let memory = words::memory_used(judgement.peak_kib.div_ceil(1024), limits.memory_mb);
        let mut facts = vec![tests, words::usage(language, time, memory)];

        facts.extend(judgement.counterexample().and_then(|attempt| self.ending(attempt)));
        if judgement.failed.is_none() && !plan.inputs.is_empty() {
            facts.push(words::own_input_only());
        }
        if let Some((name, _)) = &solution.saved {
            let failed_again = judgement.failed.as_ref().is_some_and(|failed| failed.first);
            facts.extend((!failed_again).then(|| words::saved_passes(name)));
        }
        facts.extend(plan.search.map(|_| words::repeat_with(plan.seed)));
        facts
    }

    /// Why a run did not end well.
    fn ending(&self, attempt: &Attempt) -> Option<Text> {
        let ending = attempt.run.ending;
        match ending {
            // The verdict and the figures have said it all.
            Ending::TimeLimit | Ending::MemoryLimit => None,
            _ => (!ending.is_success()).then(|| ending.describe()),
        }
    }
}

/// The last line of a check of several solutions.
pub fn summary(accepted: usize, judged: usize, solutions: usize) -> String {
    let style = if accepted == solutions { GOOD } else { BAD };
    let parts = judging::tally(accepted, judged, solutions - judged);
    format!("{style}{}{style:#}\n", Vec::from_iter(parts.iter().map(Text::local)).join(", "))
}

fn seconds(time: Duration) -> String {
    (time.as_micros().div_ceil(1000) as f64 / 1000.0).to_string()
}

/// The start of the compiler's words: later errors mostly follow from the first.
fn compiler_words(text: &str) -> String {
    let mut shown = quote(text.trim_end().lines().take(COMPILER_LINES));
    let more = text.trim_end().lines().count().saturating_sub(COMPILER_LINES);
    if more > 0 {
        shown += &format!("  {FAINT}{}{FAINT:#}\n", words::more_lines(more).local());
    }
    shown
}

/// The end of a crash's standard error, and nothing for any other run.
pub fn crash_lines(attempt: &Attempt) -> Vec<&str> {
    let words = if attempt.verdict == Verdict::RuntimeError { &attempt.run.stderr } else { "" };
    let mut lines: Vec<_> = words.trim_end().lines().collect();
    lines.split_off(lines.len().saturating_sub(CRASH_LINES))
}

fn crash_words(attempt: &Attempt) -> Option<String> {
    let end = crash_lines(attempt);
    (!end.is_empty())
        .then(|| format!("{}\n{}", words::standard_error().local(), quote(end.iter().copied())))
}

fn quote<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let line = |line| format!("  {FAINT}│{FAINT:#} {}\n", shortened(&printable(line), QUOTE_WIDTH));
    lines.map(line).collect()
}

pub fn advice_text(advice: &Advice) -> Text {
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

fn advice(advice: &Advice) -> String {
    let text = printable(advice_text(advice).local()).replace('\n', "\n  ");
    format!("{HINT}{}{HINT:#}: {text}\n", words::advice().local())
}
