//! The search for a small edit, or two, that mends the program.
//!
//! Candidates go through tests of rising cost: the lightest failing input, a few dozen samples,
//! every small test, and last an ordinary build on the whole suite and on fresh inputs. Only that
//! last makes an edit a [`Fix`]. If none gets that far, the few that gain most are made in turn, and the
//! search starts again from each.

mod declarations;
mod proof;
mod samples;
mod statements;
mod switched;
mod symptoms;
#[cfg(all(test, unix))]
mod tests;

use proof::Prover;
use serde::{Deserialize, Serialize};

use super::{Budget, shares};
use crate::diagnose::{Diagnosis, Rejected};
use crate::judge::{Attempt, Verdict};
use crate::problem::Case;
use crate::run::{self, BuildOptions, Built, Profile};
use crate::source::edits::candidates;
use crate::source::{Dialect, Edit, Flaw, Names, Outside, Source, Tree, Use};

/// A longer source has too many places to edit.
const MOST_BYTES: usize = 32 << 10;
/// How often a run of an unsteady program must end alike before that is believed.
const REPEATS: u32 = 24;

/// An edit that passed everything.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// The lines that it changes, usually one.
    pub lines: Vec<usize>,
    /// The whole program, as it was and mended.
    pub before: String,
    pub after: String,
    /// What was wrong, where that has a name.
    pub flaws: Vec<Flaw>,
    /// Whether it is two edits that have nothing to do with each other.
    pub is_double: bool,
    /// How many tests and fresh inputs it passed.
    pub tests: usize,
    pub fresh: usize,
    /// As an [edit's](crate::source::Edit::odds).
    pub odds: f64,
}

#[derive(Default)]
pub struct Found {
    /// The most natural first, each on a line of its own.
    pub fixes: Vec<Fix>,
    /// How many edits were tried, if the search could start.
    pub tried: Option<usize>,
    pub is_cut_short: bool,
    /// What in the source kept every edit from being run.
    pub barred_by: Option<Use>,
}

/// What every part of the search works with.
#[derive(Clone, Copy)]
struct Job<'a> {
    rejected: Rejected<'a>,
    budget: Budget<'a>,
    tree: &'a Tree,
    names: &'a Names<'a>,
    outside: &'a Outside<'a>,
    /// The lightest failure on an input that is known to be legal.
    failure: &'a Attempt,
    /// Small cases, on some of which the program fails. There may be none.
    surveyed: &'a [Case],
    /// Whether the output changes from run to run, so that chance may let an edit pass.
    is_unsteady: bool,
    /// False once an edit has been made, and a second is sought.
    is_first_round: bool,
}

impl Job<'_> {
    /// None if there is no time, or the build could not be started.
    fn build(&self, text: String, options: &BuildOptions, profile: Profile) -> Option<Built> {
        let Rejected { solution, cancel, .. } = self.rejected;
        let source = Source::new(&solution.source.path, self.outside.checked(text));
        self.budget
            .has_time()
            .then(|| run::build(&source, &options.clone().profile(profile), cancel).ok())?
    }
}

/// Finds nothing for a language with no syntax tree, or a very long source.
pub fn search(
    rejected: Rejected,
    diagnosis: &Diagnosis,
    failure: &Attempt,
    budget: Budget,
) -> Found {
    let Some(tree) = rejected.parse().filter(|it| it.text.len() <= MOST_BYTES) else {
        return Found::default();
    };
    let (outside, names, is_slow) = (&Outside::of(&tree), &Names::of(&tree), diagnosis.is_slow());
    if let Some(found) = outside.first_use() {
        return Found { barred_by: Some(found.clone()).filter(|_| !is_slow), ..Found::default() };
    }
    let is_unsteady = diagnosis.is_unsteady();
    let job = Job {
        rejected,
        budget,
        tree: &tree,
        names,
        outside,
        failure,
        surveyed: diagnosis.when().map_or(&[], |when| &when.cases),
        is_unsteady,
        is_first_round: true,
    };
    let Some(mut prover) = Prover::new(job) else { return Found::default() };
    let searched = if is_slow { None } else { round(job, &mut prover) };
    let is_costly = matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    if searched.is_none() && is_costly && prover.fixes.is_empty() {
        let mut edits = edits(job);
        edits.retain(|edit| edit.flaw.is_some_and(Flaw::is_costly));
        statements::search_slowly(job, &mut prover, &edits);
    }
    let is_cut_short = !is_slow
        && budget.has_spent(if searched.is_some() { shares::EDITS } else { shares::DECLARATIONS });
    let (tried, partials) = searched.map(|it| (it.tried, it.partials)).unzip();
    if prover.fixes.is_empty() {
        let fix = partials.iter().flatten().find_map(|it| second_round(job, &prover, &it.0));
        prover.fixes.extend(fix);
    }
    Found { fixes: prover.into_fixes(), tried, is_cut_short, barred_by: None }
}

fn edits(job: Job) -> Vec<Edit> {
    let has_generator = job.rejected.judge.problem.tests().has_generator();
    let mut edits = candidates(job.names, &symptoms::of(job.failure, has_generator));
    edits.retain(|edit| job.outside.allows(edit));
    edits
}

/// Tries the edits of declarations and of statements. None if the second kind could not be tried.
fn round<'a>(job: Job<'a>, prover: &mut Prover<'a>) -> Option<statements::Searched> {
    let may_be_declared =
        !matches!(job.failure.verdict, Verdict::MemoryLimit | Verdict::PresentationError);
    // The switched build ends a changing output in C and C++, where it sets unset variables to 0,
    // and in Python, where it keeps to one hash seed.
    let is_hopeless =
        job.is_unsteady && matches!(job.tree.dialect, Dialect::Java | Dialect::JavaScript);
    let edits = if is_hopeless { Vec::new() } else { edits(job) };
    // Each starts with a build, which keeps one core busy.
    let (built, _) = rayon::join(
        || statements::first_build(job, &edits),
        || may_be_declared.then(|| declarations::search(job, prover)),
    );
    let (batches, switched) = built?;
    statements::search(job, prover, batches, switched)
}

/// The fix that `first` and one more edit make together.
fn second_round(job: Job, earlier: &Prover, first: &Edit) -> Option<Fix> {
    let before = &job.tree.text;
    let program = (!job.budget.has_spent(shares::EDITS)).then(|| earlier.build(first))??;
    let rejected = Rejected { judge: earlier.judge(&program), ..job.rejected };
    let failure = &earlier.failure_of(rejected.judge)?;
    let tree = &Tree::parse(job.tree.dialect, &first.apply(before))?;
    let (names, outside) = (&Names::of(tree), &Outside::of(tree));
    let budget = job.budget.part_of_rest(shares::SECOND_ROUND);
    let job = Job { rejected, budget, tree, names, outside, failure, is_first_round: false, ..job };
    let mut prover = Prover::new(job)?;
    round(job, &mut prover);
    let second = prover.into_fixes().into_iter().next()?;

    let added = tree.text.lines().count() as isize - before.lines().count() as isize;
    let as_written = |line: usize| {
        if line <= first.line { line } else { line.saturating_add_signed(-added).max(first.line) }
    };
    let others =
        second.lines.iter().map(|&line| as_written(line)).filter(|&line| line != first.line);
    let lines = [first.line].into_iter().chain(others).collect();
    // A first edit without a name may itself have brought in the flaw that the second repairs.
    let mut flaws = first.flaw.map_or(Vec::new(), |flaw| [vec![flaw], second.flaws].concat());
    flaws.dedup();
    Some(Fix { lines, before: before.clone(), flaws, is_double: true, ..second })
}
