//! `monun explain`: a problem's statement, its hint or a solution.

mod sourced;
mod words;

use anstyle::Style;

use super::choose::TreeArg;
use super::{Outcome, output, usage};
use crate::app::catalog::{Choice, surely_built_in};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::problem::{Illustrate, Problem};
use crate::problems::builtin::BuiltIn;
use crate::problems::builtin::shared::statement::commented;
use crate::render::terminal::markup::{self, indented};
use crate::render::terminal::story;

const TITLE: Style = Style::new().bold().underline();

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "explain 7576",
    "explain fishing",
    "explain 16919 --hint",
]))]
pub struct Args {
    #[arg(help = words::problem_help())]
    problem: String,
    #[arg(long, help = words::hint_help())]
    hint: bool,
    #[arg(long, conflicts_with = "hint", help = words::solution_help())]
    solution: bool,
    #[command(flatten)]
    tree: TreeArg,
}

pub fn run(args: Args) -> Result<Outcome> {
    if let Some(problem) = surely_built_in(&args.problem) {
        return built_in(problem, &args);
    }
    let catalog = args.tree.catalog()?;
    let choice = match catalog.named(&args.problem)? {
        Choice::BuiltIn(problem) => return built_in(problem, &args),
        choice => choice,
    };
    let about = catalog.about(&choice)?;
    about.left_out.iter().for_each(output::warn);
    match (args.hint, args.solution) {
        (true, _) => sourced::hint(&about),
        (_, true) => sourced::solution(&about),
        _ => sourced::task(&about, &catalog.open(&choice, &Cancel::default())?),
    }?;
    Ok(Outcome::Done)
}

fn built_in(problem: &BuiltIn, args: &Args) -> Result<Outcome> {
    let statement = &problem.statement;
    if args.solution {
        output::print(commented(statement.solution).local())?;
        return Ok(Outcome::Done);
    }
    let title = words::title(&problem.title, problem.name, problem.number);
    let mut parts = vec![format!("{TITLE}{}{TITLE:#}\n", title.local())];
    match args.hint {
        true => parts.extend([prose(&statement.hint), prose(&words::after_hint(problem.name))]),
        false => parts.extend(task(problem, statement.parts())?),
    }
    output::print(&parts.join("\n"))?;
    Ok(Outcome::Done)
}

fn task(problem: &BuiltIn, [background, input, output]: [Text; 3]) -> Result<Vec<String>> {
    let mut parts = vec![
        prose(&words::limits(problem.limits.time.as_secs(), problem.limits.memory_mb)),
        prose(&background),
        prose(&words::input(input)),
        prose(&words::output(output)),
        prose(&words::example_input()),
        indented(problem.example),
        prose(&words::example_output()),
        indented(&problem.oracle().answer(problem.example)?),
    ];
    let worked = story::digest(&problem.story(problem.example, &problem.title)?);
    parts.extend([
        prose(&words::worked()),
        indented(&worked),
        prose(&words::after_statement(problem.name)),
    ]);
    Ok(parts)
}

fn prose(text: &Text) -> String {
    markup::prose(text, output::columns())
}
