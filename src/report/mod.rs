//! All that a check found, as plain data that can be stored or sent to another thread. Every form
//! of output reads this and nothing else.

mod cause;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::diagnose::Diagnosis;
use crate::diagnose::lines::Lines;
use crate::judge::{Attempt, Judgement, Plan, SMALL_INPUT, Solution, Verdict};
use crate::problem::story::{Parting, Recording};
use crate::problem::{Lessons, Model, Problem};
use crate::trace::{Traced, can_trace};

const _: () = {
    const fn is_shareable<T: Send + Sync + 'static>() {}
    is_shareable::<Report>();
};

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub problem: String,
    pub solution: PathBuf,
    pub seed: u64,
    /// Whether the user's own inputs replaced the suite.
    pub own_inputs: bool,
    /// Whether fresh inputs were to follow the other tests.
    pub searched: bool,
    pub judgement: Judgement,
    pub diagnosis: Diagnosis,
    pub lines: Lines,
    /// What the problem says of the counterexample's output, such as its checker's message.
    pub remark: Option<Text>,
    /// What came of trying PyPy after a time limit under CPython. If it was accepted there, the
    /// judgement is that one.
    pub under_pypy: Option<UnderPyPy>,
    /// The name of the counterexample from the last check, if it passes now.
    pub mended: Option<String>,
    /// Where the counterexample was saved. A verdict is worth having even if that failed.
    pub saved: Option<Result<Saved>>,
    /// The counterexample step by step, if that was asked for. It may be too large to draw.
    pub stories: Option<Result<Stories>>,
    /// The solution's own run on it, likewise.
    pub trace: Option<Result<Traced>>,
    /// Where the program with the revealed fix is kept.
    pub fixed_copy: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnderPyPy {
    NotInstalled,
    Judged(Verdict),
}

impl UnderPyPy {
    /// Its name for programs.
    pub fn id(self) -> &'static str {
        match self {
            Self::NotInstalled => "not_installed",
            Self::Judged(verdict) => verdict.id(),
        }
    }
}

/// Where a counterexample's inputs now are.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub smallest: PathBuf,
    pub original: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
pub struct Stories {
    pub by_the_rules: Recording,
    /// The rules beside a model of the mistake, up to where they part.
    pub parting: Option<Parting>,
}

impl Stories {
    /// None if the problem has no stories. `model` prints what the solution does.
    pub fn of(
        problem: &dyn Problem,
        input: &str,
        model: Option<&dyn Model>,
    ) -> Option<Result<Self>> {
        let Lessons { title, illustrator, .. } = problem.lessons();
        Some(illustrator?.story(input, &title).and_then(|story| {
            let pair = model.map(|model| model.beside(input, &title)).transpose()?.flatten();
            let parting = pair.as_ref().map(Parting::of);
            Ok(Self { by_the_rules: Recording::of(&story, None), parting })
        }))
    }
}

impl Report {
    /// The report as far as its verdict.
    pub fn new(
        problem: &dyn Problem,
        solution: &Solution,
        plan: &Plan,
        judgement: Judgement,
    ) -> Self {
        let fails_again = judgement.failed.as_ref().is_some_and(|failed| failed.first);
        Self {
            problem: problem.name().to_owned(),
            solution: solution.source.path.clone(),
            seed: plan.seed,
            own_inputs: !plan.inputs.is_empty(),
            searched: plan.search.is_some(),
            mended: solution.saved.as_ref().filter(|_| !fails_again).map(|it| it.name.clone()),
            judgement,
            diagnosis: Diagnosis::default(),
            lines: Lines::default(),
            under_pypy: None,
            saved: None,
            remark: None,
            stories: None,
            trace: None,
            fixed_copy: None,
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.judgement.verdict == Verdict::Accepted
    }

    /// The counterexample, if the solution's run on it can be followed step by step.
    pub fn traceable(&self) -> Option<&Attempt> {
        let is_small = |it: &&Attempt| it.case.input.len() <= SMALL_INPUT;
        self.counterexample().filter(is_small).filter(|_| can_trace(self.judgement.language))
    }

    /// The smallest failing run that is known.
    pub fn counterexample(&self) -> Option<&Attempt> {
        let shrunk = self.diagnosis.shrunk.as_ref().map(|shrunk| &shrunk.smallest);
        shrunk.or(self.judgement.failed.as_ref().map(|failed| &failed.attempt))
    }
}
