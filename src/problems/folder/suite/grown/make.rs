//! Growing a problem's tests: the format first, then the large tests, then the small ones.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;

use super::answers::Answers;
use super::large::Growing;
use super::plausible::Plausible;
use super::rare::Search;
use super::set::GrownSet;
use super::stretched::{self, Stretching};
use super::{small, words};
use crate::base::event::{Event, OnEvent};
use crate::base::rng::Rng;
use crate::problem::{Case, Legality, Origin, answer_each_line};
use crate::problems::folder::oracle::{FolderOracle, Interruptions, NoTests, Vetting};
use crate::problems::folder::tools::TOOL_LIMITS;
use crate::run::Counting;
use crate::shape::grow::{Grower, Obstacle, Recipe, Reply, Validate};

/// More samples take time and add no evidence.
const MOST_SAMPLES: usize = 200;
/// A reference that takes more steps than these on a full-size test is costly.
const COUNTING: Counting = Counting { milliseconds: 3000, branches: true };
/// How many random recipes are tried at a medium size.
const MIXTURES: usize = 60;

pub fn set(
    oracle: &FolderOracle,
    interruptions: &Interruptions,
    on_event: OnEvent,
) -> Result<GrownSet, NoTests> {
    on_event(Event::Growing { done: 0, total: 0 });
    let tools = &oracle.tools;
    let made = oracle
        .small_cases()
        .filter_map(|it| it.inspect_err(|it| interruptions.did_without(it)).ok());
    let cases: Vec<_> = made.take(MOST_SAMPLES).collect();
    for tool in tools.validators.iter().chain(&tools.checkers) {
        let built = tool.program().inspect_err(|it| interruptions.failed(it));
        built.map_err(|failure| NoTests::because_of(&failure))?;
    }
    // An input with a stored answer was taken as it is, and may not be legal.
    let is_legal = |input: &str| {
        let legality =
            tools.legality(input.as_bytes(), true).inspect_err(|it| interruptions.failed(it));
        matches!(legality, Ok(Legality::Legal))
    };
    let samples: Vec<&Case> =
        cases.iter().filter(|it| it.facts.origin == Origin::Suite || is_legal(&it.input)).collect();
    // A validator that has broken a limit is not asked again.
    let has_stopped = AtomicBool::new(false);
    let validate = &|input: &str| {
        let ask =
            || tools.reply(input, TOOL_LIMITS).inspect_err(|it| interruptions.failed(it)).ok();
        (!has_stopped.load(Relaxed)).then(ask).flatten().unwrap_or_else(|| {
            has_stopped.store(true, Relaxed);
            interruptions.cut_short();
            Reply::Stop
        })
    };
    let wording = tools.settings.wording.as_ref();
    let inputs: Vec<_> = samples.iter().map(|case| case.input.clone()).collect();
    let stated_cases = wording.map_or(&[][..], |it| &it.case_numbers);
    let (grower, vetting) = rayon::join(
        || Grower::learn(&inputs, answer_each_line(&cases), stated_cases, validate),
        || Vetting::gather(oracle, interruptions, Some(COUNTING)),
    );
    let vetting = &vetting?;
    let grower = grower.map_err(|obstacle| match obstacle {
        Obstacle::NoSamples => words::no_samples(),
        Obstacle::UnknownFormat => words::unknown_format(),
        Obstacle::NothingLegal | Obstacle::Stopped => words::nothing_legal(),
    });

    let known = grower.as_ref().ok();
    let constants = vetting.counted.as_ref().map_or(&[][..], |it| &it.constants);
    let mut plausible = Plausible::learn(&cases, constants, wording);
    let answers =
        &Answers { vetting, usual_width: plausible.width, overflowed: AtomicBool::new(false) };
    let large =
        known.map_or(Vec::new(), |grower| Growing { grower, validate, answers }.tests(on_event));
    let has_cases = stretched::may_have_cases(known, &cases);
    let stretched = match stretched::is_needed(known, &large, has_cases) {
        true => Stretching { tools, interruptions, has_cases, validate, answers }.tests(),
        false => Vec::new(),
    };
    large.iter().for_each(|test| plausible.widen(&test.expected));
    let search = Search { grower: known, vetting, validate, plausible: &plausible };
    let (small, spare) = small::choose(&search, search.run(&samples));
    let medium = known.filter(|_| !large.is_empty()).map_or(Vec::new(), |it| medium(it, validate));
    Ok(GrownSet { grower, plausible, large, stretched, small, spare, medium })
}

/// The recipes of the problem's kinds, of patterns and then random ones, each with an input that no other has.
fn medium(grower: &Grower, validate: Validate) -> Vec<(Recipe, String)> {
    let mut rng = Rng::new(0);
    let mixtures = grower.patterns().chain((0..MIXTURES).map(|_| grower.mixture(&mut rng)));
    let recipes: Vec<_> = grower.recipes().iter().cloned().chain(mixtures).collect();
    let written = |recipe: Recipe| grower.medium(&recipe, validate).map(|input| (recipe, input));
    let mut all: Vec<_> = recipes.into_par_iter().filter_map(written).collect();
    let mut seen = std::collections::HashSet::new();
    all.retain(|(_, input)| seen.insert(input.clone()));
    all
}
