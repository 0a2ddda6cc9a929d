//! A program that is built to count its steps.

#[cfg(all(test, unix))]
mod tests;

use super::{BuildOptions, Built, Language, Launch, Limits, Program, Run, Runner, build};
use crate::base::cancel::Cancel;
use crate::source::count::{COUNTS_FILE, CountedSource, Counts};
use crate::source::{Names, Source, Tree};

pub struct Counted {
    pub source: CountedSource,
    /// The whole numbers in the program's text.
    pub constants: Vec<i64>,
    /// After how many steps a run is stopped.
    pub most: u64,
    program: Program,
}

/// What a copy is to count.
#[derive(Clone, Copy)]
pub struct Counting {
    /// Its runs are stopped after the steps that take about this long.
    pub milliseconds: u64,
    pub branches: bool,
}

impl Language {
    /// About how many costly steps a program takes in a second.
    pub fn steps_per_second(self) -> u64 {
        match self {
            Self::Python => 2_000_000,
            Self::PyPy => 10_000_000,
            _ => 30_000_000,
        }
    }
}

impl Counted {
    /// None for a language that has no syntax trees here, or if the copy does not build.
    pub fn build(
        source: &Source,
        options: &BuildOptions,
        counting: Counting,
        cancel: &Cancel,
    ) -> Option<Self> {
        let language = options.language(&source.path)?;
        let tree = Tree::parse(language.dialect()?, source.text().ok()?)?;
        let most = language.steps_per_second() * counting.milliseconds / 1000;
        let counted = CountedSource::new(&Names::of(&tree), most, counting.branches);
        let copy = Source::new(&source.path, counted.text.clone());
        let options = &options.clone().forking(true);
        let Ok(Built::Program(program)) = build(&copy, options, cancel) else { return None };
        Some(Self {
            source: counted,
            constants: tree.constants(),
            most,
            program: program.with_seed_of(&[]),
        })
    }

    pub fn language(&self) -> Option<Language> {
        self.program.language()
    }

    /// The run, and its counts unless it failed or was killed before it wrote them.
    pub fn run(&self, input: &str, limits: Limits) -> Option<(Run, Option<Counts>)> {
        // Only a resident that forks ends a program as a cold run does, which is when it writes.
        let warm = !matches!(self.language(), Some(Language::Java | Language::Node));
        let launch = Launch::new(input.as_bytes(), limits);
        let launch = Launch { message_file: Some(COUNTS_FILE), whole_stderr: true, warm, ..launch };
        let run = self.program.run(launch).ok()?;
        let counts = self.source.read(&run.stderr).filter(|_| run.ending.is_success());
        Some((run, counts))
    }
}
