//! The search for a lighter input that fails in the same way.

use std::time::Instant;

use super::diagnose::SURVEY;
use super::lab::{Lab, Offer};
use super::words;

/// An input longer than this is worth leaving for one that is found elsewhere.
const LARGE_BYTES: usize = 200;
/// The misses in a row after which cutting a large input counts as stalled.
const PATIENCE: usize = 24;
/// How many inputs a problem's own generator is asked for.
const DRAWS: u64 = 100;
/// The sizes at which a built-in problem's generators are tried.
const SIZES: [u64; 7] = [8, 20, 50, 100, 200, 400, 1000];

/// Brings the best failure down as far as the time allows.
pub fn shrink(lab: &mut Lab) {
    let is_large = |lab: &Lab| lab.best().case.input.len() > LARGE_BYTES;
    match lab.built_in() {
        Some(problem) if is_large(lab) => {
            // A few small launches cost less than one cut of a large input.
            let probes = problem.probes();
            let _ = probes[..SURVEY]
                .iter()
                .any(|probe| !lab.has_time() || lab.offer(probe) == Offer::Taken);
            descend(lab, Some(PATIENCE));
            if is_large(lab) {
                among_kinds(lab);
            }
        }
        Some(_) => {}
        None => among_draws(lab),
    }
    descend(lab, None);
}

/// Takes the problem's moves until a whole lap of them gains nothing, which it says, or until time
/// or `patience` ends.
pub fn descend(lab: &mut Lab, patience: Option<usize>) -> bool {
    let (mut resume, mut misses) = (0, 0);
    'laps: loop {
        let input = lab.best().case.input.clone();
        (lab.progress)(words::shrinking(input.len()));
        // The moves before one that has just worked have all just missed, so they wait for last.
        let moves = || lab.problem().smaller(&input).enumerate();
        for (index, candidate) in moves().skip(resume).chain(moves().take(resume)) {
            if !lab.has_time() || patience == Some(misses) {
                return false;
            }
            match lab.offer(&candidate) {
                Offer::Skipped => {}
                Offer::Missed => misses += 1,
                Offer::Taken => {
                    (resume, misses) = (index, 0);
                    continue 'laps;
                }
            }
        }
        // A launch that Ctrl-C killed has proved nothing.
        return !crate::run::interrupted();
    }
}

/// Looks for the same failure in each kind of generated input, thin strips and small sizes first.
fn among_kinds(lab: &mut Lab) {
    let Some(problem) = lab.built_in() else { return };
    let end = Instant::now() + lab.time_left() / 2;
    for (seed, size) in (0..).zip(SIZES) {
        for kind in problem.patterns() {
            let Ok(input) = lab.problem().generate(Some(kind.name), seed, Some(size)) else {
                continue;
            };
            for candidate in problem.thinner(&input).iter().chain([&input]) {
                if !lab.has_time() || Instant::now() > end || lab.offer(candidate) == Offer::Taken {
                    return;
                }
            }
        }
    }
}

/// Starts from the lightest of many generated inputs that fails.
fn among_draws(lab: &mut Lab) {
    let (problem, start, share) = (lab.problem(), Instant::now(), lab.time_left() / 6);
    let seeds = (0..DRAWS).take_while(|_| lab.has_time() && start.elapsed() < share);
    let mut inputs: Vec<_> =
        seeds.map_while(|seed| problem.generate(None, seed, None).ok()).collect();
    inputs.sort_by_cached_key(|input| problem.weight(input));
    for input in inputs {
        if !lab.has_time() || start.elapsed() > 2 * share || lab.offer(&input) == Offer::Taken {
            return;
        }
    }
}
