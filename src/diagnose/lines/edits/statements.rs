//! Trying every edit, likeliest first, until enough have been proved or the time is over.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

use rayon::prelude::*;

use super::samples::{Gain, Samples};
use super::switched::SwitchedBuild;
use super::{Job, Prover, shares};
use crate::base::event::Event;
use crate::judge::{Attempt, SMALL_INPUT};
use crate::problem::Case;
use crate::source::switch::EditSlots;
use crate::source::{Dialect, Edit, Flaw};

/// The text of the edits in the first build. The likeliest few hundred hold most fixes, and
/// compile soonest. Later builds hold more, except that a method of Java's ends at 64 KB of code.
const BATCH_BYTES: usize = 40_000;
const LATER_BATCH_BYTES: usize = 80_000;
/// How many edits run between two looks at what they did.
const CHUNK: usize = 64;
/// How many of the likeliest edits are tried again on the heaviest failure.
const TRIED_AGAIN: usize = 400;
/// A run on a small input that takes longer has spent its time on setting up.
const USUAL_START: Duration = Duration::from_millis(2);
const USUAL_PYTHON_START: Duration = Duration::from_millis(40);
/// An edit with lower odds that mends a part most likely does so by chance.
const LEAST_ODDS_OF_A_LEAD: f64 = 0.01;
/// Once there is a fix, an edit that is this many times less natural is not worth naming.
const RIVAL_RATIO: f64 = 5.0;
const MOST_FIXES: usize = 2;
/// How many edits that mend a part are kept, to be tried with a second.
const MOST_PARTIALS: usize = 3;
/// The most edits that get a build of their own, as a switch cannot hold them. C builds far sooner.
const OWN_BUILDS: usize = 6;
const OWN_BUILDS_OF_C: usize = 16;

struct Search<'a, 'p> {
    job: Job<'a>,
    prover: &'p mut Prover<'a>,
    edits: &'p [Edit],
    searched: Searched,
}

/// What a search came to, beside its fixes.
#[derive(Default)]
pub(super) struct Searched {
    pub tried: usize,
    /// The edits that gain most short of a fix, the best first, each on a line of its own.
    pub partials: Vec<(Edit, Gain)>,
}

impl Searched {
    /// Of two that gain as much, the earlier is the more natural.
    fn keep_partial(&mut self, edit: &Edit, gain: Gain) {
        self.partials.push((edit.clone(), gain));
        self.partials.sort_by_key(|(_, gain)| Reverse((gain.points, gain.is_clean)));
        let mut lines = BTreeSet::new();
        self.partials.retain(|(edit, _)| lines.insert(edit.line));
        self.partials.truncate(MOST_PARTIALS);
    }
}

/// The edits that are still to be tried, by their numbers.
pub(super) struct Batches<'e> {
    edits: &'e [Edit],
    waiting: Vec<usize>,
    /// Those that no switch can hold.
    unswitchable: Vec<usize>,
}

impl<'e> Batches<'e> {
    fn of(edits: &'e [Edit], slots: &EditSlots) -> Self {
        let (waiting, unswitchable) =
            (0..edits.len()).partition(|&it| slots.cost(&edits[it]).is_some());
        Self { edits, waiting, unswitchable }
    }

    /// The likeliest of the waiting edits that fit into a build.
    fn next(&mut self, slots: &EditSlots, mut room: usize) -> Vec<usize> {
        let fits = |&&edit: &&usize| {
            room = room.saturating_sub(slots.cost(&self.edits[edit]).unwrap_or(0));
            room > 0
        };
        let count = self.waiting.iter().take_while(fits).count().max(1).min(self.waiting.len());
        let mut held = Vec::from_iter(self.waiting.drain(..count));
        held.sort_unstable();
        held
    }
}

