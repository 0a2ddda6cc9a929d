//! The runs of one search, and how many more it may have.

use std::time::Duration;

use rayon::prelude::*;

use crate::judge::Judge;
use crate::run::{Counted, Ending, Limits, Run};
use crate::source::count::Counts;

/// A run is stopped after the copy's steps, or else at this CPU time.
const LONGEST_RUN: Duration = Duration::from_millis(100);
/// A search costs at most as much as this many runs that are stopped.
const STOPPED_RUNS: u64 = 6;
/// The runs between two looks at what is left.
const BATCH: usize = 8;

pub struct Work<'a> {
    pub judge: Judge<'a>,
    /// It runs in the solution's place.
    copy: Option<&'a Counted>,
    /// The runs that the search may have.
    pub runs: usize,
    /// The cost of a run that is stopped.
    whole_cost: u64,
    spent: u64,
}

pub struct Tried {
    pub run: Run,
    /// None without a copy, or if it failed.
    pub counts: Option<Counts>,
    pub cost: u64,
    pub is_stopped: bool,
}

impl<'a> Work<'a> {
    pub fn new(judge: Judge<'a>, copy: Option<&'a Counted>, runs: usize) -> Self {
        Self { judge, copy, runs, whole_cost: copy.map_or(1, |it| it.most), spent: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.spent >= STOPPED_RUNS * self.whole_cost
    }

    /// Runs the input of each item, in order, until the search is over.
    pub fn run<T: Send + Sync>(&mut self, items: Vec<T>, input: fn(&T) -> &str) -> Vec<(T, Tried)> {
        let (mut items, mut all) = (items.into_iter().peekable(), Vec::new());
        while items.peek().is_some() && !self.is_over() {
            let batch: Vec<_> = items.by_ref().take(BATCH).collect();
            let tried = |item: T| self.tried(input(&item)).map(|it| (item, it));
            let batch: Vec<_> = batch.into_par_iter().filter_map(tried).collect();
            self.spent += batch.iter().map(|(_, tried)| tried.cost).sum::<u64>();
            all.extend(batch);
        }
        all
    }

    fn tried(&self, input: &str) -> Option<Tried> {
        let (run, counts) = match self.copy {
            Some(copy) => copy.run(input, Limits { time: LONGEST_RUN, ..self.judge.limits })?,
            None => (self.judge.within(LONGEST_RUN).warm(true).run(input, &[]).ok()?, None),
        };
        let is_stopped =
            run.ending == Ending::TimeLimit || counts.as_ref().is_some_and(|it| it.is_cut);
        let counted = self.copy.zip(counts.as_ref()).map_or(0, |(copy, it)| copy.source.cost(it));
        let cost = if is_stopped { self.whole_cost } else { counted.min(self.whole_cost) };
        Some(Tried { run, counts, cost, is_stopped })
    }
}
