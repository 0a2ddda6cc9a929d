//! The lines that are worth a look, in words.

mod edit;
mod faults;
mod flaws;
mod steps;
mod words;

use super::Section;
use super::code::{self, Row};
use crate::base::budget::Stop;
use crate::base::locale::Text;
use crate::base::typeset::{grouped, one_line, shortened};
use crate::diagnose::lines::{Clue, Fix, Lines, Pointer, SeenOn};
use crate::report::Report;

/// The most characters of a name that a sentence quotes.
const NAME_WIDTH: usize = 60;

/// The lines to look at, with all that is said of the search, in the order that it is read.
pub fn lines(report: &Report) -> Vec<Section<'_>> {
    let Lines { pointers, stopped, tried_in_vain, barred_by, revealed } = &report.lines;
    let file = one_line(&report.solution.to_string_lossy());
    let in_vain = tried_in_vain.map(|tried| edit::in_vain(grouped(tried as u64)));
    let mut sections = Vec::new();
    for (rank, Pointer { line, text, clue, also }) in pointers.iter().enumerate() {
        let mut said = sentence(rank, *line, text, clue);
        match also {
            Some(Clue::Sanitizer(fault, _)) => {
                said = Text::sentences(&[faults::sentence(fault, text), said])
            }
            Some(Clue::Endless(endless)) => {
                said = Text::sentences(&[steps::never_ends(endless), said])
            }
            _ => {}
        }
        let row = Row { mark: ' ', line: Some(*line), code: code::line(text) };
        sections.push(Section::Pointer(format!("{file}:{line}:"), said, row));
    }
    sections.extend(revealed.as_ref().map(change));
    let barred = barred_by
        .as_ref()
        .map(|it| words::barred(it.line, shortened(&one_line(&it.name), NAME_WIDTH)));
    let stopped = stopped.map(|stop| match stop {
        Stop::Budget(budget) => {
            words::out_of_time(budget.as_secs_f64()).tip("--lines-seconds", words::more_time())
        }
        Stop::Cancelled => words::interrupted(),
    });
    sections.extend([in_vain, barred, stopped].into_iter().flatten().map(Section::Paragraph));
    sections
}

pub fn change(fix: &Fix) -> Section<'static> {
    Section::Change(edit::the_change(), code::difference(&fix.before, &fix.after))
}

/// `rank` counts from 0. What is said with the first line is not repeated with the others.
fn sentence(rank: usize, line: usize, code: &str, clue: &Clue) -> Text {
    match clue {
        Clue::Edit(fix) => edit::fixed(line, fix, rank == 0),
        Clue::Endless(endless) => steps::endless(endless),
        Clue::Counted(counted) => steps::costly(counted),
        Clue::Crash => words::crash(line),
        Clue::OutOfMemory => words::out_of_memory(line),
        Clue::Sanitizer(fault, seen_on) => {
            let fault = faults::sentence(fault, code);
            match seen_on {
                SeenOn::FailureOnly => words::fails_here(fault),
                SeenOn::PassesToo => words::maybe_harmless(fault),
                SeenOn::Accepted { test } => words::passes_with(fault, test),
            }
        }
        Clue::Hot { percent, is_rough } => {
            let share = match is_rough {
                true => words::hot_loop(line, percent),
                false => words::hot_line(line, percent),
            };
            if rank == 0 { words::slow_here(share) } else { share }
        }
    }
}
