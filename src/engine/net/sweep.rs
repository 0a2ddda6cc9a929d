//! The best place for a net of one shape.

use std::hint::select_unpredictable;

use super::SWEEP_WORK;
use super::layout::{Layout, is_dense};
use crate::engine::Position;

/// A best place, and the fish caught there.
#[derive(Clone, Copy, Default)]
pub struct Cast {
    pub fish: u32,
    pub top: u32,
    pub left: u32,
}

pub struct Sweeper {
    layout: Layout,
    /// For dense fish: how many lie above and left of each crossing of their rows and columns.
    sums: Option<Vec<u32>>,
}

/// A shape, as the first row and column that it misses from each row and column.
struct Reach {
    rows: Vec<u32>,
    columns: Vec<u32>,
    /// No place holds more, so a sweep that finds this many can stop.
    most: u32,
}

impl Sweeper {
    pub fn new(fish: &[Position]) -> Self {
        let layout = Layout::new(fish);
        let sums = is_dense(layout.rows.len(), layout.columns.len(), fish.len())
            .then(|| prefix_sums(&layout));
        Self { layout, sums }
    }

    /// About how many casts take the time of one sweep over a tree.
    pub fn casts_per_sweep(&self) -> u64 {
        let fish = u64::from(self.layout.rows.before[self.layout.rows.len()]);
        self.sums.as_ref().map_or(1, |sums| (SWEEP_WORK * fish).div_ceil(sums.len() as u64))
    }

    /// The place lowest and then farthest right among the best, unless it is plain without a sweep
    /// that none holds `wanted` fish.
    pub fn cast(&self, height: u32, width: u32, wanted: u32) -> Option<Cast> {
        let Layout { rows, columns, deepest, .. } = &self.layout;
        let (row_ends, column_ends) = (rows.ends(height), columns.ends(width));
        let ((most_rows, in_rows), (most_columns, in_columns)) =
            (rows.most(&row_ends), columns.most(&column_ends));
        let crossings = most_rows.saturating_mul(most_columns).saturating_mul(*deepest);
        let reach = Reach {
            rows: row_ends,
            columns: column_ends,
            most: crossings.min(in_rows).min(in_columns),
        };
        (reach.most >= wanted).then(|| match &self.sums {
            Some(sums) => self.by_sums(&reach, sums),
            None => self.by_tree(&reach),
        })
    }

    /// Tries the tops from the last up. `best_at` gives a top's best count and left, if the count
    /// is above its second argument.
    fn each_top(
        &self,
        reach: &Reach,
        mut best_at: impl FnMut(usize, u32) -> Option<(u32, usize)>,
    ) -> Cast {
        let mut best = Cast::default();
        for top in (0..self.layout.rows.len()).rev() {
            if let Some((fish, left)) = best_at(top, best.fish) {
                best = Cast {
                    fish,
                    top: self.layout.rows.at[top],
                    left: self.layout.columns.at[left],
                };
                if fish == reach.most {
                    break;
                }
            }
        }
        best
    }

    fn by_sums(&self, reach: &Reach, sums: &[u32]) -> Cast {
        let stride = self.layout.columns.len() + 1;
        let mut band = vec![0; stride];
        self.each_top(reach, |top, to_beat| {
            let (above, below) =
                (&sums[top * stride..], &sums[reach.rows[top] as usize * stride..]);
            band.iter_mut()
                .zip(below.iter().zip(above))
                .for_each(|(band, (below, above))| *band = below - above);
            let counts =
                reach.columns.iter().zip(&band).map(|(&end, before)| band[end as usize] - before);
            let most = counts.clone().max().filter(|&most| most > to_beat)?;
            Some((most, counts.clone().rposition(|count| count == most)?))
        })
    }

    fn by_tree(&self, reach: &Reach) -> Cast {
        let columns = self.layout.columns.len();
        // The first left that catches each column.
        let mut starts = Vec::with_capacity(columns);
        (0..).zip(&reach.columns).for_each(|(left, &end)| starts.resize(end as usize, left));
        let (mut tree, mut bottom) = (Tree::new(columns + 1), self.layout.rows.len());
        self.each_top(reach, |top, to_beat| {
            let mut count = |row: usize, change: i32| {
                for &column in self.layout.row(row) {
                    tree.add_to_range(starts[column as usize], column + 1, change);
                }
            };
            count(top, 1);
            let end = reach.rows[top] as usize;
            (end..std::mem::replace(&mut bottom, end)).for_each(|row| count(row, -1));
            (tree.most() > to_beat).then(|| (tree.most(), tree.last_with_most()))
        })
    }
}

fn prefix_sums(layout: &Layout) -> Vec<u32> {
    let stride = layout.columns.len() + 1;
    let mut sums = vec![0; (layout.rows.len() + 1) * stride];
    for row in 0..layout.rows.len() {
        let (above, sums) = sums[row * stride..].split_at_mut(stride);
        layout.row(row).iter().for_each(|&column| sums[column as usize + 1] += 1);
        let mut in_row = 0;
        for (sum, above) in sums.iter_mut().zip(above) {
            in_row += *sum;
            *sum = in_row + *above;
        }
    }
    sums
}

/// Counts, kept as their differences in a binary tree whose nodes know their sum and their
/// greatest prefix sum.
struct Tree {
    nodes: Vec<(i32, i32)>,
}

impl Tree {
    fn new(len: usize) -> Self {
        Self { nodes: vec![(0, 0); 2 * len.next_power_of_two()] }
    }

    fn add_to_range(&mut self, start: u32, end: u32, change: i32) {
        let leaves = self.nodes.len() / 2;
        let (mut a, mut b) = (leaves + start as usize, leaves + end as usize);
        for (leaf, change) in [(a, change), (b, -change)] {
            let sum = self.nodes[leaf].0 + change;
            self.nodes[leaf] = (sum, sum);
        }
        while a / 2 != b / 2 {
            (a, b) = (a / 2, b / 2);
            for node in [a, b] {
                self.nodes[node] = join(self.nodes[2 * node], self.nodes[2 * node + 1]);
            }
        }
        // From here up the two changes cancel in every sum, and soon in the maxima too.
        let mut changed = self.nodes[a];
        while a > 1 {
            let sibling = self.nodes[a ^ 1];
            changed =
                select_unpredictable(a % 2 == 0, join(changed, sibling), join(sibling, changed));
            a /= 2;
            if std::mem::replace(&mut self.nodes[a], changed) == changed {
                break;
            }
        }
    }

    fn most(&self) -> u32 {
        self.nodes[1].1 as u32
    }

    fn last_with_most(&self) -> usize {
        let (leaves, mut node) = (self.nodes.len() / 2, 1);
        while node < leaves {
            let (left, right) = (self.nodes[2 * node], self.nodes[2 * node + 1]);
            node = 2 * node + usize::from(left.0 + right.1 >= left.1);
        }
        node - leaves
    }
}

fn join(left: (i32, i32), right: (i32, i32)) -> (i32, i32) {
    (left.0 + right.0, left.1.max(left.0 + right.1))
}
