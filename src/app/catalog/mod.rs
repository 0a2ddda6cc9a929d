//! From a name, number, title or path to a problem. A built-in one comes before any folder,
//! and sources combine by number.

pub mod about;
mod contents;
mod left_out;
mod opened;
mod query;
mod received;
pub mod search;
mod wanted;
mod words;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use contents::{Contents, Counts};
pub use opened::Opened;
pub use query::Query;

use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::base::title;
use crate::problem::ArchivedSolution;
use crate::problems::archive::Entry;
use crate::problems::builtin::{self, BuiltIn};
use crate::problems::folder::{self, CUSTOM, Folder, Parts, Places, Sent};
use crate::run::Language;

/// The public collection that messages recommend.
pub const TESTCASE_AC: &str = "https://github.com/testcase-ac/testcase-ac";

/// The other built-in problems have everyday names and titles, such as `lab` and `토마토`.
const UNMISTAKABLE: [&str; 4] = ["virus", "bomber", "bomber2", "fishing"];

/// A problem that has been found, but not opened.
#[derive(Clone, PartialEq)]
pub enum Choice {
    BuiltIn(&'static BuiltIn),
    /// All that the sources have under this number.
    Numbered(u32),
    Folder(PathBuf),
    /// The problem that consists of programs named on the command line.
    Custom,
}

impl Choice {
    pub fn number(&self) -> Option<u32> {
        match *self {
            Self::BuiltIn(problem) => Some(problem.number),
            Self::Numbered(number) => Some(number),
            Self::Folder(_) | Self::Custom => None,
        }
    }

    /// Whether it is a built-in problem whose number and titles mean nothing else, even in a path.
    pub fn is_unmistakable(&self) -> bool {
        matches!(self, Self::BuiltIn(problem) if UNMISTAKABLE.contains(&problem.name))
    }

    /// The [key](Opened::key) of a listed problem, without opening it.
    pub fn key(&self) -> String {
        match self {
            Self::Folder(path) => {
                dunce::canonicalize(path).unwrap_or_default().display().to_string()
            }
            _ => self.number().map_or_else(|| self.name(), |it| it.to_string()),
        }
    }

    /// What stands for it on the command line.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(problem) => problem.name.to_owned(),
            Self::Numbered(number) => number.to_string(),
            Self::Folder(path) => path.display().to_string(),
            Self::Custom => CUSTOM.to_owned(),
        }
    }
}

/// Every problem that a command can reach by number or title.
#[derive(Default)]
pub struct Catalog {
    /// The foremost first.
    sources: Vec<Contents>,
    /// Whether the first of them was named for this command alone.
    has_root: bool,
    /// What the user gives for every folder.
    pub parts: Parts,
    /// Where Competitive Companion's problems are looked for.
    pub inbox: Option<PathBuf>,
}

impl Catalog {
    /// The built-in problems, and those under `root`. `includes` are searched for C++ headers.
    pub fn new(root: Option<&Path>, includes: &[PathBuf], tolerance: Option<f64>) -> Result<Self> {
        let given = root.map(|root| Contents::open(&root.to_string_lossy(), root)).transpose();
        let given = given.map_err(|failure| failure.help(words::tree_is_no_problem()))?;
        let includes = includes.iter().map(|path| include_folder(path)).collect::<Result<_>>()?;
        let parts = Parts { includes, tolerance, ..Parts::default() };
        Ok(Self {
            has_root: given.is_some(),
            sources: Vec::from_iter(given),
            parts,
            inbox: std::env::current_dir().ok(),
        })
    }

    /// Adds a source after the others.
    pub fn add(&mut self, source: Contents) {
        self.sources.push(source);
    }

    pub fn has_sources(&self) -> bool {
        !self.sources.is_empty()
    }

    /// How many numbered problems the sources have. No folder is opened.
    pub fn count(&self) -> usize {
        HashSet::<u32>::from_iter(self.sources.iter().flat_map(Contents::numbers)).len()
    }

