//! `check --report`: the verdicts as a page, with each failing input played step by step.

mod words;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::columns::marks::{Spot, differences};
use super::columns::spaces_shown;
use super::report::{self, Report};
use super::{finding, words as check_words};
use crate::cli::file;
use crate::cli::output::printable;
use crate::draw::page::{Page, Run};
use crate::failure::Result;
use crate::judge::{Attempt, Judgement, Plan, Solution, Verdict};
use crate::locale::Text;
use crate::problem::{BuiltIn, Problem};

/// A listing holds any answer to a built-in problem whole, and the start of anything longer.
const LINES: usize = 200;
const LINE_LENGTH: usize = 400;

pub fn write(
    path: &Path,
    problem: &dyn Problem,
    plan: &Plan,
    judged: &[(Solution, Judgement)],
) -> Result<()> {
    let mut page = Page::new(&printable(words::title(problem.name()).local()));
    for (solution, judgement) in judged {
        let report = Report { plan, solution, judgement, saved: None, again: String::new() };
        part(&mut page, problem, &report)?;
    }
    file::save(path, page.finish())
}

/// Reads `--report`. Taking only a page's name keeps `--report a.py b.py` from replacing `a.py`.
pub fn path(name: &str) -> std::result::Result<PathBuf, String> {
    let is_page = [".html", ".htm"].iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    is_page.then(|| name.into()).ok_or_else(|| words::not_a_page().local().to_owned())
}

/// All that is said of one solution.
fn part(page: &mut Page, problem: &dyn Problem, report: &Report) -> Result<()> {
    let Judgement { verdict, compiler_words, finding, advice, .. } = report.judgement;
    let name = printable(&report.solution.path.to_string_lossy());
    page.verdict(*verdict == Verdict::Accepted, verdict.name().local(), &name);
    match compiler_words {
        Some(text) => page.listings(&[listing(words::compiler(), text, &BTreeSet::new())]),
        None => report.facts().iter().for_each(|fact| page.note(&printable(fact.local()))),
    }
    let Some(attempt) = report.judgement.counterexample() else {
        advice.iter().for_each(|advice| page.paragraph(report::advice_text(advice).local()));
        return Ok(());
    };
    page.heading(words::counterexample().local());
    page.listings(&listings(attempt));
    let crash = report::crash_lines(attempt).join("\n");
    if !crash.is_empty() {
        page.listings(&[listing(check_words::standard_error(), &crash, &BTreeSet::new())]);
    }
    let paragraphs = finding.iter().flat_map(|found| finding::paragraphs(found, advice.is_some()));
    for text in paragraphs.chain(advice.iter().map(report::advice_text)) {
        page.paragraph(&printable(text.local()));
    }
    problem
        .built_in()
        .map_or(Ok(()), |problem| animate(page, problem, report.judgement, &attempt.case.input))
}

fn animate(
    page: &mut Page,
    problem: &dyn BuiltIn,
    judgement: &Judgement,
    input: &str,
) -> Result<()> {
    // A user's own input may be too large to draw, and the verdict is still worth having.
    let film = match problem.film(input) {
        Ok(film) => film,
        Err(failure) => {
            page.note(failure.cause.local());
            return Ok(());
        }
    };
    let form = judgement.finding.as_ref().and_then(|finding| finding.form());
    if let Some(form) = form
        && let Some(pair) = form.beside(input, &problem.about().title)?
    {
        page.heading(words::where_they_part().local());
        page.note(words::a_model().local());
        page.pair(&pair)?;
    }
    page.heading(words::by_the_rules().local());
    page.film(&film, None)
}

fn listings(attempt: &Attempt) -> [(Text, Vec<Run>); 3] {
    let (case, output) = (&attempt.case, attempt.output());
    let marks = match attempt.verdict {
        Verdict::WrongAnswer => differences(&case.expected, &output),
        _ => Default::default(),
    };
    let output = match attempt.verdict {
        Verdict::PresentationError => spaces_shown(&output),
        _ if output.trim().is_empty() => check_words::nothing().local().to_owned(),
        _ => output.into_owned(),
    };
    [
        listing(check_words::input(), &case.input, &BTreeSet::new()),
        listing(check_words::expected(), &case.expected, &marks[0]),
        listing(check_words::yours(), &output, &marks[1]),
    ]
}

/// `text` in runs that are all marked or all not, under a name that says if it is cut short.
fn listing(name: Text, text: &str, marks: &BTreeSet<Spot>) -> (Text, Vec<Run>) {
    let mut runs: Vec<Run> = Vec::new();
    for (row, line) in text.lines().take(LINES).enumerate() {
        for (column, letter) in line.chars().take(LINE_LENGTH).chain(['\n']).enumerate() {
            let (text, marked) = (printable(&letter.to_string()), marks.contains(&(row, column)));
            match runs.last_mut() {
                Some(run) if run.marked == marked => run.text += &text,
                _ => runs.push(Run { text, marked }),
            }
        }
    }
    let is_cut = text
        .lines()
        .enumerate()
        .any(|(row, line)| row >= LINES || line.chars().count() > LINE_LENGTH);
    (if is_cut { words::cut_short(name) } else { name }, runs)
}
