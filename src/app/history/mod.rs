//! The learner's own attempts. They are the user's data, and no part of the cache.

mod entry;
mod store;
mod subject;
mod words;

pub use entry::{Counterexample, Entry};
pub use store::{History, Record, Recurring};
pub use subject::Subject;

use super::catalog::Opened;
use super::sources;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::report::Report;
use crate::source::Source;

/// Records a check, unless the settings say not to. `reason` is its finding in words.
///
/// A check on the user's own inputs is no attempt: to pass those is not to solve the problem.
pub fn keep(problem: &Opened, source: &Source, report: &Report, reason: Text) -> Result<()> {
    let Some(text) = source.text().ok().filter(|_| !report.own_inputs) else { return Ok(()) };
    let kept = sources::keeps_history().and_then(|keeps| match keeps {
        true => History::create()?.add(&Entry::new(problem.key(), text, report, reason)),
        false => Ok(()),
    });
    kept.map_err(|failure| words::not_recorded(failure.cause).into())
}
