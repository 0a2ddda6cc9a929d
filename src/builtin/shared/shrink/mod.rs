//! Smaller inputs to try.

pub mod cuts;
#[cfg(test)]
mod tests;
pub mod words;

use crate::problem::Dimension;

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

    /// See [`Problem::dimensions`](crate::problem::Problem::dimensions).
    fn dimensions(&self, input: &str, kind: Option<&'static str>) -> Vec<Dimension<'_>>;
}
