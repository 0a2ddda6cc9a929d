//! What all of a program's wrong outputs have in common.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::survey::{Outcome, Sample};
use crate::judge::{Attempt, Verdict};

/// With fewer wrong outputs than this, one on the other side may merely have been missed.
const LEAST_OUTPUTS: usize = 30;
/// With fewer different values in the answers, as with 0 and 1, the side follows from the answer.
const LEAST_ANSWERS: usize = 4;
/// A word that is printed for others must be the right one in this many passes, if there are so few.
const LEAST_REVERSES: usize = 15;
/// A `float` has about seven digits, and a `double` about sixteen.
const FLOAT_ERROR: f64 = 1e-5;
const DOUBLE_ERROR: f64 = 1e-15;
/// A longer word is not quoted.
const LONGEST_WORD: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bias {
    /// Each wrong number is this much more than the right one.
    OffBy(i64),
    /// Each wrong word is this one, such as `-1`.
    Instead(String),
    /// Each wrong number has decimals or is huge, and only its last digits are wrong.
    LastDigits,
    NeverTooLarge,
    NeverTooSmall,
    /// Each wrong number is one more or one less than the right one.
    OffByOne,
    /// It prints the right words in another order.
    Reordered,
    /// It prints nothing where it is wrong.
    Nothing,
    /// It prints the start of the answer, or the answer and more.
    StopsEarly,
    GoesOn,
    /// It prints fewer words than the answer has, or more.
    TooFew,
    TooMany,
    /// Of several words, only this one is wrong, counted from 1.
    OnlyValue(usize),
    /// Each wrong word is the right one in other capitals, or the same number with other decimals.
    OtherForm,
    /// It prints the same on every input, those that it passes included.
    SameOutput,
    /// Each wrong output is one of these two words, though the answers are many.
    EitherOf(String, String),
}

impl Bias {
    /// Its name for programs.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OffBy(_) => "off-by-constant",
            Self::Instead(_) => "same-wrong-value",
            Self::LastDigits => "last-digits",
            Self::OffByOne => "off-by-one",
            Self::NeverTooLarge => "never-too-large",
            Self::NeverTooSmall => "never-too-small",
            Self::Reordered => "reordered",
            Self::Nothing => "no-output",
            Self::StopsEarly => "stops-early",
            Self::GoesOn => "goes-on",
            Self::TooFew => "too-few-values",
            Self::TooMany => "too-many-values",
            Self::OnlyValue(_) => "one-value",
            Self::OtherForm => "other-form",
            Self::SameOutput => "same-output",
            Self::EitherOf(..) => "two-wrong-values",
        }
    }
}

fn wrong(samples: &[Sample]) -> Vec<&Attempt> {
    let is_wrong =
        |it: &&Sample| it.outcome == Outcome::Failed && it.attempt.verdict == Verdict::WrongAnswer;
    samples.iter().filter(is_wrong).map(|it| &it.attempt).collect()
}

/// How many more wrong outputs it takes to tell a bias, if there are any.
pub fn missing(samples: &[Sample]) -> usize {
    Some(wrong(samples).len()).filter(|&it| it > 0).map_or(0, |it| LEAST_OUTPUTS.saturating_sub(it))
}

/// With it comes the number of wrong outputs.
pub fn find(samples: &[Sample]) -> Option<(Bias, usize)> {
    let wrong = wrong(samples);
    let answers: HashSet<_> =
        wrong.iter().flat_map(|it| it.case.expected.split_whitespace()).collect();
    let of = |it: &Attempt| biases(&it.case.expected, &it.output());
    let mut shared = of(wrong.first()?);
    wrong.iter().map(|it| of(it)).for_each(|own| shared.retain(|it| own.contains(it)));
    let first = &wrong[0].run.stdout;
    if !first.is_empty() && samples.iter().all(|it| it.attempt.run.stdout == *first) {
        shared = vec![Bias::SameOutput];
    }
    // Of two answers, one is printed for the other. That tells only if the reverse had its chance.
    let has_passed = |word: &str| {
        let passes = samples.iter().filter(|it| it.outcome == Outcome::Passed);
        let has_it =
            |it: &&Sample| it.attempt.case.expected.split_whitespace().any(|it| it == word);
        passes.filter(has_it).count() >= LEAST_REVERSES
    };
    let is_telling = |bias: &Bias| match bias {
        // These say nothing of the values, so it does not matter how few there are.
        Bias::Nothing
        | Bias::StopsEarly
        | Bias::GoesOn
        | Bias::TooFew
        | Bias::TooMany
        | Bias::OtherForm => true,
        Bias::Instead(word) if has_passed(word) => true,
        _ => answers.len() >= LEAST_ANSWERS,
    };
    let bias = shared.into_iter().find(is_telling).or_else(|| either_of_two(&wrong))?;
    (wrong.len() >= LEAST_OUTPUTS).then_some((bias, wrong.len()))
}

fn either_of_two(wrong: &[&Attempt]) -> Option<Bias> {
    let outputs = BTreeSet::from_iter(wrong.iter().map(|it| it.output().trim().to_owned()));
    let answers = BTreeSet::from_iter(wrong.iter().map(|it| it.case.expected.trim()));
    let is_word =
        |it: &String| (1..=LONGEST_WORD).contains(&it.len()) && !it.contains(char::is_whitespace);
    let [one, other] = Vec::from_iter(outputs).try_into().ok()?;
    (answers.len() >= 2 * LEAST_ANSWERS && is_word(&one) && is_word(&other))
        .then_some(Bias::EitherOf(one, other))
}

