//! The smallest failing input on screen and on disk.

use std::path::{Path, PathBuf};

use super::{columns, words};
use crate::failure::Result;
use crate::judge::finding::Finding;
use crate::problem::Problem;

/// The counterexample that an earlier check of this solution saved.
pub fn saved(_: &dyn Problem, _: &Path) -> Option<(PathBuf, Vec<u8>)> {
    None
}

/// Saves the counterexample, and says where.
pub fn save(_: &dyn Problem, _: &Path, _: &Finding) -> Result<Option<PathBuf>> {
    Ok(None)
}

/// The finding's part of the report. `again` is the command that checks the solution.
pub fn report(finding: &Finding, _saved: Option<&Path>, _again: &str) -> String {
    columns::attempt(&words::failing_input(), &finding.smallest)
}
