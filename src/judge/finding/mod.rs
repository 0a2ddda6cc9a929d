//! The smallest failing input, and the mistake behind it.
//!
//! Every step shares one [`Lab`], which never launches an input twice and keeps the lightest
//! failure that any step comes across. So diagnosis helps shrinking, and the other way round.

mod diagnose;
mod growth;
mod lab;
mod patterns;
mod shrink;
mod words;

use std::time::Duration;

pub use diagnose::{Diagnosis, Fit};
pub use growth::Growth;
use lab::Lab;
pub use patterns::Pattern;

use super::{Attempt, Failed, Judge, Verdict};
use crate::locale::Text;
use crate::problem::mistake::Form;
use crate::run;

/// What a closer look at a failure found.
pub struct Finding {
    pub smallest: Attempt,
    /// The failure that it was shrunk from, if no validator could vouch for `smallest`.
    pub original: Option<Attempt>,
    /// Why the search ended before it had tried everything.
    pub stopped: Option<Stop>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Budget(Duration),
    Interrupted,
}

/// What lies behind a failure.
pub enum Cause {
    /// The problem has no known mistakes, or there was no time to look.
    Unexamined,
    /// Another run on the smallest input went like this.
    Unsteady(Box<Attempt>),
    /// It does not hang: it is only slow.
    Slow(Vec<Growth>),
    Probed(Diagnosis),
}

impl Finding {
    /// The id of the mistake that the evidence singles out.
    pub fn mistake(&self) -> Option<&'static str> {
        match &self.cause {
            Cause::Probed(Diagnosis { fit: Fit::Named(form), .. }) => Some(form.mistakes()[0].id),
            _ => None,
        }
    }

    /// A model that did as the program did on every input, the smallest included.
    pub fn form(&self) -> Option<&dyn Form> {
        match &self.cause {
            Cause::Probed(Diagnosis { fit: Fit::Named(form) | Fit::Exact(form), .. }) => {
                Some(&**form)
            }
            _ => None,
        }
    }
}

/// Looks into a failure for about `budget`. Whatever goes wrong on the way, a failure is left to
/// report.
pub fn find(judge: Judge, failed: &Failed, budget: Duration, progress: &dyn Fn(Text)) -> Finding {
    let mut lab = Lab::new(judge, &failed.attempt, budget, progress);
    let (cause, finished) = match failed.attempt.verdict {
        Verdict::TimeLimit => of_timeout(&mut lab, failed),
        _ => of_failure(&mut lab),
    };
    let stop = if run::interrupted() { Stop::Interrupted } else { Stop::Budget(budget) };
    Finding {
        original: lab.is_unvalidated().then(|| failed.attempt.clone()),
        smallest: lab.into_best(),
        stopped: (!finished).then_some(stop),
        cause,
    }
}

/// The cause, and whether every step ran to its end.
fn of_failure(lab: &mut Lab) -> (Cause, bool) {
    // Diagnosis needs its share of the time, and may well find a lighter failure to go on from.
    lab.spend_up_to(if lab.built_in().is_some() { 55 } else { 90 });
    shrink::shrink(lab);
    lab.spend_up_to(95);
    let cause = match lab.rerun_best() {
        Some(other) => return (Cause::Unsteady(Box::new(other)), true),
        None => diagnose::diagnose(lab),
    };
    lab.spend_up_to(100);
    let diagnosed = cause.is_some() || !diagnose::applies(lab);
    (cause.map_or(Cause::Unexamined, Cause::Probed), shrink::descend(lab, None) && diagnosed)
}

/// A hang is shrunk like any failure, but on a short leash. A slow program would only shrink to
/// the length of that leash, so it is timed instead.
fn of_timeout(lab: &mut Lab, failed: &Failed) -> (Cause, bool) {
    lab.spend_up_to(30);
    // A small input that outlasts the leash is a hang if the test that failed is small as well.
    let hangs = diagnose::any_probe_hangs(lab) && (failed.small || lab.confirm_best());
    if !hangs {
        lab.spend_up_to(80);
        let growths = growth::measure(lab, failed);
        if !growths.is_empty() {
            return (Cause::Slow(growths), !run::interrupted());
        }
    }
    let (cause, finished) = of_failure(lab);
    let is_explained = matches!(cause, Cause::Probed(Diagnosis { fit: Fit::Named(_), .. }));
    if is_explained || lab.confirm_best() {
        (cause, finished)
    } else if run::interrupted() {
        (Cause::Unexamined, false)
    } else {
        let growths = if hangs { growth::measure(lab, failed) } else { Vec::new() };
        (Cause::Slow(growths), lab.has_time())
    }
}
