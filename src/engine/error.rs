//! The arguments that an engine refuses.

use std::fmt;

use super::Position;

/// Why an engine refused its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A grid has no cells, or more than [`Grid::MAX_CELLS`](crate::Grid::MAX_CELLS).
    GridSize,
    /// A cell, a source or a fish lies outside the grid or the sea.
    Outside(Position),
    /// A source stands on a wall.
    SourceOnWall(Position),
    /// Sources of two labels share a cell.
    SharedSource(Position),
    /// A label is not below [`spread::MAX_LABELS`](crate::spread::MAX_LABELS).
    Label(usize),
    /// The sea's size is not from 2 to [`net::MAX_SEA`](crate::net::MAX_SEA).
    SeaSize,
    /// There are more than [`net::MAX_FISH`](crate::net::MAX_FISH) fish.
    TooManyFish,
    /// No net of that perimeter or size has whole sides of at least 1 and fits in the sea.
    NoSuchNet,
    /// The memory for the job could not be had.
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GridSize => write!(f, "a grid needs from 1 to 2^32 cells"),
            Self::Outside(at) => write!(f, "position {at:?} is out of bounds"),
            Self::SourceOnWall(at) => write!(f, "the source at {at:?} stands on a wall"),
            Self::SharedSource(at) => write!(f, "two labels have a source at {at:?}"),
            Self::Label(label) => write!(f, "label {label} is not below 2^24"),
            Self::SeaSize => write!(f, "the sea's size must be from 2 to 10^9"),
            Self::TooManyFish => write!(f, "there are more than 10^8 fish"),
            Self::NoSuchNet => write!(f, "no such net has whole sides and fits in the sea"),
            Self::OutOfMemory => write!(f, "out of memory"),
        }
    }
}

impl std::error::Error for Error {}
