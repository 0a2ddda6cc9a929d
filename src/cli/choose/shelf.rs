//! From a name, number, title or path to a problem. A built-in one comes before any folder.

use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser};

use super::{heading, warn_of_caveats, words};
use crate::cli::input;
use crate::failure::{Failure, Result};
use crate::problem::folder::{self, Folder, Programs};
use crate::problem::{BuiltIn, Problem, built_in};

const VARIABLE: &str = "MONUN_PROBLEMS";

/// Where problem folders and their headers are.
#[derive(clap::Args)]
pub struct ShelfArgs {
    #[arg(long, value_name = "DIR", env = VARIABLE, hide_env = true)]
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    #[arg(help = words::problems_help(), help_heading = heading())]
    problems: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = words::include_help(), help_heading = heading())]
    include: Vec<PathBuf>,
}

impl ShelfArgs {
    pub fn shelf(&self) -> Result<Shelf> {
        let includes = self.include.iter().map(|path| include_folder(path));
        let folders = self.problems().map(|root| folder::Shelf::open(root)).transpose();
        Ok(Shelf {
            folders: folders.map_err(|failure| failure.help(words::shelf_is_no_problem()))?,
            includes: includes.collect::<Result<_>>()?,
        })
    }

    /// An empty `MONUN_PROBLEMS` counts as unset.
    fn problems(&self) -> Option<&PathBuf> {
        self.problems.as_ref().filter(|path| !path.as_os_str().is_empty())
    }

    pub(super) fn flags(&self) -> impl Iterator<Item = (&'static str, &PathBuf)> {
        let inherited = std::env::var_os(VARIABLE).map(PathBuf::from);
        let typed = self.problems().filter(|&path| Some(path) != inherited.as_ref());
        let includes = self.include.iter().map(|path| ("--include", path));
        typed.map(|path| ("--problems", path)).into_iter().chain(includes)
    }
}

/// The whole path of a folder of headers, which a user may also name by one of its files.
fn include_folder(path: &Path) -> Result<PathBuf> {
    let mut whole =
        path.canonicalize().map_err(|error| Failure::reading(path.display(), &error))?;
    if whole.is_file() {
        whole.pop();
    }
    Ok(whole)
}

/// A problem that has been found, but not opened.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Choice {
    BuiltIn(&'static str),
    Folder(PathBuf),
}

impl From<&'static dyn BuiltIn> for Choice {
    fn from(problem: &'static dyn BuiltIn) -> Self {
        Self::BuiltIn(problem.about().name)
    }
}

/// Every problem that a command can reach by number or title.
pub struct Shelf {
    folders: Option<folder::Shelf>,
    includes: Vec<PathBuf>,
}

impl Shelf {
    pub fn by_number(&self, number: u32) -> Option<Choice> {
        let folder = || self.folders.as_ref()?.by_number(number).map(Path::to_owned);
        let built_in = built_in::find(&number.to_string());
        built_in.map(Choice::from).or_else(|| folder().map(Choice::Folder))
    }

    /// The one problem with this title, or the built-in one with this name.
    pub fn by_title(&self, title: &str) -> Option<Choice> {
        built_in::titled(title).map(Choice::from).or_else(|| match self.titled(title) {
            [path] => Some(Choice::Folder(path.clone())),
            _ => None,
        })
    }

    /// What a user's PROBLEM stands for. A number means the shelf's problem even where the working
    /// folder has a subfolder of that name: that is how people keep their solutions.
    pub fn named(&self, name: &str) -> Result<Choice> {
        let folder = || {
            let here = Some(PathBuf::from(name)).filter(|path| path.is_dir());
            here.or_else(|| self.folders.as_ref()?.by_path(name)).map(Choice::Folder)
        };
        built_in::find(name)
            .map(Choice::from)
            .or_else(|| self.by_number(name.parse().ok()?))
            .or_else(folder)
            .or_else(|| self.by_title(name))
            .ok_or_else(|| self.not_found(name))
    }

    /// Opens a problem to judge solutions on. Nothing is built until a test needs it.
    pub fn open(&self, choice: &Choice) -> Result<Box<dyn Problem>> {
        match choice {
            Choice::BuiltIn(name) => Ok(Box::new(input::built_in(name)?)),
            Choice::Folder(path) => {
                let folder = Folder::open(Some(path), &Programs::default(), &self.includes)?;
                warn_of_caveats(&folder);
                Ok(Box::new(folder))
            }
        }
    }

    pub(super) fn includes(&self) -> &[PathBuf] {
        &self.includes
    }

    fn titled(&self, title: &str) -> &[PathBuf] {
        self.folders.as_ref().map_or(&[], |folders| folders.by_title(title))
    }

    fn not_found(&self, name: &str) -> Failure {
        let namesakes: Vec<_> =
            self.titled(name).iter().map(|path| path.to_string_lossy()).collect();
        if !namesakes.is_empty() {
            return Failure::new(words::ambiguous(name)).help(words::one_of(namesakes.join(", ")));
        }
        let built_ins = built_in::ALL.map(|problem| problem.about().name).join(", ");
        let (cause, help) = match &self.folders {
            _ if Path::new(name).is_file() => {
                (crate::cli::words::is_a_file(name), words::choices(built_ins))
            }
            Some(_) => (words::not_on_shelf(name), words::choices(built_ins)),
            None if name.parse::<u32>().is_ok() => (words::unknown(name), words::give_shelf()),
            None => (words::unknown(name), words::choices(built_ins)),
        };
        Failure::new(cause).help(help)
    }
}
