//! The best net by a sweep for each shape, over a bottom-up tree of prefix maxima.

use super::number;

pub struct Sea {
    pub size: usize,
    pub perimeter: usize,
    pub fish: Vec<(usize, usize)>,
}

impl Sea {
    pub fn parse(mut text: &[u8]) -> Self {
        let (size, perimeter, fish) = (number(&mut text), number(&mut text), number(&mut text));
        Self {
            size,
            perimeter,
            fish: (0..fish).map(|_| (number(&mut text) - 1, number(&mut text) - 1)).collect(),
        }
    }

    /// Every shape that fits in the sea.
    pub fn shapes(&self) -> impl Iterator<Item = (usize, usize)> {
        let sides = self.perimeter / 2;
        (1..sides)
            .map(move |height| (height, sides - height))
            .filter(|&(height, width)| height.max(width) < self.size)
    }

    pub fn most(&self) -> i32 {
        let sorted = Sorted::new(&self.fish);
        self.shapes().map(|(height, width)| sorted.most(height, width)).max().unwrap()
    }
}

/// What all shapes share: the distinct columns, and the fish by row with their column's rank.
pub struct Sorted {
    columns: Vec<u32>,
    fish: Vec<u64>,
}

impl Sorted {
    pub fn new(fish: &[(usize, usize)]) -> Self {
        let mut fish: Vec<u64> =
            fish.iter().map(|&(row, column)| (column as u64) << 32 | row as u64).collect();
        fish.sort_unstable();
        let mut columns = Vec::new();
        for key in &mut fish {
            if columns.last() != Some(&((*key >> 32) as u32)) {
                columns.push((*key >> 32) as u32);
            }
            *key = *key << 32 | (columns.len() as u64 - 1);
        }
        fish.sort_unstable();
        Self { columns, fish }
    }

    pub fn most(&self, height: usize, width: usize) -> i32 {
        let mut first = 0;
        let first_left = |&column: &u32| {
            while self.columns[first] + (width as u32) < column {
                first += 1;
            }
            first as u32
        };
        let first_lefts: Vec<u32> = self.columns.iter().map(first_left).collect();
        let leaves = (self.columns.len() + 1).next_power_of_two();
        let mut tree = vec![(0i32, 0i32); 2 * leaves];
        let nodes = tree.as_mut_ptr();
        // SAFETY: both leaves are below `2 * leaves`, and so are their ancestors' children.
        let add = |fish: u64, change: i32| unsafe {
            let rank = fish as u32 as usize;
            let (mut a, mut b) = (leaves + first_lefts[rank] as usize, leaves + rank + 1);
            *nodes.add(a) = ((*nodes.add(a)).0 + change, (*nodes.add(a)).0 + change);
            *nodes.add(b) = ((*nodes.add(b)).0 - change, (*nodes.add(b)).0 - change);
            let join = |node: usize| {
                let (left, right) = (*nodes.add(2 * node), *nodes.add(2 * node + 1));
                *nodes.add(node) = (left.0 + right.0, left.1.max(left.0 + right.1));
            };
            while a / 2 != b / 2 {
                (a, b) = (a / 2, b / 2);
                join(a);
                join(b);
            }
            while a > 1 {
                a /= 2;
                join(a);
            }
            (*nodes.add(1)).1
        };
        let (mut most, mut oldest) = (0, 0);
        for &fish in &self.fish {
            while (self.fish[oldest] >> 32) + (height as u64) < fish >> 32 {
                add(self.fish[oldest], -1);
                oldest += 1;
            }
            most = most.max(add(fish, 1));
        }
        most
    }
}
