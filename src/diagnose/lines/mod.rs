//! The lines of a solution that are worth a look. They are sought once the diagnosis is on screen,
//! within a budget of their own.

mod accepted;
mod checked;
mod edits;
mod found;
mod hot;
mod memory;
mod sanitize;
mod shares;
mod subscript;

use std::thread;

pub use accepted::{Accepted, build_ahead, warning};
pub use checked::sanitizers_work;
pub use edits::Fix;
pub use found::{Clue, Lines, Pointer, SeenOn};
pub use subscript::subscript_at;

use super::{Advice, Diagnosis, Rejected};
use crate::base::budget::Budget;
use crate::base::event::Event;
use crate::judge::{Attempt, Verdict};

/// This leaves room for what was seen of the failing run.
const MOST_LINES_OF_A_FIX: usize = 2;

/// The lines behind a failure. Cancelling keeps what has been found.
pub fn find(rejected: Rejected, diagnosis: &Diagnosis) -> Lines {
    let Rejected { solution, plan, cancel, on_event, .. } = rejected;
    let mut lines = Lines::default();
    let Some(time) = plan.lines_budget else { return lines };
    on_event(Event::FindingLines);
    let (budget, was_cancelled) = (Budget::start(time, cancel), cancel.is_cancelled());
    let (failure, advice) = (legal_failure(rejected, diagnosis), diagnosis.advice());

    let is_read = !advice.is_some_and(Advice::misses_the_input);
    let endless = diagnosis.endless().map(|it| (it.line, Clue::Endless(it.clone())));
    let counted = endless.or(diagnosis.steps().map(|it| (it.site.line, Clue::Counted(it.clone()))));
    let hot = if is_read && counted.is_none() {
        hot::lines(rejected, failure, budget)
    } else {
        Vec::new()
    };
    // Advice that an experiment confirmed has given the cause, so a fault would be beside the point.
    let is_unexplained = !advice.is_some_and(Advice::is_a_reason);
    let (fault, edited) = thread::scope(|scope| {
        let fault = scope.spawn(|| {
            is_unexplained.then_some(())?;
            let full = memory::line(rejected, failure, budget).map(|it| (it, Clue::OutOfMemory));
            full.or_else(|| sanitize::fault(rejected, failure, diagnosis.passing(), budget))
        });
        let edited = advice
            .is_none_or(Advice::may_be_on_one_line)
            .then(|| edits::search(rejected, diagnosis, failure, budget));
        (fault.join().expect("no search panics"), edited.unwrap_or_default())
    });
    let crash = crash_line(failure).map(|line| (line, Clue::Crash));
    let fixes = edited.fixes.iter();
    let fixed = fixes.flat_map(|fix| {
        fix.lines.iter().take(MOST_LINES_OF_A_FIX).map(|&line| (line, Clue::Edit(fix.clone())))
    });
    for (line, clue) in fixed.chain(fault).chain(crash).chain(counted).chain(hot) {
        lines.point(&solution.source, line, clue);
    }
    lines.revealed = edited.fixes.first().filter(|_| plan.reveals).cloned();
    lines.barred_by = edited.barred_by.filter(|_| advice.is_none());
    if edited.fixes.is_empty() {
        let is_cut_short = edited.is_cut_short || !budget.has_time() && lines.pointers.is_empty();
        lines.tried_in_vain = edited.tried.filter(|_| !is_cut_short && advice.is_none());
        // A diagnosis that was interrupted has said so already.
        lines.stopped = (is_cut_short && !was_cancelled).then(|| budget.why_over());
    }
    lines
}

/// The line that a runtime's own trace names. An error in a thread leaves the exit code 0, so a
/// wrong output may have a trace too. A run that broke a limit could have been stopped anywhere.
fn crash_line(Attempt { verdict, run, .. }: &Attempt) -> Option<usize> {
    let is_cause = matches!(verdict, Verdict::RuntimeError | Verdict::WrongAnswer);
    run.crash.as_ref().filter(|_| is_cause)?.line
}

/// The smallest failure that keeps the problem's rules. On any other, right lines may fail too.
fn legal_failure<'a>(rejected: Rejected<'a>, diagnosis: &'a Diagnosis) -> &'a Attempt {
    let shrunk = diagnosis.shrunk.as_ref();
    shrunk.map_or(&rejected.failed.attempt, |it| it.original.as_ref().unwrap_or(&it.smallest))
}
