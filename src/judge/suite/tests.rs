use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::base::cancel::Cancel;
use crate::base::event::Event;
use crate::judge::{self, Judge, Judgement, Plan, Solution, Verdict};
use crate::problem::fake::{Sum, line, sum};
use crate::run::fake::{FakeRunner, Twins, prints};
use crate::run::{Ending, Run, Runner};

fn judged(problem: &Sum, runner: &dyn Runner, plan: &Plan) -> Judgement {
    let judge = Judge::new(problem, runner, plan.overrides);
    judge::test(judge, &Solution::fake(), plan, || None, &Cancel::default(), &|_| {}).unwrap()
}

fn limits_ms(launches: Vec<(String, Duration)>) -> Vec<u128> {
    launches.iter().map(|(_, limit)| limit.as_millis()).collect()
}

#[test]
fn the_first_failure_in_order_decides_and_later_tests_do_not_count() {
    let runner = FakeRunner::new(|input| match sum(input) {
        140 => prints(0),
        141.. => Run { ending: Ending::Exit(1), peak_kib: 999, ..prints("") },
        right => prints(right),
    });
    let judgement = judged(&Sum::of(101..200), &runner, &Plan::default());
    assert_eq!((judgement.verdict, judgement.tally.tests), (Verdict::WrongAnswer, 40));
    assert_eq!((&*judgement.failed.unwrap().test, judgement.tally.peak_kib), ("40", 1));
}

#[test]
fn a_small_test_that_outlasts_the_short_limit_runs_again_under_the_full_limit() {
    let runner = FakeRunner::new(|input| prints(sum(input)).after_ms(300));
    let judgement = judged(&Sum::of([1]), &runner, &Plan::default());
    assert_eq!((judgement.verdict, judgement.tally.cpu.as_millis()), (Verdict::Accepted, 300));
    assert_eq!(limits_ms(runner.launches()), [100, 1000]);
}

#[test]
fn a_large_test_runs_again_only_if_it_ends_just_over_the_limit() {
    for (needed, verdict, limits) in [
        (900, Verdict::Accepted, vec![1200]),
        (1100, Verdict::TimeLimit, vec![1200, 1000]),
        (5000, Verdict::TimeLimit, vec![1200]),
    ] {
        let runner = FakeRunner::new(|input| prints(sum(input)).after_ms(needed));
        assert_eq!(judged(&Sum::of([line([1; 50])]), &runner, &Plan::default()).verdict, verdict);
        assert_eq!(limits_ms(runner.launches()), limits);
    }
}

#[test]
fn large_tests_share_the_machine_only_while_they_are_well_within_the_limit() {
    let problem = Sum::of((1..=2).map(|value| line([value; 50])));
    for (needed, verdict, limits) in [
        ([100, 100], Verdict::Accepted, vec![1200, 700]),
        ([800, 100], Verdict::Accepted, vec![1200, 1200]),
        ([100, 900], Verdict::Accepted, vec![1200, 700, 1200]),
        ([100, 5000], Verdict::TimeLimit, vec![1200, 700, 1200]),
    ] {
        let needed = |input: &str| needed[usize::from(sum(input) > 50)];
        let runner = FakeRunner::new(|input| prints(sum(input)).after_ms(needed(input)));
        assert_eq!(judged(&problem, &runner, &Plan::default()).verdict, verdict);
        assert_eq!(limits_ms(runner.launches()), limits);
    }
}

#[test]
fn a_large_test_that_is_killed_beside_others_is_judged_alone() {
    let was_killed = AtomicBool::new(false);
    let runner = FakeRunner::new(|input| match sum(input) {
        100 if !was_killed.swap(true, Relaxed) => Run { ending: Ending::Signal(9), ..prints("") },
        right => prints(right),
    });
    let problem = Sum::of((1..=2).map(|value| line([value; 50])));
    assert_eq!(judged(&problem, &runner, &Plan::default()).verdict, Verdict::Accepted);
    assert_eq!(limits_ms(runner.launches()), [1200, 700, 1200]);
}

