//! A problem made ready for a check: opened, and with the user's own inputs read.

use std::path::Path;

use super::{Job, words};
use crate::app::catalog::{Choice, Opened};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::cli::input::Input;
use crate::cli::output;
use crate::judge::{OwnInput, Plan};
use crate::problem::{Legality, Problem};

pub struct Setup {
    pub problem: Opened,
    pub plan: Plan,
}

type Warn<'a> = &'a mut dyn FnMut(&Text);

impl Setup {
    pub fn new(job: &Job, choice: &Choice, cancel: &Cancel, warn: Warn) -> Result<Self> {
        let args = job.args;
        let problem = args.problem.open(choice, cancel)?;
        problem.caveats().iter().for_each(&mut *warn);
        let inputs = args.inputs().map(|path| own_case(&*problem, path, warn));
        let inputs = inputs.collect::<Result<_>>()?;
        let can_search = problem.tests().has_generator();
        if args.seconds.is_some() && !can_search {
            warn(&words::nothing_fresh().tip("--generator", words::give_generator()));
        }
        let search = args.seconds.filter(|_| can_search);
        Ok(Self {
            plan: Plan {
                seed: job.seed,
                search,
                inputs,
                reveals: args.reveal,
                ..args.judging.plan()
            },
            problem,
        })
    }
}

/// The user's own case, as clean text.
fn own_case(problem: &dyn Problem, path: &Path, warn: Warn) -> Result<OwnInput> {
    let file = Input { file: Some(path.to_owned()) };
    let name = file.name();
    let bytes = file.bytes().map_err(|failure| failure.help(words::give_an_input()))?;
    let unreadable = |failure: Failure| file.blame(failure.or_help(words::see_a_sample()));
    let clean = problem.inputs().clean(&bytes).map_err(unreadable)?;
    clean.notes.iter().for_each(output::note);
    let input = clean.value;
    if let Legality::Illegal(failure) = problem.inputs().validate(input.as_bytes())? {
        warn(&words::outside_bounds(&name, failure.cause));
    }
    Ok(OwnInput { name, input, file: file.path().map(Path::to_owned) })
}
