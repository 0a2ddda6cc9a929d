//! A problem as the judge sees it: text in, text out.

mod built_in;
mod compare;

pub use compare::compare_text;

use super::BuiltIn;
use super::solve::Noted;
use crate::failure::{Failure, Result};
use crate::run::Limits;

/// A problem that solutions can be judged on. An `Err` is always the problem's fault or monun's,
/// never a verdict on the solution.
pub trait Problem: Sync {
    /// Its name in reports.
    fn name(&self) -> &str;

    /// Its limits, before a language's allowance.
    fn limits(&self) -> Limits;

    /// The tests that every solution must pass, cheapest first. A seed always gives the same ones.
    fn suite(&self, seed: u64) -> Result<Vec<Test<'_>>>;

    /// One more random test, if the problem can make any.
    fn fresh(&self, seed: u64) -> Option<Test<'_>>;

    /// The input that `monun gen` prints.
    fn generate(&self, kind: Option<&str>, seed: u64, size: Option<u64>) -> Result<String>;

    /// A user's own file as clean text that a solution may be given.
    fn clean(&self, input: &[u8]) -> Result<Noted<String>>;

    /// Whether `input` is a legal contest input.
    fn validate(&self, input: &[u8]) -> Result<Legality>;

    /// The right output for `input`.
    fn answer(&self, input: &str) -> Result<String>;

    /// How a solution's `output` compares with what `case` expects.
    fn compare(&self, case: &Case, output: &[u8]) -> Result<Comparison>;

    /// The input's place in the one strict order of inputs: lower is simpler. Ties are broken by
    /// the text.
    fn weight(&self, input: &str) -> Vec<u64>;

    /// Candidates near `input`, boldest first and made on demand. The judge drops those that are
    /// illegal, no lighter or already tried.
    fn smaller(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_>;

    /// The problem's other parts, if it is a built-in one.
    fn built_in(&self) -> Option<&'static dyn BuiltIn>;
}

/// A test that is made only when its turn comes.
pub struct Test<'a> {
    /// Says where it comes from, such as `maze-3` or a file's name.
    pub name: String,
    /// Its kind of input, if it is from a built-in problem's suite.
    pub kind: Option<&'static str>,
    /// Whether it is cheap enough to run beside others.
    pub small: bool,
    pub make: Box<dyn Fn() -> Result<Case> + Send + Sync + 'a>,
}

/// An input and its right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub input: String,
    pub expected: String,
}

/// What a validator says of an input.
#[derive(Clone, Debug)]
pub enum Legality {
    Legal,
    Illegal(Failure),
    /// The problem has no validator.
    Unknown,
}

/// How an output compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Right,
    /// The right tokens with other spacing.
    Spacing,
    Wrong,
}