    pub fn by_number(&self, number: u32) -> Option<Choice> {
        let is_known =
            || self.sources.iter().any(|it| it.has(number)) || self.received(number).is_some();
        let found = || is_known().then_some(Choice::Numbered(number));
        builtin::numbered(number).map(Choice::BuiltIn).or_else(found)
    }

    /// The one problem with this title. Most built-in ones count only if a source has the title too.
    pub fn by_title(&self, title: &str) -> Option<Choice> {
        let built_in = builtin::titled(title).map(Choice::BuiltIn).filter(Choice::is_unmistakable);
        built_in.or_else(|| match &*self.titled(title) {
            [choice] => Some(choice.clone()),
            _ => None,
        })
    }

    /// What a user's PROBLEM stands for. A number means the sources' problem even where the working
    /// folder has a subfolder of that name: that is how people keep their solutions.
    pub fn named(&self, name: &str) -> Result<Choice> {
        let folder = || {
            let here = Some(PathBuf::from(name)).filter(|path| path.is_dir());
            here.or_else(|| self.sources.iter().find_map(|it| it.tree.by_path(name)))
        };
        // `토마토` is 7569 as well as 7576.
        let is_alone = |choice: &Choice| self.titled(name).iter().all(|other| other == choice);
        let found = surely_built_in(name)
            .map(Choice::BuiltIn)
            .or_else(|| builtin::titled(name).map(Choice::BuiltIn).filter(is_alone))
            .or_else(|| self.by_number(number_in(name)?))
            .or_else(|| folder().map(Choice::Folder))
            .or_else(|| self.by_title(name));
        found.map_or_else(|| self.last_resort(name), Ok)
    }

    /// Opens a problem. Nothing is built until a test needs it.
    pub fn open(&self, choice: &Choice, cancel: &Cancel) -> Result<Opened> {
        Ok(match choice {
            Choice::BuiltIn(problem) => Opened::BuiltIn(problem),
            _ => Opened::Folder(Arc::new(Folder::open(&self.places(choice), &self.parts, cancel)?)),
        })
    }

    /// Where a problem's files are.
    pub fn places(&self, choice: &Choice) -> Places {
        match choice {
            Choice::Numbered(number) => self.numbered_places(*number, self.received(*number)),
            Choice::Folder(path) if Sent::is_in(path) => {
                let received = Some(path.clone());
                match Sent::of(path).and_then(|it| it.number()) {
                    Some(number) => self.numbered_places(number, received),
                    None => Places { received, ..Places::folder(path) },
                }
            }
            Choice::Folder(path) => Places::folder(path),
            Choice::BuiltIn(_) | Choice::Custom => Places::default(),
        }
    }

    fn numbered_places(&self, number: u32, received: Option<PathBuf>) -> Places {
        let (mut folders, title) = self.tree_folders(number);
        if folders.is_empty() {
            folders.extend(received.clone());
        }
        let left_out = self.left_out(number, &title);
        let mut places =
            Places { number: Some(number), folders, left_out, received, ..Places::default() };
        for (source, entry) in self.entries(number, &title) {
            let solution = |path| ArchivedSolution { source: source.name.clone(), path };
            places.solutions.extend(entry.solutions().into_iter().map(solution));
            places.archived.push(entry.folder.clone());
        }
        places
    }

    /// The problem folders of a number, and their title, which is empty if none states one.
    fn tree_folders(&self, number: u32) -> (Vec<PathBuf>, String) {
        let (mut folders, mut title) = (Vec::new(), None::<String>);
        for path in self.sources.iter().filter_map(|source| source.tree.by_number(number)) {
            // A class may give its own problem a number that is taken. The titles tell.
            let own = folder::stated_title(&path);
            if title.as_deref().zip(own.as_deref()).is_none_or(|(a, b)| title::are_alike(a, b)) {
                title = title.or(own);
                folders.push(path);
            }
        }
        (folders, title.unwrap_or_default())
    }

