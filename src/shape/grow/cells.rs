//! The cells of one board, and the ways that lead through them.

use std::collections::BTreeSet;

use super::facts::Facts;
use crate::base::rng::Rng;

/// In percent.
const THIRDS_KEPT: usize = 25;

pub struct Board {
    pub cells: Vec<i64>,
    pub width: usize,
    pub height: usize,
}

impl Board {
    pub fn times(&self, value: i64) -> usize {
        self.cells.iter().filter(|&&cell| cell == value).count()
    }

    /// The cell across the diagonal of a square board.
    pub fn mirror(&self, cell: usize) -> usize {
        cell % self.width * self.width + cell / self.width
    }

    pub fn is_border(&self, cell: usize) -> bool {
        [0, self.height - 1].contains(&(cell / self.width))
            || [0, self.width - 1].contains(&(cell % self.width))
    }

    pub fn is_linked(&self, floor: i64, facts: &Facts) -> bool {
        let size = self.cells.len();
        let mut goals: Vec<_> =
            (0..size).filter(|&cell| facts.is_single(self.cells[cell])).collect();
        if goals.len() < 2 {
            goals = vec![0, size - 1];
        }
        let (mut is_reached, mut front) = (vec![false; size], vec![goals[0]]);
        while let Some(cell) = front.pop() {
            let Some(&value) = self.cells.get(cell) else { continue };
            if (value == floor || facts.is_single(value))
                && !std::mem::replace(&mut is_reached[cell], true)
            {
                let column = cell % self.width;
                front.extend([cell + self.width, cell.wrapping_sub(self.width)]);
                front.extend((column > 0).then(|| cell - 1));
                front.extend((column + 1 < self.width).then_some(cell + 1));
            }
        }
        goals.iter().all(|&goal| is_reached[goal])
    }

    /// A random route down and to the right, between the corners inside `margin`.
    pub fn staircase(&self, margin: usize, rng: &mut Rng) -> Vec<usize> {
        let mut steps = vec![1; self.width - 1 - 2 * margin];
        steps.resize(steps.len() + self.height - 1 - 2 * margin, self.width);
        rng.shuffle(&mut steps);
        let mut route = vec![margin * self.width + margin];
        for step in steps {
            route.push(route[route.len() - 1] + step);
        }
        route
    }

    /// Leaves corridors that branch and turn but never meet again, with some of the third symbols
    /// that were there. Gives their cells, from the first corner inside `margin` to the nearest to the last.
    pub fn carve(&mut self, [floor, wall]: [i64; 2], margin: usize, rng: &mut Rng) -> Vec<usize> {
        let Self { width, height, .. } = *self;
        let around = |cell: usize| {
            let (row, column) = (cell / width, cell % width);
            let up = (row > margin).then(|| cell - width);
            let left = (column > margin).then(|| cell - 1);
            let down = (row + 1 + margin < height).then_some(cell + width);
            let right = (column + 1 + margin < width).then_some(cell + 1);
            [up, left, down, right].into_iter().flatten()
        };
        let (mut open, mut ahead) = (BTreeSet::new(), vec![margin * width + margin]);
        while let Some(cell) = ahead.pop() {
            if around(cell).filter(|it| open.contains(it)).count() <= 1 && open.insert(cell) {
                let known = ahead.len();
                ahead.extend(around(cell));
                rng.shuffle(&mut ahead[known..]);
            }
        }
        for (cell, value) in self.cells.iter_mut().enumerate() {
            match open.contains(&cell) {
                true if *value != wall && rng.percent(THIRDS_KEPT) => {}
                is_open => *value = if is_open { floor } else { wall },
            }
        }
        Vec::from_iter(open)
    }

    /// Leaves one corridor between the corners inside `margin`, and gives its cells.
    pub fn wind(&mut self, floor: i64, wall: i64, margin: usize) -> Vec<usize> {
        let (left, right, last) = (margin, self.width - 1 - margin, self.height - 1 - margin);
        let mut route = Vec::new();
        for row in margin..=last {
            let columns = match (row - margin) % 4 {
                1 => right..=right,
                3 if row < last => left..=left,
                _ => left..=right,
            };
            route.extend(columns.map(|column| row * self.width + column));
        }
        self.cells.fill(wall);
        for &cell in &route {
            self.cells[cell] = floor;
        }
        route
    }
}
