//! Where a problem's answers come from, and how far they are trusted.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::case::{Case, Facts};
use super::compare::{Comparison, compare_text};
use crate::base::failure::Result;
use crate::base::locale::Text;

pub trait Oracle: Sync {
    /// `input` with its right output, and with whatever more is then known of it.
    fn case(&self, input: String, facts: Facts) -> Result<Case>;

    /// The right output for an input of which nothing is known.
    fn answer(&self, input: &str) -> Result<String> {
        Ok(self.case(input.to_owned(), Facts::default())?.expected)
    }

    /// How a solution's `output` compares with what `case` expects.
    fn compare(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        Ok(compare_text(&case.expected, output))
    }

    /// Whether an output with other words than the answer's may be right.
    fn has_checker(&self) -> bool {
        false
    }

    /// Why nobody should be rejected on `case`, if there is a reason. It may run programs, so it is
    /// asked only once a solution has failed.
    fn doubt(&self, _case: &Case) -> Result<Option<Text>> {
        Ok(None)
    }

    /// Whether a failure on `case` is known to count.
    fn is_sure(&self, case: &Case) -> bool {
        matches!(self.doubt(case), Ok(None))
    }

    /// What more can be said of an `output` that was rejected.
    fn remark(&self, _case: &Case, _output: &[u8]) -> Option<Text> {
        None
    }

    /// The archived solutions that were tried in the place of a reference.
    fn archived(&self) -> Option<&ArchivedReferences> {
        None
    }
}

/// A solution in an archive, which may take the place of a reference.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArchivedSolution {
    /// The name of its archive.
    pub source: String,
    pub path: PathBuf,
}

/// The archived solutions that give a problem's answers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ArchivedReferences {
    pub used: Vec<ArchivedSolution>,
    /// Why each of the others that were tried is not used.
    pub passed_over: Vec<Text>,
    /// The same for those that were not tried, for their score.
    pub partial: Vec<Text>,
}
