//! `monun list`: an overview, or a search of every known problem.

mod words;

use std::collections::HashSet;

use rayon::prelude::*;

use super::choose::TreeArg;
use super::{Outcome, output, usage};
use crate::app::catalog::search::{self, Label};
use crate::app::catalog::{Catalog, Choice, Query};
use crate::app::history::History;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::base::typeset::{grouped, padded};
use crate::problems::builtin::{self, BuiltIn};
use crate::render::listing::{self, Hit};

/// About a screenful. People narrow a longer list sooner than they read it.
const SHOWN: usize = 40;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "list 토마토",
    "list 2178 7576 14502",
    "list silver1..gold4 bfs --unsolved",
]))]
pub struct Args {
    #[arg(help = words::words_help())]
    words: Vec<String>,
    #[arg(long, help = words::unsolved_help())]
    unsolved: bool,
    #[arg(long, help = words::json_help())]
    json: bool,
    #[command(flatten)]
    tree: TreeArg,
}

pub fn run(args: Args) -> Result<Outcome> {
    let typed = args.words.join(" ");
    let solved = match History::open().and_then(|it| it.solved()) {
        Err(failure) if !args.unsolved => {
            output::warn(&failure.cause);
            HashSet::new()
        }
        solved => solved?,
    };
    if typed.trim().is_empty() && !args.json && !args.unsolved {
        // It needs no folders, so a MONUN_PROBLEMS that has gone stale does not stop it.
        return overview(&args.tree.catalog().unwrap_or_default(), &solved);
    }
    let (catalog, query) = (args.tree.catalog()?, Query::new(&typed));
    let labels = catalog.labels();
    let mut found = search::matching(&labels, &query);
    if found.is_empty() {
        output::complain(&no_hits(&catalog, &labels, &typed, &query));
        return Ok(Outcome::Rejected);
    }
    let is_found = |number: &u32| found.iter().any(|it| it.choice.number() == Some(*number));
    query
        .numbers
        .iter()
        .filter(|it| !is_found(it))
        .for_each(|it| output::warn(&words::no_hits(it)));
    found.retain(|label| !(args.unsolved && solved.contains(&label.choice.key())));
    if found.is_empty() {
        output::note(&words::all_solved());
        return Ok(Outcome::Rejected);
    }
    let shown = if args.json { usize::MAX } else { SHOWN.max(query.numbers.len()) };
    let hits: Vec<_> =
        found.par_iter().take(shown).map(|it| Hit::of(it, &catalog, &solved)).collect();
    if args.json {
        output::exactly(&hits.iter().map(listing::json).collect::<String>())?;
        return Ok(Outcome::Done);
    }
    let mut text = listing::table(&hits, output::columns());
    if found.len() > hits.len() {
        text += &format!("{}\n", words::more(grouped((found.len() - hits.len()) as u64)).local());
    }
    if let Some(problem) = builtin::ALL.into_iter().find(|it| it.name == typed.trim()) {
        text += &kinds(problem);
    }
    output::print(&text).map(|()| Outcome::Done)
}

fn no_hits(catalog: &Catalog, labels: &[Label], typed: &str, query: &Query) -> Failure {
    let is_number = typed.trim().parse::<u32>().is_ok() || !query.numbers.is_empty();
    let suggestion = search::suggestion(labels, typed).filter(|_| !is_number);
    Failure::new(words::no_hits(typed)).help(suggestion.unwrap_or_else(|| match () {
        _ if is_number || !catalog.has_sources() => catalog.more_problems(),
        _ if labels.iter().all(|label| label.tier.is_none()) => words::tags_need_archive(),
        _ => words::fewer_words(),
    }))
}

/// The built-in problems, how many others there are, and how to search them.
fn overview(catalog: &Catalog, solved: &HashSet<String>) -> Result<Outcome> {
    let row = |problem: &'static BuiltIn| {
        let mark = if solved.contains(&Choice::BuiltIn(problem).key()) { '✓' } else { ' ' };
        format!(
            "{mark} {} {:>5}  {}\n",
            padded(problem.name, 9),
            problem.number,
            problem.title.local()
        )
    };
    let mut lines = vec![match catalog.has_sources() {
        true => words::in_sources(grouped(catalog.count() as u64)),
        false => words::add_sources(),
    }];
    lines.extend((!solved.is_empty()).then(|| words::solved(grouped(solved.len() as u64))));
    lines.push(words::how_to_search());
    let (title, rows) = (words::built_in(), builtin::ALL.map(row).concat());
    output::print(&format!("{}\n{rows}\n{}\n", title.local(), Text::lines(&lines).local()))?;
    Ok(Outcome::Done)
}

/// The kinds of input that `gen` makes.
fn kinds(problem: &BuiltIn) -> String {
    let kinds = problem.generator.kinds();
    let width = kinds.iter().map(|kind| kind.name.len()).max().unwrap_or(0);
    let rows = kinds.iter().map(|kind| format!("  {:width$}  {}\n", kind.name, kind.about.local()));
    format!("\n{}\n{}", words::kinds(problem.name).local(), rows.collect::<String>())
}
