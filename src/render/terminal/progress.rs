//! An event as one line.

use std::path::Path;

use super::words;
use crate::base::event::Event;
use crate::base::typeset::one_line;

/// The width of the progress bar.
const BAR: usize = 20;

pub fn progress(solution: &Path, event: Event) -> String {
    let doing = match event {
        Event::Building => words::building(),
        Event::Running => words::running(),
        Event::Comparing => words::comparing(),
        Event::Testing { .. } => words::testing(),
        Event::Growing { .. } => words::growing(),
        Event::Searching { passed } => words::searching(passed),
        Event::Aiming => words::aiming(),
        Event::Advising => words::looking_closer(),
        Event::TryingPyPy => words::trying_pypy(),
        Event::Shrinking { bytes } => words::shrinking(bytes),
        Event::Probing => words::probing(),
        Event::Timing => words::timing(),
        Event::TryingFasterIo => words::trying_faster_io(),
        Event::Sanitizing => words::sanitizing(),
        Event::TryingEdits { tried } => words::trying_edits(tried),
        Event::FindingLines => words::finding_lines(),
    };
    let bar = match event {
        Event::Testing { passed, total } => bar(passed, total),
        Event::Growing { done, total: total @ 1.. } => bar(done, total),
        _ => String::new(),
    };
    let name = one_line(&solution.file_name().unwrap_or_default().to_string_lossy());
    format!("{name}: {}{bar}", doing.local())
}

fn bar(done: usize, total: usize) -> String {
    let filled = BAR * done / total.max(1);
    format!(" {}{} {done}/{total}", "█".repeat(filled), "░".repeat(BAR - filled))
}
