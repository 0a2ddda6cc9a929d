//! Fitting a large grid into fewer squares.

use super::words;
use crate::locale::Text;
use crate::story::{Cells, Look};

/// An axis with fewer squares than this is not scaled only to keep the grid's proportions.
const THIN: usize = 16;

/// A grid whose squares each stand for a block of cells.
pub struct Scaled {
    pub cells: Cells,
    /// The rows and the columns of a block.
    pub block: (usize, usize),
}

impl Scaled {
    /// `cells` in at most `rows` × `columns` squares. Each takes the look with the most votes.
    pub fn new(cells: &Cells, looks: &[Look], (rows, columns): (usize, usize)) -> Self {
        let needed = (cells.rows.div_ceil(rows), cells.columns.div_ceil(columns));
        let even = needed.0.max(needed.1);
        let side = |length: usize, needed: usize| needed.max(even.min(length / THIN));
        let block = (side(cells.rows, needed.0), side(cells.columns, needed.1));
        if block == (1, 1) {
            return Self { cells: cells.clone(), block };
        }
        let (rows, columns) = (cells.rows.div_ceil(block.0), cells.columns.div_ceil(block.1));
        let weights: Vec<u64> = looks.iter().map(|look| look.weight.into()).collect();
        let mut winners = Vec::with_capacity(rows * columns);
        let mut votes = vec![0; columns * looks.len()];
        for band in cells.looks.chunks(cells.columns * block.0) {
            for row in band.chunks(cells.columns) {
                for (part, votes) in row.chunks(block.1).zip(votes.chunks_mut(looks.len())) {
                    for &look in part {
                        votes[usize::from(look)] += weights[usize::from(look)];
                    }
                }
            }
            winners.extend(votes.chunks(looks.len()).map(|votes| {
                (0..votes.len()).max_by_key(|&look| votes[look]).unwrap_or_default() as u8
            }));
            votes.fill(0);
        }
        Self { cells: Cells { rows, columns, looks: winners }, block }
    }

    /// Says that it is scaled down, if it is.
    pub fn note(&self) -> Option<Text> {
        (self.block != (1, 1)).then(|| words::scaled(self.block.0, self.block.1))
    }
}

/// Where an axis of `count` numbers from `first` is labelled, when labels need `apart` between them.
pub fn ticks(first: i64, count: i64, apart: f64) -> impl Iterator<Item = i64> {
    let round = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let stride = round.into_iter().find(|&stride| stride as f64 >= apart).unwrap_or(i64::MAX);
    let start = (first + stride - 1).div_euclid(stride) * stride;
    (start..first + count).step_by(stride as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::story::{Icon, Ink};

    fn looks() -> [Look; 2] {
        let inks = (Ink::Blank, Ink::Text);
        [1, 100].map(|weight| Look::new(Text::default(), inks, Icon::Blank, " . ", weight))
    }

    #[test]
    fn one_heavy_cell_shows_in_its_block_alone() {
        let mut cells = Cells { rows: 101, columns: 101, looks: vec![0; 101 * 101] };
        cells.looks[100 * 101 + 7] = 1;
        let scaled = Scaled::new(&cells, &looks(), (40, 40));
        assert_eq!((scaled.block, scaled.cells.rows), ((3, 3), 34));
        assert_eq!(scaled.cells.looks[33 * 34 + 2], 1);
        assert_eq!(scaled.cells.census()[1], 1);
    }

    #[test]
    fn a_thin_grid_keeps_its_few_rows() {
        let cells = Cells { rows: 2, columns: 1000, looks: vec![0; 2000] };
        assert_eq!(Scaled::new(&cells, &looks(), (100, 100)).block, (1, 10));
    }

    #[test]
    fn ticks_are_round_numbers_on_the_axis() {
        assert_eq!(ticks(1, 3, 0.4).collect::<Vec<_>>(), [1, 2, 3]);
        assert_eq!(ticks(97, 14, 3.0).collect::<Vec<_>>(), [100, 105, 110]);
    }
}
