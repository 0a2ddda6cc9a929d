//! `explain` for a problem that is not built in: what its sources have to say.

use super::{TITLE, prose, words};
use crate::app::catalog::Opened;
use crate::app::catalog::about::{About, is_readable};
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::base::shell::quoted;
use crate::base::typeset::{one_line, printable};
use crate::cli::judging::feed;
use crate::cli::output;
use crate::problem::Case;
use crate::render::terminal::markup::indented;
use crate::render::terminal::statement::statement;
use crate::source::Source;

pub fn task(about: &About, problem: &Opened) -> Result<()> {
    let mut parts = vec![title(about)];
    if let (Some(time), Some(megabytes)) = (about.time, about.memory_mb) {
        parts.push(prose(&words::limits(time.as_secs_f64(), megabytes)));
    }
    parts.push(match about.statement.is_empty() {
        true => prose(&words::no_archived_statement()),
        false => statement(&about.statement, output::columns()),
    });
    for (number, case) in (1..).zip(&about.samples) {
        parts.extend([prose(&words::sample_input(number)), indented(&printable(&case.input))]);
        parts.extend([prose(&words::sample_output(number)), indented(&printable(&case.expected))]);
    }
    // An example has to wait for a compiler, and the statement need not.
    output::print(&parts.join("\n"))?;
    let mut parts = vec![String::new()];
    if about.samples.is_empty() && about.coverage.is_enough() {
        match example(problem) {
            Ok(Some(Case { input, expected, .. })) => {
                parts.extend([prose(&words::generated_input()), indented(&printable(&input))]);
                parts.extend([prose(&words::example_output()), indented(&printable(&expected))]);
            }
            Ok(None) => {}
            Err(failure) => output::note(&words::no_example(failure.cause.first_line())),
        }
    }
    let steps = [
        (!about.label.tags.is_empty()).then(|| words::next_hint(name(about))),
        about.coverage.is_enough().then(|| words::next_check(name(about))),
    ];
    let steps: Vec<_> = steps.into_iter().flatten().collect();
    parts.extend((!steps.is_empty()).then(|| prose(&words::next(Text::lines(&steps)))));
    output::print(&parts.join("\n"))
}

/// None if it has no input, or none that is short enough to read.
fn example(problem: &Opened) -> Result<Option<Case>> {
    let case = feed::example(problem.for_solution(None)?.unwrap_or(&**problem))?;
    Ok(Some(case).filter(|it| !it.input.trim().is_empty() && is_readable(it)))
}

/// The tags give the method away, so they are the hint and no part of the task.
pub fn hint(about: &About) -> Result<()> {
    if about.label.tags.is_empty() {
        return Err(Failure::new(words::no_tags(name(about))).help(words::add_archive()));
    }
    let mut parts = vec![title(about), prose(&words::tags(one_line(&about.label.tags.join(", "))))];
    parts.extend(about.solution.as_ref().map(|_| prose(&words::after_hint(name(about)))));
    output::print(&parts.join("\n"))
}

pub fn solution(about: &About) -> Result<()> {
    let none = || Failure::new(words::no_solution(name(about))).help(words::add_archive());
    let source = Source::read(about.solution.as_ref().ok_or_else(none)?)?;
    output::note(&words::solution_is(source.path.display()));
    output::print(&format!("{}\n", printable(source.text()?.trim_end())))
}

fn name(about: &About) -> String {
    quoted(about.label.choice.name().as_ref())
}

fn title(About { label, .. }: &About) -> String {
    let number = label.choice.number().map(|number| words::number(number).local().to_owned());
    let details: Vec<_> = number.into_iter().chain(label.tier.map(|it| it.to_string())).collect();
    let title = match (one_line(label.title.local()), details.join(", ")) {
        (title, details) if title.is_empty() || details.is_empty() => title + &details,
        (title, details) => format!("{title} ({details})"),
    };
    format!("{TITLE}{title}{TITLE:#}\n")
}
