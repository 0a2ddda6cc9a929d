use super::*;
use crate::base::locale::Locale;
use crate::diagnose::tests::diagnose;
use crate::problem::fake::{Sum, line, numbers, sum};
use crate::run::fake::{FakeRunner, prints};

/// The condition, the bias and the nearest pass, for a program that is 1 over where it `fails`.
fn told(fails: fn(&[u64]) -> bool) -> (Vec<String>, Option<Bias>, Option<String>) {
    let mut rng = crate::base::rng::Rng::new(1);
    let suite: Vec<_> =
        (0..100).map(|_| line([0; 2].map(|_| 20 + rng.below(9) as u64)) + "\n").collect();
    let runner = FakeRunner::new(|input| prints(sum(input) + u64::from(fails(&numbers(input)))));
    let diagnosis = diagnose(&Sum { is_described: true, ..Sum::of(suite) }, &runner);
    let When { condition, bias, .. } = diagnosis.when().unwrap();
    let clauses = condition.iter().flat_map(|it| &it.clauses);
    let clauses = clauses.map(|it| it.get(Locale::English).replace(" of line 1", "")).collect();
    (clauses, bias.clone().map(|it| it.bias), diagnosis.passing().map(|it| it.input.clone()))
}

#[test]
fn the_condition_is_the_one_that_the_program_has() {
    let (clauses, bias, passing) = told(|it| it.len() == 2 && it[0] != it[1]);
    assert_eq!((clauses, bias), (vec!["value 1 ≠ value 2".to_owned()], Some(Bias::OffBy(1))));
    assert_eq!(numbers(&passing.unwrap()), [0, 0]);
    let (clauses, ..) = told(|it| it.len() == 2 && it[0] > it[1] && it[1] % 2 == 1);
    assert_eq!(clauses, ["value 1 > value 2", "value 2 is odd"]);
}

#[test]
fn a_condition_may_be_either_of_two() {
    let (mut clauses, ..) = told(|it| it.len() == 2 && (it[0] % 2 == 1 || it[1] % 2 == 1));
    clauses.sort();
    assert_eq!(clauses, ["value 1 is odd", "value 2 is odd"]);
}

#[test]
fn failures_with_nothing_in_common_get_no_condition() {
    let is_scattered =
        |it: &[u64]| it.len() == 2 && crate::base::rng::branch(it[0], it[1]).is_multiple_of(3);
    assert_eq!(told(is_scattered).0, [""; 0]);
}

#[test]
fn a_condition_that_only_the_tests_suggest_is_refuted() {
    // Among the tests, whose values are from 20 to 28, it fails just where the two are equal.
    let (clauses, ..) =
        told(|it| it.len() == 2 && (it[0] == it[1] || it[0] % 10 == 9 || it[1] < 20));
    assert_eq!(clauses, [""; 0]);
}

#[test]
fn a_far_fetched_condition_needs_more_inputs_against_it() {
    use super::survey::Sample;
    let runner = FakeRunner::new(|_| prints(0));
    let problem = Sum::of(["1 2"]);
    let judge = crate::judge::Judge::new(&problem, &runner, Default::default());
    let attempt = judge.attempt(Case::new("1 2\n".to_owned(), "3\n".to_owned())).unwrap();
    let refuters = |oddness| {
        let sample = |at| {
            let (mut remarks, fails) = (crate::shape::describe::Remarks::default(), at % 2 == 0);
            remarks.add(fails, oddness, || Text::from_fn(|_| "so".to_owned()));
            let outcome = if fails { Outcome::Failed } else { Outcome::Passed };
            Sample { attempt: attempt.clone(), outcome, remarks }
        };
        Rule::learn(&Vec::from_iter((0..40).map(sample))).unwrap().least_refuters()
    };
    assert_eq!([1, 2, 4].map(refuters), [8, 8, 24]);
}

#[test]
fn a_far_fetched_condition_does_not_stand_in_for_a_plain_one() {
    let (runner, problem) = (FakeRunner::new(|_| prints(0)), Sum::of(["1 2"]));
    let judge = crate::judge::Judge::new(&problem, &runner, Default::default());
    let attempt = judge.attempt(Case::new("1 2\n".to_owned(), "3\n".to_owned())).unwrap();
    // The first 20 fail. The plain remark holds of some of those, and the other of a few passes too.
    let is_learned = |plain: usize| {
        let sample = |at: usize| {
            let mut remarks = crate::shape::describe::Remarks::default();
            remarks.add(at < plain, 1, || Text::from_fn(|_| "small".to_owned()));
            remarks.add(at < 24, 3, || Text::from_fn(|_| "square".to_owned()));
            let outcome = if at < 20 { Outcome::Failed } else { Outcome::Passed };
            survey::Sample { attempt: attempt.clone(), outcome, remarks }
        };
        Rule::learn(&Vec::from_iter((0..60).map(sample))).is_some()
    };
    assert_eq!([10, 19].map(is_learned), [true, false]);
}

