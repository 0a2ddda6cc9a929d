//! How a slow program's time grows, where its steps cannot be counted: the input that it failed on,
//! with one number at a time lowered and then doubled back up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ladder::{self, Ladder};
use super::shares;
use super::trials::Trials;
use crate::base::budget::{Budget, Share};
use crate::base::event::Event;
use crate::base::locale::Text;
use crate::run::{Ending, Run};

/// Work that takes less than this is lost in the time that a program takes to start.
const NOISE: Duration = Duration::from_millis(8);
/// A time that rises by a higher power than this has met a hang, not more work.
const STEEPEST: f64 = 5.5;
/// A time that rises by a lower power than this does not depend on the number.
const FLATTEST: f64 = 0.4;
/// How far a power must pass a fair solution's to be told as too high.
const EXCESS: f64 = 0.6;
/// While the time is still flat and more doublings than this are to come, every other one is skipped.
const FAR_STEPS: usize = 10;
/// How many of the last timings the power is read from.
const SPAN: usize = 3;
/// The place where the time leaps is narrowed until it spans the value divided by this.
const LEAP_PARTS: u64 = 32;
/// A rise is steep if lowering the value by a sixth cuts the time to a third.
/// No power below [`STEEPEST`] does that.
const STEEP_TIMES: u32 = 3;
const STEEP_PARTS: u64 = 6;

/// A value, and the time that it took.
type Timing = (u64, Duration);

/// A program's time against one number of its input.
#[derive(Serialize, Deserialize)]
pub struct Growth {
    pub dimension: Text,
    /// The last few values, each with the time that it took.
    pub timings: Vec<Timing>,
    /// The value in the input that was too slow.
    pub goal: u64,
    /// Doubling the value multiplies the time by 2 to this power.
    pub power: f64,
    /// Whether it rises faster than any usual power, so that `power` holds only where it was read.
    pub is_steep: bool,
    /// The power that a fair solution has, if that is known.
    pub fair_power: Option<u32>,
}

impl Growth {
    /// Whether the time grows plainly faster than a fair solution's.
    pub fn is_excessive(&self) -> bool {
        self.fair_power.is_some_and(|fair| self.power > f64::from(fair) + EXCESS)
    }
}

/// The growth with each number that the time depends on. A sudden jump is a hang, and gives none.
pub fn measure(trials: &mut Trials) -> Vec<Growth> {
    (trials.rejected.on_event)(Event::Timing);
    let failed = trials.rejected.failed;
    let ladders = ladder::of(trials, &failed.attempt.case.input, failed.kind);
    let count = ladders.len();
    let each = ladders.into_iter().enumerate().filter_map(|(index, ladder)| {
        let Ladder { name, values, goal, fair_power, input } = ladder;
        let share = trials.time.part_of_rest(Share::one_in((count - index) as u32));
        let timed = climb(trials, &values, share, &|step| input(values[step]));
        let Some((timings, power)) = steep(trials, &timed, goal, &input) else {
            return growth(name, timed, goal, fair_power, trials);
        };
        Some(Growth { dimension: name, timings, goal, power, is_steep: true, fair_power })
    });
    each.collect()
}

/// The last timings and their power, if the time rises too steeply for doubling to show it, as an
/// exponential one does. Both that and a hang leap from nothing to the limit, but only a hang has
/// no times in between.
fn steep(
    trials: &Trials,
    timed: &Timed,
    goal: u64,
    input: &dyn Fn(u64) -> Option<String>,
) -> Option<(Vec<Timing>, f64)> {
    let (start, floor) = start_and_floor(&timed.timings)?;
    let mut top = *timed.timings.last()?;
    let (mut over, limit) = timed.cut_off.unwrap_or((goal, trials.rejected.judge.limits.time));
    let clear = timed.timings.iter().filter(|&&(_, time)| time >= start + floor).count();
    if clear > 1 && power(&timed.timings, (over, limit)).is_some() {
        return None;
    }
    let time = |value: u64, limit: Duration| {
        let judge = trials.rejected.judge.within(limit.min(trials.time.left()));
        let run = trials.has_time().then(|| judge.run(&input(value)?, &[]).ok())??;
        (!is_cut_off(&run)).then_some((value, run.judged_time()))
    };
    let short = shares::LEAP_LIMIT.of(limit).min(shares::LEAP_RUN.of(trials.time.left()));
    while over.saturating_sub(top.0) > (top.0 / LEAP_PARTS).max(1) && top.1 < short {
        let middle = top.0.midpoint(over);
        match time(middle, short) {
            Some(timing) => top = timing,
            None => over = middle,
        }
    }
    let work = |(_, time): Timing| time.saturating_sub(start).max(floor);
    let below = time(top.0 - top.0.div_ceil(STEEP_PARTS), limit)?;
    // One run that a busy machine held up must not pass for a steep rise.
    let is_steep = |top: &Timing| work(*top) >= STEEP_TIMES * work(below);
    let top = Some(top).filter(is_steep).and_then(|top| time(top.0, limit)).filter(is_steep)?;
    let rise = work(top).div_duration_f64(work(below));
    Some((vec![below, top], rise.ln() / (top.0 as f64 / below.0 as f64).ln()))
}

