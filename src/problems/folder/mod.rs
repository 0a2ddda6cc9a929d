//! Problems that monun has never seen: a folder on disk, or programs named on the command line.
//!
//! `layout` says which file does what, `tools` runs those programs, `oracle` gives answers and
//! decides whether to trust them, and `suite` makes tests of the two.

mod fingerprint;
mod kit;
mod layout;
mod oracle;
mod outline;
mod places;
mod suite;
mod text;
mod tools;
mod tree;
mod words;

use std::sync::OnceLock;

pub use kit::{Kit, Part};
pub use layout::statement::Summary;
pub use layout::{Sent, answer_beside, holds_a_problem, title as stated_title};
use oracle::FolderOracle;
pub use places::{CUSTOM, Places};
use suite::Suite;
pub use text::decode as plain_text;
pub use tools::Parts;
use tools::Tools;
pub use tree::{FolderTree, title_of};

use crate::base::cache::Key;
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::problem::{
    ArchivedSolution, Case, Inputs, Legality, Noted, Oracle, Problem, Tests, answer_each_line,
};
use crate::run::{Language, Limits};
use crate::shape::describe::Describer;
use crate::shape::shrink::{self, Guessing};
use crate::source::Source;

pub struct Folder {
    suite: Suite,
    parts: Parts,
    /// Where archived solutions are to be the references: the problem without each of them and its
    /// copies, and last with all of them.
    with_archive: Vec<OnceLock<Result<Folder>>>,
    fingerprint: OnceLock<Option<Key>>,
}

impl Folder {
    /// `cancel` stops each of its programs.
    pub fn open(places: &Places, parts: &Parts, cancel: &Cancel) -> Result<Self> {
        let tools = Tools::open(places, parts, cancel)?;
        let awaits_archive = !places.solutions.is_empty()
            && parts.reference.is_none()
            && tools.runnable_references().next().is_none();
        Ok(Self::of(FolderOracle::new(tools, awaits_archive), parts))
    }

    /// The same problem for a job that `cancel` stops. The two share their work through the cache.
    /// None if this one is that already.
    pub fn reopened(&self, cancel: &Cancel) -> Result<Option<Self>> {
        let Tools { places, cancel: own, .. } = self.tools();
        (!own.is_shared_with(cancel)).then(|| Self::open(places, &self.parts, cancel)).transpose()
    }

    fn of(oracle: FolderOracle, parts: &Parts) -> Self {
        let with_archive =
            (0..=oracle.tools.places.solutions.len()).map(|_| OnceLock::new()).collect();
        Self {
            suite: Suite::new(oracle),
            parts: parts.clone(),
            with_archive,
            fingerprint: OnceLock::new(),
        }
    }

    fn tools(&self) -> &Tools {
        self.suite.tools()
    }

    /// The archived solutions that are to be tried as its references.
    fn candidates(&self) -> &[ArchivedSolution] {
        if self.suite.oracle.awaits_archive { &self.tools().places.solutions } else { &[] }
    }

    /// The problem with the archived references that may judge `solution`, if it needs any.
    fn with_archive(&self, solution: Option<&Source>) -> Result<Option<&Self>> {
        let is_copy =
            |it: &ArchivedSolution| solution.is_some_and(|own| oracle::is_copy(&it.path, own));
        let is_judged: Vec<_> = self.candidates().iter().map(is_copy).collect();
        if is_judged.is_empty() {
            return Ok(None);
        }
        let slot = is_judged.iter().position(|&it| it).unwrap_or(is_judged.len());
        let opened = self.with_archive[slot].get_or_init(|| {
            let tools = Tools::open(&self.tools().places, &self.parts, &self.tools().cancel)?;
            Ok(Self::of(FolderOracle::of_archive(tools, &is_judged)?, &self.parts))
        });
        opened.as_ref().map(Some).map_err(Failure::clone)
    }
}

impl Problem for Folder {
    fn name(&self) -> &str {
        &self.tools().name
    }

    fn limits(&self, language: Option<Language>) -> Limits {
        self.suite.oracle.limits(language)
    }

    fn inputs(&self) -> &dyn Inputs {
        self
    }

    fn tests(&self) -> &dyn Tests {
        &self.suite
    }

    fn oracle(&self) -> &dyn Oracle {
        &self.suite.oracle
    }

    fn is_on_the_judge(&self) -> bool {
        self.tools().is_on_the_judge
    }

    fn possible_memory_mb(&self, language: Language) -> Option<u64> {
        let Tools { settings, places, .. } = self.tools();
        let possible = settings.allowances.possible_memory_mb(self.limits(None), language);
        possible.filter(|_| places.is_published())
    }

    fn for_solution(&self, solution: Option<&Source>) -> Result<Option<&dyn Problem>> {
        Ok(self.with_archive(solution)?.map(|folder| folder as _))
    }

    fn identity(&self) -> String {
        fingerprint::identity(self.tools(), self.oracle().archived().is_some())
    }

    fn fingerprint(&self) -> Option<Key> {
        *self.fingerprint.get_or_init(|| fingerprint::of(self.tools(), self.candidates()))
    }

    fn caveats(&self) -> Vec<Text> {
        self.warnings()
    }
}

impl Inputs for Folder {
    fn generate(&self, kind: Option<&str>, seed: u64, size: Option<u64>) -> Result<String> {
        let is_own = |kind| self.tools().kinds(seed).iter().any(|(name, _)| name == kind);
        match kind {
            _ if size.is_some() => Err(words::no_size().into()),
            Some(kind) if suite::is_a_kind(kind) && !is_own(kind) => {
                self.for_anyone()?.suite.grown_input(kind, seed)
            }
            _ => self.tools().generated(kind, seed),
        }
    }

    fn clean(&self, input: &[u8]) -> Result<Noted<String>> {
        let text = text::decode(input).ok_or_else(words::no_text)?;
        Ok(Noted { value: self.tools().tidy(text, false)?, notes: Vec::new() })
    }

    fn validate(&self, input: &[u8]) -> Result<Legality> {
        self.tools().legality(input, false)
    }

    fn weight(&self, input: &str) -> Vec<u64> {
        shrink::weight(input).into()
    }

    fn smaller<'a>(&'a self, input: &'a str, skip: usize) -> Box<dyn Iterator<Item = String> + 'a> {
        let guessing = match self.tools().validators.is_empty() {
            _ if !self.suite.oracle.takes_new_inputs() => return Box::new(std::iter::empty()),
            true => Guessing::Careful,
            false => Guessing::Bold,
        };
        Box::new(shrink::candidates(input, guessing, skip))
    }

    fn describer(&self, samples: &[&Case]) -> Option<Describer> {
        let inputs: Vec<_> = samples.iter().map(|case| &*case.input).collect();
        let validate = |input: &str| self.suite.reply(input);
        Describer::learn(&inputs, answer_each_line(samples.iter().copied()), &validate)
    }
}
