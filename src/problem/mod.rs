//! A problem as the judge sees it: text in, text out, and whatever more it happens to have.

mod case;
mod compare;
mod coverage;
#[cfg(test)]
pub mod fake;
mod inputs;
mod lessons;
mod oracle;
mod rule;
pub mod story;
mod suite;

pub use case::{Case, Facts, Origin, answer_each_line};
pub use compare::{Comparison, compare_text};
pub use coverage::Coverage;
pub use inputs::{Inputs, Legality, Noted};
pub use lessons::{Feature, Illustrate, Lessons, Mistake, Mistakes, Model, Probes};
pub use oracle::{ArchivedReferences, ArchivedSolution, Oracle};
pub use rule::{Rule, Tokens};
pub use suite::{Dimension, Grown, Reach, Reached, Test, Tests, Variants};

use crate::base::cache::Key;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::run::{Language, Limits};
use crate::source::Source;

/// A problem that solutions can be judged on. An `Err` from it or its parts is always the problem's
/// fault or monun's, never a verdict on the solution.
pub trait Problem: Send + Sync {
    /// Its name in reports.
    fn name(&self) -> &str;
    /// The limits for a program in `language`, allowance included.
    fn limits(&self, language: Option<Language>) -> Limits;
    fn inputs(&self) -> &dyn Inputs;
    fn tests(&self) -> &dyn Tests;
    fn oracle(&self) -> &dyn Oracle;

    fn lessons(&self) -> Lessons<'_> {
        Lessons::default()
    }

    /// Whether it is the original judge's. That judge is slow at [calls](crate::run::Run::calls), and
    /// counts global arrays that are never touched.
    fn is_on_the_judge(&self) -> bool {
        false
    }

    /// The memory in MB that a statement which is not at hand may give `language`, above its limit.
    fn possible_memory_mb(&self, _language: Language) -> Option<u64> {
        None
    }

    /// The problem to ask for answers, if that is not this one. It has archived solutions for
    /// references, but never `solution` itself.
    fn for_solution(&self, _solution: Option<&Source>) -> Result<Option<&dyn Problem>> {
        Ok(None)
    }

    /// What tells it from other problems of the same name, and outlasts edits to its tests.
    fn identity(&self) -> String {
        self.name().to_owned()
    }

    /// A hash of all that its verdicts depend on. None if that is not known.
    fn fingerprint(&self) -> Option<Key> {
        None
    }

    /// Warnings of what a solution will not be judged on.
    fn caveats(&self) -> Vec<Text> {
        Vec::new()
    }
}
