//! `monun list`: the built-in problems, and the kinds of input that `gen` makes for them.

use anstyle::Style;

use super::{Outcome, output, words};
use crate::failure::Result;
use crate::problem::built_in;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<Outcome> {
    let bold = Style::new().bold();
    let entries = built_in::ALL.map(|problem| {
        let (about, kinds) = (problem.about(), problem.kinds());
        let limits = words::limits(about.limits.time.as_secs(), about.limits.memory_mb);
        let mut entry = format!(
            "{bold}{}{bold:#}  {}  {}  ({})\n",
            about.name,
            about.number,
            about.title.local(),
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
