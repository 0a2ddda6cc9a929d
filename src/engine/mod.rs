//! The engines. They take typed values, and know no text, files or processes.

pub mod blast;
mod error;
mod grid;
pub mod net;
pub mod spread;

pub use error::Error;
pub use grid::Grid;

/// A cell or a crossing as (row, column), both from 0.
pub type Position = (usize, usize);

/// The cells above, below, left and right of `at` in a grid of `rows` × `columns`.
#[cfg(any(test, feature = "cli"))]
pub(crate) fn neighbours(
    at: Position,
    rows: usize,
    columns: usize,
) -> impl Iterator<Item = Position> {
    let (row, column) = at;
    [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
    .into_iter()
    .filter(move |&(row, column)| row < rows && column < columns)
}
