//! `monun export`: a problem as a package for a real judge.

mod words;

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::choose::ProblemArgs;
use super::{Outcome, judging, output, usage};
use crate::app::export;
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::typeset::printable;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "export bomber contest/bomber",
    "export 1753 contest/dijkstra",
]))]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    #[arg(value_name = "DIR", help = words::folder_help())]
    folder: PathBuf,
}

pub fn run(Args { problem, folder }: Args) -> Result<Outcome> {
    let cancel = Cancel::default();
    let (title, problem) = (problem.title()?, problem.open(&cancel)?);
    let title = Some(title).filter(|it| !it.is_empty()).unwrap_or(problem.name().to_owned());
    match fs::read_dir(&folder).map(|mut entries| entries.next().is_none()) {
        Ok(true) => {}
        Ok(false) => {
            return Err(
                Failure::new(words::not_empty(folder.display())).help(words::name_another())
            );
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(Failure::writing(folder.display(), &error)),
    }
    problem.caveats().iter().for_each(output::warn);
    cancel.on_ctrl_c()?;
    let exported = judging::with_progress(&folder, |on_event| {
        export::write(&problem, &title, &folder, &cancel, on_event)
    })?;
    exported.warnings.iter().for_each(output::warn);
    if !is_short_name(&folder) {
        output::warn(&words::odd_name(problem.name()));
    }
    let done = words::written(problem.name(), folder.display(), exported.secret_tests);
    output::print(&format!("{}\n", printable(done.local())))?;
    Ok(Outcome::Done)
}

/// The format takes a problem's id from its folder's name.
fn is_short_name(folder: &Path) -> bool {
    let whole = dunce::canonicalize(folder).unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