#[test]
fn the_search_follows_the_suite_and_says_so() {
    let runner = FakeRunner::new(|input| prints(sum(input).min(190)));
    let plan = Plan { search: Some(Duration::MAX), ..Plan::default() };
    let (problem, events) = (Sum::of([1, 2]), std::sync::Mutex::new(Vec::new()));
    let judge = Judge::new(&problem, &runner, plan.overrides);
    let hear = |event| events.lock().unwrap().push(event);
    let judgement =
        judge::test(judge, &Solution::fake(), &plan, || None, &Cancel::default(), &hear);
    assert_eq!(judgement.unwrap().failed.unwrap().test, "fresh");
    let events = events.into_inner().unwrap();
    assert_eq!(events[0], Event::Testing { passed: 0, total: 2 });
    assert!(matches!(events.last(), Some(Event::Searching { passed: 2.. })), "{events:?}");
}

#[test]
fn the_test_that_failed_last_comes_first_and_only_once_even_if_it_is_a_grown_one() {
    let problem = Sum { grown: vec!["4".into(), "5".into()], ..Sum::of(1..=3) };
    for (name, wrong_on, is_grown) in [("3", 3, false), ("grown 5", 5, true)] {
        let plan = Plan { first: Some(name.into()), ..Plan::default() };
        let wrong = FakeRunner::new(|input| prints(sum(input) % wrong_on));
        let Judgement { failed, tally, .. } = judged(&problem, &wrong, &plan);
        let failed = failed.unwrap();
        assert_eq!((&*failed.test, failed.is_grown(), tally.tests), (name, is_grown, 1));
        let right = FakeRunner::new(|input| prints(sum(input)));
        assert_eq!(judged(&problem, &right, &plan).tally.tests, 5);
    }
}

/// The first test is large, so it has passed before any other starts.
fn many() -> Sum {
    Sum::of([line([1; 50])].into_iter().chain((2..900).map(|number| number.to_string())))
}

#[test]
fn a_test_that_fails_only_warm_passes_and_the_rest_run_cold() {
    let cold = FakeRunner::new(|input| prints(sum(input)));
    let warm = FakeRunner::new(|_| prints(0));
    let judgement = judged(&many(), &Twins(&cold, &warm), &Plan::default());
    assert_eq!((judgement.verdict, cold.launches().len()), (Verdict::Accepted, 899));
    assert!(
        (1..=std::thread::available_parallelism().unwrap().get()).contains(&warm.launches().len())
    );
}

#[test]
fn the_failure_and_the_figures_are_those_of_cold_runs() {
    let cold = FakeRunner::new(|input| match sum(input) {
        600 => prints(600).after_ms(90),
        700 => Run { peak_kib: 77, ..prints(700) },
        800 => prints("cold"),
        right => prints(right).after_ms(30),
    });
    let warm = FakeRunner::new(|input| match sum(input) {
        600 => prints(600).after_ms(60),
        700 => Run { peak_kib: 99, ..prints(700) },
        800 => prints("warm"),
        right => prints(right),
    });
    let Judgement { tally, failed, .. } = judged(&many(), &Twins(&cold, &warm), &Plan::default());
    assert_eq!((tally.tests, tally.cpu.as_millis(), tally.peak_kib), (800, 90, 77));
    assert_eq!(failed.unwrap().attempt.run.stdout, b"cold\n");
    assert!(warm.launches().len() > cold.launches().len());
}

#[test]
fn a_pass_with_little_to_spare_is_marked_only_under_the_judges_own_limit() {
    let is_near = |milliseconds, is_on_the_judge, time| {
        let runner = FakeRunner::new(|input| prints(sum(input)).after_ms(milliseconds));
        let plan =
            Plan { overrides: judge::Overrides { time, ..Default::default() }, ..Plan::default() };
        judged(&Sum { is_on_the_judge, ..Sum::of([1]) }, &runner, &plan).is_near_limit
    };
    assert_eq!([490, 510, 1300].map(|it| is_near(it, true, None)), [false, true, false]);
    assert!(!is_near(510, false, None) && !is_near(510, true, Some(Duration::from_secs(1))));
}
