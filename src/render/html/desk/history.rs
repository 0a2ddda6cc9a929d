//! The history on the local page: an overview, and one problem's attempts with their note.

use maud::{Markup, html};

use super::super::{listing, report};
use super::words;
use crate::app::catalog::Catalog;
use crate::app::history::{Entry, Record, Recurring, Subject};
use crate::base::locale::Text;
use crate::base::typeset::{grouped, printable};
use crate::render::note::Note;
use crate::render::prose::{self, cause, history as said};

/// How many problems of each kind, causes, and attempts at one problem are listed.
const PROBLEMS: usize = 200;
const CAUSES: usize = 8;
const ATTEMPTS: usize = 50;

pub fn overview(records: &[Record], causes: &[Recurring], catalog: &Catalog) -> String {
    let (solved, open): (Vec<_>, Vec<_>) = records.iter().partition(|it| it.is_solved);
    let list = |title: fn(String) -> Text, records: &[&Record]| {
        html! {
            h2 { (title(grouped(records.len() as u64))) }
            ul.rows {
                @for record in records.iter().take(PROBLEMS) {
                    li { button data-past=(record.problem) {
                        span { (printable(Subject::of(&record.problem, catalog).name().local())) }
                        span.note {
                            @if !record.is_solved { (record.latest_verdict.name()) " · " }
                            (said::attempts(record.attempts)) " · " (said::date(record.latest))
                        }
                    } }
                }
            }
            @if records.len() > PROBLEMS { p.note { (said::more(grouped((records.len() - PROBLEMS) as u64))) } }
        }
    };
    let page = html! {
        @if records.is_empty() { p { (said::empty()) } } @else {
            (list(said::open, &open))
            @if !causes.is_empty() {
                h2 { (said::recurring()) }
                ol { @for it in causes.iter().take(CAUSES) { li { (cause::name(&it.cause)) " " span.note { (said::how_often(it)) } } } }
            }
            (list(said::solved, &solved))
        }
    };
    page.into_string()
}

/// The latest come first.
pub fn attempts(subject: &Subject, entries: &[Entry], note: &Note) -> String {
    let page = html! {
        h2 { (printable(subject.name().local())) }
        details #note {
            summary { (words::note()) }
            p.row {
                a data-note=(subject.key) download="note.md" { (words::download()) }
                @for (name, _) in &note.pictures { a data-note=(subject.key) data-picture=(name) download=(name) { (name) } }
            }
            textarea readonly rows="18" aria-label=(words::note()) { (note.text) }
        }
        @for (at, entry) in entries.iter().enumerate().rev().take(ATTEMPTS) { (attempt(at + 1, entry)) }
        @if entries.len() > ATTEMPTS { p.note { (said::more(grouped((entries.len() - ATTEMPTS) as u64))) } }
    };
    page.into_string()
}

fn attempt(number: usize, entry: &Entry) -> Markup {
    use prose::words::{expected, input, yours};

    html! {
        h3 { (number) ". " (report::badge(entry.verdict)) " " (printable(&entry.file)) }
        p.note { (said::date(entry.at)) @if entry.verdict.is_pass() { " · " (said::usage(entry)) } }
        @if let Some(it) = &entry.counterexample {
            (listing::beside(&[(input(), &it.input), (expected(), &it.expected), (yours(), &it.actual)]))
            @if it.is_cut { p.note { (said::is_cut()) } }
        }
        @if let Some(message) = &entry.message { pre tabindex="0" { (printable(message)) } }
        @if let Some(cause) = said::cause(entry) { p { b { (cause) } } }
        (report::paragraph(&entry.reason))
        details { summary { (words::source()) } pre tabindex="0" { (printable(&entry.source)) } }
    }
}
