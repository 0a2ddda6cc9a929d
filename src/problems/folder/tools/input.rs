//! Where a folder's inputs come from: its files, and what its programs print.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use rayon::prelude::*;

use super::Tools;
use super::memo::Output;
use super::tool::{TOOL_LIMITS, Tool, fault};
use crate::base::cache::Key;
use crate::base::failure::Result;
use crate::problem::{Case, Facts, Origin};
use crate::problems::folder::layout::Stored;
use crate::problems::folder::{text, words};
use crate::run::{Launch, Limits};

/// How many inputs the suite takes from each generator.
const SEEDS: u64 = 100;

/// Generators read their seed into a 32-bit `int`.
const SEED_RANGE: u64 = 1 << 31;

/// A stored input of more bytes runs alone, after the generated ones.
pub const SMALL_FILE: u64 = 64 << 10;

/// Some generators never end on a rare seed. So a fresh input gets this many times as long as any
/// other has taken, and this much more.
const SLOWEST_TIMES: u32 = 3;
const SPARE_TIME: Duration = Duration::from_secs(1);

pub struct Generator {
    pub tool: Tool,
    /// What its tests and `gen --kind` call it. No other generator has the same.
    pub name: String,
    pub is_mostly_sound: OnceLock<bool>,
    slowest: Mutex<Option<Duration>>,
}

impl Generator {
    /// Each is named by its file's stem, or by as much more of its path as tells it apart.
    pub fn all(tools: Vec<Tool>) -> Vec<Self> {
        let names = |tool: &Tool| {
            let path = &tool.file.path;
            let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            [tool.stem(), file, path.display().to_string()]
        };
        let all: Vec<_> = tools.iter().map(names).collect();
        let named = |tool: Tool| {
            let [stem, file, path] = names(&tool);
            let is_alone =
                |name: &String| all.iter().filter(|names| names.contains(name)).count() == 1;
            let name = [stem, file].into_iter().find(is_alone).unwrap_or(path);
            Self { tool, name, is_mostly_sound: OnceLock::new(), slowest: Mutex::default() }
        };
        tools.into_iter().map(named).collect()
    }
}

