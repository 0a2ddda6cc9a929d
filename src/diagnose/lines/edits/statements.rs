//! Trying every edit, likeliest first, until enough have been proved or the time is over.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rayon::prelude::*;

use super::samples::{Gain, Samples};
use super::switched::SwitchedBuild;
use super::{Job, Prover, shares};
use crate::base::event::Event;
use crate::problem::Case;
use crate::source::switch::EditSlots;
use crate::source::{Dialect, Edit};

/// The text of the edits in the first build. The likeliest few hundred hold most fixes, and
/// compile soonest. Later builds hold more, except that a method of Java's ends at 64 KB of code.
const BATCH_BYTES: usize = 40_000;
const LATER_BATCH_BYTES: usize = 120_000;
/// How many edits run between two looks at what they did.
const CHUNK: usize = 64;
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

impl Batches<'_> {
    /// Takes the likeliest of the waiting edits into a build.
    fn next<'a>(
        &mut self,
        job: Job<'a>,
        slots: EditSlots<'a>,
        mut room: usize,
    ) -> Option<SwitchedBuild<'a>> {
        self.waiting.first()?;
        let fits = |&&edit: &&usize| {
            room = room.saturating_sub(slots.cost(&self.edits[edit]).unwrap_or(0));
            room > 0
        };
        let count = self.waiting.iter().take_while(fits).count().max(1);
        SwitchedBuild::build(job, slots, self.edits, self.waiting.drain(..count).collect())
    }
}

/// The first build, unless no switch can be put in the program.
pub(super) fn first_build<'a, 'e>(
    job: Job<'a>,
    edits: &'e [Edit],
) -> Option<(Batches<'e>, SwitchedBuild<'a>)> {
    let slots = EditSlots::new(job.names);
    let (waiting, unswitchable) =
        (0..edits.len()).partition(|&it| slots.cost(&edits[it]).is_some());
    let mut batches = Batches { edits, waiting, unswitchable };
    let switched = batches.next(job, slots, BATCH_BYTES)?;
    Some((batches, switched))
}

/// None if the program does not fail in the switched build.
pub(super) fn search<'a>(
    job: Job<'a>,
    prover: &mut Prover<'a>,
    mut batches: Batches,
    mut switched: SwitchedBuild<'a>,
) -> Option<Searched> {
    let edits = batches.edits;
    let mut search = Search { job, prover, edits, searched: Searched::default() };
    let samples = &Samples::take(job, search.prover, &switched)?;
    let first = &samples.failing[0];
    let runs: Vec<_> = edits
        .iter()
        .map(|it| first.lines.contains(&it.statement) || !switched.slots.traces(it.statement))
        .collect();
    batches.waiting.retain(|&it| runs[it]);
    let room = if job.tree.dialect == Dialect::Java { BATCH_BYTES } else { LATER_BATCH_BYTES };
    let most = if job.tree.dialect == Dialect::C { OWN_BUILDS_OF_C } else { OWN_BUILDS };
    batches.unswitchable.retain(|&it| runs[it]);
    batches.unswitchable.truncate(most);
    loop {
        let held: Vec<_> = switched.held.iter().copied().filter(|&it| runs[it]).collect();
        held.chunks(CHUNK).for_each(|chunk| search.try_chunk(&switched, samples, chunk));
        search.build_each(std::mem::take(&mut batches.unswitchable));
        let goes_on = batches.waiting.first().is_some_and(|&it| search.is_worth_trying(it));
        match goes_on.then(|| batches.next(job, switched.slots.clone(), room)).flatten() {
            Some(next) => switched = next,
            None => break,
        }
    }
    Some(search.searched)
}

/// Tries `edits` on a failure that is too large for a switched build, each in a build of its own.
pub(super) fn search_slowly<'a>(job: Job<'a>, prover: &mut Prover<'a>, edits: &[Edit]) {
    let numbers = (0..edits.len()).take(OWN_BUILDS).collect();
    Search { job, prover, edits, searched: Searched::default() }.build_each(numbers);
}

impl<'a> Search<'a, '_> {
    fn is_worth_trying(&self, edit: usize) -> bool {
        let has_lead = self.searched.partials.iter().any(|it| it.1.is_clean);
        match self.prover.best_odds() {
            None if has_lead && self.job.is_first_round => {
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
            let is_fix = gain.mends_all
                && is_wanted
                && !self.prover.has_fix_on(edit.line)
                && self.may_pass_small_tests(switched, number)
                && self.prover.prove(edit, edit.lines(&self.job.tree.text));
            if !is_fix && edit.parts.len() == 1 {
                self.searched.keep_partial(edit, gain);
            }
        }
    }

    /// A build costs more than all the small tests do, unless one of them is slow.
    fn may_pass_small_tests(&mut self, switched: &SwitchedBuild, number: usize) -> bool {
        let oracle = self.job.rejected.judge.problem.oracle();
        let passes = |case: &Case| {
            let passes = switched.passes_soon((number, &self.edits[number]), case)?;
            Some(passes || !oracle.is_sure(case))
        };
        if self.prover.hard_cases.iter().skip(1).any(|case| passes(case) == Some(false)) {
            return false;
        }
        let outcomes = self.prover.small_cases().par_iter().map(|case| (case, passes(case)));
        let Some((hard_case, Some(false))) = outcomes.find_any(|it| it.1 != Some(true)) else {
            return true;
        };
        self.prover.hard_cases.push(hard_case.clone());
        false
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
