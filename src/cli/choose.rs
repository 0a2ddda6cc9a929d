//! The PROBLEM argument of the commands that take any problem, built in or not.

use super::input;
use crate::failure::Result;
use crate::problem::Problem;

#[derive(clap::Args)]
pub struct ProblemArgs {
    problem: String,
}

impl ProblemArgs {
    /// The problem, to make or validate its inputs.
    pub fn open(&self) -> Result<Box<dyn Problem>> {
        Ok(Box::new(input::built_in(&self.problem)?))
    }

    /// The problem, to judge solutions on.
    pub fn open_to_judge(&self) -> Result<Box<dyn Problem>> {
        self.open()
    }

    /// The arguments that name the same problem in another command.
    pub fn arguments(&self) -> Vec<String> {
        vec![self.problem.clone()]
    }
}
