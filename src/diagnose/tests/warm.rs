//! Nothing that only warm runs showed gets into a diagnosis.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{diagnose, forgetful, smallest};
use crate::diagnose::Evidence;
use crate::problem::fake::{Sum, sum};
use crate::run::fake::{FakeRunner, Twins, prints};

fn problem() -> Sum {
    Sum::of(["3 900 4 70"])
}

#[test]
fn candidates_run_warm_and_the_smallest_is_a_cold_run() {
    let (cold, warm) = (FakeRunner::new(forgetful), FakeRunner::new(forgetful));
    let diagnosis = diagnose(&problem(), &Twins(&cold, &warm));
    assert_eq!(smallest(&diagnosis), "14");
    assert!(!diagnosis.shrunk.unwrap().smallest.run.warm);
    assert!(warm.launches().len() > cold.launches().len());
}

#[test]
fn the_passes_start_again_cold_if_warm_runs_misled_them() {
    let (cold, warm) = (FakeRunner::new(forgetful), FakeRunner::new(|_| prints(0)));
    assert_eq!(smallest(&diagnose(&problem(), &Twins(&cold, &warm))), "14");
}

#[test]
fn a_program_is_unsteady_only_if_its_cold_runs_are() {
    let turn = AtomicU64::new(0);
    let unsteady = |input: &str| prints(sum(input) + 1 + turn.fetch_add(1, Ordering::Relaxed));
    let steady = |input: &str| prints(sum(input) + 1);
    let (unsteady, steady) = (FakeRunner::new(unsteady), FakeRunner::new(steady));
    let is_unsteady = |twins| {
        let evidence = diagnose(&problem(), &twins).evidence;
        evidence.iter().any(|it| matches!(it, Evidence::Unsteady(other) if !other.run.warm))
    };
    assert!(is_unsteady(Twins(&unsteady, &steady)));
    assert!(!is_unsteady(Twins(&steady, &unsteady)));
}
