//! The plan of a built-in problem's tests, cheapest first.

use std::fmt::Display;

use super::{Dice, Scale, branch};
use crate::problem::BuiltIn;

/// How many inputs the suite draws at each scale. Each costs a launch, which is dear on a JVM.
const DRAWN: [(Scale, usize); 3] = [(Scale::Tiny, 60), (Scale::Small, 44), (Scale::Middle, 16)];

/// How to make one test's input.
pub struct Recipe {
    pub kind: &'static str,
    /// Whether it is cheap enough to run beside others.
    pub small: bool,
    pub make: Box<dyn Fn(&mut Dice) -> String + Send + Sync>,
}

impl Recipe {
    /// An input that any fair solution answers at once.
    pub fn small<T: Display>(
        kind: &'static str,
        make: impl Fn(&mut Dice) -> T + Send + Sync + 'static,
    ) -> Self {
        Self { kind, small: true, make: Box::new(move |dice| make(dice).to_string()) }
    }

    /// An input that tests a solution's speed or memory, and so runs alone.
    pub fn large<T: Display>(
        kind: &'static str,
        make: impl Fn(&mut Dice) -> T + Send + Sync + 'static,
    ) -> Self {
        Self { small: false, ..Self::small(kind, make) }
    }
}

/// The example, the edge cases, drawn inputs of growing size, then the extremes.
pub fn recipes(problem: &'static dyn BuiltIn) -> Vec<Recipe> {
    let mut recipes = vec![Recipe::small("example", |_| problem.about().example)];
    let edge =
        |&lines: &&'static str| Recipe::small("edge", move |_| lines.replace('/', "\n") + "\n");
    recipes.extend(problem.edges().iter().map(edge));
    for (scale, count) in DRAWN {
        recipes.extend((0..count).map(|turn| drawn(problem, turn, scale)));
    }
    recipes.extend(problem.extremes());
    recipes
}

/// An input for the search that follows the suite. Most are small, as most faults are.
pub fn fresh(problem: &'static dyn BuiltIn, seed: u64) -> Recipe {
    let mut dice = Dice::new(branch(seed, 0));
    let scale = match dice.below(20) {
        0 => Scale::Middle,
        1..8 => Scale::Small,
        _ => Scale::Tiny,
    };
    drawn(problem, dice.below(1 << 16), scale)
}

/// Every third turn goes to plain chance, and the aimed patterns share the rest.
fn drawn(problem: &'static dyn BuiltIn, turn: usize, scale: Scale) -> Recipe {
    let patterns = problem.patterns();
    let pattern = match turn % 3 {
        0 => 0,
        _ => 1 + (turn - turn / 3 - 1) % (patterns.len() - 1),
    };
    Recipe::small(patterns[pattern].name, move |dice| problem.make(pattern, scale, dice))
}
