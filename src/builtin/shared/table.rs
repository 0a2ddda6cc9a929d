//! A plain grid of values, for the code that makes, edits and draws inputs.

use std::ops::{Index, IndexMut};

use crate::{Grid, Position, engine};

/// A rectangle of values, which cannot be ragged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table<T> {
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

impl<T> Table<T> {
    /// A table with `cell(at)` at each position, asked in reading order.
    pub fn from_fn(rows: usize, columns: usize, cell: impl FnMut(Position) -> T) -> Self {
        let mut cells = Vec::with_capacity(rows * columns);
        cells.extend(positions(rows, columns).map(cell));
        Self { rows, columns, cells }
    }

    /// A table with `value` everywhere.
    pub fn filled(rows: usize, columns: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { rows, columns, cells: vec![value; rows * columns] }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every value, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<T> {
        positions(self.rows, self.columns)
    }

    /// The positions above, below, left and right of `at` that are in the table.
    pub fn neighbours(&self, at: Position) -> impl Iterator<Item = Position> + use<T> {
        engine::neighbours(at, self.rows, self.columns)
    }

    /// A table of the same shape with `change` applied to each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Table<U> {
        Table {
            rows: self.rows,
            columns: self.columns,
            cells: self.cells.iter().map(change).collect(),
        }
    }

    /// The table mirrored in its diagonal.
    pub fn transposed(&self) -> Self
    where
        T: Clone,
    {
        Self::from_fn(self.columns, self.rows, |(row, column)| self[(column, row)].clone())
    }

    /// A bit grid that is set where `is_set` holds.
    pub fn to_grid(&self, is_set: impl Fn(&T) -> bool) -> Result<Grid, crate::Error> {
        Grid::from_fn(self.rows, self.columns, |at| is_set(&self[at]))
    }
}

fn positions(rows: usize, columns: usize) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

impl From<&Grid> for Table<bool> {
    fn from(grid: &Grid) -> Self {
        Self::from_fn(grid.rows(), grid.columns(), |at| grid.get(at) == Some(true))
    }
}

impl<T> Index<Position> for Table<T> {
    type Output = T;

    fn index(&self, (row, column): Position) -> &T {
        debug_assert!(column < self.columns);
        &self.cells[row * self.columns + column]
    }
}

impl<T> IndexMut<Position> for Table<T> {
    fn index_mut(&mut self, (row, column): Position) -> &mut T {
        debug_assert!(column < self.columns);
        &mut self.cells[row * self.columns + column]
    }
}
