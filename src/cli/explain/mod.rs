//! `monun explain`: a problem's statement, its hint or a solution.

mod words;

use anstyle::{AnsiColor, Style};

use super::{Outcome, input, output, usage};
use crate::draw::terminal;
use crate::failure::Result;
use crate::locale::Text;
use crate::problem::BuiltIn;
use crate::problem::statement::{Block, Span, blocks, spans};
use crate::typeset::wrap;

const TITLE: Style = Style::new().bold().underline();
const HEADING: Style = Style::new().bold();
const CODE: Style = AnsiColor::Cyan.on_default();

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "explain fishing",
    "explain 16919 --hint",
]))]
pub struct Args {
    #[arg(help = super::words::problem_help())]
    problem: String,
    #[arg(long, help = words::hint_help())]
    hint: bool,
    #[arg(long, conflicts_with = "hint", help = words::solution_help())]
    solution: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let problem = input::built_in(&args.problem)?;
    if args.solution {
        output::print(problem.solution().local())?;
        return Ok(Outcome::Done);
    }
    let about = problem.about();
    let title = words::title(&about.title, about.name, about.number);
    let mut parts = vec![format!("{TITLE}{}{TITLE:#}\n", title.local())];
    match args.hint {
        true => parts.extend([prose(&problem.hint()), prose(&words::after_hint(about.name))]),
        false => parts.extend(statement(problem)?),
    }
    output::print(&parts.join("\n"))?;
    Ok(Outcome::Done)
}

fn statement(problem: &dyn BuiltIn) -> Result<Vec<String>> {
    let (about, sheet) = (problem.about(), problem.statement());
    let limits = words::limits(about.limits.time.as_secs(), about.limits.memory_mb);
    let film = problem.film(about.example)?;
    Ok(vec![
        prose(&limits),
        prose(&sheet.story),
        prose(&words::input(sheet.input)),
        prose(&words::output(sheet.output)),
        prose(&words::example_input()),
        indented(about.example),
        prose(&words::example_output()),
        indented(&problem.answer(about.example)?),
        prose(&words::worked()),
        indented(&terminal::digest(&film)),
        prose(&words::after_statement(about.name)),
    ])
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", format!("  {line}").trim_end())).collect()
}

fn prose(text: &Text) -> String {
    let mut printed = String::new();
    let mut in_list = false;
    for block in blocks(text.local()) {
        let is_item = matches!(block, Block::Item(_));
        if !(printed.is_empty() || in_list && is_item) {
            printed.push('\n');
        }
        in_list = is_item;
        printed += &match block {
            Block::Heading(text) => format!("{HEADING}{text}{HEADING:#}\n"),
            Block::Paragraph(text) => paragraph(&text, "", ""),
            Block::Item(text) => paragraph(&text, "- ", "  "),
        };
    }
    printed
}

/// Code keeps its backticks, which set it off where there is no colour, and is never broken.
fn paragraph(text: &str, first: &str, later: &str) -> String {
    let span = |span| match span {
        Span::Plain(text) => text.to_owned(),
        Span::Code(code) => format!("`{CODE}{}{CODE:#}`", code.replace(' ', "\u{a0}")),
    };
    let lines = wrap(
        &spans(text).map(span).collect::<String>(),
        output::columns() - first.len(),
        terminal::width,
    );
    format!("{first}{}\n", lines.join(&format!("\n{later}")))
}
