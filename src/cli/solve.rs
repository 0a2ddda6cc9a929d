//! `monun solve`: the answer, as the contest prints it.

use super::input::Input;
use super::{Outcome, meter, output, usage, words};
use crate::app::catalog;
use crate::failure::Result;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "solve virus input.txt",
    "solve 7573 input.txt --json",
]))]
pub struct Args {
    #[arg(help = words::problem_help())]
    problem: String,
    #[command(flatten)]
    input: Input,
    #[arg(long, help = words::solve_json_help())]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let problem = catalog::built_in(&args.problem)?;
    let solved = meter::watch(&args.input, |input| problem.solver.solve(input))?;
    let solved = solved.map_err(|failure| args.input.blame(failure))?;
    solved.notes.iter().for_each(output::note);
    output::stream(|out| {
        if args.json { solved.value.write_json(out) } else { solved.value.write_text(out) }
    })?;
    Ok(Outcome::Done)
}
