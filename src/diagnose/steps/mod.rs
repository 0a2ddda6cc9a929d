//! Evidence from counting a program's steps: a loop that never ends, and how its work grows.

mod endless;
mod growth;

use std::cell::Cell;
use std::time::Duration;

pub use endless::{Endless, endless};
pub use growth::{Steps, growth};

use super::Rejected;
use crate::run::{Counted, Counting, Limits, Profile};
use crate::source::count::{Counts, Site};

/// Counted runs need room for what an endless loop piles up.
const SPARE_MB: u64 = 512;

/// The solution, built to count its steps.
pub struct Counter {
    copy: Counted,
    memory_mb: u64,
    /// The input on which a loop was last found endless. Shrinking may find no smaller one.
    last_endless: Cell<Option<(String, Endless)>>,
}

impl Counter {
    pub fn build(rejected: Rejected) -> Option<Self> {
        // A step that reads or prints takes several times as long.
        Self::with_steps_of(rejected, Duration::from_secs(1) / 3)
    }

    /// Its runs are stopped after the steps of about this time.
    fn with_steps_of(rejected: Rejected, time: Duration) -> Option<Self> {
        let Rejected { judge, solution, cancel, .. } = rejected;
        let options = solution.options.clone().profile(Profile::Edited);
        let counting = Counting { milliseconds: time.as_millis() as u64, branches: false };
        let copy = Counted::build(&solution.source, &options, counting, cancel)?;
        Some(Self {
            copy,
            memory_mb: judge.limits.memory_mb + SPARE_MB,
            last_endless: Cell::default(),
        })
    }

    /// None if the run broke a limit, or was killed before it wrote its counts.
    fn run(&self, input: &str, time: Duration) -> Option<Counts> {
        let limits = Limits { time, memory_mb: self.memory_mb };
        (!time.is_zero()).then(|| self.copy.run(input, limits))??.1
    }

    fn site(&self, site: usize) -> &Site {
        &self.copy.source.sites[site]
    }
}
