//! Known mistakes, as models that behave the way a program with the mistake does.

mod forms;
#[cfg(test)]
mod tests;
mod words;

#[cfg(test)]
pub use forms::assert_right;
pub use forms::{Model, Variant, combine};

use crate::Position;
use crate::failure::Result;
use crate::locale::Text;
use crate::problem::table::Table;

/// What a built-in problem knows of the ways in which its solutions go wrong.
pub trait Mistakes {
    /// The usual forms of each mistake, then those of two mistakes at once.
    fn forms(&self) -> Vec<Box<dyn Form>>;

    /// Small legal inputs that tell the forms apart. Any first few dozen are a fair sample.
    fn probes(&self) -> Vec<String>;

    /// What can be said of a legal `input`: the same features, in the same order, for each.
    fn features(&self, input: &str) -> Result<Vec<Feature>>;
}

/// Something that an input has more or less of, and that a failure may need.
pub struct Feature {
    /// How much; 1 or 0 for what either holds or does not.
    pub amount: u64,
    /// Says of an input that it has at least this much.
    pub at_least: Box<dyn Fn(u64) -> Text>,
}

impl Feature {
    pub fn count(amount: usize, at_least: fn(u64) -> Text) -> Self {
        Self { amount: amount as u64, at_least: Box::new(at_least) }
    }

    pub fn flag(holds: bool, says: fn() -> Text) -> Self {
        Self { amount: holds.into(), at_least: Box::new(move |_| says()) }
    }

    /// What can be said of any grid's shape.
    pub fn of_shape<T>(table: &Table<T>) -> Vec<Self> {
        let (rows, columns) = (table.rows(), table.columns());
        vec![
            Self::flag(columns > rows, words::wide),
            Self::flag(rows > columns, words::tall),
            Self::flag(rows != columns, words::oblong),
            Self::flag(rows == 1, words::one_row),
            Self::flag(columns == 1, words::one_column),
            Self::flag(rows == 1 || columns == 1, words::one_line),
            Self::count(rows, words::rows),
            Self::count(columns, words::columns),
        ]
    }
}

/// A mistake that has a name.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its name in JSON, which never changes.
    pub id: &'static str,
    /// What the program does, as a clause that follows "behaves as if" or precedes "것처럼".
    pub behaviour: Text,
    /// What the rules say, to follow "But" or "하지만".
    pub rule: Text,
    /// Where to look. It does not give the solution away.
    pub hint: Text,
}

/// One way of making a mistake, or two at once.
pub trait Form: Send + Sync {
    /// The mistakes that it makes.
    fn mistakes(&self) -> &[&'static Mistake];

    /// Whether to behave like it points to its mistakes, and not just as well to unlisted faults.
    fn is_telling(&self) -> bool;

    /// What it prints for a legal `input`, or `None` if it never ends.
    fn output(&self, input: &str) -> Result<Option<String>>;

    /// The steps by which it gets there.
    fn process(&self, input: &str) -> Result<Process>;
}

/// The steps that a form takes on one input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Process {
    /// The virus problem.
    Spread {
        /// Every change after hour 0, by rising hour. A cell may change more than once.
        changes: Vec<Infection>,
        /// Whether it goes on waiting after the last change.
        endless: bool,
    },
    /// The bomb problem.
    Blast {
        /// Seconds with their bombs, rising from 0 to N. A long run has only its first and last few.
        seconds: Vec<(u64, Table<bool>)>,
        /// What it prints for a bomb.
        letter: char,
    },
    /// The fishing problem.
    Nets {
        /// The best cast of each shape that it tried, by rising height. It answers with the
        /// largest catch, or 0 if there is none.
        casts: Vec<Cast>,
    },
}

/// A cell that takes a virus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Infection {
    pub hour: u32,
    pub at: Position,
    /// 1, 2 or 3.
    pub virus: u8,
}

/// A net as a form casts it: it may be flat, or stick out of the sea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    /// The top row, from 0.
    pub top: i64,
    /// The left column, from 0.
    pub left: i64,
    pub height: i64,
    pub width: i64,
    /// The fish that the form counts.
    pub caught: Vec<Position>,
}
