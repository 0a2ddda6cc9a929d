//! Smaller inputs to try.

pub mod cuts;
#[cfg(test)]
mod tests;
pub mod words;

use crate::locale::Text;

/// How a problem's inputs are cut down.
pub trait Shrink {
    /// The input's place in the one strict order of inputs: lower is simpler. Ties are broken by
    /// the text.
    fn weight(&self, input: &str) -> Vec<u64> {
        vec![input.len() as u64]
    }

    /// Candidates near `input`, boldest first and made on demand. The judge drops those that are
    /// illegal, no lighter or already tried.
    fn smaller(&self, _input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }

    /// Strips of `input` that keep one side at its full length. Only a built-in problem is asked.
    fn thinner(&self, _input: &str) -> Vec<String> {
        Vec::new()
    }

    /// The numbers in `input` that a program's time may grow with. Only a built-in problem is
    /// asked.
    fn dimensions(&self, _input: &str) -> Vec<Dimension> {
        Vec::new()
    }
}

/// One number of an input, and the same input with that number lowered.
pub struct Dimension {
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
