//! Problems that monun has never seen: a folder on disk, or programs named on the command line.
//! Whatever the judge asks is answered by reading a file or running one of those programs.

mod grown;
mod layout;
mod metadata;
mod reference;
mod suite;
mod testlib;
mod text;
mod tool;
mod tree;
mod words;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use layout::{Layout, Stored};
use reference::References;
use suite::Kept;
use tool::{AMPLE, Tool, ToolFile};
pub use tree::FolderTree;

use crate::cancel::Cancel;
use crate::failure::{Failure, Result};
use crate::locale::Text;
use crate::problem::{Case, Comparison, Grow, Legality, Noted, Problem, Test, compare_text};
use crate::run::Limits;
use crate::shape::shrink::{self, Guessing};

/// The name of the problem that has no folder.
pub const CUSTOM: &str = "custom";

/// The limits of a problem that states none.
const USUAL_LIMITS: Limits = Limits::new(2, 256);

/// Programs that stand in for a folder's own, or make up a problem without one.
#[derive(Default)]
pub struct Programs {
    pub reference: Option<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
}

pub struct Folder {
    name: String,
    path: Option<PathBuf>,
    limits: Limits,
    special_judge: bool,
    output_only: bool,
    references: References,
    generators: Vec<Tool>,
    singles: Vec<Stored<Tool>>,
    /// Shortest first.
    files: Vec<Stored<PathBuf>>,
    validator: Option<Tool>,
    checker: Option<Tool>,
    built: Once,
    kept: Mutex<Kept>,
    guesses: Guesses,
}

impl Folder {
    /// Reads the folder at `path`, if there is one. `includes` are searched for C++ headers.
    pub fn open(
        path: Option<&Path>,
        programs: &Programs,
        includes: &[PathBuf],
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut layout = path.map(Layout::read).transpose()?.unwrap_or_default();
        if let Some(reference) = &programs.reference {
            layout.references = vec![reference.into()];
        }
        if !programs.generators.is_empty() {
            layout.generators = programs.generators.iter().map(ToolFile::from).collect();
        }
        let validator = programs.validator.as_ref().map(ToolFile::from).or(layout.validator);
        let checker = programs.checker.as_ref().map(ToolFile::from).or(layout.checker);
        layout.files.sort_by_cached_key(|file| suite::size(&file.input));

        let reference = |source| Tool::new(source, words::reference(), includes, cancel);
        let generator = |source| Tool::new(source, words::generator(), includes, cancel);
        let single =
            |Stored { name, input, answer }| Stored { name, input: generator(input), answer };
        Ok(Self {
            name: path.map_or(CUSTOM.to_owned(), name_of),
            path: path.map(Path::to_owned),
            limits: Limits {
                time: layout.metadata.time.unwrap_or(USUAL_LIMITS.time),
                memory_mb: layout.metadata.memory_mb.unwrap_or(USUAL_LIMITS.memory_mb),
            },
            special_judge: layout.metadata.special_judge,
            output_only: layout.metadata.output_only,
            references: References::new(layout.references.into_iter().map(reference).collect()),
            generators: layout.generators.into_iter().map(generator).collect(),
            singles: layout.singles.into_iter().map(single).collect(),
            files: layout.files,
            validator: validator
                .map(|source| Tool::new(source, words::validator(), includes, cancel)),
            checker: checker.map(|source| Tool::new(source, words::checker(), includes, cancel)),
            built: Once::new(),
            kept: Mutex::default(),
            guesses: Guesses::default(),
        })
    }

    fn has_reference(&self) -> bool {
        self.references.runnable().next().is_some()
    }

    /// Stray spaces break right solutions. They may also be part of a problem that we do not know,
    /// so what its validator takes is kept.
    fn tidy(&self, input: String) -> Result<String> {
        let trimmed = text::trimmed(&input);
        let keep = trimmed == input || matches!(self.validate(input.as_bytes())?, Legality::Legal);
        Ok(if keep { input } else { trimmed })
    }

    /// Where several outputs are right, comparing with one of them would reject right solutions.
    fn require_checker(&self) -> Result<()> {
        if self.special_judge && self.checker.is_none() {
            return Err(Failure::new(words::no_checker(&self.name)).help(words::give_checker()));
        }
        Ok(())
    }
}

/// The folder's own name, even when `path` is `.`.
fn name_of(path: &Path) -> String {
    let whole = path.canonicalize().unwrap_or_default();
    let name = path.file_name().or(whole.file_name()).unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

impl Problem for Folder {
    fn name(&self) -> &str {
        &self.name
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn suite(&self, seed: u64) -> Result<Vec<Test<'_>>> {
        self.tests(seed)
    }

    fn fresh(&self, seed: u64) -> Option<Test<'_>> {
        self.random_test(seed)
    }

    fn generate(&self, kind: Option<&str>, seed: u64, size: Option<u64>) -> Result<String> {
        match size {
            Some(_) => Err(words::no_size().into()),
            None => self.generated(kind, seed),
        }
    }

    fn clean(&self, input: &[u8]) -> Result<Noted<String>> {
        let text = text::decode(input).ok_or_else(words::no_text)?;
        Ok(Noted { value: self.tidy(text)?, notes: Vec::new() })
    }

    fn validate(&self, input: &[u8]) -> Result<Legality> {
        let validator = self.validator.as_ref();
        validator.map_or(Ok(Legality::Unknown), |validator| testlib::validate(validator, input))
    }

    fn answer(&self, input: &str) -> Result<String> {
        if let Some(answer) = self.stored_answer(input)? {
            return Ok(answer);
        }
        let guessed = self.guesses.contains(input);
        let limits = if guessed { self.references.limits_for_a_guess() } else { AMPLE };
        self.solve(input, &words::an_input(), limits)
    }

    fn compare(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        self.require_checker()?;
        let Some(checker) = &self.checker else { return Ok(compare_text(&case.expected, output)) };
        let comparison = testlib::check(checker, case, output)?;
        // A checker that throws exits as one that rejects does. One that works takes the answer.
        let right = |comparison| comparison == Comparison::Right;
        if !right(comparison) && !right(testlib::check(checker, case, case.expected.as_bytes())?) {
            return Err(tool::fault(words::rejects_the_answer(checker.title())));
        }
        Ok(comparison)
    }

    fn weight(&self, input: &str) -> Vec<u64> {
        shrink::weight(input).into()
    }

    fn smaller(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        if !self.has_reference() {
            return Box::new(std::iter::empty());
        }
        let guessing = if self.validator.is_some() { Guessing::Bold } else { Guessing::Careful };
        Box::new(shrink::candidates(input, guessing).inspect(|guess| self.guesses.insert(guess)))
    }

    fn growing(&self) -> Option<&dyn Grow> {
        Some(self)
    }

    fn caveats(&self) -> Vec<Text> {
        Vec::from_iter(self.unanswered())
    }
}

/// The inputs that shrinking has offered, by their hashes.
#[derive(Default)]
struct Guesses {
    hasher: RandomState,
    hashes: Mutex<HashSet<u64>>,
}

impl Guesses {
    fn insert(&self, input: &str) {
        if let Ok(mut hashes) = self.hashes.lock() {
            hashes.insert(self.hasher.hash_one(input));
        }
    }

    fn contains(&self, input: &str) -> bool {
        self.hashes.lock().is_ok_and(|hashes| hashes.contains(&self.hasher.hash_one(input)))
    }
}
