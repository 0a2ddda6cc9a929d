//! Which part of a slow program does the work, and how that work grows with the input.

use serde::{Deserialize, Serialize};

use super::Counter;
use crate::base::budget::Budget;
use crate::base::event::Event;
use crate::base::locale::Text;
use crate::diagnose::ladder::{self, Ladder};
use crate::diagnose::trials::Trials;
use crate::diagnose::{Rejected, shares};
use crate::judge::{SMALL_INPUT, Verdict};
use crate::source::count::Site;

/// Fewer steps than this are mostly the chance of one input.
const LEAST_STEPS: u64 = 500;
/// How many of the last counts the power is read from.
const SPAN: usize = 3;
/// Counts that rise by a lower power than this do not depend on the number.
const FLATTEST: f64 = 0.6;
/// n log n stays below this power, and n² reaches it.
const QUADRATIC: f64 = 1.7;
/// How far the power must pass that of the input's own length.
const EXCESS: f64 = 0.6;
/// An input whose length grows by a lower power only gets more digits, so even linear steps outrun it.
const DIGITS: f64 = 0.25;
/// A power above this that is still rising is no power at all.
const STEEP: f64 = 3.5;
/// The most that the powers of two doublings in a row differ by, if they are to be believed.
const UNEVEN: f64 = 0.7;
/// The climb ends at this part of the most steps, and takes two rungs at a time below that one.
const ENOUGH_PARTS: u64 = 8;
const FAR_PARTS: u64 = 4000;

/// The steps of one part of a program, against one number of its input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steps {
    pub site: Site,
    pub dimension: Text,
    /// The last few values, each with the steps that were counted.
    pub counts: Vec<(u64, u64)>,
    /// The value in the test that is too slow, and the steps that the counts lead to there.
    pub goal: u64,
    pub projected: f64,
    /// Doubling the value multiplies the steps by 2 to this power.
    pub power: f64,
    /// Whether the power itself rises, as when every subset is tried.
    pub is_steep: bool,
    /// Whether they grow as n² or worse and faster than the input does, or with a number that it only spells out.
    pub is_excessive: bool,
    /// The power that a fair solution has, if that is known.
    pub fair_power: Option<u32>,
    /// The test that shows it, if that is not the one that failed first.
    pub other_test: Option<String>,
}

impl Steps {
    /// In steps of the program's own.
    fn work(&self) -> f64 {
        self.projected / self.site.items_per_step() as f64
    }
}

/// Only steps that could fill the time limit are told of.
pub fn growth(trials: &Trials, counter: &Counter) -> Option<Steps> {
    (trials.rejected.on_event)(Event::Timing);
    let failed = trials.rejected.failed;
    let mut milder = None;
    for ladder in ladder::of(trials, &failed.attempt.case.input, failed.kind) {
        match climb(trials, counter, ladder, trials.time) {
            Some(steps) if steps.is_excessive => return Some(steps),
            steps => milder = milder.or(steps),
        }
    }
    on_other_tests(trials, counter).or(milder)
}

/// A large test may be too slow only for its length, or be of a shape that cannot be halved evenly,
/// while a grown one shows the real growth.
fn on_other_tests(trials: &Trials, counter: &Counter) -> Option<Steps> {
    let Rejected { plan, failed, cancel, .. } = trials.rejected;
    let is_large = failed.is_grown() || failed.attempt.case.input.len() > SMALL_INPUT;
    // The tests are grown once for all checks, so that is no part of the budget.
    let left = trials.time.left();
    let grown = (is_large && !left.is_zero()).then(|| plan.grown(trials.problem(), &|_| {}));
    let (tests, time) = (grown?.ok()??.tests, Budget::start(left, cancel));
    // Those before the one that failed have passed.
    let passed = tests.iter().position(|it| it.name == failed.test).map_or(0, |at| at + 1);
    tests.into_iter().skip(passed).take_while(|_| time.has_time()).find_map(|test| {
        let case = (test.make)().ok()?;
        let ladder = ladder::of(trials, &case.input, test.kind).into_iter().next()?;
        let steps = climb(trials, counter, ladder, time).filter(|it| it.is_excessive)?;
        let is_slow = trials.rejected.judge.attempt(case).ok()?.verdict == Verdict::TimeLimit;
        is_slow.then_some(Steps { other_test: Some(test.name), ..steps })
    })
}

/// A value, the length of its input, and the steps of each site.
struct Rung {
    value: u64,
    bytes: usize,
    steps: Vec<u64>,
}

