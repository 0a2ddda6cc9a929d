//! When a solution fails: the nearest input that it passes, and the condition that parts the inputs
//! which it fails from the rest.
//!
//! A condition is learned from the tests and from inputs like them. It is then put to new inputs
//! that lack it, made from the failing ones and by the generator. One failure among those refutes it.

mod bias;
mod nearest;
mod rule;
mod survey;
#[cfg(test)]
mod tests;

pub use bias::{Bias, Biased};
use rule::Rule;
use serde::{Deserialize, Serialize};
use survey::{Outcome, Survey};

use super::shares;
use super::trials::Trials;
use crate::base::event::Event;
use crate::base::locale::Text;
use crate::problem::Case;

/// How many conditions may be refuted before the search ends.
const ROUNDS: usize = 5;
/// Fewer inputs than this say nothing of how often a program fails.
const LEAST_TRIED: usize = 10;

/// What a solution does on many small inputs.
#[derive(Debug, Serialize, Deserialize)]
pub struct When {
    pub tried: usize,
    pub failures: usize,
    pub condition: Option<Condition>,
    /// What all the wrong outputs have in common.
    pub bias: Option<Biased>,
    /// Whether it printed something on any of them.
    pub has_printed: bool,
    /// Some of the inputs, on which the search for an edit starts.
    #[serde(skip)]
    pub cases: Vec<Case>,
}

/// It holds of every input that failed.
#[derive(Debug, Serialize, Deserialize)]
pub struct Condition {
    /// One clause or two, each to follow "when" or to come before "때".
    pub clauses: Vec<Text>,
    /// Whether one of two clauses is enough.
    pub is_either: bool,
    /// How many of the inputs that were tried it holds of.
    pub holds: usize,
}

/// The nearest input that passes, and unless `is_explained`, what else was seen.
pub fn find(trials: &Trials, is_explained: bool) -> (Option<Case>, Option<When>) {
    (trials.rejected.on_event)(Event::Probing);
    let time = trials.budget.part(shares::SURVEY);
    let mut survey = Survey::new(trials);
    nearest::try_neighbours(&mut survey, time.part_of_rest(shares::NEAREST));
    if is_explained || !trials.problem().tests().has_generator() {
        return (nearest::passing(&survey, None), None);
    }
    survey.run_tests(time.part_of_rest(shares::SURVEYING_TESTS));
    survey.run_variants(time.part_of_rest(shares::SURVEYING_VARIANTS));
    survey.run_more_failures(
        bias::missing(survey.samples()),
        time.part_of_rest(shares::MORE_FAILURES),
    );
    let mut rule = None;
    for _ in 0..ROUNDS {
        let Some(guess) = Rule::learn(survey.samples()).filter(|_| time.has_time()) else { break };
        let (before, holds) = (survey.samples().len(), |remarks: &_| guess.holds(remarks));
        // How many new inputs lack the condition, unless one of them fails.
        let unrefuted = |survey: &Survey| {
            let without = survey.samples()[before..].iter().filter(|it| !holds(&it.remarks));
            without.map(|it| (it.outcome == Outcome::Passed).then_some(1)).sum::<Option<usize>>()
        };
        survey.run_without(&holds, time.part_of_rest(shares::REFUTING));
        if unrefuted(&survey).is_some_and(|count| count < guess.least_refuters()) {
            survey.run_more_without(&holds, time.part_of_rest(shares::REFUTING));
        }
        if let Some(count) = unrefuted(&survey) {
            rule = (count >= guess.least_refuters()).then_some(guess);
            break;
        }
    }
    let passing = nearest::passing(&survey, rule.as_ref());
    let judged: Vec<_> =
        survey.samples().iter().filter(|it| it.outcome != Outcome::Unknown).collect();
    let condition = rule.map(|rule| Condition {
        holds: judged.iter().filter(|it| rule.holds(&it.remarks)).count(),
        is_either: rule.is_either,
        clauses: rule.clauses(),
    });
    let failures = judged.iter().filter(|it| it.outcome == Outcome::Failed).count();
    let bias = bias::find(survey.samples(), trials.problem().oracle().has_checker());
    let cases = survey.selection();
    let has_printed = judged.iter().any(|it| !it.attempt.run.stdout.trim_ascii().is_empty());
    let when = When { tried: judged.len(), failures, condition, bias, has_printed, cases };
    (passing, Some(when).filter(|it| it.tried >= LEAST_TRIED))
}
