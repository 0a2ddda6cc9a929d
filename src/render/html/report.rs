//! `check --report`: the verdicts as a page, with each failing input played step by step.

use std::path::Path;

use maud::{Markup, html};

use super::{Page, listing, words};
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::base::typeset::printable;
use crate::judge::Verdict;
use crate::problem::story::Parting;
use crate::render::prose::{self, Section, tally};
use crate::report::{Report, Stories};

/// All that one `check` came to.
pub struct Checked<'a> {
    pub problem: &'a str,
    /// What was said of the problem and of the user's inputs before any solution was run.
    pub warnings: &'a [Text],
    /// The flags that the page may suggest.
    pub open_flags: &'a [String],
    pub reports: &'a [Report],
    /// The files that got no verdict.
    pub unjudged: &'a [(&'a Path, Failure)],
    /// The command that checks a solution again.
    pub command_for: &'a dyn Fn(&Path) -> String,
}

pub fn reports(checked: &Checked) -> Result<String> {
    let Checked { problem, warnings, open_flags, reports, unjudged, command_for } = *checked;
    let mut page = Page::new(&printable(words::title(problem).local()));
    let accepted = reports.iter().filter(|report| report.is_accepted()).count();
    page.add(html! {
        @if reports.len() + unjudged.len() > 1 {
            p.tally { (tally(accepted, reports.len(), unjudged.len(), 0)) }
        }
        @for it in warnings { (warning(it)) }
    });
    for report in reports {
        page.add(verdict(report, open_flags));
        page.add(reasons(report, Some(&command_for(&report.solution)), open_flags));
        add_players(&mut page, report)?;
    }
    for (path, failure) in unjudged {
        page.add(html! { (heading(labelled("unjudged", '?', words::unjudged()), path)) (why(failure, open_flags)) });
    }
    Ok(page.finish())
}

/// A report's trace and stories alone, to be set in the local page.
pub fn players(report: &Report) -> Result<String> {
    let mut page = Page::new(&printable(words::title(&report.problem).local()));
    page.is_inset = true;
    add_players(&mut page, report)?;
    Ok(page.finish())
}

fn add_players(page: &mut Page, report: &Report) -> Result<()> {
    match &report.trace {
        Some(Ok(traced)) => {
            page.add(html! { h3 { (words::your_program()) } });
            page.trace(traced);
        }
        Some(Err(failure)) => page.add(html! { p.note { (printable(failure.cause.local())) } }),
        None => {}
    }
    match &report.stories {
        Some(Ok(stories)) => animate(page, stories)?,
        Some(Err(failure)) => page.add(html! { p.note { (failure.cause) } }),
        None => {}
    }
    Ok(())
}

fn heading(badge: Markup, solution: &Path) -> Markup {
    html! { h2 { (badge) " " (printable(&solution.to_string_lossy())) } }
}

pub(super) fn badge(verdict: Verdict) -> Markup {
    let class = match verdict {
        Verdict::Accepted => "good",
        Verdict::Unconfirmed => "unjudged",
        _ => "bad",
    };
    labelled(class, prose::sign(verdict), verdict.name())
}

fn labelled(class: &str, sign: char, name: Text) -> Markup {
    html! { span class={ "verdict " (class) } { (sign) " " (name) } }
}

pub(super) fn warning(text: &Text) -> Markup {
    paragraph(&words::warning(text))
}

fn notes(facts: Vec<Text>, open_flags: &[String]) -> Markup {
    html! { @for fact in facts { p.note { (printable(fact.with_tips(open_flags).local())) } } }
}

/// The verdict, and what is known with it.
pub(super) fn verdict(
    Report { judgement, solution, .. }: &Report,
    open_flags: &[String],
) -> Markup {
    html! {
        (heading(badge(judgement.verdict), solution))
        @match &judgement.compiler_message {
            Some(message) => (listing::plain(words::compiler(), message)),
            None => (notes(prose::facts(judgement), open_flags)),
        }
    }
}

/// All else that is said of one solution in words. `again` is the command that checks it.
pub(super) fn reasons(report: &Report, again: Option<&str>, open_flags: &[String]) -> Markup {
    let judgement = &report.judgement;
    let shown = report.counterexample();
    let shrunk_from = judgement.failed.as_ref().filter(|failed| {
        shown.is_some_and(|attempt| attempt.case.input != failed.attempt.case.input)
    });
    html! {
        @if judgement.compiler_message.is_none() { (notes(prose::later_facts(report), open_flags)) }
        @if let Some(failed) = shrunk_from {
            p.note { (printable(words::shrunk(&failed.test).local())) }
        }
        @for it in prose::diagnosis(report) { (section(it, open_flags)) }
        @if !report.lines.pointers.is_empty() { h3 { (words::where_to_look()) } }
        // A page may be shared, and the path of the mended copy names the home folder.
        @for it in prose::lines(report, again, None) { (section(it, open_flags)) }
        @if let Some(text) = judgement.warning() { (warning(&text)) }
        @if let Some(Err(failure)) = &report.saved { (warning(&failure.cause)) }
    }
}

pub(super) fn section(section: Section, open_flags: &[String]) -> Markup {
    match section {
        Section::Quotation(title, lines) => listing::folded(title, &lines.join("\n")),
        Section::Run(title, attempt) => {
            html! { h3 { (title.local().trim_end_matches(':')) } (listing::of_run(attempt)) }
        }
        Section::Paragraph(text) | Section::Advice(text) => paragraph(&text.with_tips(open_flags)),
        Section::Commands(commands) => {
            html! { @for (label, command) in commands { p { (label) } pre.command { (command) } } }
        }
        Section::Pointer(place, sentence, row) => html! {
            p { b { (place) } " " (printable(sentence.with_tips(open_flags).local())) }
            (listing::code(&[row]))
        },
        Section::Change(title, rows) => html! { p { (title) } (listing::code(&rows)) },
    }
}

/// Prose, in which indented lines keep their spacing.
pub(super) fn paragraph(text: &Text) -> Markup {
    let text = printable(text.local());
    let lines: Vec<_> = text.lines().collect();
    html! {
        @for part in lines.chunk_by(|a, b| a.starts_with(' ') == b.starts_with(' ')) {
            @if part[0].starts_with(' ') { pre.table { (part.join("\n")) } }
            @else { p { (part.join("\n")) } }
        }
    }
}

/// The cause of a failure, its place and what to do next.
pub(super) fn why(Failure { cause, help, place, .. }: &Failure, open_flags: &[String]) -> Markup {
    html! {
        (paragraph(cause))
        @if let Some(place) = place {
            @let file = place.file.as_ref().map(|file| format!("{file}:")).unwrap_or_default();
            @let spot = printable(&format!("{file}{}:{}", place.line, place.column));
            (listing::plain(Text::from_fn(|_| spot.clone()), &place.excerpt))
        }
        @if let Some(help) = help { (paragraph(&help.with_tips(open_flags))) }
    }
}

fn animate(page: &mut Page, Stories { by_the_rules, parting }: &Stories) -> Result<()> {
    if let Some(Parting { right, mistaken, ends_alike }) = parting {
        page.add(html! { h3 { (words::where_they_part()) } p.note { (words::a_model()) } });
        let panels =
            [(Some(words::right_process()), right), (Some(words::mistaken_process()), mistaken)];
        page.player(
            &panels,
            Some(if *ends_alike { words::same_boards() } else { words::parting() }),
        )?;
    }
    page.add(html! { h3 { (words::by_the_rules()) } });
    page.player(&[(None, by_the_rules)], None)
}
