//! What all of a program's wrong outputs have in common.

mod output;

use std::collections::{BTreeSet, HashSet};

use output::biases;
use serde::{Deserialize, Serialize};

use super::survey::{Outcome, Sample};
use crate::judge::{Attempt, Verdict};

/// With fewer wrong outputs than this, one on the other side may merely have been missed.
const LEAST_OUTPUTS: usize = 30;
/// With fewer different values in the answers, as with 0 and 1, the side follows from the answer.
const LEAST_ANSWERS: usize = 4;
/// A word that is printed for others must be the right one in this many passes, if there are so few.
const LEAST_REVERSES: usize = 15;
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
    /// Of several words, only the last is wrong.
    OnlyLast,
    /// Each wrong word is the right one in other capitals, or the same number with other zeros.
    OtherForm,
    /// It prints the right numbers, with other text around them.
    OtherText,
    /// Of several lines, the first is right.
    FirstLineRight,
    /// The first word that is wrong is a number, and on this side of the right one.
    FirstTooSmall,
    FirstTooLarge,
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
            Self::OnlyLast => "last-value",
            Self::OtherForm => "other-form",
            Self::OtherText => "other-text",
            Self::FirstLineRight => "first-line-right",
            Self::FirstTooSmall => "first-too-small",
            Self::FirstTooLarge => "first-too-large",
            Self::SameOutput => "same-output",
            Self::EitherOf(..) => "two-wrong-values",
        }
    }
}

/// A bias, and what it was seen in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Biased {
    pub bias: Bias,
    /// How many wrong outputs have it, and how many more are empty.
    pub outputs: usize,
    pub empty: usize,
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

/// An empty output has no values, so it does not count against a bias of the others.
pub fn find(samples: &[Sample], has_checker: bool) -> Option<Biased> {
    let all = wrong(samples);
    let printed: Vec<_> = all.iter().copied().filter(|it| !it.output().trim().is_empty()).collect();
    let of = |some: &[&Attempt]| {
        let (outputs, empty) = (some.len(), all.len() - some.len());
        (outputs >= LEAST_OUTPUTS).then_some(())?;
        Some(Biased { bias: shared_by(some, samples, has_checker)?, outputs, empty })
    };
    of(&all).or_else(|| (printed.len() < all.len()).then(|| of(&printed))?)
}

fn shared_by(wrong: &[&Attempt], samples: &[Sample], has_checker: bool) -> Option<Bias> {
    let answers: HashSet<_> =
        wrong.iter().flat_map(|it| it.case.expected.split_whitespace()).collect();
    let of = |it: &Attempt| biases(&it.case.expected, &it.output());
    let mut shared = of(wrong.first()?);
    wrong.iter().map(|it| of(it)).for_each(|own| shared.retain(|it| own.contains(it)));
    let first = &wrong[0].run.stdout;
    if !first.is_empty() && samples.iter().all(|it| it.attempt.run.stdout == *first) {
        shared = vec![Bias::SameOutput];
    }
    let passes = || samples.iter().filter(|it| it.outcome == Outcome::Passed).map(|it| &it.attempt);
    // Of two answers, one is printed for the other. That tells only if the reverse had its chance.
    let has_passed = |word: &str| {
        let has_it = |it: &&Attempt| it.case.expected.split_whitespace().any(|it| it == word);
        passes().filter(has_it).count() >= LEAST_REVERSES
    };
    let first_lines =
        HashSet::<_>::from_iter(wrong.iter().map(|it| it.case.expected.lines().next()));
    let is_telling = |bias: &Bias| match bias {
        // These say nothing of the values, so it does not matter how few there are.
        Bias::Nothing
        | Bias::StopsEarly
        | Bias::GoesOn
        | Bias::TooFew
        | Bias::TooMany
        | Bias::OtherForm => true,
        Bias::Instead(word) if has_passed(word) => true,
        Bias::FirstLineRight => first_lines.len() >= LEAST_ANSWERS,
        // Where several outputs are right, the first word that differs need not be wrong.
        Bias::FirstTooSmall | Bias::FirstTooLarge if has_checker => false,
        _ => answers.len() >= LEAST_ANSWERS,
    };
    shared.into_iter().find(is_telling).or_else(|| either_of_two(wrong))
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
