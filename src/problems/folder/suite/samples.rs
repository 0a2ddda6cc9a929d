//! The stored tests that stand for a statement's examples.

use std::path::Path;

use super::Suite;
use crate::base::locale::Text;
use crate::problem::Test;
use crate::problems::folder::tools::{Input, SMALL_FILE, Tools, size};
use crate::problems::folder::{text, words};

/// What marks a file as an example, anywhere in its path from the problem's folder.
const MARKS: [&str; 3] = ["sample", "example", "예제"];

impl Suite {
    /// The small answered files that are named as examples, or else all of them. None needs a
    /// program built.
    pub(super) fn stored_samples<'a>(&'a self) -> Vec<Test<'a>> {
        let small = self.tools().files.iter().filter(|file| size(&file.input) <= SMALL_FILE);
        let sample = |input: Input<'a>| {
            let make = move || Input::stored_case(input).expect("it has an answer");
            Test { name: input.name(), kind: None, small: true, make: Box::new(make) }
        };
        let answered = small.map(Input::File).filter(|input| input.answer().is_some());
        let mut tests: Vec<_> = answered.map(sample).collect();
        let is_marked = |test: &Test| is_named_as_a_sample(&test.name);
        if tests.iter().any(is_marked) {
            tests.retain(is_marked);
        }
        // By length first, so that 2 comes before 10.
        tests.sort_by_cached_key(|test| (test.name.len(), test.name.clone()));
        tests
    }

    /// Whether it is a source's problem, and its own suite has nothing but samples. A wrong program
    /// has usually been tried on those, so passing them is no evidence.
    pub fn has_only_samples(&self, has_reference: bool) -> bool {
        let inputs = self.tools().inputs(0);
        let mut tests = inputs.iter().filter(|it| has_reference || it.answer().is_some());
        let are_archived = self.tools().has_archived_samples();
        let is_sample = |input: &Input| match input {
            // An empty sample is all the input that there can be.
            Input::File(file) if size(&file.input) <= 2 && is_blank(&file.input) => false,
            Input::File(file) => are_archived || is_named_as_a_sample(&file.name),
            _ => false,
        };
        tests.all(is_sample) && self.tools().places.is_published()
    }

    pub(super) fn what_would_confirm(&self) -> Text {
        let Tools { name, places, .. } = self.tools();
        // No source can have another judge's problem.
        if places.received.is_some() && places.number.is_none() {
            return Text::sentences(&[words::only_samples(name), words::confirm_by_own_tools()]);
        }
        let has_more_inputs = self.tools().inputs(0).iter().any(|it| it.answer().is_none());
        let mut needs = Vec::new();
        if !self.oracle.has_reference() {
            needs.push(
                words::confirm_by_archive().tip("--reference", words::confirm_by_reference()),
            );
        }
        if !has_more_inputs && self.tools().validators.is_empty() {
            needs.push(words::confirm_by_tests().tip("--generator", words::confirm_by_generator()));
        } else if self.oracle.has_reference() {
            needs.push(words::confirm_by_growing());
        }
        Text::sentences(&[&[words::only_samples(name)], &needs[..]].concat())
    }
}

fn is_named_as_a_sample(name: &str) -> bool {
    MARKS.iter().any(|mark| name.to_lowercase().contains(mark))
}

fn is_blank(file: &Path) -> bool {
    text::read(file).is_ok_and(|text| text.trim().is_empty())
}
