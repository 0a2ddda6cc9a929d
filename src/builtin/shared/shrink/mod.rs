//! Smaller inputs to try.

pub mod cuts;
#[cfg(test)]
mod tests;
pub mod words;

use crate::locale::Text;

/// How a built-in problem's inputs are cut down.
pub trait Shrink: Sync {
    /// See [`Problem::weight`](crate::problem::Problem::weight).
    fn weight(&self, input: &str) -> Vec<u64>;

    /// See [`Problem::smaller`](crate::problem::Problem::smaller).
    fn smaller(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_>;

    /// Strips of a grid that keep one side at its full length.
    fn thinner(&self, _input: &str) -> Vec<String> {
        Vec::new()
    }

    /// The numbers in `input` that a program's time may grow with.
    fn quantities(&self, input: &str) -> Vec<Quantity>;
}

/// What a problem knows of one [`Dimension`](crate::problem::Dimension) of an input.
pub struct Quantity {
    pub name: Text,
    pub least: u64,
    /// Its value in the input.
    pub value: u64,
    /// The power of it that a fair solution's time grows with.
    pub fair_power: u32,
    /// Whether the generators' `--size` gives the same kind of input at another value, which keeps
    /// a maze whole where a cut would break it.
    pub is_size: bool,
    pub lowered: Box<dyn Fn(u64) -> String>,
}
