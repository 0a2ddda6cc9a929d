//! Steps down from full size, for when the reference is too slow or overflows.

use serde::{Deserialize, Serialize};

use super::domain::{Domain, Role, UNLIMITED};
use super::model::{CountPlan, InputModel};

/// A count below this usually has an exponential cost, so a small step down saves much time.
const SMALL_COUNT: i64 = 40;
/// Above this a number is not looped over, and only its digits matter.
const HUGE_NUMBER: i64 = 100_000_000;
/// After this many steps nothing is left to take off.
const MOST_STEPS: u32 = 128;

/// How far below full size an input is. The default is full size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// Each step leaves about a third of every count, or of every number if there are no counts.
    pub step: u32,
    /// Each step leaves about two thirds of the digits of every value.
    pub narrow: u32,
    /// Whether each full count is one less, for a reference whose arrays are just too short.
    pub is_trimmed: bool,
}

impl Size {
    /// Scales the ranges of `model` and the fields of `plan`, though not below those of `least`.
    pub(super) fn apply(self, model: &mut InputModel, plan: &mut CountPlan, least: &CountPlan) {
        let has_lengths = model.has_lengths();
        let has_plan = !model.planned().is_empty();
        let narrow = |value| repeat(self.narrow, value, fewer_digits);
        let step = |value| repeat(self.step, value, smaller);
        for (field, domain) in model.domains.iter_mut().enumerate() {
            let is_sized_by_digits =
                !model.format.is_length(field) && (!has_lengths || plan[field] > HUGE_NUMBER);
            let value = match domain.role {
                Role::Value if has_plan => {
                    scale_range(domain, narrow);
                    continue;
                }
                Role::Value => {
                    scale_range(domain, |value| narrow(step(value)));
                    continue;
                }
                Role::Scalar if has_lengths => narrow(plan[field]),
                _ if is_sized_by_digits => narrow(step(plan[field])),
                _ => step(plan[field]),
            };
            let trim = i64::from(self.is_trimmed && self.step == 0 && domain.role == Role::Count);
            plan[field] = (value - trim).max(least[field]);
        }
    }
}

/// Leaves labels alone, which follow their count, and small ranges, which cannot overflow.
fn scale_range(domain: &mut Domain, scale: impl Fn(i64) -> i64) {
    if domain.high != UNLIMITED {
        let kept = domain.high.min(domain.low.max(0).saturating_add(SMALL_COUNT));
        domain.high = scale(domain.high).max(kept).min(domain.high);
    }
    if domain.low < -SMALL_COUNT && domain.low != -UNLIMITED {
        domain.low = scale(domain.low).min(domain.high);
    }
}

fn repeat(times: u32, value: i64, change: fn(i64) -> i64) -> i64 {
    (0..times.min(MOST_STEPS))
        .fold(value, |value, _| change(value.saturating_abs()) * value.signum())
}

fn smaller(count: i64) -> i64 {
    match count {
        ..SMALL_COUNT => count * 3 / 4,
        SMALL_COUNT..=HUGE_NUMBER => count / 3,
        _ => fewer_digits(count),
    }
}

fn fewer_digits(value: i64) -> i64 {
    value >> ((value.max(1).ilog2() + 1) / 3)
}