/// The bias of 40 wrong outputs, each after its answer.
fn bias_of(wrong: impl Fn(i32) -> [String; 2], has_checker: bool) -> Option<(Bias, usize, usize)> {
    let (runner, problem) = (FakeRunner::new(|_| prints(0)), Sum::of(["1 2"]));
    let judge = crate::judge::Judge::new(&problem, &runner, Default::default());
    let sample = |[answer, output]: [String; 2]| {
        let mut attempt = judge.attempt(Case::new("1 2\n".to_owned(), answer)).unwrap();
        attempt.run.stdout = output.into();
        survey::Sample { attempt, outcome: Outcome::Failed, remarks: Default::default() }
    };
    let samples = Vec::from_iter((1..=40).map(wrong).map(sample));
    bias::find(&samples, has_checker).map(|it| (it.bias, it.outputs, it.empty))
}

#[test]
fn lists_of_zeroes_and_ones_are_not_said_to_be_off_by_one() {
    let bias = |lowest: fn(u64) -> u64| {
        let bits = |at, flip| line((0..6).map(|bit| lowest(at) + ((at >> bit & 1) ^ flip)));
        bias_of(|at| [0, 1].map(|flip| bits(at as u64, flip)), false).map(|it| it.0)
    };
    assert_eq!([bias(|_| 0), bias(|at| at)], [None, Some(Bias::OffByOne)]);
}

#[test]
fn few_words_hide_no_surplus_and_two_outputs_tell_only_against_many_answers() {
    let bias = |answer: fn(i32) -> String, outputs: [&str; 2]| {
        bias_of(|at| [answer(at), outputs[at as usize % 2].into()], false).map(|it| it.0)
    };
    assert_eq!(bias(|_| "A".into(), ["A A", "A B"]), Some(Bias::GoesOn));
    let either = Bias::EitherOf("0".into(), "1".into());
    assert_eq!(bias(|at| (at * 7 - 100).to_string(), ["1", "0"]), Some(either));
    assert_eq!(bias(|at| (at % 2 * 9 - 4).to_string(), ["1", "0"]), None);
}

#[test]
fn empty_outputs_are_counted_apart_if_enough_others_are_left() {
    fn halved(at: i32, last_empty: i32) -> [String; 2] {
        [(2 * at).to_string(), if at > last_empty { at.to_string() } else { String::new() }]
    }
    assert_eq!(bias_of(|at| halved(at, 7), false), Some((Bias::NeverTooLarge, 33, 7)));
    assert_eq!(bias_of(|at| halved(at, 11), false), None);
    assert_eq!(bias_of(|at| halved(at, 40), false), Some((Bias::Nothing, 40, 0)));
}

#[test]
fn the_first_wrong_value_tells_only_where_one_output_is_right() {
    let wrong = |at| [format!("{at} {at}"), format!("0 {}", at + 5)];
    assert_eq!(bias_of(wrong, false), Some((Bias::FirstTooSmall, 40, 0)));
    assert_eq!(bias_of(wrong, true), None);
}

#[test]
fn a_first_line_that_is_always_the_same_is_not_praised() {
    let varied = |at| [format!("{at}\nA B"), format!("{at}\nC D")];
    assert_eq!(bias_of(varied, false), Some((Bias::FirstLineRight, 40, 0)));
    assert_eq!(bias_of(|at| [format!("YES\nA{at} B"), format!("YES\nC{at} D")], false), None);
}

fn pairs() -> Sum {
    Sum { is_described: true, ..Sum::of((20..60).map(|it| format!("{it} {}\n", 20 + it % 7))) }
}

#[test]
fn a_program_that_is_silent_only_at_times_gets_a_condition_and_no_advice() {
    let told = |is_silent: fn(&[u64]) -> bool| {
        let runner = FakeRunner::new(|input| match is_silent(&numbers(input)) {
            true => prints(""),
            false => prints(sum(input)),
        });
        let diagnosis = diagnose(&pairs(), &runner);
        (diagnosis.advice().map(|it| it.id()), diagnosis.when().unwrap().condition.is_some())
    };
    assert_eq!(told(|it| it.len() == 2 && it[0] % 2 == 0), (None, true));
    assert_eq!(told(|_| true), (Some("prints-nothing"), false));
}

#[test]
fn a_crash_on_a_made_up_input_is_kept_from_the_search_for_a_wrong_answers_fix() {
    let crashes = |input: &str| numbers(input).contains(&1);
    let runner = FakeRunner::new(|input| match crashes(input) {
        true => crate::run::Run { ending: crate::run::Ending::Exit(1), ..prints("") },
        false => prints(sum(input) + u64::from(input.contains("20 26"))),
    });
    let diagnosis = diagnose(&pairs(), &runner);
    let When { cases, failures, .. } = diagnosis.when().unwrap();
    assert!(*failures > 1 && runner.launches().iter().any(|it| crashes(&it.0)));
    assert!(!cases.is_empty() && !cases.iter().any(|it| crashes(&it.input)));
}
