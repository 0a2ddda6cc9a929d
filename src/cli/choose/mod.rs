//! The PROBLEM argument of the commands that take any problem, built in or not.

mod catalog;
mod words;

use std::path::{Path, PathBuf};

pub use catalog::{CatalogArgs, TreeArg};
use words::heading;

use crate::app::catalog::{Catalog, Choice, Opened, surely_built_in};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::problems::builtin::BuiltIn;
use crate::problems::folder::{CUSTOM, Parts};

#[derive(clap::Args)]
pub struct ProblemArgs {
    #[arg(help = words::problem_help())]
    problem: String,
    #[command(flatten)]
    flags: ProblemFlags,
}

impl ProblemArgs {
    pub fn choose(&self) -> Result<Choice> {
        self.flags.choose(&self.problem)
    }

    /// Empty if it is built in, or no source gives one.
    pub fn title(&self) -> Result<String> {
        Ok(match self.choose()? {
            Choice::BuiltIn(_) => String::new(),
            choice => self.flags.with_programs()?.label(&choice).title.local().to_owned(),
        })
    }

    pub fn open(&self, cancel: &Cancel) -> Result<Opened> {
        self.flags.open(&self.choose()?, cancel)
    }
}

// A doc comment here would become the help of each command that has these flags.
#[derive(clap::Args)]
pub struct ProblemFlags {
    #[command(flatten)]
    pub catalog: CatalogArgs,
    #[arg(long, value_name = "FILE", help = words::reference_help(), help_heading = heading())]
    reference: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = words::generator_help(), help_heading = heading())]
    generator: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = words::validator_help(), help_heading = heading())]
    validator: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "tolerance", help = words::checker_help(), help_heading = heading())]
    checker: Option<PathBuf>,
}

impl ProblemFlags {
    pub fn program_flags(&self) -> impl Iterator<Item = (&'static str, &PathBuf)> {
        let flags = [
            ("--reference", self.reference.as_slice()),
            ("--generator", &self.generator),
            ("--validator", self.validator.as_slice()),
            ("--checker", self.checker.as_slice()),
        ];
        flags.into_iter().flat_map(|(flag, paths)| paths.iter().map(move |path| (flag, path)))
    }

    /// What a user's PROBLEM stands for.
    pub fn choose(&self, name: &str) -> Result<Choice> {
        if let Some(problem) = surely_built_in(name) {
            // It needs no folders, so a MONUN_PROBLEMS that has gone stale does not stop it.
            return Ok(Choice::BuiltIn(problem));
        }
        if name == CUSTOM { Ok(Choice::Custom) } else { self.with_programs()?.named(name) }
    }

    pub fn open(&self, choice: &Choice, cancel: &Cancel) -> Result<Opened> {
        if let Choice::BuiltIn(problem) = choice {
            return self.as_built_in(problem);
        }
        let catalog = self.with_programs()?;
        self.program_flags().try_for_each(|(_, path)| require_file(path))?;
        catalog.open(choice, cancel)
    }

    /// The catalog, in which every folder has the programs that these flags name.
    pub fn with_programs(&self) -> Result<Catalog> {
        let mut catalog = self.catalog.catalog()?;
        catalog.parts = Parts {
            reference: self.reference.clone(),
            generators: self.generator.clone(),
            validator: self.validator.clone(),
            checker: self.checker.clone(),
            ..catalog.parts
        };
        Ok(catalog)
    }

    fn as_built_in(&self, problem: &'static BuiltIn) -> Result<Opened> {
        match self.program_flags().next() {
            Some((flag, _)) => Err(Failure::new(words::not_for_built_in(flag, problem.name))
                .help(words::leave_it_out())),
            None => Ok(Opened::BuiltIn(problem)),
        }
    }
}

/// Programs are built late, but a mistyped name should be refused at once.
fn require_file(path: &Path) -> Result<()> {
    let unreadable = |error| Failure::reading(path.display(), &error).help(words::name_a_program());
    std::fs::read(path).map(drop).map_err(unreadable)
}
