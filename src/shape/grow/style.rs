//! How the values of an input are chosen once its counts are set.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Fill {
    #[default]
    Random,
    Top,
    Bottom,
    /// One value for a whole sequence.
    Equal,
    Ascending,
    Descending,
    /// Ranges reach nearly from end to end, and other values are near their top.
    Wide,
    /// At random, but no further out than in the samples.
    Modest,
    /// The samples' most frequent value.
    Common,
    /// Their second most frequent value.
    Uncommon,
    /// The samples' values over and over.
    Echo,
    /// One corridor that winds through each board.
    Snake,
    /// The same with floor and wall swapped, for when the samples do not tell which is which.
    InverseSnake,
}

/// The tree at the heart of each graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Tree {
    #[default]
    Random,
    Path,
    Star,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    pub fill: Fill,
    pub tree: Tree,
    /// Whether to keep even the facts that may be chance.
    pub is_strict: bool,
}

impl Style {
    /// The styles for an input with no aim but its size, the most telling first.
    pub fn fallbacks() -> impl Iterator<Item = Self> {
        use Fill::*;
        let styles =
            |fill| [false, true].map(|is_strict| Self { fill, tree: Tree::Random, is_strict });
        [Random, Modest, Ascending, Common, Echo, Bottom, Top, Uncommon]
            .into_iter()
            .flat_map(styles)
    }
}
