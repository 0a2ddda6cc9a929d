//! Problems that were searched for, and one problem's statement. All of it is someone else's text.

use maud::{Markup, html};

use super::super::listing;
use super::words;
use crate::app::catalog::about::About;
use crate::app::catalog::search::Label;
use crate::app::catalog::{Catalog, Choice, TESTCASE_AC};
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::base::markup::{Block, Inline, blocks, inlines};
use crate::base::typeset::{grouped, printable};
use crate::problem::Problem;
use crate::problems::archive::statement::Piece;
use crate::problems::builtin::BuiltIn;
use crate::render::listing::Hit;
use crate::render::prose::{self, history::more, statement as said};

/// The first `hits` of `count`.
pub fn hits(hits: &[Hit], count: usize, suggestion: Option<Text>, has_sources: bool) -> String {
    let found = html! {
        ul.rows {
            @for hit @ Hit { label, is_solved, .. } in hits {
                li { button data-problem=(label.choice.name()) {
                    span { (name(label)) @if *is_solved { " " b.right title=(words::solved()) { "✓" } } }
                    span.note { @if let Some(tier) = label.tier { (tier) " · " } (hit.tests()) }
                } }
            }
        }
        @if hits.is_empty() { p { (words::no_hits()) " " @if let Some(it) = suggestion { (it) } } }
        @if count > hits.len() { p.note { (more(grouped((count - hits.len()) as u64))) } }
        @if !has_sources {
            p { (words::add_sources()) }
            pre.command { "monun problems add " (TESTCASE_AC) }
        }
    };
    found.into_string()
}

fn name(label: &Label) -> String {
    let number = label.choice.number().map(|it| format!("{it} ")).unwrap_or_default();
    number + &printable(label.title.local())
}

/// Nothing is built or run for it.
pub fn statement(catalog: &Catalog, choice: &Choice) -> Result<String> {
    let label = catalog.label(choice);
    let body = match choice {
        Choice::BuiltIn(problem) => built_in(problem)?,
        _ => sourced(&catalog.about(choice)?),
    };
    let title = html! { summary { h2 { (name(&label)) @if let Some(tier) = label.tier { " " span.note { (tier) } } } } };
    Ok(title.into_string() + &body.into_string())
}

fn built_in(problem: &BuiltIn) -> Result<Markup> {
    let [background, input, output] = problem.statement.parts();
    let answer = problem.oracle().answer(problem.example)?;
    Ok(html! {
        p.note { (words::limits(problem.limits.time.as_secs_f64(), problem.limits.memory_mb)) }
        (marked_up(&background))
        h3 { (said::input()) } (marked_up(&input))
        h3 { (said::output()) } (marked_up(&output))
        (sample(1, problem.example, &answer))
        details { summary { (words::hint()) } (marked_up(&problem.statement.hint)) }
    })
}

fn sourced(about: &About) -> Markup {
    html! {
        @if let Some((time, megabytes)) = about.time.zip(about.memory_mb) {
            p.note { (words::limits(time.as_secs_f64(), megabytes)) }
        }
        @if about.statement.is_empty() { p { (words::no_statement()) } }
        @for it in &about.statement { (piece(it)) }
        @for (number, case) in (1..).zip(&about.samples) { (sample(number, &case.input, &case.expected)) }
        @if !about.label.tags.is_empty() {
            details { summary { (words::hint()) } p { (printable(&about.label.tags.join(", "))) } }
        }
    }
}

fn sample(number: usize, input: &str, answer: &str) -> Markup {
    html! {
        h3 { (words::sample(number)) }
        (listing::beside(&[(prose::words::input(), input), (prose::words::expected(), answer)]))
    }
}

/// A picture is named and not loaded: the page asks nothing of any other site.
fn piece(piece: &Piece) -> Markup {
    html! {
        @match piece {
            Piece::Heading(text) => h3 { (said::heading(text)) },
            Piece::Paragraph { depth, mark, text } => p style={ "margin-left:" (depth) "rem" } {
                @if let Some(mark) = mark { (mark) " " }
                (printable(text))
            },
            Piece::Verbatim(text) => pre tabindex="0" { (printable(text)) },
            Piece::Table(rows) => div.wide tabindex="0" { table {
                @for row in rows { tr { @for cell in row { td { (printable(cell)) } } } }
            } },
            Piece::Picture(address) => p.note { (said::picture(address.as_deref())) },
        }
    }
}

fn marked_up(text: &Text) -> Markup {
    let line = |text| {
        html! {
            @for span in inlines(text) {
                @match span { Inline::Plain(text) => (text), Inline::Code(text) => code { (text) }, }
            }
        }
    };
    let blocks = blocks(text.local());
    html! {
        @for run in blocks.chunk_by(|a, b| matches!((a, b), (Block::Item(_), Block::Item(_)))) {
            @match &run[0] {
                Block::Heading(text) => h4 { (line(text)) },
                Block::Paragraph(text) => p { (line(text)) },
                Block::Item(_) => ul { @for item in run { @if let Block::Item(text) = item { li { (line(text)) } } } },
            }
        }
    }
}
