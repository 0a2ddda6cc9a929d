//! The one cause that a report has proved, if it has proved any.

use super::Report;
use crate::diagnose::Advice;
use crate::diagnose::lines::{Clue, Fix, SeenOn};
use crate::run::Crash;
use crate::source::count::Work;

pub struct Cause<'a> {
    /// Its name for programs.
    pub id: &'a str,
    pub proof: Proof,
    pub lines: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// A change makes every test pass.
    Fix,
    /// A sanitizer or the runtime stopped at the line, or the program cannot start.
    Fault,
    /// On a tiny input a loop turns far more often than any run needs.
    Loop,
    /// Counted steps grow far faster than the input, and so pass the limit.
    Growth,
    /// A built-in problem's named mistake prints the same on every probe.
    Model,
}

impl Proof {
    /// Its name for programs.
    pub fn id(self) -> &'static str {
        match self {
            Self::Fix => "fix",
            Self::Fault => "fault",
            Self::Loop => "loop",
            Self::Growth => "growth",
            Self::Model => "model",
        }
    }
}

impl Report {
    /// The likeliest change that mends the solution.
    pub fn fix(&self) -> Option<&Fix> {
        if let Clue::Edit(fix) = &self.lines.pointers.first()?.clue { Some(fix) } else { None }
    }

    /// Of several, the one that tells a learner most: a name before a bare line.
    pub fn cause(&self) -> Option<Cause<'_>> {
        let Self { diagnosis, lines, .. } = self;
        self.judgement.failed.as_ref()?;
        let cause = |id, proof, lines| Cause { id, proof, lines };
        let fix = self.fix();
        let fixed = || fix.map_or(Vec::new(), |fix| fix.lines.clone());
        let advice = diagnosis.advice();
        let named = || {
            let advised = advice.filter(|it| it.is_a_reason()).map(Advice::id);
            Some(cause(fix?.flaws.first().map(|it| it.id()).or(advised)?, Proof::Fix, fixed()))
        };
        let endless =
            || diagnosis.endless().map(|it| cause("endless-loop", Proof::Loop, vec![it.line]));
        let small = || {
            fix.map(|it| {
                cause(
                    if it.is_double { "two-changes" } else { "small-change" },
                    Proof::Fix,
                    fixed(),
                )
            })
        };
        let passes_all = |it: &&Advice| {
            matches!(it, Advice::PassesUnderPyPy | Advice::SlowIo { passes_all: true, .. })
        };
        let advised = || advice.filter(passes_all).map(|it| cause(it.id(), Proof::Fix, Vec::new()));
        let growth = || {
            let steps = diagnosis.steps().filter(|it| it.is_excessive)?;
            let id = match steps.site.work {
                Work::Walk(walk) => walk.id(),
                _ if steps.is_steep => "exponential",
                _ => "too-many-steps",
            };
            Some(cause(id, Proof::Growth, vec![steps.site.line]))
        };
        let crash = self.counterexample().and_then(|it| it.run.crash.as_deref());
        let fault = || {
            lines.pointers.iter().find_map(|pointer| {
                let id = match &pointer.clue {
                    Clue::Sanitizer(fault, SeenOn::FailureOnly) => fault.kind.id(),
                    Clue::Crash => crash.map_or("crash", Crash::id),
                    Clue::OutOfMemory => "out-of-memory",
                    _ => return None,
                };
                Some(cause(id, Proof::Fault, vec![pointer.line]))
            })
        };
        let model = diagnosis.mistake().map(|id| cause(id, Proof::Model, fixed()));
        let at_start = advice.filter(|it| matches!(it, Advice::NoMain | Advice::LargeArrays(_)));
        model
            .or(at_start.map(|it| cause(it.id(), Proof::Fault, Vec::new())))
            .or_else(named)
            .or_else(endless)
            .or_else(small)
            .or_else(advised)
            .or_else(growth)
            .or_else(fault)
    }
}