fn climb(trials: &Trials, counter: &Counter, ladder: Ladder, time: Budget) -> Option<Steps> {
    let (mut rungs, mut at) = (Vec::new(), 0);
    while let Some(&value) = ladder.values.get(at).filter(|_| time.has_time()) {
        at += 1;
        let Some(input) = (ladder.input)(value) else { continue };
        let counts = counter.run(&input, shares::COUNTED_RUN.min(time.left()));
        let Some(steps) = counts.filter(|it| !it.is_cut).map(|it| it.steps) else { break };
        // What it does whatever the input is, such as a sieve, does not count here.
        let first = rungs.first().map_or(&steps, |it: &Rung| &it.steps);
        let more = |site: usize| {
            steps[site].saturating_sub(first[site]) / counter.site(site).items_per_step()
        };
        let added: u64 = (0..steps.len()).map(more).sum();
        rungs.push(Rung { value, bytes: input.len(), steps });
        if added > counter.copy.most / ENOUGH_PARTS && rungs.len() >= SPAN {
            break;
        }
        at += usize::from(
            value > 64
                && added < counter.copy.most / FAR_PARTS
                && at + 2 * SPAN < ladder.values.len(),
        );
    }
    let rungs = &rungs[rungs.len().checked_sub(SPAN)?..];
    let fitted =
        (0..rungs[0].steps.len()).filter_map(|site| fit(&ladder, rungs, counter.site(site), site));
    let limit = counter.copy.language()?.steps_per_second() as f64
        * trials.rejected.judge.limits.time.as_secs_f64();
    fitted.max_by(|a, b| a.work().total_cmp(&b.work())).filter(|it| it.work() >= limit)
}

/// None unless the steps of this site rise evenly, or ever faster.
fn fit(ladder: &Ladder, rungs: &[Rung], site: &Site, number: usize) -> Option<Steps> {
    let counts: Vec<_> = rungs.iter().map(|it| (it.value, it.steps[number])).collect();
    let [low, middle, high] = counts[..] else { return None };
    let between = |from: (u64, u64), to: (u64, u64)| {
        (to.1 as f64 / from.1.max(1) as f64).ln() / (to.0 as f64 / from.0 as f64).ln()
    };
    let (earlier, later) = (between(low, middle), between(middle, high));
    let is_steep = later > STEEP && later > earlier + UNEVEN;
    let is_even = (later - earlier).abs() <= UNEVEN;
    // The lower terms of a polynomial fade as the value grows.
    let power = if is_even { between(low, high) } else { later };
    let is_settling = later < earlier && later >= QUADRATIC;
    if high.1 < LEAST_STEPS || power < FLATTEST || !(is_steep || is_even || is_settling) {
        return None;
    }
    let length = |rung: &Rung| (rung.value, rung.bytes as u64);
    let of_input = between(length(&rungs[0]), length(&rungs[SPAN - 1]));
    let factor = match is_steep {
        true => (high.1 as f64 / middle.1.max(1) as f64)
            .powf((ladder.goal - high.0) as f64 / (high.0 - middle.0) as f64),
        false => (ladder.goal as f64 / high.0 as f64).powf(power),
    };
    Some(Steps {
        site: site.clone(),
        dimension: ladder.name.clone(),
        goal: ladder.goal,
        projected: (high.1 as f64 * factor).min(1e30),
        counts,
        power,
        is_steep,
        is_excessive: power >= QUADRATIC.max(of_input + EXCESS) || of_input < DIGITS,
        fair_power: ladder.fair_power,
        other_test: None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::count::Work;

    /// The power, and whether it is steep and excessive, on an input of `bytes`.
    fn fitted(steps: fn(u64) -> u64, bytes: fn(u64) -> u64) -> Option<(f64, bool, bool)> {
        let (name, input) = (Text::default(), Box::new(|_| None));
        let ladder = Ladder { name, values: Vec::new(), goal: 1000, fair_power: None, input };
        let rung = |value| Rung { value, bytes: bytes(value) as usize, steps: vec![steps(value)] };
        let site = Site { line: 1, work: Work::Loop { is_open: false } };
        let steps = fit(&ladder, &[8, 16, 32].map(rung), &site, 0)?;
        Some((steps.power.round(), steps.is_steep, steps.is_excessive))
    }

    #[test]
    fn growth_is_excessive_only_where_it_outruns_the_input() {
        assert_eq!(fitted(|n| 9 * n * (n - 1), |n| n), Some((2.0, false, true)));
        assert_eq!(fitted(|n| 9 * n * n, |n| n * n), Some((2.0, false, false)));
        assert_eq!(fitted(|n| 9 * n * u64::from(n.ilog2()), |n| n), Some((1.0, false, false)));
        assert_eq!(fitted(|n| 99 * n, |_| 3), Some((1.0, false, true)));
        assert_eq!(fitted(|n| 1 << n, |_| 3), Some((16.0, true, true)));
    }

    #[test]
    fn steps_that_double_with_each_one_more_are_projected_so() {
        let (name, input) = (Text::default(), Box::new(|_| None));
        let ladder = Ladder { name, values: Vec::new(), goal: 40, fair_power: None, input };
        let rungs = [5, 10, 20].map(|value| Rung { value, bytes: 3, steps: vec![1 << value] });
        let site = Site { line: 1, work: Work::Calls("f".to_owned()) };
        assert_eq!(fit(&ladder, &rungs, &site, 0).unwrap().projected, 2f64.powi(40));
    }

    #[test]
    fn steps_that_are_flat_few_or_uneven_show_no_growth() {
        assert_eq!(fitted(|_| 1 << 20, |n| n), None);
        assert_eq!(fitted(|n| n, |n| n), None);
        assert_eq!(fitted(|n| if n == 32 { 4000 } else { 1000 }, |n| n), None);
    }
}
