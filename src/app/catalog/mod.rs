//! From a name, number, title or path to a problem. A built-in one comes before any folder.

mod words;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::builtin::{self, BuiltIn};
use crate::cancel::Cancel;
use crate::failure::{Failure, Result};
use crate::folder::{Folder, FolderTree, Parts};
use crate::problem::Problem;

/// A problem that has been found, but not opened.
#[derive(Clone, PartialEq)]
pub enum Choice {
    BuiltIn(&'static BuiltIn),
    Folder(PathBuf),
    /// The problem that consists of programs named on the command line.
    Custom,
}

/// A problem that is ready to judge on. Its clones share the work that it has done.
pub type Opened = Rc<dyn Problem>;

/// Every problem that a command can reach by number or title.
#[derive(Default)]
pub struct Catalog {
    folders: Option<FolderTree>,
    /// What the user gives for every folder.
    pub parts: Parts,
}

impl Catalog {
    /// The built-in problems and those under `root`. `includes` are searched for C++ headers.
    pub fn new(root: Option<&Path>, includes: &[PathBuf], tolerance: Option<f64>) -> Result<Self> {
        let folders = root.map(FolderTree::open).transpose();
        Ok(Self {
            folders: folders.map_err(|failure| failure.help(words::tree_is_no_problem()))?,
            parts: Parts {
                includes: includes
                    .iter()
                    .map(|path| include_folder(path))
                    .collect::<Result<_>>()?,
                tolerance,
                ..Parts::default()
            },
        })
    }

    pub fn by_number(&self, number: u32) -> Option<Choice> {
        let folder = || self.folders.as_ref()?.by_number(number).map(Path::to_owned);
        builtin::numbered(number).map(Choice::BuiltIn).or_else(|| folder().map(Choice::Folder))
    }

    /// The one problem with this title, or the built-in one with this name.
    pub fn by_title(&self, title: &str) -> Option<Choice> {
        builtin::titled(title).map(Choice::BuiltIn).or_else(|| match self.titled(title) {
            [path] => Some(Choice::Folder(path.clone())),
            _ => None,
        })
    }

    /// What a user's PROBLEM stands for. A number means the tree's problem even where the working
    /// folder has a subfolder of that name: that is how people keep their solutions.
    pub fn named(&self, name: &str) -> Result<Choice> {
        let folder = || {
            let here = Some(PathBuf::from(name)).filter(|path| path.is_dir());
            here.or_else(|| self.folders.as_ref()?.by_path(name)).map(Choice::Folder)
        };
        builtin::find(name)
            .map(Choice::BuiltIn)
            .or_else(|| self.by_number(name.parse().ok()?))
            .or_else(folder)
            .or_else(|| self.by_title(name))
            .ok_or_else(|| self.not_found(name))
    }

    /// Opens a problem. Nothing is built until a test needs it.
    pub fn open(&self, choice: &Choice, cancel: &Cancel) -> Result<Opened> {
        let path = match choice {
            Choice::BuiltIn(problem) => return Ok(Rc::new(BuiltIn::clone(problem))),
            Choice::Folder(path) => Some(path.as_path()),
            Choice::Custom => None,
        };
        Ok(Rc::new(Folder::open(path, &self.parts, cancel)?))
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
        let built_ins = builtin::ALL.map(|problem| problem.name).join(", ");
        let (cause, help) = match &self.folders {
            _ if Path::new(name).is_file() => (words::is_a_file(name), words::choices(built_ins)),
            Some(_) => (words::not_in_tree(name), words::choices(built_ins)),
            None if name.parse::<u32>().is_ok() => (words::unknown(name), words::give_tree()),
            None => (words::unknown(name), words::choices(built_ins)),
        };
        Failure::new(cause).help(help)
    }
}

/// The built-in problem that `name` stands for.
pub fn built_in(name: &str) -> Result<&'static BuiltIn> {
    builtin::find(name).ok_or_else(|| {
        let names = builtin::ALL.map(|problem| format!("{} ({})", problem.name, problem.number));
        let cause = match Path::new(name).is_file() {
            true => words::is_a_file(name),
            false => words::unknown_problem(name),
        };
        Failure::new(cause).help(words::known_problems(names.join(", ")))
    })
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
