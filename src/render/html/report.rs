//! `check --report`: the verdicts as a page, with each failing input played step by step.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::{Page, words};
use crate::app::{Report, Stories};
use crate::failure::Result;
use crate::judge::{Attempt, Verdict};
use crate::locale::Text;
use crate::render::differences::{Spot, differences};
use crate::render::prose::{self, spaces_shown, words as labels};
use crate::typeset::printable;

/// A listing holds any answer to a built-in problem whole, and the start of anything longer.
const LINES: usize = 200;
const LINE_LENGTH: usize = 400;

/// One page for reports on the same problem, of which there is at least one.
pub fn reports(reports: &[Report]) -> Result<String> {
    let mut page = Page::new(&printable(words::title(&reports[0].problem).local()));
    for report in reports {
        page.add(text(report));
        match &report.stories {
            Some(Ok(stories)) => animate(&mut page, stories)?,
            Some(Err(failure)) => page.add(html! { p.note { (failure.cause) } }),
            None => {}
        }
    }
    Ok(page.finish())
}

/// All that is said of one solution in words.
fn text(report: &Report) -> Markup {
    let Report { judgement, diagnosis, .. } = report;
    let (class, sign) = if report.is_accepted() { ("good", '✓') } else { ("bad", '✗') };
    let plain =
        |name, text: &str| html! { div.listings { (listing(name, text, &BTreeSet::new())) } };
    let advice = diagnosis.advice().map(prose::advice);
    html! {
        h2 {
            span class={ "verdict " (class) } { (sign) " " (judgement.verdict.name()) }
            " " (printable(&report.solution.to_string_lossy()))
        }
        @if let Some(message) = &judgement.compiler_message {
            (plain(words::compiler(), message))
        } @else {
            @for fact in prose::facts(report) { p.note { (printable(fact.local())) } }
        }
        @if let Some(attempt) = report.counterexample() {
            h3 { (words::counterexample()) }
            div.listings { @for listing in listings(attempt) { (listing) } }
            @let crash = prose::crash_lines(attempt).join("\n");
            @if !crash.is_empty() { (plain(labels::standard_error(), &crash)) }
        }
        @for text in prose::paragraphs(diagnosis).iter().chain(&advice) { p { (printable(text.local())) } }
    }
}

fn animate(page: &mut Page, Stories { by_the_rules, parting }: &Stories) -> Result<()> {
    if let Some(pair) = parting {
        page.add(html! { h3 { (words::where_they_part()) } p.note { (words::a_model()) } });
        page.pair(pair)?;
    }
    page.add(html! { h3 { (words::by_the_rules()) } });
    page.story(by_the_rules, None)
}

fn listings(attempt: &Attempt) -> [Markup; 3] {
    let (case, output) = (&attempt.case, attempt.output());
    let marks = match attempt.verdict {
        Verdict::WrongAnswer => differences(&case.expected, &output),
        _ => Default::default(),
    };
    let output = match attempt.verdict {
        Verdict::PresentationError => spaces_shown(&output),
        _ if output.trim().is_empty() => labels::nothing().local().to_owned(),
        _ => output.into_owned(),
    };
    [
        listing(labels::input(), &case.input, &BTreeSet::new()),
        listing(labels::expected(), &case.expected, &marks[0]),
        listing(labels::yours(), &output, &marks[1]),
    ]
}

/// `text` with its spacing kept and `marks` marked, under a name that says if it is cut short.
fn listing(name: Text, text: &str, marks: &BTreeSet<Spot>) -> Markup {
    let lines = text.lines().take(LINES).enumerate();
    let letters = lines.flat_map(|(row, line)| {
        let letters = line.chars().take(LINE_LENGTH).chain(['\n']).enumerate();
        letters.map(move |(column, letter)| (letter, marks.contains(&(row, column))))
    });
    let letters: Vec<_> = letters.collect();
    let is_cut = text
        .lines()
        .enumerate()
        .any(|(row, line)| row >= LINES || line.chars().count() > LINE_LENGTH);
    html! {
        figure {
            figcaption { (if is_cut { words::cut_short(name) } else { name }) }
            // A parser drops the first line break of a `pre`, so that one is ours.
            pre tabindex="0" {
                "\n"
                @for run in letters.chunk_by(|a, b| a.1 == b.1) {
                    @let text = printable(&run.iter().map(|(letter, _)| letter).collect::<String>());
                    @if run[0].1 { mark { (text) } } @else { (text) }
                }
            }
        }
    }
}
