//! The counted runs of one search, and how many more it may have.

use std::time::Duration;

use rayon::prelude::*;

use crate::run::{Counted, Language, Limits, Run};
use crate::source::count::Counts;

/// A search takes at most the steps of this many runs that are stopped.
const STOPPED_RUNS: u64 = 6;
/// Work that no step counts, such as a library's, ends at this time.
const LONGEST_RUN: Duration = Duration::from_millis(500);
/// The runs between two looks at what is left.
const BATCH: usize = 8;

pub struct Work<'a> {
    pub copy: &'a Counted,
    /// The runs that the search may have, which is less where each takes longer to start.
    pub runs: usize,
    steps_left: u64,
    limits: Limits,
}

pub struct Tried {
    pub run: Run,
    /// None if it failed.
    pub counts: Option<Counts>,
    pub cost: u64,
}

impl<'a> Work<'a> {
    pub fn new(copy: &'a Counted, limits: Limits) -> Self {
        let runs = match copy.language() {
            Some(language) if language.is_native() => 400,
            Some(Language::Python) => 32,
            _ => 8,
        };
        let limits = Limits { time: LONGEST_RUN, ..limits };
        Self { copy, runs, steps_left: STOPPED_RUNS * copy.most, limits }
    }

    pub fn is_over(&self) -> bool {
        self.steps_left == 0
    }

    /// Runs the input of each item, in order, until the steps are used up.
    pub fn run<T: Send + Sync>(&mut self, items: Vec<T>, input: fn(&T) -> &str) -> Vec<(T, Tried)> {
        let (mut items, mut all) = (items.into_iter().peekable(), Vec::new());
        while items.peek().is_some() && !self.is_over() {
            let batch: Vec<_> = items.by_ref().take(BATCH).collect();
            let tried = |item: T| self.tried(input(&item)).map(|it| (item, it));
            let batch: Vec<_> = batch.into_par_iter().filter_map(tried).collect();
            let cost = batch.iter().map(|(_, tried)| tried.cost).sum();
            self.steps_left = self.steps_left.saturating_sub(cost);
            all.extend(batch);
        }
        all
    }

    fn tried(&self, input: &str) -> Option<Tried> {
        let (run, counts) = self.copy.run(input, self.limits)?;
        let whole = counts.as_ref().filter(|it| !it.is_cut);
        let cost = whole.map_or(self.copy.most, |it| self.copy.source.cost(it).min(self.copy.most));
        Some(Tried { run, counts, cost })
    }
}
