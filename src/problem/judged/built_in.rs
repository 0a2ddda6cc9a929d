//! A built-in problem as the judge sees it.

use super::{Case, Comparison, Legality, Problem, Test, compare_text};
use crate::failure::Result;
use crate::problem::BuiltIn;
use crate::problem::generate::{Dice, Recipe, branch, suite};
use crate::problem::solve::Noted;
use crate::run::Limits;

impl Problem for &'static dyn BuiltIn {
    fn name(&self) -> &str {
        self.about().name
    }

    fn limits(&self) -> Limits {
        self.about().limits
    }

    fn suite(&self, seed: u64) -> Result<Vec<Test<'_>>> {
        let numbered = suite::recipes(*self).into_iter().zip(1..);
        Ok(numbered.map(|(recipe, at)| test(*self, recipe, at, branch(seed, at))).collect())
    }

    fn fresh(&self, seed: u64) -> Option<Test<'_>> {
        Some(test(*self, suite::fresh(*self, seed), seed, seed))
    }

    fn generate(&self, kind: Option<&str>, seed: u64, size: Option<u64>) -> Result<String> {
        (**self).generate(kind, seed, size)
    }

    fn clean(&self, input: &[u8]) -> Result<Noted<String>> {
        (**self).clean(input)
    }

    fn validate(&self, input: &[u8]) -> Result<Legality> {
        Ok((**self).validate(input).map_or_else(Legality::Illegal, |()| Legality::Legal))
    }

    fn answer(&self, input: &str) -> Result<String> {
        (**self).answer(input)
    }

    fn compare(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        Ok(compare_text(&case.expected, output))
    }

    fn weight(&self, input: &str) -> Vec<u64> {
        (**self).weight(input)
    }

    fn smaller(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        (**self).smaller(input)
    }

    fn built_in(&self) -> Option<&'static dyn BuiltIn> {
        Some(*self)
    }
}

fn test(problem: &'static dyn BuiltIn, recipe: Recipe, number: u64, seed: u64) -> Test<'static> {
    let Recipe { kind, small, make } = recipe;
    let make = move || {
        let input = make(&mut Dice::new(seed));
        Ok(Case { expected: problem.answer(&input)?, input })
    };
    Test { name: format!("{kind}-{number}"), kind: Some(kind), small, make: Box::new(make) }
}
