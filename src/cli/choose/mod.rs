//! The PROBLEM argument of the commands that take any problem, built in or not.

mod shelf;
mod words;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use shelf::{Choice, Shelf, ShelfArgs};

use super::{input, output};
use crate::failure::{Failure, Result};
use crate::locale::Text;
use crate::problem::folder::{CUSTOM, Folder, Programs};
use crate::problem::{BuiltIn, Problem, built_in};

#[derive(clap::Args)]
pub struct ProblemArgs {
    #[arg(help = words::problem_help())]
    problem: String,
    #[command(flatten)]
    shelf: ShelfArgs,
    #[arg(long, value_name = "FILE", help = words::reference_help(), help_heading = heading())]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = words::generator_help(), help_heading = heading())]
    generator: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = words::validator_help(), help_heading = heading())]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = words::checker_help(), help_heading = heading())]
    checker: Option<PathBuf>,
}

impl ProblemArgs {
    /// The problem, to make or validate its inputs.
    pub fn open(&self) -> Result<Box<dyn Problem>> {
        self.open_with(|_| {})
    }

    /// The problem, with a warning of any tests that a solution cannot be judged on.
    pub fn open_to_judge(&self) -> Result<Box<dyn Problem>> {
        self.open_with(warn_of_caveats)
    }

    /// The arguments that name the same problem in another command.
    pub fn arguments(&self) -> Vec<String> {
        let flags = self.shelf.flags().chain(self.program_flags());
        let flags = flags.flat_map(|(flag, path)| [flag.to_owned(), path.display().to_string()]);
        std::iter::once(self.problem.clone()).chain(flags).collect()
    }

    fn program_flags(&self) -> impl Iterator<Item = (&'static str, &PathBuf)> {
        let flags = [
            ("--reference", self.reference.as_slice()),
            ("--generator", &self.generator),
            ("--validator", self.validator.as_slice()),
            ("--checker", self.checker.as_slice()),
        ];
        flags.into_iter().flat_map(|(flag, paths)| paths.iter().map(move |path| (flag, path)))
    }

    fn open_with(&self, inspect: fn(&Folder)) -> Result<Box<dyn Problem>> {
        if let Some(problem) = built_in::find(&self.problem) {
            // It needs no shelf, so a MONUN_PROBLEMS that has gone stale does not stop it.
            return self.as_built_in(problem);
        }
        let shelf = self.shelf.shelf()?;
        let choice = (self.problem != CUSTOM).then(|| shelf.named(&self.problem)).transpose()?;
        let path = match &choice {
            None => None,
            Some(Choice::Folder(path)) => Some(path.as_path()),
            Some(Choice::BuiltIn(name)) => return self.as_built_in(input::built_in(name)?),
        };
        self.program_flags().try_for_each(|(_, path)| require_file(path))?;
        let programs = Programs {
            reference: self.reference.clone(),
            generators: self.generator.clone(),
            validator: self.validator.clone(),
            checker: self.checker.clone(),
        };
        let folder = Folder::open(path, &programs, shelf.includes())?;
        inspect(&folder);
        Ok(Box::new(folder))
    }

    fn as_built_in(&self, problem: &'static dyn BuiltIn) -> Result<Box<dyn Problem>> {
        match self.program_flags().next() {
            Some((flag, _)) => Err(words::not_for_built_in(flag, problem.about().name).into()),
            None => Ok(Box::new(problem)),
        }
    }
}

fn warn_of_caveats(folder: &Folder) {
    folder.caveat().iter().for_each(output::warn);
}

/// Programs are built late, but a mistyped name should be refused at once.
fn require_file(path: &Path) -> Result<()> {
    std::fs::read(path).map(drop).map_err(|error| Failure::reading(path.display(), &error))
}

/// The heading of these flags in `--help`, which clap wants for the life of the process.
fn heading() -> &'static str {
    static HEADING: LazyLock<Text> = LazyLock::new(words::heading);
    HEADING.local()
}
