//! Finds the largest legal plan, starting from that of a sample.

use serde::{Deserialize, Serialize};

use super::bounds::{self, Bound};
use super::domain::{Basis, Role, UNLIMITED};
use super::model::{CountPlan, InputModel};
use super::scarce;
use super::search::BoundSearch;
use super::style::{Fill, Style};
use super::trial::{Trial, last_fitting, with};
use super::validator::Validator;
use crate::shape::format::{FieldId, Parsed};

/// A length that is still accepted here is taken to have no bound at all.
const MOST_UNSTATED_LENGTH: i64 = 5_000_001;
/// Counts of this size show whether a style works, at little cost.
pub const MEDIUM_COUNT: i64 = 70;
/// A style that works only by luck fails at this size, which still costs little.
const LARGE_COUNT: i64 = 5000;
/// In sixteenths.
const HALF_DIGITS: u32 = 8;
/// The samples whose plans are tried as a start.
const STARTS: usize = 4;
/// The most styles in which the counts are raised, before the best so far is taken.
const MOST_STYLES: usize = 10;

/// The largest plan that the validator accepted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Largest {
    pub model: InputModel,
    /// A style in which the plan is legal.
    pub style: Style,
    pub plan: CountPlan,
    /// By field.
    pub bounds: Vec<Bound>,
}

impl Largest {
    /// `None` if no style gives a legal input even at the size of a sample.
    pub fn find(mut model: InputModel, parsed: &Parsed, validator: &Validator) -> Option<Self> {
        let starts = starts(&model, parsed);
        scarce::learn(&mut model, &starts, validator);
        let mut case_counts = vec![1, parsed.fewest_cases];
        case_counts.dedup();
        let mut best: Option<Self> = None;
        let mut tried = 0;
        let with_styles = |cases| Style::fallbacks().map(move |style| (cases, style));
        for (cases, style) in case_counts.into_iter().flat_map(with_styles) {
            model.cases = cases;
            let is_pumped = matches!(style.fill, Fill::Nested | Fill::Repeated);
            if is_pumped && model.facts.iter().all(|it| it.pumps.of(style.fill).is_none()) {
                continue;
            }
            let is_legal = |start: &CountPlan| {
                model.small = start.clone();
                Trial { model: &model, style, validator }.is_legal(start)
            };
            if !starts.iter().any(is_legal) {
                continue;
            }
            let largest = Self::raise_all(model.clone(), style, validator);
            tried += 1;
            // When another fill stops at the same large plan, the values are not to blame.
            let is_repeat = best.as_ref().is_some_and(|best| {
                best.style.fill != style.fill
                    && best.plan == largest.plan
                    && best.plan != best.model.capped(&best.plan, MEDIUM_COUNT)
            });
            let is_final = largest.is_complete() || is_repeat || tried == MOST_STYLES;
            if largest.is_complete()
                || best.as_ref().is_none_or(|best| largest.score() > best.score())
            {
                best = Some(largest);
            }
            if is_final {
                break;
            }
        }
        best
    }

    /// Whether every field is as large as it can be, so that no other style need be tried.
    pub fn is_complete(&self) -> bool {
        self.model.planned().into_iter().all(|field| {
            let is_too_large =
                || !self.model.fits(&with(&self.plan, field, self.plan[field].saturating_mul(2)));
            self.bounds[field].is_reached
                || self.model.domains[field].basis == Basis::Distrusted
                || is_too_large()
        })
    }

    /// For comparing plans: the binary digits of all the counts, and then the bounds reached.
    fn score(&self) -> (u32, usize) {
        let digits = self.model.counts().into_iter().map(|field| self.plan[field].max(1).ilog2());
        (digits.sum(), self.bounds.iter().filter(|bound| bound.is_reached).count())
    }

    /// Raises every planned field as far as the validator allows in `style`.
    fn raise_all(mut model: InputModel, style: Style, validator: &Validator) -> Self {
        let targets = targets(&mut model, style, validator);
        let trial = Trial { model: &model, style, validator };
        let is_easy = |style| {
            let is_legal = |plan: &CountPlan| Trial { style, ..trial }.is_legal(plan);
            let capped = [MEDIUM_COUNT, LARGE_COUNT].map(|cap| model.capped(&targets, cap));
            // A rule may hold only while one count is far below another.
            let in_proportion = || is_legal(&model.scaled(&targets, &model.small, HALF_DIGITS));
            let is_dwarfed = capped[0] != targets && !is_legal(&capped[0]) && in_proportion();
            (is_dwarfed || capped.iter().all(is_legal)) && is_legal(&targets)
        };
        // A fact that few values keep by chance, such as that they differ, breaks only at some large
        // count. The search for that count would use up the validator, and end far from the bound.
        let strict = Style { is_strict: true, ..style };
        let (style, mut plan) = if is_easy(style) {
            (style, targets)
        } else if !style.is_strict && validator.with_own_budget(|| is_easy(strict)) {
            (strict, targets)
        } else {
            (style, approach(trial, &targets))
        };
        for field in model.planned() {
            plan = model.resolve(&plan).values;
            let trial = Trial { model: &model, style, validator };
            // Most fields are at their limit by now, and trying the next value shows that in one run.
            let mut guesses = vec![model.domains[field].after(plan[field])];
            let is_cheap = is_known(&model, field) && !model.format.is_length(field);
            guesses.extend(is_cheap.then(|| limit(&model, field)));
            plan[field] = trial.raise(&plan, field, limit(&model, field), &guesses);
            plan[field] = drop_false_ceilings(&mut model, &plan, field, style, validator);
        }
        let plan = model.resolve(&plan).values;
        let bounds = validator
            .with_own_budget(|| bounds::find(Trial { model: &model, style, validator }, &plan));
        Self { model, style, plan, bounds }
    }
}

