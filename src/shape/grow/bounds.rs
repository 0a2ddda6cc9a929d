//! Decides whether each field of the largest plan is truly at its bound.
//!
//! That the validator refuses the next value proves nothing, since the other values in the input
//! may be to blame. The limit must also look like one that a statement would set.

use serde::{Deserialize, Serialize};

use super::domain::{Basis, Role};
use super::facts::Evidence;
use super::model::CountPlan;
use super::search::{is_round, round_numbers};
use super::trial::{Outcome, TRIAL_SEEDS, Trial, with};
use crate::shape::format::FieldId;

/// Up to here every number counts as round, so a round sum or product says nothing.
const ALWAYS_ROUND: i64 = 101;
/// Up to this count an input may be legal by luck, so a limit must hold for other seeds too.
const MOST_LUCKY_COUNT: i64 = 10_000;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Bound {
    /// `None` if the validator showed no trustworthy bound.
    pub value: Option<i64>,
    /// Whether the plan is at it, or at a limit shared with other fields.
    pub is_reached: bool,
}

/// The bound of each field of the legal `plan`.
pub fn find(trial: Trial, plan: &CountPlan) -> Vec<Bound> {
    let model = trial.model;
    let scope = model.resolve(plan);
    let mut bounds = vec![Bound::default(); plan.len()];
    for field in model.planned() {
        let domain = &model.domains[field];
        let (value, next) = (plan[field], domain.after(plan[field]));
        let known = domain.sure_bound();
        let is_held = domain.ceilings.iter().any(|ceiling| {
            next > ceiling.value(&scope) && ceiling.fields().all(|used| bounds[used].is_reached)
        });
        let is_reached = domain.basis != Basis::Distrusted
            && (known.is_some_and(|high| next > high)
                || is_held && is_ceiling_real(trial, plan, field)
                || value >= domain.most_seen && is_own_stop(trial, plan, field)
                || is_joint_stop(trial, plan, field));
        bounds[field] = Bound { value: known.or(is_reached.then_some(value)), is_reached };
    }
    bounds
}

/// The complaint about the next value of `field`.
fn refusal(trial: Trial, plan: &CountPlan, field: FieldId) -> Option<String> {
    let next =
        Some(trial.model.domains[field].after(plan[field])).filter(|&it| it > plan[field])?;
    match trial.run(&with(plan, field, next), TRIAL_SEEDS) {
        Outcome::Refused(message) => Some(message),
        Outcome::Legal(_) | Outcome::Untried => None,
    }
}

/// Whether the validator enforces the ceilings of `field`, or has shown no other bound for it.
fn is_ceiling_real(trial: Trial, plan: &CountPlan, field: FieldId) -> bool {
    let mut loose = trial.model.clone();
    loose.domains[field].ceilings.clear();
    for graph in loose.blocks.iter_mut().filter_map(|block| block.graph.as_mut()) {
        (graph.simple, graph.simple_directed) = (Evidence::Refuted, Evidence::Refuted);
    }
    loose.domains[field].basis == Basis::Seen
        || refusal(Trial { model: &loose, ..trial }, plan, field).is_some()
}

/// Whether a bound on `field` alone stops it.
fn is_own_stop(trial: Trial, plan: &CountPlan, field: FieldId) -> bool {
    let (domain, value) = (&trial.model.domains[field], plan[field]);
    let Some(message) = refusal(trial, plan, field) else { return false };
    let named = trial.named_bound(field, &message);
    if named.is_some_and(|named| domain.round_down(named) == value) {
        return true;
    }
    let is_steady = || {
        let is_constant = (domain.least_seen, domain.most_seen) == (value, value);
        let is_lucky = |seed| trial.run(plan, [seed]).legal().is_none();
        is_constant
            || !TRIAL_SEEDS.into_iter().any(is_lucky)
                && trial.is_legal(&with(plan, field, value - domain.stride))
    };
    // A validator that names this field's ranges would have named this one.
    let is_unstated = domain.basis == Basis::Seen && domain.name.is_none();
    is_unstated && is_round(value) && (value > MOST_LUCKY_COUNT || is_steady())
}

/// Whether `field` and another are stopped together: they are next to each other at a bound, or
/// their sum or their product is round.
fn is_joint_stop(trial: Trial, plan: &CountPlan, field: FieldId) -> bool {
    let model = trial.model;
    let value = plan[field];
    let next = model.domains[field].after(value);
    let explains = |other: FieldId| {
        let (theirs, their_domain) = (plan[other], &model.domains[other]);
        let is_neighbour = theirs.abs_diff(value) <= 1
            && their_domain.basis != Basis::Seen
            && theirs == their_domain.high;
        let products = theirs.saturating_mul(value)..theirs.saturating_mul(next);
        let is_product =
            products.start > ALWAYS_ROUND && round_numbers().any(|round| products.contains(&round));
        let sum = theirs.saturating_add(value);
        let is_sum = sum > ALWAYS_ROUND && round_numbers().any(|round| round == sum);
        // If the other is to blame, this one goes further without it.
        let alone = with(&with(plan, other, theirs / 2), field, next);
        // A small count and a large round number nearly always make a round product, by chance.
        let is_telling = their_domain.role == Role::Count || value > ALWAYS_ROUND;
        is_neighbour || is_telling && (is_product || is_sum) && trial.is_legal(&alone)
    };
    model.planned().into_iter().filter(|&other| other != field).any(explains)
        && refusal(trial, plan, field).is_some()
}
