//! Inputs that are aimed at one solution, after it has passed every test.
//!
//! There are two searches: `wrong` for a small input that it answers wrongly, and `slow` for a shape of
//! input that costs it far more than any test did. A copy of the solution that counts its steps guides
//! them. They only raise suspicions: a verdict takes the solution itself, and a test that the
//! references are sure of. Their work is counted in runs and steps, and only a single run has a time limit.

mod slow;
mod work;
mod wrong;

use work::Work;

use super::{Failed, Judge, Plan, SuiteRun};
use crate::base::cache::CacheEntry;
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::base::rng::Rng;
use crate::problem::{Problem, Test};
use crate::run::{self, BuildOptions, Counted, Counting, Language, Profile};
use crate::source::{Source, Tree};

const COUNTING: Counting = Counting { milliseconds: 30, branches: true };
/// In the others, a copy would take as long to build and start as the whole check.
const COPIED: [Language; 3] = [Language::C, Language::Cpp, Language::Python];
/// The runs of each search, in a native language and in any other.
const NATIVE_RUNS: (usize, usize) = (440, 320);
const OTHER_RUNS: (usize, usize) = (64, 20);
/// How many suspicions of each search are put to the test.
const MOST_SUSPECTS: usize = 2;

/// Other work that may share the cores with the searches, but not with a test.
#[derive(Clone, Copy)]
pub struct Errand<'a> {
    pub start: &'a (dyn Fn() + Sync),
    pub finish: &'a (dyn Fn() + Sync),
}

impl Errand<'_> {
    pub const NONE: Self = Self { start: &|| {}, finish: &|| {} };
}

pub struct Aim<'a> {
    errand: Errand<'a>,
    copy: Option<Counted>,
    /// The whole numbers in the solution's text.
    constants: Vec<i64>,
    /// Where the cache notes that nothing was found, so that the same solution is searched once.
    memory: Option<CacheEntry>,
}

impl<'a> Aim<'a> {
    /// Builds the copy. None if there will be no search.
    pub fn prepare(
        problem: &dyn Problem,
        source: &Source,
        options: &BuildOptions,
        plan: &Plan,
        errand: Errand<'a>,
        cancel: &Cancel,
    ) -> Option<Self> {
        let applies = plan.inputs.is_empty() && !plan.no_grow;
        let language = options.language(&source.path).filter(|_| applies)?;
        problem.tests().may_have_variants().then_some(())?;
        let build = run::fingerprint(source, options, cancel).ok()?.bytes();
        let settings = format!("{:?}", (plan.seed, plan.overrides));
        let entry =
            |problem: [u8; 16]| CacheEntry::new([&problem, &build, settings.as_bytes()], "aimed");
        let memory = problem.fingerprint().and_then(|it| entry(it.bytes()));
        memory.as_ref().is_none_or(|it| it.find().is_none()).then_some(())?;
        let options = options.clone().profile(Profile::Edited);
        let copy = || Counted::build(source, &options, COUNTING, cancel);
        let copy = COPIED.contains(&language).then(copy).flatten();
        let parsed = || Some(Tree::parse(language.dialect()?, source.text().ok()?)?.constants());
        let constants = copy.as_ref().map(|it| it.constants.clone()).or_else(parsed);
        Some(Self { errand, copy, constants: constants.unwrap_or_default(), memory })
    }

    pub fn run(
        &self,
        judge: Judge,
        suite: &mut SuiteRun,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<Option<Failed>> {
        let Some(variants) = judge.problem.tests().variants() else { return Ok(None) };
        let (variants, rng) = (&*variants, &mut Rng::new(seed));
        (self.errand.start)();
        let mut first_failure = |tests: &mut dyn Iterator<Item = Test>| {
            let tests = tests.inspect(|_| (self.errand.finish)());
            let mut results = tests.map(|test| suite.attempt_aside(test));
            results.find(|it| !matches!(it, Ok(None))).unwrap_or(Ok(None))
        };
        // Python's copy is slower to start than the solution, whose runtime is waiting.
        let (copy, is_native) =
            (self.copy.as_ref(), judge.language().is_some_and(Language::is_native));
        let (wrong_runs, slow_runs) = if is_native { NATIVE_RUNS } else { OTHER_RUNS };

        let work = Work::new(judge, copy.filter(|_| is_native), wrong_runs);
        let inputs = wrong::suspects(variants, &self.constants, work, rng);
        let tests = inputs.iter().filter_map(|input| variants.small_test(input));
        let mut failed = first_failure(&mut tests.take(MOST_SUSPECTS))?;
        if failed.is_none() && copy.is_some() {
            let recipes = slow::suspects(variants, Work::new(judge, copy, slow_runs), rng);
            let recipes = recipes.iter().take(MOST_SUSPECTS);
            failed = first_failure(&mut recipes.filter_map(|it| variants.large_test(it)))?;
        }
        if failed.is_none() {
            cancel.check()?;
            let is_whole = !variants.has_left_some_untried();
            self.memory.iter().filter(|_| is_whole).for_each(|entry| entry.save(&()));
        }
        Ok(failed)
    }
}
