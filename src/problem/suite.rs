//! A problem's tests, and how near they come to its bounds.

use serde::{Deserialize, Serialize};

use super::case::Case;
use crate::base::event::OnEvent;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::base::rng::Rng;
use crate::shape::grow::Recipe;

pub trait Tests: Sync {
    /// The tests that every solution must pass, cheapest first. A seed always gives the same ones.
    fn suite(&self, seed: u64) -> Result<Vec<Test<'_>>>;

    /// One more random test, if the problem can make any.
    fn fresh(&self, seed: u64) -> Option<Test<'_>>;

    fn has_generator(&self) -> bool {
        self.fresh(0).is_some()
    }

    /// Does work that the suite will need, beside the solution's build, while it `is_wanted`.
    fn prepare(&self, _is_wanted: &(dyn Fn() -> bool + Sync)) {}

    /// The statement's examples, in its order.
    fn samples(&self) -> Vec<Test<'_>> {
        Vec::new()
    }

    /// If the suite is only those: a sentence that says so, and what would add to it.
    fn only_samples(&self) -> Option<Text> {
        None
    }

    /// Whether the suite itself was written to reach every bound.
    fn reaches_bounds(&self) -> bool {
        true
    }

    /// Rare and full-size tests for a suite that does not. Making them takes long the first time.
    fn grown(&self, _on_event: OnEvent) -> Result<Grown<'_>> {
        Ok(Grown { tests: Vec::new(), reach: Reach::Complete })
    }

    /// What a search that aims at one solution draws on, once the tests are grown.
    fn variants(&self) -> Option<Box<dyn Variants<'_> + '_>> {
        None
    }

    /// Whether growing may give such variants. It builds nothing.
    fn may_have_variants(&self) -> bool {
        false
    }

    /// Legal inputs for shrinking to go on from, smallest first, when a large test of this `kind` failed.
    fn restarts(&self, kind: Option<&'static str>) -> Box<dyn Iterator<Item = String> + '_>;

    /// The numbers in `input`, a test of this `kind`, that a program's time may grow with.
    fn dimensions(&self, input: &str, kind: Option<&'static str>) -> Vec<Dimension<'_>>;
}

/// Legal inputs beyond a problem's tests. The same arguments always give the same ones.
pub trait Variants<'a>: Sync {
    /// Small legal inputs to make others from.
    fn seeds(&self) -> Vec<String>;

    /// More small cases, the most unusual first.
    fn spare(&self) -> Vec<Case>;

    /// The case for a changed input, if it is legal and soon answered.
    fn case(&self, input: String) -> Option<Case>;

    /// Recipes, each with an input of medium size. Those of the grown tests come first.
    fn medium(&self) -> &'a [(Recipe, String)];

    /// The same for a recipe that differs from `recipe` in one choice.
    fn nearby(&self, recipe: &Recipe, rng: &mut Rng) -> Option<(Recipe, String)>;

    /// An input of `recipe` that is several times as long as its medium one.
    fn longer(&self, recipe: &Recipe) -> Option<String>;

    /// A test of a small `input`, or of `recipe` at full size, if the references are sure of it.
    fn small_test(&self, input: &str) -> Option<Test<'a>>;
    fn large_test(&self, recipe: &Recipe) -> Option<Test<'a>>;

    /// Whether either has given none because the references could not be run.
    fn has_left_some_untried(&self) -> bool;
}

/// A test that is made only when its turn comes.
pub struct Test<'a> {
    /// Says where it comes from, such as `maze-3` or a file's name.
    pub name: String,
    /// Its kind of input, if monun made it.
    pub kind: Option<&'static str>,
    /// Whether it is cheap enough to run beside others.
    pub small: bool,
    pub make: Box<dyn Fn() -> Result<Case> + Send + Sync + 'a>,
}

/// One number of an input, and the same input with that number lowered.
pub struct Dimension<'a> {
    pub name: Text,
    pub least: u64,
    /// Its value in the input.
    pub value: u64,
    /// The power of it that a fair solution's time grows with, if that is known.
    pub fair_power: Option<u32>,
    pub lowered: Box<dyn Fn(u64) -> Option<String> + 'a>,
}

/// The tests that follow the suite, and how far they go.
pub struct Grown<'a> {
    pub tests: Vec<Test<'a>>,
    pub reach: Reach,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    /// The suite itself was written to reach every bound.
    Complete,
    /// The counts of the largest grown test, and why any is short of its bound.
    Counts(Vec<Reached>, Option<Text>),
    /// Why no test was grown.
    NotGrown(Text),
    /// Why some tests are missing, which may be the largest.
    Unfinished(Text),
}

/// One count of a test.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reached {
    pub name: Text,
    pub value: u64,
    /// Its own bound, if that is known. A limit that it shares with others may stop it sooner.
    pub bound: Option<u64>,
    pub is_at_bound: bool,
}

impl Reach {
    pub fn is_full_size(&self) -> bool {
        matches!(self, Self::Complete | Self::Counts(_, None))
    }
}
