//! What `check`, `run`, `trace` and `grade` share: their arguments and their progress line.

mod args;
pub mod feed;
pub mod operands;
pub mod solution;
pub mod words;

use std::path::Path;
use std::time::Duration;

pub use args::{BuildArgs, JudgingArgs, LimitArgs, seconds};

use super::status;
use crate::base::event::OnEvent;
use crate::cli::Outcome;
use crate::judge::Verdict;
use crate::render::terminal;

/// Work that ends sooner than this shows no progress.
pub const QUIET: Duration = Duration::from_millis(100);

/// Does `work` on a solution, with a line on the terminal that says how far it has come.
pub fn with_progress<T>(solution: &Path, work: impl FnOnce(OnEvent) -> T) -> T {
    status::during(QUIET, |status| {
        work(&|event| status.say(|| terminal::progress(solution, event)))
    })
}

/// How a command ends after this verdict.
pub fn outcome(verdict: Verdict) -> Outcome {
    match verdict {
        Verdict::Accepted => Outcome::Done,
        Verdict::Unconfirmed => Outcome::Failed,
        _ => Outcome::Rejected,
    }
}
