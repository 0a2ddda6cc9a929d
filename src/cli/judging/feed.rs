//! The input of `run` and `trace`: a file, what is piped in, a counterexample, a sample, or what is typed.

use std::path::PathBuf;

use super::words;
use crate::app::once;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::cli::input::Input;
use crate::cli::{given, output};
use crate::judge::NamedCase;
use crate::problem::{Case, Facts, Legality, Problem, Test};
use crate::problems::folder;
use crate::render::terminal::once as shown;

pub struct Feed {
    pub bytes: Vec<u8>,
    /// The sample that it is, if any; or why the problem will have no answer.
    sample: Result<Option<Case>>,
}

impl Feed {
    pub fn choose(
        problem: Option<&dyn Problem>,
        file: Option<PathBuf>,
        sample: Option<u64>,
        saved: impl FnOnce() -> Option<NamedCase>,
    ) -> Result<Self> {
        let input = Input { file };
        let samples = || problem.map(once::samples).unwrap_or_default();
        match (&input.file, sample) {
            (Some(_), Some(_)) => Err(Failure::new(words::two_inputs()).help(words::drop_one())),
            (Some(_), None) => Ok(Self::own(problem, read(&input)?)),
            (None, Some(_)) if problem.is_none() => {
                Err(Failure::new(words::whose_sample()).help(words::name_problem()))
            }
            (None, Some(number)) => Self::sample(&samples(), number),
            (None, None) => {
                let piped = if input.is_typed() { Vec::new() } else { read(&input)? };
                if let Some(NamedCase { name, case }) = piped.is_empty().then(saved).flatten() {
                    return Ok(Self::shown(&words::input(name), case));
                }
                let samples = if piped.is_empty() { samples() } else { Vec::new() };
                if !samples.is_empty() {
                    return Self::sample(&samples, 1);
                }
                if piped.is_empty() && !input.is_typed() {
                    output::note(&words::empty_input());
                }
                Ok(Self::own(problem, if input.is_typed() { read(&input)? } else { piped }))
            }
        }
    }

    fn sample(samples: &[Test], number: u64) -> Result<Self> {
        let (at, count) =
            (usize::try_from(number).ok().and_then(|it| it.checked_sub(1)), samples.len());
        let Some(test) = at.and_then(|at| samples.get(at)) else {
            let help = if count == 0 { words::give_file() } else { words::samples_up_to(count) };
            return Err(Failure::new(words::no_such_sample(number)).help(help));
        };
        let case = (test.make)()?;
        let title = match count {
            1 => words::input(&test.name),
            _ => {
                let title = words::input_of(&test.name, number, count);
                title.tip("--sample", words::pick_another())
            }
        };
        Ok(Self::shown(&title, case))
    }

    fn shown(title: &Text, case: Case) -> Self {
        output::aside(&shown::input(&title.with_tips(given::open_flags()), &case.input));
        Self { bytes: case.input.clone().into_bytes(), sample: Ok(Some(case)) }
    }

    /// The input with its answer, or why it has none.
    pub fn case(&self, problem: &dyn Problem) -> Result<Case> {
        if let Some(case) = self.sample.clone()? {
            return Ok(case);
        }
        match problem.inputs().validate(&self.bytes)? {
            Legality::Illegal(why) => Err(words::not_legal(why.cause).into()),
            Legality::Legal | Legality::Unknown => {
                let input = String::from_utf8_lossy(&self.bytes).into_owned();
                problem.oracle().case(input, Facts::default())
            }
        }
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
                sample: other.map(|_| None).map_err(|why| words::not_legal(why.cause).into()),
            },
        }
    }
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
