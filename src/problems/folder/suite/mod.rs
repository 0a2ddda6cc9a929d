//! A folder's tests: its own inputs with the oracle's answers, and then the grown ones.

mod grown;
mod numbers;
mod samples;

use std::sync::{Mutex, OnceLock};

pub use grown::is_a_kind;

use super::oracle::{FolderOracle, Interruptions};
use super::tools::{Input, Tools};
use super::words;
use crate::base::event::OnEvent;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::problem::{Dimension, Grown, Reach, Test, Tests, Variants};

pub struct Suite {
    pub oracle: FolderOracle,
    grown: OnceLock<grown::Outcome>,
    /// How the latest full-size test that was aimed at a solution was made.
    aimed: Mutex<Option<grown::Making>>,
    /// What has kept the references from answering such tests.
    interruptions: Interruptions,
}

impl Suite {
    pub fn new(oracle: FolderOracle) -> Self {
        let (grown, aimed, interruptions) = Default::default();
        Self { oracle, grown, aimed, interruptions }
    }

    pub fn tools(&self) -> &Tools {
        &self.oracle.tools
    }

    fn test<'a>(&'a self, input: Input<'a>) -> Test<'a> {
        let make = move || self.oracle.case_of(input);
        Test { name: input.name(), kind: None, small: input.is_small(), make: Box::new(make) }
    }

    fn no_inputs(&self) -> Failure {
        let places = &self.tools().places;
        let Some(path) = places.path() else { return self.tools().no_generator() };
        let help = if places.number.is_some() { words::add_tests() } else { words::layouts() };
        let help = help.tip("--generator", words::or_generator()).tip("--input", words::or_input());
        Failure::new(words::no_inputs(path.display())).help(help)
    }
}

impl Tests for Suite {
    fn suite(&self, seed: u64) -> Result<Vec<Test<'_>>> {
        self.tools().refuse_if_interactive()?;
        self.tools().require_checker()?;
        let (mut inputs, has_reference) = (self.tools().inputs(seed), self.oracle.has_reference());
        inputs.retain(|input| has_reference || input.answer().is_some());
        if inputs.is_empty() {
            return Err(if has_reference { self.no_inputs() } else { self.oracle.no_reference() });
        }
        Ok(inputs.into_iter().map(|input| self.test(input)).collect())
    }

    fn fresh(&self, seed: u64) -> Option<Test<'_>> {
        let (generator, seed) = self.tools().drawn(seed).filter(|_| self.oracle.has_reference())?;
        Some(self.test(Input::Fresh(generator, seed)))
    }

    fn prepare(&self, is_wanted: &(dyn Fn() -> bool + Sync)) {
        self.tools().build_ahead(self.oracle.has_reference(), is_wanted);
    }

    fn samples(&self) -> Vec<Test<'_>> {
        self.stored_samples()
    }

    fn only_samples(&self) -> Option<Text> {
        self.has_only_samples(self.oracle.has_reference()).then(|| self.what_would_confirm())
    }

    /// The one test of a problem without input is all that there can be.
    fn reaches_bounds(&self) -> bool {
        self.tools().settings.output_only
    }

    fn grown(&self, on_event: OnEvent) -> Result<Grown<'_>> {
        match self.reaches_bounds() {
            true => Ok(Grown { tests: Vec::new(), reach: Reach::Complete }),
            false => self.grown_tests(on_event),
        }
    }

    fn variants(&self) -> Option<Box<dyn Variants<'_> + '_>> {
        Some(Box::new(self.grown_variants()?))
    }

    fn may_have_variants(&self) -> bool {
        !self.reaches_bounds() && self.why_not_grown().is_none()
    }

    fn restarts(&self, kind: Option<&'static str>) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(kind.into_iter().flat_map(|kind| self.smaller_grown(kind)))
    }

    fn dimensions(&self, input: &str, kind: Option<&'static str>) -> Vec<Dimension<'_>> {
        kind.map_or_else(|| self.large_numbers(input), |kind| self.grown_dimensions(kind))
    }
}