/// The plans of a few of the samples, from the largest to the smallest.
fn starts(model: &InputModel, parsed: &Parsed) -> Vec<CountPlan> {
    let mut plans: Vec<_> = parsed.cases.iter().map(|case| case.scope.values.clone()).collect();
    let counts = model.counts();
    plans.sort_by_key(|plan| counts.iter().map(|&field| plan[field].min(MEDIUM_COUNT)).min());
    let stride = plans.len().div_ceil(STARTS).max(1);
    plans.into_iter().rev().step_by(stride).collect()
}

fn is_known(model: &InputModel, field: FieldId) -> bool {
    model.domains[field].basis != Basis::Seen
}

/// The most that `field` is ever tried at.
fn limit(model: &InputModel, field: FieldId) -> i64 {
    match is_known(model, field) {
        true => model.domains[field].high,
        false if model.format.is_length(field) => MOST_UNSTATED_LENGTH,
        false => UNLIMITED,
    }
}

/// How far each field goes while the others stay small. One that never stops is distrusted.
fn targets(model: &mut InputModel, style: Style, validator: &Validator) -> CountPlan {
    let mut targets = model.small.clone();
    for field in model.planned() {
        let limit = limit(model, field);
        let domain = &model.domains[field];
        if is_known(model, field) {
            targets[field] = limit;
            continue;
        }
        let highest = Trial { model, style, validator }.raise(&model.small, field, limit, &[]);
        let next = domain.after(highest);
        targets[field] = highest;
        if next > limit || !model.fits(&with(&model.small, field, next)) {
            let domain = &mut model.domains[field];
            domain.distrust();
            targets[field] = domain.high;
        }
    }
    targets
}

/// A legal plan on the way to `targets`. The counts rise together, so that a limit on their product
/// gives a square.
fn approach(trial: Trial, targets: &CountPlan) -> CountPlan {
    let model = trial.model;
    let mut plan = model.small.clone();
    for field in model.planned() {
        if model.domains[field].role == Role::Scalar {
            plan[field] = trial.raise(&plan, field, targets[field], &[targets[field]]);
        }
    }
    let counts = model.counts();
    let mut raised = plan;
    for &field in &counts {
        raised[field] = targets[field];
    }
    let from = counts.iter().map(|&field| model.small[field]).min().unwrap_or(0);
    let most = counts.iter().map(|&field| targets[field]).max().unwrap_or(0);
    let limit = last_fitting(from, most, |cap| model.fits(&model.capped(&raised, cap)));
    let search = BoundSearch { from, limit, stride: 1, guesses: &[], likely: &[] };
    model.capped(&raised, search.run(|cap| trial.is_legal(&model.capped(&raised, cap)).into()))
}

/// Drops the ceilings of `field` if they hold it well below a bound that the validator has. Then
/// they came from the samples being small. Gives the field's new value.
fn drop_false_ceilings(
    model: &mut InputModel,
    plan: &CountPlan,
    field: FieldId,
    style: Style,
    validator: &Validator,
) -> i64 {
    let (domain, limit) = (&model.domains[field], limit(model, field));
    let beyond = plan[field].saturating_add(2 * domain.stride);
    if beyond > limit || beyond <= domain.ceiling(&model.resolve(plan)) {
        return plan[field];
    }
    let mut loose = model.clone();
    loose.domains[field].ceilings.clear();
    let trial = Trial { model: &loose, style, validator };
    let plan_beyond = with(plan, field, beyond);
    if !trial.is_legal(&plan_beyond) {
        return plan[field];
    }
    let guess = is_known(model, field).then_some(limit);
    let highest = trial.raise(&plan_beyond, field, limit, guess.as_slice());
    if highest == limit && !is_known(model, field) {
        return plan[field];
    }
    *model = loose;
    highest
}
