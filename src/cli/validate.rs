//! `monun validate`: is this a legal contest input?

use super::choose::ProblemArgs;
use super::input::Input;
use super::{Outcome, output, usage, words};
use crate::cancel::Cancel;
use crate::failure::Result;
use crate::problem::Legality;
use crate::typeset::printable;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "validate virus input.txt",
]))]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args) -> Result<Outcome> {
    let (problem, name) = (args.problem.open(&Cancel::default())?, args.input.name());
    match problem.validate(&args.input.bytes()?)? {
        Legality::Legal => {
            output::print(&printable(&format!(
                "{}\n",
                words::legal(name, problem.name()).local()
            )))?;
            Ok(Outcome::Done)
        }
        Legality::Illegal(failure) => {
            output::complain(&args.input.blame(failure));
            Ok(Outcome::Rejected)
        }
        Legality::Unknown => Err(words::no_validator(problem.name()).into()),
    }
}
