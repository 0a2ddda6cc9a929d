use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use crate::problem::{BuiltIn, Problem, built_in};

#[test]
fn every_kind_is_legal_at_its_own_size_and_at_small_ones() {
    for problem in built_in::ALL {
        let least = *problem.sizes().start() as u64;
        let sizes = (least..12).chain([33, 100]).map(Some).chain([None; 12]);
        for kind in problem.kinds().iter().filter(|kind| kind.name != super::LARGEST) {
            for (seed, size) in sizes.clone().enumerate() {
                let input = problem.generate(Some(kind.name), seed as u64, size).unwrap();
                let legal = problem.validate(input.as_bytes());
                assert!(legal.is_ok(), "{} {size:?}: {legal:?}\n{input}", kind.name);
            }
        }
    }
}

#[test]
fn every_test_is_legal_and_has_a_name_of_its_own() {
    for built_in in built_in::ALL {
        let problem: &dyn Problem = &built_in;
        let fresh = (0..2000).map(|seed| problem.fresh(seed).unwrap());
        let mut names = BTreeSet::new();
        for test in problem.suite(0).unwrap() {
            assert!(names.insert(test.name.clone()));
        }
        for test in (0..2).flat_map(|seed| problem.suite(seed).unwrap()).chain(fresh) {
            let legal = built_in.validate((test.make)().unwrap().input.as_bytes());
            assert!(legal.is_ok(), "{} {}: {legal:?}", problem.name(), test.name);
        }
    }
}

#[test]
fn a_suite_draws_on_every_pattern_and_keeps_its_large_tests_for_last() {
    for problem in built_in::ALL {
        let recipes = super::suite::recipes(problem);
        for pattern in problem.patterns() {
            assert!(recipes.iter().any(|recipe| recipe.kind == pattern.name), "{}", pattern.name);
        }
        assert!(recipes.is_sorted_by_key(|recipe| !recipe.small));
    }
}

/// A change here changes what users' seeds give: make it on purpose, and with a new version.
#[test]
fn seeds_give_the_same_bytes_on_every_machine() {
    let digest = |problem: &'static dyn BuiltIn| {
        let mut hash = Sha256::new();
        for kind in problem.kinds() {
            for (seed, size) in [(0, None), (1, Some(9)), (u64::MAX, Some(120))] {
                hash.update(problem.generate(Some(kind.name), seed, size).unwrap());
            }
        }
        for test in Problem::suite(&problem, 0).unwrap() {
            hash.update((test.make)().unwrap().input);
        }
        format!("{:.16x}", hash.finalize())
    };
    let pinned = ["9c823b7ef9442057", "4c6ce0a1d2f9d7a8", "9db8cf92b333f27b", "81bc7f39ee9e318f"];
    assert_eq!(built_in::ALL.map(digest), pinned);
}
