//! The lines of a solution that are worth a look. They are sought once the diagnosis is on screen,
//! within a budget of their own.

mod budget;
mod crash;
mod found;

pub use budget::Budget;
pub use found::{Clue, Lines, Pointer};

use super::{Diagnosis, Inquiry};
use crate::event::Event;

/// The lines behind a failure. Cancelling keeps what has been found.
pub fn find(inquiry: Inquiry, diagnosis: &Diagnosis) -> Lines {
    let Inquiry { solution, plan, failed, cancel, on_event, .. } = inquiry;
    let mut lines = Lines::default();
    let Some(time) = plan.lines_budget else { return lines };
    on_event(Event::FindingLines);
    let budget = Budget::start(time, cancel);
    let shown = diagnosis.shrunk.as_ref().map_or(&failed.attempt, |shrunk| &shrunk.smallest);

    if let Some(line) = crash::line(shown) {
        lines.point(&solution.source, line, Clue::Crash);
    }
    lines.stopped = budget.stop().filter(|_| lines.pointers.is_empty());
    lines
}
