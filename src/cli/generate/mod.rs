//! `monun gen`: one input on standard output.

mod words;

use super::choose::ProblemArgs;
use super::{Outcome, output};
use crate::failure::Result;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[arg(long, help = words::kind())]
    kind: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true, help = words::seed())]
    seed: u64,
    #[arg(long, value_name = "N", help = words::size())]
    size: Option<u64>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let input = args.problem.open()?.generate(args.kind.as_deref(), args.seed, args.size)?;
    output::stream(|out| out.write_all(input.as_bytes()))?;
    Ok(Outcome::Done)
}
