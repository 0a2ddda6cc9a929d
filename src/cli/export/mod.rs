//! `monun export`: a built-in problem as a package for a real judge.

mod words;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Outcome, input, output, usage};
use crate::failure::{Failure, Result};
use crate::problem::package::Package;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "export bomber contest/bomber",
]))]
pub struct Args {
    #[arg(help = super::words::problem_help())]
    problem: String,
    #[arg(value_name = "DIR", help = words::folder_help())]
    folder: PathBuf,
}

pub fn run(Args { problem, folder }: Args) -> Result<Outcome> {
    let problem = input::built_in(&problem)?;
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
    let package = Package::of(problem)?;
    write(&package, &folder)?;
    if !is_short_name(&folder) {
        output::warn(&words::odd_name(problem.about().name));
    }
    let done = words::written(problem.about().name, folder.display(), package.secret_tests);
    output::print(&format!("{}\n", output::printable(done.local())))?;
    Ok(Outcome::Done)
}

/// Writes every file or none: half a package would load, with too few tests.
fn write(package: &Package, folder: &Path) -> Result<()> {
    let mut made = Vec::new();
    let written = package.files.iter().try_for_each(|(name, text)| {
        let path = folder.join(name);
        create(&path, text, &mut made).map_err(|error| Failure::writing(path.display(), &error))
    });
    if written.is_err() {
        for path in made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    written
}

/// Makes a new file, and the folders above it, and adds each to `made`.
fn create(path: &Path, text: &str, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let above: Vec<_> = path.ancestors().skip(1).filter(|it| it.file_name().is_some()).collect();
    for folder in above.into_iter().rev().filter(|folder| !folder.exists()) {
        fs::create_dir(folder)?;
        made.push(folder.to_owned());
    }
    let mut file = File::create_new(path)?;
    made.push(path.to_owned());
    file.write_all(text.as_bytes())
}

/// The format takes a problem's id from its folder's name.
fn is_short_name(folder: &Path) -> bool {
    let whole = fs::canonicalize(folder).unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_leaves_nothing() {
        let root = tempfile::tempdir().unwrap();
        let files = ["data/1.in", "data/2.in", "data/1.in"].map(|name| (name.into(), "1\n".into()));
        let package = Package { files: files.into(), secret_tests: 2 };
        assert!(write(&package, &root.path().join("new/virus")).is_err());
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
    }
}