fn is_cut_off(run: &Run) -> bool {
    matches!(run.ending, Ending::TimeLimit | Ending::Deadline)
}

/// The time that a program takes to start, and the least work that shows beside it.
fn start_and_floor(timings: &[Timing]) -> Option<(Duration, Duration)> {
    let start = timings.iter().map(|&(_, time)| time).min()?;
    Some((start, NOISE.max(start / 2)))
}

/// The times at rising values, and the value and time limit at which a run was cut off.
struct Timed {
    timings: Vec<Timing>,
    cut_off: Option<Timing>,
}

/// Times the program on `input(step)` for each of `values`, spending about `share` in all.
fn climb(
    trials: &Trials,
    values: &[u64],
    share: Budget,
    input: &dyn Fn(usize) -> Option<String>,
) -> Timed {
    let limit = trials.rejected.judge.limits.time.min(shares::TIMED_RUN.of(share.left()));
    let (mut timings, mut step) = (Vec::<Timing>::new(), 0);
    while step < values.len() && share.has_time() {
        let Some(input) = input(step) else {
            step += 1;
            continue;
        };
        let judge = trials.rejected.judge.within(limit.min(trials.time.left().max(NOISE)));
        let Ok(run) = judge.run(&input, &[]) else { break };
        if is_cut_off(&run) {
            return Timed { timings, cut_off: Some((values[step], judge.limits.time)) };
        }
        timings.push((values[step], run.judged_time()));
        let is_far = run.judged_time() < timings[0].1 + NOISE && values.len() - step > FAR_STEPS;
        step += if is_far { 2 } else { 1 };
    }
    Timed { timings, cut_off: None }
}

fn growth(
    dimension: Text,
    timed: Timed,
    goal: u64,
    fair_power: Option<u32>,
    trials: &Trials,
) -> Option<Growth> {
    let Timed { mut timings, cut_off } = timed;
    let limit = trials.rejected.judge.limits.time;
    let Some(power) = power(&timings, cut_off.unwrap_or((goal, limit))) else {
        // A run that was stopped short of the limit might have shown the power.
        trials
            .fell_short
            .set(trials.fell_short.get() || cut_off.is_some_and(|(_, time)| time < limit));
        return None;
    };
    timings.drain(..timings.len().saturating_sub(SPAN));
    Some(Growth { dimension, timings, goal, power, is_steep: false, fair_power })
}

/// The power that the times rise by, given a value that took longer than a known time. There is
/// none if they do not rise, or rise only by a leap.
fn power(timings: &[Timing], over: Timing) -> Option<f64> {
    let (start, floor) = start_and_floor(timings)?;
    let between = |low: Timing, high: Timing| {
        let work = |time: Duration| time.saturating_sub(start).max(floor).as_secs_f64();
        (work(high.1) / work(low.1)).ln() / (high.0 as f64 / low.0 as f64).ln()
    };
    let clear: Vec<_> =
        timings.iter().copied().filter(|&(_, time)| time >= start + floor).collect();
    let leap = between(*timings.last()?, over);
    let power = match clear[clear.len().saturating_sub(SPAN)..] {
        [low, .., high] => between(low, high),
        [_] => leap,
        [] => return None,
    };
    (leap < STEEPEST && power > FLATTEST).then_some(power)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn power_of(milliseconds: fn(u64) -> u64) -> Option<f64> {
        let timings =
            [2, 4, 8, 16, 32, 64].map(|size| (size, Duration::from_millis(milliseconds(size))));
        power(&timings, (128, Duration::from_secs(2))).map(f64::round)
    }

    #[test]
    fn the_power_is_read_past_the_time_that_a_program_takes_to_start() {
        assert_eq!(power_of(|size| 100 + size * size / 3), Some(2.0));
        assert_eq!(power_of(|size| 1 + size * size * size / 200), Some(3.0));
    }

    #[test]
    fn a_time_that_is_flat_or_leaps_has_no_power() {
        assert_eq!(power_of(|_| 20), None);
        assert_eq!(power_of(|size| size / 2), None);
    }
}
