//! `check --report`: the verdicts as a page.

use std::path::{Path, PathBuf};

use crate::failure::Result;
use crate::judge::Judgement;
use crate::problem::Problem;

pub fn write(_: &Path, _: &dyn Problem, _: &[(PathBuf, Judgement)]) -> Result<()> {
    Ok(())
}