/// The first build, unless no switch can be put in the program. It has smaller sizes if the program
/// is slow to start, and fails in the same way with them.
pub(super) fn first_build<'a, 'e>(
    job: Job<'a>,
    edits: &'e [Edit],
) -> Option<(Batches<'e>, SwitchedBuild<'a>)> {
    let Attempt { case, run, .. } = job.failure;
    let usual = match job.tree.dialect {
        Dialect::C | Dialect::Cpp => USUAL_START,
        Dialect::Python => USUAL_PYTHON_START,
        Dialect::Java | Dialect::JavaScript => Duration::MAX,
    };
    let is_heavy = run.cpu > usual && case.input.len() <= SMALL_INPUT && !job.is_unsteady;
    let build = |slots: EditSlots<'a>| {
        let mut batches = Batches::of(edits, &slots);
        let held = batches.next(&slots, BATCH_BYTES);
        Some((batches, SwitchedBuild::build(job, slots, edits, held)?))
    };
    let shrunk = is_heavy.then(|| EditSlots::shrunk(job.names)).flatten().and_then(build);
    shrunk.filter(|it| it.1.is_faithful(case)).or_else(|| build(EditSlots::new(job.names)))
}

/// None if the program does not fail in the switched build.
pub(super) fn search<'a>(
    job: Job<'a>,
    prover: &mut Prover<'a>,
    mut batches: Batches,
    switched: SwitchedBuild<'a>,
) -> Option<Searched> {
    let edits = batches.edits;
    let mut search = Search { job, prover, edits, searched: Searched::default() };
    let mut samples = Samples::take(job, search.prover, &switched)?;
    let promise: Vec<_> = edits.iter().map(|it| samples.promise(job.tree, &switched, it)).collect();
    let in_order = |mut numbers: Vec<usize>| {
        numbers.retain(|&it| promise[it] > 0.0);
        numbers.sort_by(|&a, &b| promise[b].total_cmp(&promise[a]));
        numbers
    };
    batches.waiting = in_order(batches.waiting);
    let room = if job.tree.dialect == Dialect::Java { BATCH_BYTES } else { LATER_BATCH_BYTES };
    let most = if job.tree.dialect == Dialect::C { OWN_BUILDS_OF_C } else { OWN_BUILDS };
    batches.unswitchable = in_order(batches.unswitchable);
    batches.unswitchable.truncate(most);
    search.try_all(&switched, &samples, &in_order(switched.held.clone()));
    search.build_each(std::mem::take(&mut batches.unswitchable));
    // Two faults may both spoil the lightest failure, so that mending one shows only on others.
    if job.is_first_round && search.is_stuck() && samples.failing.len() > 2 {
        samples.failing.reverse();
        search.try_all(&switched, &samples, &switched.held[..switched.held.len().min(TRIED_AGAIN)]);
        samples.failing.reverse();
    }
    while batches.waiting.first().is_some_and(|&it| search.is_worth_trying(it)) {
        // A build keeps only one core busy.
        let both = [(); 2].map(|()| batches.next(&switched.slots, room));
        let build = |held| SwitchedBuild::build(job, switched.slots.clone(), edits, held);
        let builds: Vec<_> =
            both.into_par_iter().filter(|it| !it.is_empty()).filter_map(build).collect();
        if builds.is_empty() {
            break;
        }
        builds.iter().for_each(|it| search.try_all(it, &samples, &in_order(it.held.clone())));
    }
    Some(search.searched)
}

/// Tries `edits` on a failure that is too large for a switched build, each in a build of its own.
pub(super) fn search_slowly<'a>(job: Job<'a>, prover: &mut Prover<'a>, edits: &[Edit]) {
    let numbers = (0..edits.len()).take(OWN_BUILDS).collect();
    Search { job, prover, edits, searched: Searched::default() }.build_each(numbers);
}