/// One input, which is read or made only when it is needed.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    File(&'a Stored<PathBuf>),
    Single(&'a Stored<Tool>),
    Generator(&'a Generator, u64),
    /// The same for a search, which draws too many for them to be kept.
    Fresh(&'a Generator, u64),
    /// The one case of a problem without input.
    Nothing,
}

impl<'a> Input<'a> {
    pub fn name(self) -> String {
        match self {
            Self::File(Stored { name, .. }) | Self::Single(Stored { name, .. }) => name.clone(),
            Self::Generator(generator, seed) | Self::Fresh(generator, seed) => {
                format!("{}-{seed}", generator.name)
            }
            Self::Nothing => "no-input".to_owned(),
        }
    }

    pub fn answer(self) -> Option<&'a Path> {
        match self {
            Self::File(Stored { answer, .. }) | Self::Single(Stored { answer, .. }) => {
                answer.as_deref()
            }
            Self::Generator(..) | Self::Fresh(..) | Self::Nothing => None,
        }
    }

    /// The program that prints it.
    pub fn tool(self) -> Option<&'a Tool> {
        match self {
            Self::Single(single) => Some(&single.input),
            Self::Generator(generator, _) | Self::Fresh(generator, _) => Some(&generator.tool),
            Self::File(_) | Self::Nothing => None,
        }
    }

    /// Whether later checks will meet it too.
    pub fn lasts(self) -> bool {
        !matches!(self, Self::Fresh(..))
    }

    /// The case, if it comes with its answer. Its input is taken as it is.
    pub fn stored_case(self) -> Option<Result<Case>> {
        let answer = self.answer()?;
        let rule = if let Self::File(file) = self { file.rule.clone() } else { None };
        let facts = Facts { rule, ..Facts::of(Origin::Stored(answer.to_owned())) };
        Some(self.text().and_then(|input| Ok(Case { input, expected: text::read(answer)?, facts })))
    }

    pub fn text(self) -> Result<String> {
        match self {
            Self::File(file) => text::read(&file.input),
            Self::Single(single) => Ok(self.print(&single.input, &[], TOOL_LIMITS)?.text),
            Self::Generator(generator, seed) | Self::Fresh(generator, seed) => {
                let slowest = || generator.slowest.lock().unwrap_or_else(PoisonError::into_inner);
                let known = slowest().filter(|_| !self.lasts());
                let time = known.map_or(TOOL_LIMITS.time, |it| SLOWEST_TIMES * it + SPARE_TIME);
                let limits = Limits { time, ..TOOL_LIMITS };
                let Output { text, cpu } =
                    self.print(&generator.tool, &[&seed.to_string()], limits)?;
                let mut slowest = slowest();
                *slowest = slowest.max(Some(cpu));
                Ok(text)
            }
            Self::Nothing => Ok(String::new()),
        }
    }

    fn print(self, tool: &Tool, arguments: &[&str], limits: Limits) -> Result<Output> {
        let run = || {
            let run = tool.run(Launch { arguments, ..Launch::new(b"", limits) })?;
            let on = words::test(self.name());
            match tool.output(&run, &on)? {
                output if output.text.is_empty() => {
                    Err(fault(words::prints_nothing(tool.title(), on)))
                }
                output => Ok(output),
            }
        };
        let question = Key::of(["print"].iter().chain(arguments).map(|word| word.as_bytes()));
        if self.lasts() { tool.memo().get_or(question, run) } else { run() }
    }

    pub fn is_small(self) -> bool {
        match self {
            Self::File(file) => size(&file.input) <= SMALL_FILE,
            Self::Generator(..) | Self::Fresh(..) => true,
            Self::Single(_) | Self::Nothing => false,
        }
    }
}

/// A file's length. One that cannot be read says so when its turn comes.
pub fn size(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

impl Tools {
    /// Every input of the suite, whether or not it can be answered. Small stored answers come
    /// first, since they need nothing built.
    pub fn inputs(&self, seed: u64) -> Vec<Input<'_>> {
        if self.settings.output_only {
            return vec![Input::Nothing];
        }
        let first = seed.wrapping_mul(SEEDS);
        let generated = self.generators.iter().flat_map(|generator| {
            (0..SEEDS).map(move |n| Input::Generator(generator, first.wrapping_add(n) % SEED_RANGE))
        });
        let files = self.files.iter().map(Input::File);
        let singles = self.singles.iter().map(Input::Single);
        let mut inputs: Vec<_> = files.chain(generated).chain(singles).collect();
        inputs.sort_by_cached_key(|input| (!input.is_small(), input.answer().is_none()));
        inputs
    }

    /// Builds the programs that the suite needs side by side, in the order that it needs them,
    /// for as long as `is_wanted`. Each keeps its own failure for later.
    pub fn build_ahead(&self, has_reference: bool, is_wanted: &(dyn Fn() -> bool + Sync)) {
        let mut inputs = self.inputs(0);
        inputs.retain(|input| input.answer().is_some() || has_reference);
        let validates = inputs.iter().any(|input| input.answer().is_none());
        let mut printers: Vec<_> = inputs.into_iter().filter_map(Input::tool).collect();
        printers.dedup_by(|a, b| std::ptr::eq(*a, *b));
        let tools = self.runnable_references().take(1).chain(&self.checkers);
        let tools = tools.chain(self.validators.iter().filter(|_| validates)).chain(printers);
        tools.take_while(|_| is_wanted()).par_bridge().for_each(|tool| _ = tool.build_if_new());
    }

    /// The generators take turns by seed.
    pub fn drawn(&self, seed: u64) -> Option<(&Generator, u64)> {
        let turn = seed.checked_rem(self.generators.len() as u64)?;
        Some((&self.generators[turn as usize], seed % SEED_RANGE))
    }
}
