//! A rectangle of bits.

use super::{Error, Position};

/// A rectangle of cells that are each set or clear, at one bit a cell whatever its shape.
///
/// ```
/// let mut grid = monun::Grid::new(2, 3)?;
/// grid.set((1, 2), true)?;
/// assert_eq!(grid, monun::Grid::from_fn(2, 3, |at| at == (1, 2))?);
/// # Ok::<(), monun::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    columns: usize,
    words: Vec<u64>,
}

impl Grid {
    /// The most cells in a grid.
    pub const MAX_CELLS: u64 = 1 << 32;

    /// A grid of clear cells.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        let cells =
            rows.checked_mul(columns).filter(|&n| (1..=Self::MAX_CELLS).contains(&(n as u64)));
        Ok(Self { rows, columns, words: vec![0; cells.ok_or(Error::GridSize)?.div_ceil(64)] })
    }

    /// A grid whose cells are set where `cell` says so.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(Position) -> bool,
    ) -> Result<Self, Error> {
        let mut grid = Self::new(rows, columns)?;
        for at in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            grid.set(at, cell(at))?;
        }
        Ok(grid)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether the cell is set, or `None` outside the grid.
    pub fn get(&self, at: Position) -> Option<bool> {
        self.index(at).map(|index| self.words[index / 64] >> (index % 64) & 1 == 1)
    }

    /// Sets or clears a cell.
    pub fn set(&mut self, at: Position, value: bool) -> Result<(), Error> {
        let index = self.index(at).ok_or(Error::Outside(at))?;
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
        Ok(())
    }

    fn index(&self, (row, column): Position) -> Option<usize> {
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }
}
