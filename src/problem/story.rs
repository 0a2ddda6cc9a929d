//! An input as scenes.

use super::table::Table;
use crate::Position;

/// An input as scenes.
pub trait Story {}

/// What a mistaken process does with an input.
#[derive(Clone, Debug)]
pub enum Replay {
    /// Its grid after each step from 0, in the contest's numbers; a bomb is 1 and an empty cell 0.
    Grids(Vec<Table<i8>>),
    /// Its best net of each shape that it finds one for.
    Casts(Vec<Cast>),
}

/// A net, which may stick out of the sea, and the fish that a process counts in it.
#[derive(Clone, Debug)]
pub struct Cast {
    pub top: i64,
    pub left: i64,
    pub height: usize,
    pub width: usize,
    pub caught: Vec<Position>,
}
