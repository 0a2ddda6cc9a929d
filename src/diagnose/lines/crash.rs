//! The line that a runtime's own trace names.

use crate::judge::{Attempt, Verdict};

/// An error in a thread leaves the exit code 0, so a wrong output may have a trace too. A run that
/// broke a limit was merely somewhere at the time.
pub fn line(Attempt { verdict, run, .. }: &Attempt) -> Option<usize> {
    let is_cause = matches!(verdict, Verdict::RuntimeError | Verdict::WrongAnswer);
    run.crash.as_ref().filter(|_| is_cause)?.line
}
