//! Which file in a folder does what. Nothing is built or run here.

mod allowances;
mod companion;
mod icpc;
mod metadata;
mod pairs;
mod plain;
mod polygon;
pub mod statement;
mod tool_file;
mod wording;
mod words;
mod yaml;

use std::path::{Path, PathBuf};
use std::time::Duration;

use allowances::Allowances;
pub use companion::Sent;
pub use pairs::{answer_beside, answered_pairs};
pub use tool_file::{Protocol, ToolFile};
pub use wording::Wording;

use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::problem::Rule;
use crate::run::Language;

/// Sources in languages that monun cannot build, known so that a message can name them.
const OTHER_SOURCES: [&str; 5] = ["cs", "rb", "swift", "hs", "pas"];

/// The parts of a problem, each list in the order of its names.
#[derive(Default)]
pub struct Layout {
    pub settings: Settings,
    pub references: Vec<ToolFile>,
    pub generators: Vec<ToolFile>,
    /// Programs that print one fixed input.
    pub singles: Vec<Stored<ToolFile>>,
    pub files: Vec<Stored<PathBuf>>,
    /// An input must pass all of them, and an output all of the checkers.
    pub validators: Vec<ToolFile>,
    pub checkers: Vec<ToolFile>,
    pub warnings: Vec<Text>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Settings {
    pub time: Option<Duration>,
    /// Where no time is stated: the limit is this many times the reference's longest run.
    pub time_multiplier: Option<f64>,
    pub memory_mb: Option<u64>,
    pub allowances: Allowances,
    /// A solution talks with the judge's program, or is called by it.
    pub interactive: bool,
    /// More than one output can be right.
    pub special_judge: bool,
    /// The problem has no input.
    pub output_only: bool,
    pub wording: Option<Wording>,
    pub rule: Rule,
}

/// An input that never changes, and the file with its answer.
pub struct Stored<T> {
    pub name: String,
    pub input: T,
    pub answer: Option<PathBuf>,
    /// Its own way of comparing outputs, if that is not the problem's.
    pub rule: Option<Rule>,
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self> {
        match (icpc::package_of(folder), polygon::package_of(folder)) {
            (Some(package), _) => icpc::read(&package, folder),
            (None, Some(package)) => polygon::read(&package),
            (None, None) => plain::read(folder),
        }
    }
}

/// The title that the problem in `folder` gives itself.
pub fn title(folder: &Path) -> Option<String> {
    let stated = metadata::title(folder).or_else(|| statement::Summary::of(folder)?.title);
    stated.or_else(|| Some(Sent::of(folder)?.name))
}

/// The `testcase` folder above it, if it is in a checkout of testcase-ac.
pub fn checkout_of(folder: &Path) -> Option<PathBuf> {
    let whole = dunce::canonicalize(folder).ok()?;
    let mut roots = whole.ancestors().filter(|above| above.ends_with("testcase"));
    roots.find(|root| root.join("boj").is_dir()).map(Path::to_owned)
}

/// Whether `folder` has any part of a problem.
pub fn holds_a_problem(folder: &Path) -> bool {
    let has_parts = |it: Layout| {
        let programs = [it.references, it.generators, it.validators, it.checkers];
        it.files.len() + it.singles.len() > 0 || programs.iter().any(|kind| !kind.is_empty())
    };
    pairs::PROBLEM_FILES.iter().any(|file| folder.join(file).exists())
        || statement::Summary::of(folder).is_some()
        || Layout::read(folder).is_ok_and(has_parts)
}

/// The entries of `folder` that are `wanted` and not hidden, each with its name, in order.
pub fn list(folder: &Path, wanted: fn(&Path) -> bool) -> Result<Vec<(String, PathBuf)>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let mut entries: Vec<_> = entries
        .map_err(|error| Failure::reading(folder.display(), &error))?
        .into_iter()
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .filter(|(name, path)| !name.starts_with('.') && wanted(path))
        .collect();
    entries.sort();
    Ok(entries)
}

fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    Language::of_path(path).is_some() || OTHER_SOURCES.iter().any(|&other| extension == other)
}
