//! The PROBLEM argument of the commands that take any problem, built in or not.

use crate::failure::Result;
use crate::problem::Problem;

#[derive(clap::Args)]
pub struct ProblemArgs {
    problem: String,
}

impl ProblemArgs {
    pub fn open(&self) -> Result<Box<dyn Problem>> {
        todo!()
    }
}
