//! A report as people read it in a terminal, in three parts that are printed as they are known.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::markup::indented;
use super::style::{self, BAD, CODE, FAINT, GOOD};
use super::{code, columns, words};
use crate::base::locale::Text;
use crate::base::typeset::{one_line, printable, shortened, wrap};
use crate::judge::Verdict;
use crate::render::prose::{self, Section, tally};
use crate::report::Report;

const HINT: Style = CODE.bold();

/// How much of a compiler's message is shown.
const COMPILER_LINES: usize = 30;
const QUOTE_WIDTH: usize = 160;

/// What a report's text is fitted to.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The room for prose.
    pub width: usize,
    /// The flags that it may suggest.
    pub open_flags: &'a [String],
}

/// The first part of a report: the verdict, and under it a line for each plain fact.
pub fn verdict(report: &Report, view: View) -> String {
    let verdict = report.judgement.verdict;
    let (style, sign) = (style::of_verdict(verdict).bold(), prose::sign(verdict));
    let name = one_line(&report.solution.to_string_lossy());
    let head = format!("{style}{sign} {}{style:#}: {name}\n", verdict.name().local());
    head + &facts(report, prose::facts(&report.judgement), view)
}

/// The second part.
pub fn diagnosis(report: &Report, view: View) -> String {
    let message = report.judgement.compiler_message.as_deref().map(compiler_message);
    facts(report, prose::later_facts(report), view)
        + &message.map(|it| format!("\n{it}")).unwrap_or_default()
        + &sections(prose::diagnosis(report), view)
}

/// The last part: the lines to look at. `again` is the command that checks the same solution.
pub fn lines(report: &Report, again: &str, view: View) -> String {
    sections(prose::lines(report, Some(again), report.fixed_copy.as_deref()), view)
}

/// Only what an unconfirmed verdict lacks is long enough to be wrapped.
fn facts(Report { judgement, .. }: &Report, facts: Vec<Text>, view: View) -> String {
    let line = |fact: &Text| match printable(fact.with_tips(view.open_flags).local()) {
        text if text.is_empty() => text,
        text if judgement.lacks.as_ref() == Some(fact) => {
            indented(&wrapped(&text, view.width.saturating_sub(2)))
        }
        text => format!("  {text}\n"),
    };
    facts.iter().filter(|_| judgement.verdict != Verdict::CompileError).map(line).collect()
}

/// Each comes after a blank line.
fn sections(sections: Vec<Section>, View { width, open_flags }: View) -> String {
    let said = |text: Text| printable(text.with_tips(open_flags).local());
    let drawn = |section: Section| match section {
        Section::Quotation(title, lines) => {
            format!("{}\n{}", title.local(), quote(lines.iter().flat_map(|text| text.split('\n'))))
        }
        Section::Run(title, attempt) => columns::attempt(&title, attempt),
        Section::Paragraph(text) => wrapped(&said(text), width),
        Section::Advice(text) => advice(&text.with_tips(open_flags)),
        Section::Commands(commands) => commands.into_iter().map(command).collect(),
        Section::Pointer(place, sentence, row) => {
            // The place is kept out of the wrapping, which would break a path at its spaces.
            let room = "-".repeat(place.width());
            let text = wrapped(&format!("{room} {}", said(sentence)), width);
            format!("{HINT}{place}{HINT:#}{}{}", &text[room.len()..], code::rows(&[row], width))
        }
        Section::Change(title, rows) => format!("{}\n{}", title.local(), code::rows(&rows, width)),
    };
    sections.into_iter().flat_map(|it| ["\n".to_owned(), drawn(it)]).collect()
}

/// The last line of a check of several solutions.
pub fn summary(accepted: usize, judged: usize, solutions: usize) -> String {
    let style = if accepted == solutions { GOOD } else { BAD };
    format!("{style}{}{style:#}\n", tally(accepted, judged, solutions - judged, 0))
}

/// The start of the compiler's message: later errors mostly follow from the first.
pub(super) fn compiler_message(text: &str) -> String {
    start_of(text.trim_end(), COMPILER_LINES)
}

/// The first lines of a text as a quotation, and how many more there are.
pub(super) fn start_of(text: &str, lines: usize) -> String {
    let mut shown = quote(text.lines().take(lines));
    let more = text.lines().count().saturating_sub(lines);
    if more > 0 {
        shown += &format!("  {FAINT}{}{FAINT:#}\n", words::more_lines(more).local());
    }
    shown
}

fn quote<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let line = |line| format!("  {FAINT}│{FAINT:#} {}\n", shortened(&printable(line), QUOTE_WIDTH));
    lines.map(line).collect()
}

pub(super) fn advice(advice: &Text) -> String {
    let text = printable(advice.local()).replace('\n', "\n  ");
    format!("{HINT}{}{HINT:#}: {text}\n", words::advice().local())
}

fn command((label, command): (Text, String)) -> String {
    format!("{}\n  {CODE}{command}{CODE:#}\n", label.local())
}

/// `text` in lines that fit the screen. An indented line is left as it is.
fn wrapped(text: &str, columns: usize) -> String {
    let lines = text.lines().flat_map(|line| match line.starts_with(' ') {
        true => vec![line.to_owned()],
        false => wrap(line, columns, UnicodeWidthStr::width),
    });
    lines.map(|line| line + "\n").collect()
}

#[test]
fn prose_is_wrapped_by_its_width_on_screen_and_tables_are_not() {
    let (hangul, row) = ("가나다라마바사아자차 ".repeat(4), format!("  {}", "1 ".repeat(50)));
    let lines = wrapped(&format!("{}\n{row}", hangul.trim_end()), 80);
    assert_eq!(lines.lines().map(UnicodeWidthStr::width).collect::<Vec<_>>(), [62, 20, 102]);
}
