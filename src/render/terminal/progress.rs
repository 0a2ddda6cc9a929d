//! An event as one line.

use std::path::Path;

use crate::base::event::Event;
use crate::base::typeset::one_line;
use crate::render::prose::progress::doing;

/// The width of the progress bar.
const BAR: usize = 20;

pub fn progress(solution: &Path, event: Event) -> String {
    let bar = event.share().map(|(done, total)| bar(done, total)).unwrap_or_default();
    let name = one_line(&solution.file_name().unwrap_or_default().to_string_lossy());
    format!("{name}: {}{bar}", doing(event).local())
}

fn bar(done: usize, total: usize) -> String {
    let filled = BAR * done / total.max(1);
    format!(" {}{} {done}/{total}", "█".repeat(filled), "░".repeat(BAR - filled))
}
