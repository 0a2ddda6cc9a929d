//! The inputs that a search may aim at one solution.

use std::sync::atomic::AtomicBool;
use std::sync::{OnceLock, PoisonError};

use super::answers::Answers;
use super::large::Growing;
use super::set::{GrownSet, grown_case};
use crate::base::rng::Rng;
use crate::problem::{Case, Facts, Oracle, Origin, Test, Variants};
use crate::problems::folder::oracle::{Interruptions, Vetting};
use crate::problems::folder::suite::Suite;
use crate::shape::grow::{AIMED, Recipe, Reply};

pub struct GrownVariants<'a> {
    pub suite: &'a Suite,
    pub set: &'a GrownSet,
    pub interruptions: &'a Interruptions,
    /// The references are gathered for the first suspect.
    pub vetting: OnceLock<Option<Vetting<'a>>>,
}

impl<'a> GrownVariants<'a> {
    fn vetting(&self) -> Option<&Vetting<'a>> {
        let gather = || Vetting::gather(&self.suite.oracle, self.interruptions, None).ok();
        self.vetting.get_or_init(gather).as_ref()
    }
}

impl<'a> Variants<'a> for GrownVariants<'a> {
    fn seeds(&self) -> Vec<String> {
        let spare = self.set.spare.iter().map(|case| &case.input);
        self.set.small.iter().map(|test| &test.input).chain(spare).cloned().collect()
    }

    fn spare(&self) -> Vec<Case> {
        self.set.spare.iter().map(|it| grown_case(&it.input, &it.expected, Origin::Fresh)).collect()
    }

    fn case(&self, input: String) -> Option<Case> {
        let keeps_facts = match &self.set.grower {
            Ok(grower) => grower.inspect(&input)?.keeps_facts,
            Err(_) => true,
        };
        (keeps_facts && self.suite.reply(&input) == Reply::Legal).then_some(())?;
        let facts = Facts { is_grown: true, ..Facts::of(Origin::Shrunk) };
        let case = self.suite.oracle.case(input, facts).ok()?;
        self.set.plausible.takes(&case.input, &case.expected).then_some(case)
    }

    fn medium(&self) -> &'a [(Recipe, String)] {
        &self.set.medium
    }

    fn nearby(&self, recipe: &Recipe, rng: &mut Rng) -> Option<(Recipe, String)> {
        let grower = self.set.grower.as_ref().ok()?;
        let recipe = grower.nearby(recipe, rng);
        grower.medium(&recipe, &|input| self.suite.reply(input)).map(|input| (recipe, input))
    }

    fn longer(&self, recipe: &Recipe) -> Option<String> {
        self.set.grower.as_ref().ok()?.longer(recipe, &|input| self.suite.reply(input))
    }

    fn small_test(&self, input: &str) -> Option<Test<'a>> {
        let expected = self.vetting()?.answer(input).ok()?;
        Some(test(grown_case(input, &expected, Origin::Fresh), None))
    }

    fn large_test(&self, recipe: &Recipe) -> Option<Test<'a>> {
        let Self { suite, set, .. } = self;
        let answers = &Answers {
            vetting: self.vetting()?,
            // Its answer may be no wider than those of the tests that every solution gets.
            usual_width: set.plausible.width,
            overflowed: AtomicBool::new(true),
        };
        let validate = &|input: &str| suite.reply(input);
        let growing = Growing { grower: set.grower.as_ref().ok()?, validate, answers };
        let size =
            set.large.iter().map(|it| it.making.size).min_by_key(|it| (it.step, it.narrow))?;
        let made =
            growing.test(recipe, size).filter(|it| set.plausible.takes(&it.input, &it.expected))?;
        *suite.aimed.lock().unwrap_or_else(PoisonError::into_inner) = Some(made.making);
        Some(test(grown_case(&made.input, &made.expected, Origin::Fresh), Some(AIMED)))
    }

    fn has_left_some_untried(&self) -> bool {
        self.interruptions.was_cut_short() || self.vetting.get().is_some_and(Option::is_none)
    }
}

fn test(case: Case, kind: Option<&'static str>) -> Test<'static> {
    let make = Box::new(move || Ok(case.clone()));
    Test { name: AIMED.to_owned(), kind, small: kind.is_none(), make }
}
