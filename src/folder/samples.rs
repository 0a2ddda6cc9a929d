//! The stored tests that stand for a statement's examples.

use super::origin::{SMALL_FILE, size};
use super::{Folder, text};
use crate::problem::Test;

/// What marks a file as an example, anywhere in its path from the problem's folder.
const MARKS: [&str; 3] = ["sample", "example", "예제"];

impl Folder {
    /// The small answered files that are named as examples, or else all of them. None needs a
    /// program built.
    pub(super) fn stored_samples(&self) -> Vec<Test<'_>> {
        let small = self.files.iter().filter(|file| size(&file.input) <= SMALL_FILE);
        let answered = small.filter_map(|file| Some((file, file.answer.as_ref()?)));
        let mut tests: Vec<_> = answered
            .map(|(file, answer)| {
                let make = || self.stored_case(text::read(&file.input)?, answer, &file.rule);
                Test { name: file.name.clone(), kind: None, small: true, make: Box::new(make) }
            })
            .collect();
        let is_marked = |test: &Test| MARKS.iter().any(|it| test.name.to_lowercase().contains(it));
        if tests.iter().any(is_marked) {
            tests.retain(is_marked);
        }
        // By length first, so that 2 comes before 10.
        tests.sort_by_cached_key(|test| (test.name.len(), test.name.clone()));
        tests
    }
}
