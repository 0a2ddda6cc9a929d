//! The PROBLEM and FILE arguments that several commands share.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::{output, words};
use crate::failure::{Failure, Result};
use crate::problem::{BuiltIn, built_in};

/// The built-in problem that `name` stands for.
pub fn built_in(name: &str) -> Result<&'static dyn BuiltIn> {
    built_in::find(name).ok_or_else(|| {
        let names = built_in::ALL
            .map(|problem| format!("{} ({})", problem.about().name, problem.about().number));
        Failure::new(words::unknown_problem(name)).help(words::known_problems(names.join(", ")))
    })
}

/// A file to read, or standard input.
#[derive(clap::Args)]
pub struct Input {
    #[arg(help = words::file_help())]
    pub file: Option<PathBuf>,
}

impl Input {
    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        match self.path() {
            Some(path) => path.display().to_string(),
            None => words::standard_input().local().to_owned(),
        }
    }

    /// Its length in bytes, if it is a plain file.
    pub fn len(&self) -> Option<u64> {
        self.path()?.metadata().ok().filter(|about| about.is_file()).map(|about| about.len())
    }

    /// Opens it as a stream.
    pub fn open(&self) -> Result<Box<dyn Read>> {
        let Some(path) = self.path() else {
            if io::stdin().is_terminal() {
                output::note(&words::typing());
            }
            return Ok(Box::new(io::stdin().lock()));
        };
        // A folder opens like a file, and fails only when it is read.
        let file =
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        Ok(Box::new(file.map_err(|error| Failure::reading(self.name(), &error))?))
    }

    /// Reads all of it.
    pub fn bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?
            .read_to_end(&mut bytes)
            .map_err(|error| Failure::reading(self.name(), &error))?;
        Ok(bytes)
    }
}
