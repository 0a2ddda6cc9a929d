//! Which symbols stand next to which on the samples' boards.
//!
//! Cells may have to agree with their neighbours, as when each names its own walls or none floats
//! in the air, and a validator seldom checks that. Where the samples show such a rule, a board may
//! have only the pairs that they have.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::base::rng::Rng;

/// A pair is missing for a reason if chance would have made it this often.
const EXPECTED: f64 = 12.0;
/// Fewer such pairs may be a generator's habit.
const MISSING_FOR_RULE: usize = 3;

/// Whether it is upright, and its two symbols. `None` is the outside of the board.
type Pair = (bool, [Option<i64>; 2]);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Neighbours(BTreeSet<Pair>);

impl Neighbours {
    /// Each board is its cells and its width. `None` if the symbols stand as they would by chance.
    pub fn learn<'a>(boards: impl Iterator<Item = (&'a [i64], usize)>) -> Option<Self> {
        let (mut seen, mut expected) = (BTreeSet::new(), BTreeMap::<Pair, f64>::new());
        for (cells, width) in boards {
            seen.extend((0..cells.len()).flat_map(|at| pairs(cells, width, at)));
            let mut times = BTreeMap::new();
            cells.iter().for_each(|&it| *times.entry(it).or_insert(0.0) += 1.0);
            let size = cells.len() as f64;
            for (is_upright, lines) in [(false, cells.len() / width), (true, width)] {
                for ((&a, of_a), (&b, of_b)) in
                    times.iter().flat_map(|a| times.iter().map(move |b| (a, b)))
                {
                    let chance = of_a * (of_b - f64::from(a == b)) / (size * (size - 1.0).max(1.0));
                    *expected.entry((is_upright, [Some(a), Some(b)])).or_default() +=
                        (size - lines as f64) * chance;
                }
            }
        }
        let missing =
            expected.iter().filter(|(pair, times)| **times >= EXPECTED && !seen.contains(pair));
        (missing.count() >= MISSING_FOR_RULE).then_some(Self(seen))
    }

    pub fn allow(&self, cells: &[i64], width: usize) -> bool {
        (0..cells.len()).all(|at| self.fit(cells, width, at))
    }

    /// Changes each cell that does not fit to one of `symbols` that does. `None` if there is none.
    pub fn mend(
        &self,
        cells: &mut [i64],
        width: usize,
        symbols: &[i64],
        rng: &mut Rng,
    ) -> Option<()> {
        let mut symbols = symbols.to_vec();
        for at in 0..cells.len() {
            if !self.fit(cells, width, at) {
                rng.shuffle(&mut symbols);
                symbols.iter().find(|&&symbol| {
                    cells[at] = symbol;
                    self.fit(cells, width, at)
                })?;
            }
        }
        Some(())
    }

    fn fit(&self, cells: &[i64], width: usize, at: usize) -> bool {
        pairs(cells, width, at).all(|it| self.0.contains(&it))
    }
}

/// Those of a cell with the earlier cells, and with the outside.
fn pairs(cells: &[i64], width: usize, at: usize) -> impl Iterator<Item = Pair> {
    let own = Some(cells[at]);
    let left = (!at.is_multiple_of(width)).then(|| cells[at - 1]);
    let above = at.checked_sub(width).map(|it| cells[it]);
    let right = (at + 1).is_multiple_of(width).then_some((false, [own, None]));
    let below = (at + width >= cells.len()).then_some((true, [own, None]));
    [(false, [left, own]), (true, [above, own])].into_iter().chain(right).chain(below)
}
