//! Users' text with its spacing kept: the part around the first difference, with line numbers.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::words;
use crate::base::locale::Text;
use crate::base::typeset::{grouped, printable};
use crate::judge::Attempt;
use crate::render::differences::{Spot, compared};
use crate::render::prose::{Row, words as labels};

/// A listing holds any answer to a built-in problem whole, and any field of bombs.
const LINES: usize = 250;
const LINE_LENGTH: usize = 400;
/// The lines and the characters that are kept ahead of a difference that lies past those.
const CONTEXT: usize = 20;

/// A message, from its start.
pub fn plain(name: Text, text: &str) -> Markup {
    html! { div.listings { (Listing::new(text).under(name)) } }
}

/// The same for one without columns to keep, whose long lines are folded.
pub fn folded(name: Text, text: &str) -> Markup {
    html! { div.listings.folded { (Listing::new(text).under(name)) } }
}

/// Texts side by side, each under its name.
pub fn beside(texts: &[(Text, &str)]) -> Markup {
    html! { div.listings.run { @for (name, text) in texts { (Listing::new(text).under(name.clone())) } } }
}

/// Source lines, with their changes marked.
pub fn code(rows: &[Row]) -> Markup {
    let digits = rows.iter().filter_map(|row| row.line).max().unwrap_or(0).to_string().len();
    html! {
        pre.code style={ "--digits:" (digits) } {
            @for Row { mark, line, code } in rows {
                span.removed[*mark == '-'].added[*mark == '+']
                    data-line=(line.map_or(String::new(), |it| it.to_string())) {
                    @if rows.iter().any(|row| row.mark != ' ') { b { (mark) " " } }
                    code { @for (text, is_changed) in code { @if *is_changed { mark { (text) } } @else { (text) } } }
                }
            }
        }
    }
}

/// A run's input, the answer and the output.
pub fn of_run(attempt: &Attempt) -> Markup {
    let (case, (output, [wanted, given], first)) = (&attempt.case, compared(attempt));
    let numbered = |text, marks: BTreeSet<Spot>, other: Option<Spot>| Listing {
        first: marks.first().copied().or(other),
        text,
        marks,
        is_numbered: true,
        is_whole: true,
    };
    let nothing = labels::nothing();
    let yours = match output.trim() {
        "" => Listing::new(nothing.local()),
        _ => Listing { is_whole: attempt.is_output_whole(), ..numbered(&output, given, first) },
    };
    html! {
        @if let Some((line, column)) = first {
            p.note { (words::first_difference(line + 1, column + 1)) }
        }
        div.listings.run {
            (numbered(&case.input, BTreeSet::new(), None).under(labels::input()))
            (numbered(&case.expected, wanted, first).under(labels::expected()))
            (yours.under(labels::yours()))
        }
    }
}

struct Listing<'a> {
    text: &'a str,
    marks: BTreeSet<Spot>,
    /// The spot that it opens on, which may be past its end.
    first: Option<Spot>,
    is_numbered: bool,
    /// False if `text` is only the start of a far longer output.
    is_whole: bool,
}

impl<'a> Listing<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, marks: BTreeSet::new(), first: None, is_numbered: false, is_whole: true }
    }

    /// The listing under its name, which says so if lines are left out.
    fn under(&self, name: Text) -> Markup {
        let count = self.text.lines().count();
        let first = self.first.map(|(row, column)| (row.min(count.saturating_sub(1)), column));
        let start = |at: usize, room: usize| if at < room { 0 } else { at - CONTEXT };
        let (top, left) =
            first.map_or((0, 0), |(row, column)| (start(row, LINES), start(column, LINE_LENGTH)));
        let end = count.min(top + LINES);
        let [from, to, all] = [top + 1, end, count].map(|number| grouped(number as u64));
        let name = match self.is_whole {
            false => words::start_of_flood(name, from, to),
            true if end - top < count => words::some_lines(name, from, to, all),
            true => name,
        };
        html! {
            figure {
                figcaption { (name) }
                pre tabindex="0" style={ "--digits:" (end.to_string().len()) } {
                    @for (row, line) in self.text.lines().enumerate().take(end).skip(top) {
                        span.first[first.is_some_and(|first| first.0 == row)]
                            data-line=[self.is_numbered.then_some(row + 1)] {
                            (self.line(row, line, left)) "\n"
                        }
                    }
                }
                p.note.more hidden { (words::scroll_for_more()) }
            }
        }
    }

    /// The part of a line from `left` on, with an ellipsis where it is cut.
    fn line(&self, row: usize, line: &str, left: usize) -> Markup {
        let mut rest = line.chars().enumerate().skip(left);
        let marked = |(column, letter)| (letter, self.marks.contains(&(row, column)));
        let letters: Vec<_> = rest.by_ref().take(LINE_LENGTH).map(marked).collect();
        html! {
            @if left > 0 && !line.is_empty() { "…" }
            @for run in letters.chunk_by(|a, b| a.1 == b.1) {
                @let text = printable(&run.iter().map(|(letter, _)| letter).collect::<String>());
                @if run[0].1 { mark { (text) } } @else { (text) }
            }
            @if rest.next().is_some() { "…" }
        }
    }
}
