//! The input of `run` and `trace`: a file, what is piped in, a counterexample, a sample, or what is typed.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::words;
use crate::app::once;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::cli::input::Input;
use crate::cli::{given, output, status};
use crate::judge::NamedCase;
use crate::problem::{Case, Problem};
use crate::problems::folder;
use crate::render::terminal::once as shown;

pub struct Feed {
    pub bytes: Vec<u8>,
    /// The sample that it is, if any; or why the problem will have no answer.
    sample: Result<Option<Case>>,
}

/// The value of `--sample`.
#[derive(Clone, Copy)]
pub enum Sample {
    /// From 1.
    Numbered(u64),
    All,
}

impl Feed {
    /// The input where no sample is asked for.
    pub fn choose(
        problem: Option<&dyn Problem>,
        file: Option<PathBuf>,
        saved: impl FnOnce() -> Option<NamedCase>,
    ) -> Result<Self> {
        let input = Input { file };
        if input.file.is_some() {
            return Ok(Self::own(problem, read(&input)?));
        }
        let piped = if input.is_typed() { Vec::new() } else { read(&input)? };
        if let Some(NamedCase { name, case }) = piped.is_empty().then(saved).flatten() {
            return Ok(Self::shown(&words::input(name), case));
        }
        let has_tests = |it: &&dyn Problem| Self::count(*it) > 0;
        if let Some(problem) = problem.filter(|_| piped.is_empty()).filter(has_tests) {
            return Self::sample(problem, 1);
        }
        if piped.is_empty() && !input.is_typed() {
            output::note(&words::empty_input());
        }
        Ok(Self::own(problem, if input.is_typed() { read(&input)? } else { piped }))
    }

    /// The numbers of the samples that are asked for.
    pub fn numbers(problem: &dyn Problem, asked: Sample) -> Result<RangeInclusive<u64>> {
        match (asked, Self::count(problem)) {
            (Sample::All, count @ 1..) => Ok(1..=count),
            (Sample::Numbered(number @ 1..), count) if number <= count => Ok(number..=number),
            (Sample::All, _) => Err(Failure::new(words::no_samples()).help(words::give_file())),
            (Sample::Numbered(number), count) => {
                let help =
                    if count == 0 { words::give_file() } else { words::samples_up_to(count) };
                Err(Failure::new(words::no_such_sample(number)).help(help))
            }
        }
    }

    /// How many samples there are, with an example for a problem that has none.
    fn count(problem: &dyn Problem) -> u64 {
        let has_tests = || problem.tests().suite(0).is_ok_and(|it| !it.is_empty());
        match problem.tests().samples().len() {
            0 => has_tests().into(),
            count => count as u64,
        }
    }

    /// One of those [`Self::numbers`].
    pub fn sample(problem: &dyn Problem, number: u64) -> Result<Self> {
        let samples = problem.tests().samples();
        let Some(test) = samples.get(number as usize - 1) else {
            return Ok(Self::shown(&once::example_title(), example(problem)?));
        };
        let title = match samples.len() {
            1 => words::input(&test.name),
            count => {
                words::input_of(&test.name, number, count).tip("--sample", words::pick_another())
            }
        };
        Ok(Self::shown(&title, (test.make)()?))
    }

    fn shown(title: &Text, case: Case) -> Self {
        output::aside(&shown::input(&title.with_tips(given::open_flags()), &case.input));
        Self { bytes: case.input.clone().into_bytes(), sample: Ok(Some(case)) }
    }

    /// The input with its answer, or why it has none.
    pub fn case(&self, problem: &dyn Problem) -> Result<Case> {
        self.sample.clone()?.map_or_else(|| once::own_case(problem, &self.bytes), Ok)
    }

    /// The user's input as `check` would give it. One that the problem cannot read still runs.
    fn own(problem: Option<&dyn Problem>, bytes: Vec<u8>) -> Self {
        match problem.map(|problem| problem.inputs().clean(&bytes)).transpose() {
            Ok(Some(clean)) => {
                clean.notes.iter().for_each(output::note);
                Self { bytes: clean.value.into_bytes(), sample: Ok(None) }
            }
            other => Self {
                bytes: folder::plain_text(&bytes).map_or(bytes, String::into_bytes),
                sample: other.map(|_| None).map_err(|why| once::not_legal(why.cause).into()),
            },
        }
    }
}

/// The first one waits for the problem's programs to be built.
pub fn example(problem: &dyn Problem) -> Result<Case> {
    status::during(super::QUIET, |status| {
        status.say(|| words::making_example().local().to_owned());
        once::example(problem)
    })
}

fn read(input: &Input) -> Result<Vec<u8>> {
    if input.is_a_program() {
        let command = given::command().map_or("run", |it| it.0.get_name());
        return Err(
            Failure::new(words::is_a_program(input.name())).help(words::one_of_each(command))
        );
    }
    input.bytes().map_err(|failure| failure.help(words::give_file()))
}
