//! `monun solve`: the answer, as the contest prints it.

use std::ffi::OsString;

use serde_json::json;

use super::choose::ProblemArgs;
use super::input::Input;
use super::meter::Meter;
use super::{Outcome, output, usage, words};
use crate::app::catalog::{Choice, surely_built_in};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::problem::{Legality, Problem};
use crate::problems::builtin::BuiltIn;
use crate::render::archived;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "solve virus input.txt",
    "solve 7573 input.txt --json",
    "solve 7576 input.txt",
]))]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[command(flatten)]
    input: Input,
    #[arg(long, help = words::solve_json_help())]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let opened = args.problem.open(&Cancel::default())?;
    let Choice::BuiltIn(problem) = args.problem.choose()? else {
        return by_reference(&*opened, &args);
    };
    built_in(problem, &args.input, args.json)
}

/// Does `solve NAME [FILE]` for a built-in problem, if those are all the arguments. Setting up the
/// parser would take a sixth of the time for the contest's largest input.
pub fn run_if_plain() -> Option<Result<Outcome>> {
    let mut arguments = wild::args_os().skip(1);
    arguments.next().filter(|it| it == "solve")?;
    let (name, file) = (arguments.next()?, arguments.next());
    let is_value = |it: &OsString| it.as_encoded_bytes().first().is_some_and(|&it| it != b'-');
    (arguments.next().is_none() && is_value(&name) && file.iter().all(is_value)).then_some(())?;
    Some(built_in(surely_built_in(name.to_str()?)?, &Input { file: file.map(Into::into) }, false))
}

fn built_in(problem: &BuiltIn, input: &Input, json: bool) -> Result<Outcome> {
    let (meter, solved) = Meter::solve(&problem.solver, input)?;
    solved.notes.iter().for_each(output::note);
    meter.print(
        |out| if json { solved.value.write_json(out) } else { solved.value.write_text(out) },
    )?;
    Ok(Outcome::Done)
}

fn by_reference(problem: &dyn Problem, Args { input, json, .. }: &Args) -> Result<Outcome> {
    let text =
        problem.inputs().clean(&input.bytes()?).map_err(|failure| input.blame(failure))?.value;
    let meter = Meter::start();
    if let Legality::Illegal(why) = meter.wait_for(|| problem.inputs().validate(text.as_bytes()))? {
        output::warn(&words::not_legal(input.name(), why.cause));
    }
    let problem = meter.wait_for(|| problem.for_solution(None))?.unwrap_or(problem);
    let answer = meter.wait_for(|| problem.oracle().answer(&text))?;
    let credits = problem.oracle().archived().map(|it| archived::sentences(it, false));
    credits.iter().flatten().for_each(output::note);
    output::exactly(&if *json { format!("{}\n", json!({ "output": answer })) } else { answer })?;
    Ok(Outcome::Done)
}