impl<'a> Search<'a, '_> {
    /// Whether there is no fix, and no likely edit that mends much.
    fn is_stuck(&self) -> bool {
        let is_lead =
            |(edit, gain): &(Edit, Gain)| edit.odds >= LEAST_ODDS_OF_A_LEAD && gain.is_half;
        self.prover.fixes.is_empty() && !self.searched.partials.iter().any(is_lead)
    }

    fn is_worth_trying(&self, edit: usize) -> bool {
        match self.prover.best_odds() {
            None if !self.is_stuck() && self.job.is_first_round => {
                !self.job.budget.has_spent(shares::EDITS_AFTER_A_PARTIAL_FIX)
            }
            None => !self.job.budget.has_spent(shares::EDITS),
            Some(best) => {
                self.edits[edit].odds * RIVAL_RATIO >= best
                    && self.prover.fixes.len() < MOST_FIXES
                    && self.prover.fixes.iter().all(|fix| fix.flaws.is_empty())
                    && !self.job.budget.has_spent(shares::EDITS_AFTER_A_FIX)
            }
        }
    }

    fn try_all(&mut self, switched: &SwitchedBuild, samples: &Samples, numbers: &[usize]) {
        numbers.chunks(CHUNK).for_each(|chunk| self.try_chunk(switched, samples, chunk));
    }

    fn try_chunk(&mut self, switched: &SwitchedBuild, samples: &Samples, chunk: &[usize]) {
        let worth = |&&it: &&usize| {
            self.is_worth_trying(it) && !self.prover.has_fix_on(self.edits[it].line)
        };
        let tried: Vec<_> = chunk
            .par_iter()
            .with_max_len(1)
            .filter(worth)
            .map(|&it| (it, samples.gain(switched, it, &self.edits[it])))
            .collect();
        self.searched.tried += tried.len();
        (self.job.rejected.on_event)(Event::TryingEdits { tried: self.searched.tried });
        for (number, gain) in tried {
            let (Some(gain), edit) = (gain, &self.edits[number]) else { continue };
            let is_wanted = self.prover.fixes.is_empty() || self.is_worth_trying(number);
            let text = &self.job.tree.text;
            if gain.mends_all && is_wanted && !self.prover.has_fix_on(edit.line) {
                let is_done = match self.failing_test(switched, number) {
                    // An edit that spoils a test has merely fitted the samples.
                    Some(case) => switched.passes_soon(None, &case) == Some(true),
                    None => self.prover.prove(edit, edit.lines(text)),
                };
                if is_done {
                    continue;
                }
            }
            // A special case is what is left when all else is mended.
            if edit.flaw != Some(Flaw::MissedCase) && edit.is_in_one_place(text) {
                self.searched.keep_partial(edit, gain);
            }
        }
    }

    /// A small test that the edit fails. A build costs more than all of them do, unless one is slow.
    fn failing_test(&mut self, switched: &SwitchedBuild, number: usize) -> Option<Case> {
        let oracle = self.job.rejected.judge.problem.oracle();
        let passes = |case: &Case| {
            let passes = switched.passes_soon(Some((number, &self.edits[number])), case)?;
            let passes = passes || !oracle.is_sure(case);
            (passes || switched.is_faithful(case)).then_some(passes)
        };
        if let Some(case) =
            self.prover.hard_cases.iter().skip(1).find(|it| passes(it) == Some(false))
        {
            return Some(case.clone());
        }
        let outcomes = self.prover.small_cases().par_iter().map(|case| (case, passes(case)));
        let (case, _) = outcomes.find_any(|it| it.1 != Some(true)).filter(|it| it.1.is_some())?;
        let case = case.clone();
        self.prover.hard_cases.push(case.clone());
        Some(case)
    }

    fn build_each(&mut self, numbers: Vec<usize>) {
        let is_promising = |&it: &usize| {
            !self.job.budget.has_spent(shares::EDITS)
                && self.prover.best_odds().is_none_or(|best| self.edits[it].odds > best)
                && self.prover.is_promising(&self.edits[it]) == Some(true)
        };
        let promising: Vec<_> =
            numbers.into_par_iter().with_max_len(1).filter(is_promising).collect();
        for number in promising {
            let edit = &self.edits[number];
            if self.prover.best_odds().is_none_or(|best| edit.odds > best) {
                self.prover.prove(edit, edit.lines(&self.job.tree.text));
            }
        }
    }
}