/// Those that one output has, the most telling first.
fn biases(answer: &str, output: &str) -> Vec<Bias> {
    let [mut right, mut printed] = [answer, output].map(|it| Vec::from_iter(it.split_whitespace()));
    if printed.is_empty() {
        return vec![Bias::Nothing];
    }
    let mut found = Vec::new();
    if right.len() != printed.len() {
        found.extend(right.starts_with(&printed).then_some(Bias::StopsEarly));
        found.extend(printed.starts_with(&right).then_some(Bias::GoesOn));
        found.push(if printed.len() < right.len() { Bias::TooFew } else { Bias::TooMany });
        return found;
    }
    let wrong: Vec<_> = (0..right.len()).filter(|&at| right[at] != printed[at]).collect();
    let is_alike = |&at: &usize| is_other_form(right[at], printed[at]);
    found.extend((!wrong.is_empty() && wrong.iter().all(is_alike)).then_some(Bias::OtherForm));
    if let ([at], 2..) = (&wrong[..], right.len()) {
        found.push(Bias::OnlyValue(at + 1));
    }
    let pairs: Vec<_> = wrong.iter().map(|&at| (right[at], printed[at])).collect();
    found.extend(of_wrong_words(&pairs));
    right.sort_unstable();
    printed.sort_unstable();
    found.extend((right == printed).then_some(Bias::Reordered));
    found
}

/// Each pair is a right word and what was printed in its place.
fn of_wrong_words(pairs: &[(&str, &str)]) -> Vec<Bias> {
    let Some(&(_, first)) = pairs.first() else { return Vec::new() };
    let whole = |(right, printed): &(&str, &str)| {
        printed.parse::<i128>().ok()?.checked_sub(right.parse().ok()?)
    };
    let real = |word: &str| word.parse::<f64>().ok().filter(|it| it.is_finite());
    let error = |pair: &(&str, &str)| {
        whole(pair).map(|it| it as f64).or_else(|| Some(real(pair.1)? - real(pair.0)?))
    };
    let is_near = |&(right, _): &(&str, &str), error: f64| {
        let size = real(right).unwrap_or(0.0).abs();
        let last_digit = |decimals: &str| 0.1_f64.powi(decimals.len() as i32);
        error.abs()
            <= right.split_once('.').map_or(size * DOUBLE_ERROR, |(_, decimals)| {
                (size * FLOAT_ERROR).max(1.5 * last_digit(decimals))
            })
    };
    let all = |holds: &dyn Fn(&(&str, &str), f64) -> bool| {
        pairs.iter().all(|pair| error(pair).is_some_and(|error| holds(pair, error)))
    };
    let step = whole(&pairs[0]).filter(|&step| pairs.iter().all(|it| whole(it) == Some(step)));
    let is_one_word = first.len() <= LONGEST_WORD && pairs.iter().all(|it| it.1 == first);
    let found = [
        step.and_then(|it| it.try_into().ok()).filter(|&it| it != 0).map(Bias::OffBy),
        is_one_word.then(|| Bias::Instead(first.to_owned())),
        all(&is_near).then_some(Bias::LastDigits),
        all(&|_, error| error < 0.0).then_some(Bias::NeverTooLarge),
        all(&|_, error| error > 0.0).then_some(Bias::NeverTooSmall),
        pairs.iter().all(|it| matches!(whole(it), Some(-1 | 1))).then_some(Bias::OffByOne),
    ];
    found.into_iter().flatten().collect()
}

fn is_other_form(right: &str, printed: &str) -> bool {
    let shortest = |word: &str| match word.contains('.') {
        true => word.trim_end_matches('0').trim_end_matches('.').to_lowercase(),
        false => word.to_lowercase(),
    };
    shortest(right) == shortest(printed)
}

#[test]
fn an_output_has_each_bias_that_all_its_wrong_words_share() {
    assert_eq!(biases("5 7 9", "4 7 8"), [Bias::OffBy(-1), Bias::NeverTooLarge, Bias::OffByOne]);
    assert_eq!(biases("5 7", "4 8"), [Bias::OffByOne]);
    assert_eq!(biases("5 7", "NO NO"), [Bias::Instead("NO".into())]);
    assert_eq!(biases("0.25 9000000.5", "0.24 9000003.0"), [Bias::LastDigits]);
    assert_eq!(biases("0.25 7.5", "0.27 8"), [Bias::NeverTooSmall]);
    assert_eq!(biases("5 7", "6 9"), [Bias::NeverTooSmall]);
    assert_eq!(biases("5 7", "7 5"), [Bias::Reordered]);
    assert_eq!(biases("5 7", "5"), [Bias::StopsEarly, Bias::TooFew]);
    assert_eq!(biases("5", "5 7"), [Bias::GoesOn, Bias::TooMany]);
    assert_eq!([biases("5 7", "7"), biases("5", "7 5")], [[Bias::TooFew], [Bias::TooMany]]);
    assert_eq!(biases("A B C", "A D C"), [Bias::OnlyValue(2), Bias::Instead("D".into())]);
    assert_eq!(biases("0.0 1.50 Yes", "0 1.5 YES"), [Bias::OtherForm]);
    assert!(!biases("10.0", "1").contains(&Bias::OtherForm));
    assert_eq!(biases("5 NO", "6 YES"), []);
    assert_eq!(biases("5 7", ""), [Bias::Nothing]);
}
