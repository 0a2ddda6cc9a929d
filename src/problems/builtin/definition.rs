//! What a built-in problem is made of, and how the judge sees it.

use super::shared::prelude::*;
use super::shared::story::drawable_grid;
use crate::base::cache::Key;
use crate::base::rng::branch;
use crate::problem::{
    Case, Facts, Illustrate, Inputs, Legality, Lessons, Mistakes, Model, Oracle, Probes, Problem,
    Test, Tests,
};
use crate::run::Language;

/// A problem that monun has built in.
pub struct BuiltIn {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its number on the original judge.
    pub number: u32,
    /// The Korean one is the original judge's.
    pub title: Text,
    /// Its limits, before a language's allowance.
    pub limits: Limits,
    /// A small legal input of our own.
    pub example: &'static str,
    pub statement: Statement,
    pub format: &'static Format,
    pub solver: Solver,
    pub generator: &'static Generator,
    pub shrinker: Shrinker,
    /// See [`Probes::features`].
    pub features: fn(&Input) -> Vec<Feature>,
    /// See [`Mistakes::models`].
    pub models: fn() -> Vec<Box<dyn Model>>,
    /// See [`Illustrate::story`].
    pub story: fn(&Input, &Text) -> Result<Story>,
}

impl PartialEq for BuiltIn {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl Problem for BuiltIn {
    fn name(&self) -> &str {
        self.name
    }

    fn limits(&self, language: Option<Language>) -> Limits {
        language.map_or(self.limits, |it| it.allow(self.limits))
    }

    fn is_on_the_judge(&self) -> bool {
        true
    }

    fn inputs(&self) -> &dyn Inputs {
        self
    }

    fn tests(&self) -> &dyn Tests {
        self
    }

    fn oracle(&self) -> &dyn Oracle {
        self
    }

    fn lessons(&self) -> Lessons<'_> {
        let title = self.title.clone();
        Lessons { title, probes: Some(self), mistakes: Some(self), illustrator: Some(self) }
    }

    fn fingerprint(&self) -> Option<Key> {
        Some(Key::of([self.name.as_bytes()]))
    }
}

impl Inputs for BuiltIn {
    fn generate(&self, kind: Option<&str>, seed: u64, size: Option<u64>) -> Result<String> {
        self.generator.generate(kind, seed, size)
    }

    fn clean(&self, input: &[u8]) -> Result<Noted<String>> {
        self.solver.clean(input)
    }

    fn validate(&self, input: &[u8]) -> Result<Legality> {
        Ok(self.solver.validate(input).map_or_else(Legality::Illegal, |()| Legality::Legal))
    }

    fn weight(&self, input: &str) -> Vec<u64> {
        let input = self.format.parse(input);
        input.map_or(vec![u64::MAX], |it| (self.shrinker.weight)(self.shrinker, &it))
    }

    fn smaller<'a>(&'a self, input: &'a str, skip: usize) -> Box<dyn Iterator<Item = String> + 'a> {
        let input = self.format.parse(input).into_iter();
        Box::new(input.flat_map(move |it| self.shrinker.smaller(it, skip)))
    }
}

impl Oracle for BuiltIn {
    fn case(&self, input: String, facts: Facts) -> Result<Case> {
        Ok(Case { expected: self.solver.answer(&input)?, input, facts })
    }
}

impl Tests for BuiltIn {
    fn suite(&self, seed: u64) -> Result<Vec<Test<'_>>> {
        let numbered = self.generator.suite(self.example).into_iter().zip(1..);
        Ok(numbered.map(|(maker, at)| self.test(maker, at, branch(seed, at))).collect())
    }

    /// The suite starts with the example.
    fn samples(&self) -> Vec<Test<'_>> {
        self.suite(0).into_iter().flatten().take(1).collect()
    }

    fn fresh(&self, seed: u64) -> Option<Test<'_>> {
        Some(self.test(self.generator.fresh(seed), seed, seed))
    }

    fn restarts(&self, _: Option<&'static str>) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(self.shrinker.restarts())
    }

    fn dimensions(&self, input: &str, kind: Option<&'static str>) -> Vec<Dimension<'_>> {
        let input = self.format.parse(input);
        input.map_or(Vec::new(), |it| (self.shrinker.dimensions)(self.shrinker, &it, kind))
    }
}

impl Probes for BuiltIn {
    fn inputs(&self) -> Vec<String> {
        (self.generator.probes)(self.generator).iter().map(Input::to_string).collect()
    }

    fn features(&self, input: &str) -> Result<Vec<Feature>> {
        Ok((self.features)(&self.format.parse(input)?))
    }
}

impl Mistakes for BuiltIn {
    fn models(&self) -> Vec<Box<dyn Model>> {
        (self.models)()
    }
}

impl Illustrate for BuiltIn {
    fn story(&self, input: &str, title: &Text) -> Result<Story> {
        let input = self.format.parse(input)?;
        if !self.format.has_points() {
            drawable_grid(input.cells.cells().len())?;
        }
        (self.story)(&input, title)
    }
}

impl BuiltIn {
    fn test(&self, maker: InputMaker, number: u64, seed: u64) -> Test<'_> {
        let InputMaker { kind, small, make } = maker;
        let make = move || self.case(make(&mut Rng::new(seed)), Facts::default());
        Test { name: format!("{kind}-{number}"), kind: Some(kind), small, make: Box::new(make) }
    }
}
