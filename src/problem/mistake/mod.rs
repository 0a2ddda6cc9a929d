//! Known mistakes, as models that behave the way a program with the mistake does.

mod forms;
#[cfg(test)]
mod tests;
mod words;

#[cfg(test)]
pub use forms::assert_right;
pub use forms::{Model, Variant, combine};

use crate::draw::Pair;
use crate::failure::Result;
use crate::locale::Text;
use crate::problem::judged::Case;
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

    /// Where an unlisted fault would behave like it on every legal input: an illegal input that
    /// only a program with its mistake answers, and that answer.
    fn giveaway(&self) -> Option<Case>;

    /// What it prints for a legal `input`, or `None` if it never ends.
    fn output(&self, input: &str) -> Result<Option<String>>;

    /// The right process and its own, up to the first step where they part, if they do.
    fn beside(&self, input: &str, title: &Text) -> Result<Option<Pair>>;
}
