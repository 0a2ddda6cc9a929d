//! A folder's tests: its stored inputs, and those that its programs print.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use super::compare::Rule;
use super::layout::Stored;
use super::tool::{AMPLE, Tool, fault};
use super::{Folder, grown, text, words};
use crate::failure::{Failure, Result};
use crate::locale::Text;
use crate::problem::{Case, Legality, Problem, Test};
use crate::run::{Launch, Runner};

/// How many inputs the suite takes from each generator.
const SEEDS: u64 = 100;

/// Generators read their seed into a 32-bit `int`.
const SEED_RANGE: u64 = 1 << 31;

/// A stored input of more bytes runs alone, after the generated ones.
pub const SMALL_FILE: u64 = 64 << 10;

/// How many bytes of made tests are kept for the next solution.
const KEPT_BYTES: usize = 128 << 20;

/// A generator that fails is tried on this many seeds, and is broken unless most of them work.
const SOUNDNESS_SEEDS: u64 = 9;

pub struct Generator {
    pub tool: Tool,
    is_mostly_sound: OnceLock<bool>,
}

impl Generator {
    pub fn new(tool: Tool) -> Self {
        Self { tool, is_mostly_sound: OnceLock::new() }
    }
}

/// Where one input comes from.
#[derive(Clone, Copy)]
enum Origin<'a> {
    File(&'a Stored<PathBuf>),
    Single(&'a Stored<Tool>),
    Generator(&'a Generator, u64),
    /// The one case of a problem without input.
    Nothing,
}

impl<'a> Origin<'a> {
    fn name(self) -> String {
        match self {
            Self::File(Stored { name, .. }) | Self::Single(Stored { name, .. }) => name.clone(),
            Self::Generator(generator, seed) => format!("{}-{seed}", generator.tool.stem()),
            Self::Nothing => "no-input".to_owned(),
        }
    }

    fn answer(self) -> Option<&'a Path> {
        match self {
            Self::File(Stored { answer, .. }) | Self::Single(Stored { answer, .. }) => {
                answer.as_deref()
            }
            Self::Generator(..) | Self::Nothing => None,
        }
    }

    fn input(self) -> Result<String> {
        let print = |tool: &Tool, arguments: &[&str]| {
            let run = tool.program()?.run(Launch { arguments, ..Launch::new(b"", AMPLE) })?;
            let on = words::test(self.name());
            match tool.output(&run, &on)? {
                input if input.is_empty() => Err(fault(words::prints_nothing(tool.title(), on))),
                input => Ok(input),
            }
        };
        match self {
            Self::File(file) => text::read(&file.input),
            Self::Single(single) => print(&single.input, &[]),
            Self::Generator(generator, seed) => print(&generator.tool, &[&seed.to_string()]),
            Self::Nothing => Ok(String::new()),
        }
    }

    fn is_small(self) -> bool {
        match self {
            Self::File(file) => size(&file.input) <= SMALL_FILE,
            Self::Generator(..) => true,
            Self::Single(_) | Self::Nothing => false,
        }
    }
}

/// A file's length. One that cannot be read says so when its turn comes.
pub fn size(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// Tests that were made already, so that a class's solutions share the work.
#[derive(Default)]
pub struct Kept {
    cases: HashMap<String, Case>,
    bytes: usize,
}

impl Kept {
    fn get_or_make(
        kept: &Mutex<Self>,
        name: String,
        make: impl FnOnce() -> Result<Case>,
    ) -> Result<Case> {
        let lock = || kept.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if let Some(case) = lock().cases.get(&name) {
            return Ok(case.clone());
        }
        let case = make()?;
        let mut kept = lock();
        let bytes = kept.bytes + name.len() + case.input.len() + case.expected.len();
        if bytes <= KEPT_BYTES {
            kept.bytes = bytes;
            kept.cases.insert(name, case.clone());
        }
        Ok(case)
    }
}

impl Folder {
    /// Every input of the suite, whether or not it can be answered. Small stored answers come
    /// first, since they need nothing built.
    fn origins(&self, seed: u64) -> Vec<Origin<'_>> {
        if self.settings.output_only {
            return vec![Origin::Nothing];
        }
        let first = seed.wrapping_mul(SEEDS);
        let generated = self.generators.iter().flat_map(|generator| {
            (0..SEEDS)
                .map(move |n| Origin::Generator(generator, first.wrapping_add(n) % SEED_RANGE))
        });
        let files = self.files.iter().map(Origin::File);
        let singles = self.singles.iter().map(Origin::Single);
        let mut origins: Vec<_> = files.chain(generated).chain(singles).collect();
        origins.sort_by_cached_key(|origin| (!origin.is_small(), origin.answer().is_none()));
        origins
    }

    pub(super) fn tests(&self, seed: u64) -> Result<Vec<Test<'_>>> {
        self.require_checker()?;
        let mut origins = self.origins(seed);
        if !self.has_reference() {
            origins.retain(|origin| origin.answer().is_some());
            if origins.is_empty() {
                return Err(self.no_reference());
            }
        }
        if origins.is_empty() {
            return Err(self.no_inputs());
        }
        Ok(origins.into_iter().map(|origin| self.test(origin)).collect())
    }

    pub(super) fn random_test(&self, seed: u64) -> Option<Test<'_>> {
        self.drawn(seed).filter(|_| self.has_reference()).map(|origin| self.test(origin))
    }

    /// The generators take turns by seed.
    fn drawn(&self, seed: u64) -> Option<Origin<'_>> {
        let turn = seed.checked_rem(self.generators.len() as u64)?;
        Some(Origin::Generator(&self.generators[turn as usize], seed % SEED_RANGE))
    }

    /// Without a reference, the answer to a stored input is all that can be known.
    pub(super) fn stored_answer(&self, input: &str) -> Result<Option<String>> {
        if self.has_reference() {
            return Ok(None);
        }
        let input = text::trimmed(input);
        for origin in self.origins(0) {
            if let Some(answer) = origin.answer()
                && text::trimmed(&origin.input()?) == input
            {
                return text::read(answer).map(Some);
            }
        }
        Ok(None)
    }

    /// Says that inputs are left out for want of an answer, if any are.
    pub(super) fn unanswered(&self) -> Option<Text> {
        let (answered, unanswered): (Vec<_>, Vec<_>) =
            self.origins(0).into_iter().partition(|origin| origin.answer().is_some());
        let left_out = unanswered.first().filter(|_| !answered.is_empty() && !self.has_reference());
        let caveat = words::answers_only(&self.name, answered.len(), left_out?.name());
        Some(match self.references.tools.is_empty() {
            true => caveat,
            false => words::with_cause(caveat, self.no_reference().cause),
        })
    }

    /// Says that a stored answer is empty, where no reference can tell whether it should be.
    pub(super) fn empty_answer(&self) -> Option<Text> {
        let mut answers = self.files.iter().filter_map(|file| file.answer.as_ref());
        let empty = answers.find(|answer| size(answer) == 0)?;
        (self.checkers.is_empty() && !self.has_reference())
            .then(|| words::empty_answer(empty.display()))
    }

    /// The small tests of the default suite, as far as they can be made.
    pub(super) fn small_cases(&self) -> impl Iterator<Item = Case> {
        let small = self.origins(0).into_iter().filter(|origin| origin.is_small());
        small.filter_map(|origin| (self.test(origin).make)().ok())
    }

    /// The input that the generator named `kind`, or else any, prints for `seed`.
    pub(super) fn generated(&self, kind: Option<&str>, seed: u64) -> Result<String> {
        if let (None, Some(origin)) = (kind, self.drawn(seed)) {
            return self.tidy(origin.input()?);
        }
        let generators = self.generators.iter().map(|it| (&it.tool, Origin::Generator(it, seed)));
        let singles = self.singles.iter().map(|single| (&single.input, Origin::Single(single)));
        let kinds: Vec<_> =
            generators.chain(singles).map(|(tool, origin)| (tool.stem(), origin)).collect();
        match (kinds.iter().find(|(name, _)| kind.is_none_or(|kind| kind == name)), kind) {
            (Some((_, origin)), _) => self.tidy(origin.input()?),
            (None, Some(kind)) if grown::is_a_kind(kind) => self.grown_input(kind, seed),
            (None, Some(kind)) if !kinds.is_empty() || !self.validators.is_empty() => {
                let mut names: Vec<_> = kinds.into_iter().map(|(name, _)| name).collect();
                names.extend((!self.validators.is_empty()).then(|| "largest".to_owned()));
                Err(Failure::new(words::unknown_kind(kind)).help(words::kinds(names.join(", "))))
            }
            (None, _) => Err(self.no_generator()),
        }
    }

    fn test<'a>(&'a self, origin: Origin<'a>) -> Test<'a> {
        let make = move || Kept::get_or_make(&self.kept, origin.name(), || self.case(origin));
        Test { name: origin.name(), kind: None, small: origin.is_small(), make: Box::new(make) }
    }

    /// An input that comes with its answer is taken as it is. Any other must pass the validator.
    fn case(&self, origin: Origin) -> Result<Case> {
        if let Some(answer) = origin.answer() {
            let rule = if let Origin::File(file) = origin { &file.rule } else { &None };
            let case = self.stored_case(origin.input()?, answer, rule)?;
            // A large one is confirmed only before a solution is rejected on it.
            return if origin.is_small() {
                self.confirm_answer(&case).map(|()| case)
            } else {
                Ok(case)
            };
        }
        self.built.call_once(|| self.build_side_by_side());
        let input = self.legal_input(origin).map_err(|failure| match origin {
            Origin::Generator(generator, _) if self.is_mostly_sound(generator) => {
                failure.skipping()
            }
            _ => failure,
        })?;
        Ok(Case { expected: self.solve(&input, &words::test(origin.name()), AMPLE)?, input })
    }

    pub(super) fn stored_case(
        &self,
        input: String,
        answer: &Path,
        rule: &Option<Rule>,
    ) -> Result<Case> {
        self.notes.change(&input, |note| {
            (note.rule, note.unconfirmed) = (rule.clone(), Some(answer.to_owned()));
        });
        Ok(Case { input, expected: text::read(answer)? })
    }

    fn legal_input(&self, origin: Origin) -> Result<String> {
        let input = self.tidy(origin.input()?)?;
        match self.validate(input.as_bytes())? {
            Legality::Illegal(why) => {
                Err(fault(words::illegal_test(words::test(origin.name()), why.cause)))
            }
            Legality::Legal | Legality::Unknown => Ok(input),
        }
    }

    fn is_mostly_sound(&self, generator: &Generator) -> bool {
        let works = |&seed: &u64| self.legal_input(Origin::Generator(generator, seed)).is_ok();
        let is_sound = || 2 * (0..SOUNDNESS_SEEDS).filter(works).count() as u64 > SOUNDNESS_SEEDS;
        *generator.is_mostly_sound.get_or_init(is_sound) && !self.cancel.is_cancelled()
    }

    /// Builds what the first unanswered inputs need. Each tool keeps its own failure for later.
    fn build_side_by_side(&self) {
        let needed = [
            self.references.runnable().next(),
            self.validators.first(),
            self.generators.first().map(|it| &it.tool),
        ];
        std::thread::scope(|scope| {
            for tool in needed.into_iter().flatten() {
                scope.spawn(|| tool.program().is_ok());
            }
        });
    }

    fn no_inputs(&self) -> Failure {
        match &self.path {
            Some(path) => Failure::new(words::no_inputs(path.display())).help(words::layouts()),
            None => self.no_generator(),
        }
    }

    fn no_generator(&self) -> Failure {
        match &self.path {
            Some(path) => words::no_generator(path.display()).into(),
            None => Failure::new(words::custom_needs("--generator")).help(words::custom_usage()),
        }
    }
}
