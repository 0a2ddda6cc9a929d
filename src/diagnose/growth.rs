//! How a slow program's time grows: the input that it failed on, with one number at a time lowered
//! and then doubled back up.

use std::time::Duration;

use super::lab::Lab;
use super::words;
use crate::event::Event;
use crate::locale::Text;
use crate::problem::{Dimension, Legality};
use crate::run::Ending;

/// Work that takes less than this is lost in the time that a program takes to start.
const NOISE: Duration = Duration::from_millis(8);
/// A time that rises by a higher power than this has met a hang, not more work.
const STEEPEST: f64 = 5.5;
/// A time that rises by a lower power than this does not depend on the number.
const FLATTEST: f64 = 0.4;
/// How far a power must pass a fair solution's to be told as too high.
const EXCESS: f64 = 0.6;
/// With more doublings than this to go and no work to see yet, every other one is skipped.
const FAR_STEPS: usize = 10;
/// How many of the last timings the power is read from.
const SPAN: usize = 3;
/// How many of a problem's moves are searched for one that about halves an input.
const HALVING_MOVES: usize = 12;

/// A program's time against one number of its input.
pub struct Growth {
    pub dimension: Text,
    /// The last few values, each with the time that it took.
    pub timings: Vec<(u64, Duration)>,
    /// The value in the input that was too slow.
    pub goal: u64,
    /// Doubling the value multiplies the time by 2 to this power.
    pub power: f64,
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
pub fn measure(lab: &mut Lab) -> Vec<Growth> {
    (lab.inquiry.on_event)(Event::Timing);
    let input = &lab.inquiry.failed.attempt.case.input;
    let dimensions = lab.problem().dimensions(input, lab.inquiry.failed.kind);
    if dimensions.is_empty() {
        let halves = halved(lab, input);
        let values: Vec<_> = halves.iter().map(|half| half.len() as u64).collect();
        let timed = climb(lab, &values, lab.time_left(), &|step| Some(halves[step].clone()));
        return Vec::from_iter(growth(words::input_bytes(), timed, input.len() as u64, None, lab));
    }
    let count = dimensions.len();
    let each = dimensions.into_iter().enumerate().filter_map(|(index, dimension)| {
        let Dimension { name, least, value, fair_power, lowered } = dimension;
        let values: Vec<_> =
            (1..u64::BITS).rev().map(|shift| value >> shift).filter(|&it| it >= least).collect();
        let share = lab.time_left() / (count - index) as u32;
        growth(
            name,
            climb(lab, &values, share, &|step| lowered(values[step])),
            value,
            fair_power,
            lab,
        )
    });
    each.collect()
}

/// Ever smaller legal parts of an input whose shape is not known, the smallest first.
fn halved(lab: &Lab, input: &str) -> Vec<String> {
    let problem = lab.problem();
    let half = |whole: &String| {
        let mut moves = problem.smaller(whole).take_while(|_| lab.has_time());
        let sizes = whole.len() / 5..whole.len() * 2 / 3;
        let halves =
            moves.by_ref().take(50 * HALVING_MOVES).filter(|part| sizes.contains(&part.len()));
        halves.take(HALVING_MOVES).find(|part| {
            matches!(problem.validate(part.as_bytes()), Ok(Legality::Legal | Legality::Unknown))
        })
    };
    let mut halves: Vec<_> = std::iter::successors(half(&input.to_owned()), half).collect();
    halves.reverse();
    halves
}

/// The times at rising values, and the value and time limit at which a run was cut off.
struct Timed {
    timings: Vec<(u64, Duration)>,
    cut_off: Option<(u64, Duration)>,
}

/// Times the program on `input(step)` for each of `values`, spending about `share` in all.
fn climb(
    lab: &Lab,
    values: &[u64],
    share: Duration,
    input: &dyn Fn(usize) -> Option<String>,
) -> Timed {
    let judge = lab.inquiry.judge.within(lab.inquiry.judge.limits.time.min(share / 2));
    let (mut timings, mut step) = (Vec::<(u64, Duration)>::new(), 0);
    while step < values.len() && lab.has_time() {
        let Some(input) = input(step) else {
            step += 1;
            continue;
        };
        let Ok(run) = judge.run(&input, &[]) else { break };
        if matches!(run.ending, Ending::TimeLimit | Ending::Deadline) {
            return Timed { timings, cut_off: Some((values[step], judge.limits.time)) };
        }
        timings.push((values[step], run.cpu));
        let is_far = run.cpu < timings[0].1 + NOISE && values.len() - step > FAR_STEPS;
        step += if is_far { 2 } else { 1 };
    }
    Timed { timings, cut_off: None }
}

fn growth(
    dimension: Text,
    timed: Timed,
    goal: u64,
    fair_power: Option<u32>,
    lab: &Lab,
) -> Option<Growth> {
    let Timed { mut timings, cut_off } = timed;
    let power = power(&timings, cut_off.unwrap_or((goal, lab.inquiry.judge.limits.time)))?;
    timings.drain(..timings.len().saturating_sub(SPAN));
    Some(Growth { dimension, timings, goal, power, fair_power })
}

/// The power that the times rise by, given a value that took longer than a known time. There is
/// none if they do not rise, or rise only by a leap.
fn power(timings: &[(u64, Duration)], over: (u64, Duration)) -> Option<f64> {
    let start = timings.iter().map(|&(_, time)| time).min()?;
    let floor = NOISE.max(start / 2);
    let between = |low: (u64, Duration), high: (u64, Duration)| {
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
