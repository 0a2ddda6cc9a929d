//! `monun list`: the built-in problems, and the kinds of input that `gen` makes for them.

use anstyle::Style;

use super::{Outcome, output, words};
use crate::builtin;
use crate::failure::Result;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Outcome> {
    let bold = Style::new().bold();
    let entries = builtin::ALL.map(|problem| {
        let kinds = problem.generator.kinds();
        let limits = words::limits(problem.limits.time.as_secs(), problem.limits.memory_mb);
        let mut entry = format!(
            "{bold}{}{bold:#}  {}  {}  ({})\n",
            problem.name,
            problem.number,
            problem.title.local(),
            limits.local()
        );
        let width = kinds.iter().map(|kind| kind.name.len()).max().unwrap_or(0);
        entry.extend(
            kinds.iter().map(|kind| format!("  {:width$}  {}\n", kind.name, kind.about.local())),
        );
        entry
    });
    output::print(&format!("{}\n{}\n", entries.join("\n"), words::kinds_are_for_gen().local()))?;
    Ok(Outcome::Done)
}
