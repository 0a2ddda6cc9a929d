//! Branch and bound over ranges of shapes.
//!
//! A net as tall as a range's tallest shape and as wide as its widest holds at least as many fish
//! as any of them, so one sweep can rule out the whole range.

use std::collections::BinaryHeap;

use rayon::prelude::*;

use super::PARALLEL_FISH;
use super::score::{Family, Score, Span, halves};
use super::sweep::Sweeper;
use crate::engine::Position;

/// A range of fewer shapes is not worth a sweep of its own. This keeps the sweeps for ranges, if
/// none is ever ruled out, below half of those for single shapes.
const FEW: u32 = 8;

pub struct Search {
    sweeper: Sweeper,
    family: Family,
    parallel: bool,
    /// Ranges of heights that are yet to be swept, with a bound on each.
    ranges: BinaryHeap<(Score, Span)>,
}

impl Search {
    pub fn new(fish: &[Position], family: Family) -> Self {
        let (sweeper, parallel) = (Sweeper::new(fish), fish.len() >= PARALLEL_FISH);
        let mut search = Self { sweeper, family, parallel, ranges: BinaryHeap::new() };
        // The squarest shape goes first: it is often the best, and then it rules out the most.
        let ((first, last), squarest) = (family.heights, family.squarest(family.heights));
        for heights in [(first, squarest - 1), (squarest, squarest), (squarest + 1, last)] {
            search.queue(heights, fish.len() as u32);
        }
        search
    }

    fn queue(&mut self, heights: Span, most: u32) {
        let bound = |heights| {
            (self.family.score(most, self.family.squarest(heights), u32::MAX, u32::MAX), heights)
        };
        if heights.1 + 1 - heights.0 < FEW {
            self.ranges.extend((heights.0..=heights.1).map(|height| bound((height, height))));
        } else {
            self.ranges.push(bound(heights));
        }
    }

    /// Improves `best` for about the time of `sweeps` sweeps, and says whether it is now the best.
    pub fn resume(&mut self, sweeps: u64, best: &mut Score) -> bool {
        let at_once = if self.parallel { rayon::current_num_threads() } else { 1 };
        let mut casts_left = sweeps.saturating_mul(self.sweeper.casts_per_sweep());
        while casts_left > 0 {
            let open = std::iter::from_fn(|| self.ranges.pop().filter(|(bound, _)| bound > best));
            let batch: Vec<Span> = open.take(at_once).map(|(_, heights)| heights).collect();
            if batch.is_empty() {
                return true;
            }
            casts_left = casts_left.saturating_sub(batch.len() as u64);
            let cast = |&(first, last): &Span| {
                self.sweeper.cast(last, self.family.sides - first, best.fish)
            };
            let casts: Vec<_> = if batch.len() > 1 {
                batch.par_iter().map(cast).collect()
            } else {
                vec![cast(&batch[0])]
            };
            for (heights, cast) in batch.into_iter().zip(casts) {
                match cast {
                    Some(cast) if heights.0 == heights.1 => {
                        *best =
                            self.family.score(cast.fish, heights.0, cast.top, cast.left).max(*best);
                    }
                    Some(cast) => {
                        halves(heights).into_iter().for_each(|half| self.queue(half, cast.fish))
                    }
                    None => {}
                }
            }
        }
        false
    }
}
