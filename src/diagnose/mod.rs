//! Why a solution fails: the smallest failing input, and evidence of the cause.
//!
//! The work is done in passes. They share one [`Trials`], which holds the budget, never runs an
//! input twice and keeps the smallest failure that any pass comes across.
//!
//! A new kind of evidence is a file or folder here, and touches three other places:
//! 1. a variant of [`Evidence`], in `diagnosis.rs`;
//! 2. a pass in this file that returns it, with its share of the time in `shares.rs`;
//! 3. its sentences, in `render/prose/evidence`, which the terminal and the page both print.
//!
//! A key for programs goes in `render/json`. A new reason to point at a line is likewise a
//! variant of [`lines::Clue`], a step of [`lines::find`] and a sentence in `render/prose/lines`.

mod advice;
mod diagnosis;
mod ladder;
pub mod lines;
mod mistakes;
mod rejected;
pub mod shares;
mod shrink;
mod steps;
#[cfg(test)]
mod tests;
mod timing;
mod trials;
mod when;

pub use advice::{Advice, Invisible, quoted_file};
pub use diagnosis::{Diagnosis, Evidence, Shrunk};
use mistakes::ExactFit;
pub use mistakes::{Example, Fit, Probed, Suspected};
pub use rejected::Rejected;
use steps::Counter;
pub use steps::{Endless, Steps};
pub use timing::Growth;
use trials::Trials;
pub use when::{Bias, Biased, Condition, When};

use std::cell::LazyCell;

use crate::base::event::Event;
use crate::base::failure::Result;
use crate::judge::Verdict;
use crate::problem::Model;
use crate::run::Language;
use crate::source::Source;

/// What explains a build that was refused with this message.
pub fn refusal(source: &Source, language: Option<Language>, message: &str) -> Diagnosis {
    Diagnosis::of_advice(advice::about_build(source, language, message))
}

/// Looks into a failed test. Cancelling keeps what has been found. The model, if there is one,
/// printed what the solution did on every input, the smallest included.
pub fn failure(rejected: Rejected) -> Result<(Diagnosis, Option<Box<dyn Model>>)> {
    let Rejected { plan, failed, cancel, on_event, .. } = rejected;
    on_event(Event::Advising);
    let advice = match advice::find(rejected) {
        Err(_) if cancel.is_cancelled() => return Ok(Default::default()),
        other => other?,
    };
    let reads_its_input = !advice.as_ref().is_some_and(Advice::misses_the_input);
    let Some(time) = plan.budget.filter(|_| reads_its_input) else {
        return Ok((Diagnosis::of_advice(advice), None));
    };

    let mut trials = Trials::new(rejected, time);
    let counter = LazyCell::new(|| Counter::build(rejected));
    let passes = |trials: &mut Trials| match failed.attempt.verdict {
        Verdict::TimeLimit => of_timeout(trials, counter.as_ref()),
        _ => of_any_failure(trials),
    };
    let warm = passes(&mut trials);
    let (found, finished) = if trials.holds_cold() { warm } else { passes(&mut trials) };
    let stop = trials.budget.why_over();
    // What was found on the way must also be true of the smallest input, which is now final.
    let advice = advice.and_then(|advice| advice.restated(trials.problem(), trials.best()));
    let mut diagnosis = Diagnosis::of_advice(advice);
    let (evidence, model) = match found {
        Found::Evidence(evidence) => (evidence, None),
        Found::Probed(exact) => {
            let (probed, model) = mistakes::conclude(&mut trials, exact);
            (Some(Evidence::Probed(probed)), model)
        }
    };
    diagnosis.evidence.extend(evidence);
    if !diagnosis.is_slow() && !diagnosis.is_unsteady() && !cancel.is_cancelled() {
        let never_ends = matches!(
            trials.best().verdict,
            Verdict::TimeLimit | Verdict::OutputLimit | Verdict::MemoryLimit
        );
        let endless = never_ends.then(|| steps::endless(&trials, counter.as_ref()?)).flatten();
        diagnosis.evidence.extend(endless.map(Evidence::Endless));
        let is_explained =
            diagnosis.advice().is_some_and(Advice::is_a_reason) || diagnosis.mistake().is_some();
        let (passing, when) = when::find(&trials, is_explained);
        if when.as_ref().is_some_and(|it| it.has_printed) {
            diagnosis.evidence.retain(|it| !matches!(it, Evidence::Advice(Advice::PrintsNothing)));
        }
        diagnosis
            .evidence
            .extend(passing.map(Evidence::Passing).into_iter().chain(when.map(Evidence::When)));
    }
    diagnosis.shrunk = Some(Shrunk {
        original: trials.is_unvalidated().then(|| failed.attempt.clone()),
        stopped: (!finished || trials.fell_short.get()).then_some(stop),
        smallest: trials.into_best(),
    });
    Ok((diagnosis, model))
}

/// What the passes came to.
enum Found {
    Evidence(Option<Evidence>),
    /// The solution was probed. Its evidence waits until the smallest input is final.
    Probed(Option<ExactFit>),
}

/// With it comes whether every pass ran to its end.
fn of_any_failure(trials: &mut Trials) -> (Found, bool) {
    let has_probes = trials.problem().lessons().probes.is_some();
    trials.pass(
        if has_probes { shares::SHRINK_BEFORE_PROBES } else { shares::SHRINK },
        shrink::shrink,
    );
    if let Some(other) = trials.pass(shares::RERUN, |trials| trials.rerun_best()) {
        return (Found::Evidence(Some(Evidence::Unsteady(Box::new(other)))), true);
    }
    let probed = trials.pass(shares::PROBE, mistakes::probe);
    let was_probed = probed.is_some() || !mistakes::applies(trials);
    let is_smallest = trials.pass(shares::LAST_CUTS, |trials| shrink::descend(trials, None));
    (probed.map_or(Found::Evidence(None), Found::Probed), is_smallest && was_probed)
}

/// A hang is shrunk like any failure, but under a short time limit. A slow program would only
/// shrink until it met that limit, so its growth is measured instead.
fn of_timeout(trials: &mut Trials, counter: Option<&Counter>) -> (Found, bool) {
    let counted = |trials: &mut Trials| steps::growth(trials, counter?).map(Evidence::Counted);
    let hangs = trials.pass(shares::FIND_HANG, mistakes::hangs_on_a_probe)
        || counter.is_some_and(|it| steps::endless(trials, it).is_some());
    if !hangs {
        let timed = |trials: &mut Trials| Some(timing::measure(trials)).filter(|it| !it.is_empty());
        let slow = trials.pass(shares::COUNTING, counted);
        if let Some(slow) = slow.or_else(|| trials.pass(shares::TIMING, timed).map(Evidence::Slow))
        {
            return (Found::Evidence(Some(slow)), !trials.rejected.cancel.is_cancelled());
        }
    }
    let (found, finished) = of_any_failure(trials);
    let is_named = matches!(found, Found::Probed(Some(ExactFit { is_sure: true, .. })));
    if is_named || trials.confirm_best() {
        (found, finished)
    } else if trials.rejected.cancel.is_cancelled() {
        (Found::Evidence(None), false)
    } else {
        let measure = |trials: &mut Trials| {
            counted(trials).unwrap_or_else(|| Evidence::Slow(timing::measure(trials)))
        };
        let slow = hangs.then(|| trials.pass(shares::LAST_PASS, measure));
        (Found::Evidence(slow.or(Some(Evidence::Slow(Vec::new())))), trials.has_time())
    }
}
