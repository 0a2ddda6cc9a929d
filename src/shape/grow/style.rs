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
    /// Down and then up again.
    Valley,
    Peak,
    /// Ranges reach nearly from end to end, and other values are near their top.
    Wide,
    /// At random, but no further out than in the samples.
    Modest,
    /// The samples' most frequent value.
    Common,
    /// Their second most frequent value.
    Uncommon,
    /// The samples' values over and over.
    Replay,
    /// One corridor that winds through each board.
    Snake,
    /// The same with floor and wall swapped, for when the samples do not tell which is which.
    InverseSnake,
    /// Corridors that branch at random.
    Labyrinth,
    /// Each value at one end of its range or the other.
    Extremes,
    /// One value in a random share of the places, as the walls of a dense or an open maze.
    Uneven,
    /// A few values over and over.
    Periodic,
    /// The lowest value everywhere, but the highest last.
    OneOdd,
    /// The same forwards and backwards.
    Mirrored,
    /// Words like `((()))`, or one word within itself.
    Nested,
    /// Words like `()()()`.
    Repeated,
}

/// The part of its range that a field's values are drawn from. A narrow one makes ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Window {
    #[default]
    Whole,
    /// The lowest value and this many more.
    Low(u8),
    High(u8),
    /// This many on either side of zero.
    Zero(u8),
}

impl Window {
    /// Its part of the values from `low` to `high`, which lie `stride` apart.
    pub fn of(self, (low, high): (i64, i64), stride: i64) -> (i64, i64) {
        let width = |more: u8| stride.saturating_mul(more.into());
        match self {
            Self::Zero(more) if low < 0 && high > 0 => {
                (low.max(-width(more)), high.min(width(more)))
            }
            Self::Whole => (low, high),
            Self::Low(more) | Self::Zero(more) => (low, high.min(low.saturating_add(width(more)))),
            Self::High(more) => (low.max(high.saturating_sub(width(more))), high),
        }
    }
}

/// The spanning tree that each graph is built around.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Tree {
    #[default]
    Random,
    Path,
    Star,
    /// Layers that are each joined to all of the next, so that very many paths tie.
    Layers,
    /// Long and branching, with its labels and its edges in no order.
    Deep,
    /// A path whose first two edges are repeated many times, so that one vertex is reached again and again.
    Bundled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style {
    pub fill: Fill,
    pub window: Window,
    pub tree: Tree,
    /// The variant, such as one command, that the rows of a block take where they are free.
    pub favourite: Option<u8>,
    /// Whether to keep even the facts that may be chance.
    pub is_strict: bool,
}

impl Style {
    /// The styles to try for an input that need only be large, the best at finding faults first.
    pub fn fallbacks() -> impl Iterator<Item = Self> {
        use Fill::*;
        let styles =
            |fill| [false, true].map(|is_strict| Self { fill, is_strict, ..Self::default() });
        [Random, Modest, Ascending, Repeated, Nested, Common, Replay, Bottom, Top, Uncommon]
            .into_iter()
            .flat_map(styles)
    }

    /// Whether a large input in this style only repeats a few values.
    pub fn is_monotonous(self) -> bool {
        use Fill::*;
        matches!(self.fill, Common | Uncommon | Replay | Bottom | Top)
    }
}
