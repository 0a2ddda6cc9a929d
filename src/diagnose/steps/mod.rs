//! Evidence from counting a program's steps: a loop that never ends, and how its work grows.

mod endless;
mod growth;
#[cfg(all(test, unix))]
mod tests;

use std::time::Duration;

pub use endless::{Endless, endless};
pub use growth::{Steps, growth};

use super::Rejected;
use crate::base::budget::Share;
use crate::run::{self, Built, Language, Launch, Limits, Profile, Program, Runner};
use crate::source::count::{COUNTS_FILE, CountedSource, Counts, Site};
use crate::source::{Names, Source};

/// Counted runs need room for what an endless loop piles up.
const SPARE_MB: u64 = 512;

/// The solution, built to count its steps.
pub struct Counter {
    source: CountedSource,
    program: Program,
    memory_mb: u64,
    /// About how many costly steps it takes in a second, and after how many a run is stopped.
    per_second: u64,
    most: u64,
    constants: Vec<i64>,
}

impl Counter {
    /// None for a language that has no syntax trees here, or if the copy does not build.
    pub fn build(rejected: Rejected) -> Option<Self> {
        // A step that reads or prints takes several times as long.
        Self::with_steps_of(rejected, Share::one_in(3))
    }

    /// Its runs are stopped after the steps of this share of a second.
    fn with_steps_of(rejected: Rejected, second: Share) -> Option<Self> {
        let (Rejected { judge, solution, cancel, .. }, tree) = (rejected, rejected.parse()?);
        let per_second = match judge.language()? {
            Language::Python => 2_000_000,
            Language::PyPy => 10_000_000,
            _ => 30_000_000,
        };
        let most = (per_second as f64 * second.of(Duration::from_secs(1)).as_secs_f64()) as u64;
        let source = CountedSource::new(&Names::of(&tree), most);
        let copy = Source::new(&solution.source.path, source.text.clone());
        let options = solution.options.clone().profile(Profile::Edited);
        let Ok(Built::Program(program)) = run::build(&copy, &options, cancel) else { return None };
        let memory_mb = judge.limits.memory_mb + SPARE_MB;
        Some(Self { source, program, memory_mb, per_second, most, constants: tree.constants() })
    }

    /// None if the run broke a limit, or was killed before it wrote its counts.
    fn run(&self, input: &str, time: Duration) -> Option<Counts> {
        let limits = Limits { time, memory_mb: self.memory_mb };
        let launch = Launch {
            message_file: Some(COUNTS_FILE),
            whole_stderr: true,
            ..Launch::new(input.as_bytes(), limits)
        };
        let run = (!time.is_zero()).then(|| self.program.run(launch).ok())??;
        self.source.read(&run.stderr).filter(|_| run.ending.is_success())
    }

    fn site(&self, site: usize) -> &Site {
        &self.source.sites[site]
    }
}