    /// The archives' folders for a problem, whose title is empty if it is not known.
    fn entries(&self, number: u32, title: &str) -> Vec<(&Contents, &Entry)> {
        let all =
            self.sources.iter().flat_map(|it| it.archive.entries(number).map(move |e| (it, e)));
        all.filter(|(_, entry)| entry.fits(title)).collect()
    }

    /// The tree that was named for this command decides alone, if it has the title.
    fn titled(&self, title: &str) -> Vec<Choice> {
        let mut choices = Vec::new();
        for source in &self.sources {
            for choice in source.titled(title) {
                let built_in = choice.number().and_then(builtin::numbered);
                let choice = built_in.map_or(choice, Choice::BuiltIn);
                if !choices.contains(&choice) {
                    choices.push(choice);
                }
            }
            if self.has_root && std::ptr::eq(source, &self.sources[0]) && !choices.is_empty() {
                break;
            }
        }
        choices
    }

    /// Reads every title afresh, for one that was edited lately or else for one to suggest.
    fn last_resort(&self, name: &str) -> Result<Choice> {
        let namesakes: Vec<_> = self.titled(name).iter().map(|it| self.described(it)).collect();
        if !namesakes.is_empty() {
            return Err(
                Failure::new(words::ambiguous(name)).help(words::one_of(namesakes.join(", ")))
            );
        }
        let built_ins = builtin::ALL.map(|problem| problem.name).join(", ");
        let cause = match () {
            _ if Path::new(name).is_file() => words::is_a_file(name),
            _ if self.has_root => words::not_in_tree(name),
            _ if self.has_sources() => words::not_in_sources(name),
            _ => words::unknown(name),
        };
        let left_out = |it: &Contents| number_in(name).map(|number| it.left_out(Some(number)));
        let left_out = self.sources.iter().filter_map(left_out).flatten();
        let cause = Text::lines(&[cause].into_iter().chain(left_out).collect::<Vec<_>>());
        let help = if Path::new(name).is_file() || Language::of_path(name.as_ref()).is_some() {
            words::choices(built_ins)
        } else if number_in(name).is_some() {
            self.more_problems()
        } else {
            let labels = self.labels();
            if let [label] = labels.iter().filter(|it| it.is_titled(name)).collect::<Vec<_>>()[..] {
                return Ok(label.choice.clone());
            }
            search::suggestion(&labels, name).unwrap_or_else(|| match self.has_sources() {
                true => words::search_for_it(),
                false => words::choices_or_add(built_ins),
            })
        };
        Err(Failure::new(cause).help(help))
    }

    /// How to come by a problem that is not known.
    pub fn more_problems(&self) -> Text {
        match self.sources.len() > usize::from(self.has_root) {
            true => words::add_more(),
            false if self.has_root => words::add_first(TESTCASE_AC),
            false => words::add_or_give(words::add_first(TESTCASE_AC)),
        }
    }

    /// By its folder where the user has named the tree, since that is how they know it.
    fn described(&self, choice: &Choice) -> String {
        let folder = self.places(choice).folders.into_iter().next().filter(|_| self.has_root);
        folder.map_or_else(|| choice.name(), |path| path.display().to_string())
    }
}

fn number_in(name: &str) -> Option<u32> {
    name.trim_end_matches('번').parse().ok()
}

/// The built-in problem that `name` means whatever sources there are.
pub fn surely_built_in(name: &str) -> Option<&'static BuiltIn> {
    builtin::find(name).filter(|&problem| {
        number_in(name).is_some()
            || problem.name == title::key(name)
            || Choice::BuiltIn(problem).is_unmistakable()
    })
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
        dunce::canonicalize(path).map_err(|error| Failure::reading(path.display(), &error))?;
    if whole.is_file() {
        whole.pop();
    }
    Ok(whole)
}
