//! `monun history`: past attempts, as a list or as a note.

mod words;

use std::fs;
use std::path::{Path, PathBuf};

use super::choose::TreeArg;
use super::{Outcome, file, output, usage};
use crate::app::history::{History, Subject};
use crate::app::sources;
use crate::base::failure::{Failure, Result};
use crate::base::typeset::one_line;
use crate::render::note::{self, Note};
use crate::render::{attempt_count, json, terminal};

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "history",
    "history 7576 -o NOTE.md",
]))]
pub struct Args {
    #[arg(help = words::problem_help())]
    problem: Option<String>,
    #[arg(long, help = words::json_help())]
    json: bool,
    #[arg(short, long, value_name = "NOTE.md", requires = "problem", value_parser = note_path)]
    #[arg(help = words::output_help())]
    output: Option<PathBuf>,
    #[arg(long, requires = "problem", conflicts_with_all = ["json", "output"], help = words::forget_help())]
    forget: bool,
    #[arg(long, conflicts_with_all = ["problem", "json", "output", "forget"], help = words::forget_all_help())]
    forget_all: bool,
    #[command(flatten)]
    tree: TreeArg,
}

pub fn run(args: Args) -> Result<Outcome> {
    if args.forget_all {
        History::forget_all()?;
        return output::print(&format!("{}\n", words::all_forgotten().local()))
            .map(|()| Outcome::Done);
    }
    let (history, catalog) = (History::open()?, args.tree.catalog()?);
    if let (Ok(false), Some(file)) = (sources::keeps_history(), sources::settings_file()) {
        output::note(&words::is_off(file.display()));
    }
    let subject = match &args.problem {
        None => None,
        Some(name) => match Subject::named(name, &history, &catalog)? {
            // To a script, no attempts are no lines.
            None if args.json && args.output.is_none() => return Ok(Outcome::Done),
            None => return Err(Failure::new(words::no_attempts(name)).help(words::see_all())),
            found => found,
        },
    };
    if let Some((subject, path)) = subject.as_ref().zip(args.output.as_ref()) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        save(path, &note::note(subject, &history.attempts(&subject.key)?, &stem))?;
    }
    match &subject {
        _ if args.json => {
            let key = subject.as_ref().map(|it| &*it.key);
            history.each(key, |entry| output::exactly(&json::attempt(&entry)))
        }
        Some(_) if args.output.is_some() => Ok(()),
        Some(subject) if args.forget => {
            let count = attempt_count(history.forget(&subject.key)? as u32);
            output::print(&(one_line(words::forgotten(subject.name(), count).local()) + "\n"))
        }
        Some(subject) => {
            let entries = history.attempts(&subject.key)?;
            output::print(&terminal::history::attempts(subject, &entries, output::columns()))
        }
        None => {
            let (records, causes) = (history.records()?, history.causes()?);
            output::print(&terminal::history::overview(
                &records,
                &causes,
                &catalog,
                output::columns(),
            ))
        }
    }?;
    Ok(Outcome::Done)
}

/// The user has named only the note, so a picture takes the place of no other file.
fn save(path: &Path, Note { text, pictures }: &Note) -> Result<()> {
    let mut missing = Vec::new();
    for (name, bytes) in pictures {
        let place = path.with_file_name(name);
        if place.symlink_metadata().is_err() {
            missing.push((place, bytes));
        } else if !fs::read(&place).is_ok_and(|old| old == *bytes) {
            return Err(
                Failure::new(words::picture_in_the_way(place.display())).help(words::rename_note())
            );
        }
    }
    file::save(path, text)?;
    missing.into_iter().try_for_each(|(place, bytes)| file::save(&place, bytes))
}

/// Taking only a note's name keeps `-o mine.py` from replacing a solution.
fn note_path(name: &str) -> std::result::Result<PathBuf, String> {
    let is_note = [".md", ".markdown"].iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    is_note.then(|| name.into()).ok_or_else(|| words::not_markdown().local().to_owned())
}
