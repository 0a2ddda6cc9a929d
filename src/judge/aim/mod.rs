//! Inputs that are aimed at one solution, after it has passed every test.
//!
//! A copy of the solution that counts its steps guides two searches: `wrong` for a small input that
//! it answers wrongly, and `slow` for a shape of input that costs it far more than any test did.
//! They only raise suspicions. A verdict takes the solution itself, and a test that the references
//! are sure of. Their work is counted in runs and steps, so a busy machine tries the same inputs.

mod slow;
mod work;
mod wrong;

use work::Work;

use super::{Failed, Judge, Plan, SuiteRun};
use crate::base::cache::CacheEntry;
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::base::rng::Rng;
use crate::problem::Problem;
use crate::run::{self, BuildOptions, Counted, Counting, Profile};
use crate::source::Source;

const COUNTING: Counting = Counting { milliseconds: 30, branches: true };
/// How many suspicions of each search are put to the test.
const MOST_SUSPECTS: usize = 2;

pub struct Aim {
    copy: Counted,
    /// Where the cache notes that nothing was found, so that the same solution is searched once.
    memory: Option<CacheEntry>,
}

impl Aim {
    /// Builds the copy, unless there will be no search.
    pub fn prepare(
        problem: &dyn Problem,
        source: &Source,
        options: &BuildOptions,
        plan: &Plan,
        cancel: &Cancel,
    ) -> Option<Self> {
        let applies = plan.inputs.is_empty() && !plan.no_grow;
        (applies && problem.tests().may_have_variants()).then_some(())?;
        let build = run::fingerprint(source, options, cancel).ok()?.bytes();
        let settings = format!("{:?}", (plan.seed, plan.overrides));
        let entry =
            |problem: [u8; 16]| CacheEntry::new([&problem, &build, settings.as_bytes()], "aimed");
        let memory = problem.fingerprint().and_then(|it| entry(it.bytes()));
        memory.as_ref().is_none_or(|it| it.find().is_none()).then_some(())?;
        let options = options.clone().profile(Profile::Edited);
        Some(Self { copy: Counted::build(source, &options, COUNTING, cancel)?, memory })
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
        let work = || Work::new(&self.copy, judge.limits);
        let inputs = wrong::suspects(variants, judge.problem.oracle(), work(), rng);
        for test in inputs.iter().filter_map(|it| variants.small_test(it)).take(MOST_SUSPECTS) {
            if let Some(failed) = suite.attempt_aside(test)? {
                return Ok(Some(failed));
            }
        }
        let recipes = slow::suspects(variants, work(), rng);
        for test in recipes.iter().take(MOST_SUSPECTS).filter_map(|it| variants.large_test(it)) {
            if let Some(failed) = suite.attempt_aside(test)? {
                return Ok(Some(failed));
            }
        }
        cancel.check()?;
        self.memory.iter().for_each(|entry| entry.save(&()));
        Ok(None)
    }
}
