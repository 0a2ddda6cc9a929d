//! What all of a program's wrong outputs have in common.

use serde::{Deserialize, Serialize};

use super::survey::{Outcome, Sample};
use crate::judge::{Attempt, Verdict};

/// With fewer wrong outputs than this, one on the other side may merely have been missed.
const LEAST_OUTPUTS: usize = 30;
/// With fewer different answers, as with 0 and 1, the side follows from the answer.
const LEAST_ANSWERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bias {
    /// Each wrong number is this much more than the right one.
    OffBy(i64),
    NeverTooLarge,
    NeverTooSmall,
    /// It prints the right words in another order.
    Reordered,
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
}

impl Bias {
    /// Its name for programs.
    pub fn id(self) -> &'static str {
        match self {
            Self::OffBy(_) => "off-by-constant",
            Self::NeverTooLarge => "never-too-large",
            Self::NeverTooSmall => "never-too-small",
            Self::Reordered => "reordered",
            Self::StopsEarly => "stops-early",
            Self::GoesOn => "goes-on",
            Self::TooFew => "too-few-values",
            Self::TooMany => "too-many-values",
            Self::OnlyValue(_) => "one-value",
            Self::OtherForm => "other-form",
            Self::SameOutput => "same-output",
        }
    }
}

/// With it comes the number of wrong outputs.
pub fn find(samples: &[Sample]) -> Option<(Bias, usize)> {
    let is_wrong =
        |it: &&Sample| it.outcome == Outcome::Failed && it.attempt.verdict == Verdict::WrongAnswer;
    let wrong: Vec<_> = samples.iter().filter(is_wrong).map(|it| &it.attempt).collect();
    let answers: std::collections::HashSet<_> = wrong.iter().map(|it| &it.case.expected).collect();
    let of = |it: &Attempt| biases(&it.case.expected, &it.output());
    let mut shared = of(wrong.first()?);
    wrong.iter().map(|it| of(it)).for_each(|own| shared.retain(|it| own.contains(it)));
    let first = &wrong[0].run.stdout;
    if !first.is_empty() && samples.iter().all(|it| it.attempt.run.stdout == *first) {
        shared = vec![Bias::SameOutput];
    }
    let is_enough = wrong.len() >= LEAST_OUTPUTS && answers.len() >= LEAST_ANSWERS;
    Some((*shared.first().filter(|_| is_enough)?, wrong.len()))
}

/// Those that one output has, the most telling first.
fn biases(answer: &str, output: &str) -> Vec<Bias> {
    let [mut right, mut printed] = [answer, output].map(|it| Vec::from_iter(it.split_whitespace()));
    let mut found = Vec::new();
    if right.len() != printed.len() {
        found.extend(
            (!printed.is_empty() && right.starts_with(&printed)).then_some(Bias::StopsEarly),
        );
        found.extend(printed.starts_with(&right).then_some(Bias::GoesOn));
        let is_short = printed.len() < right.len();
        found.extend((!printed.is_empty()).then_some(if is_short {
            Bias::TooFew
        } else {
            Bias::TooMany
        }));
        return found;
    }
    let wrong: Vec<_> = (0..right.len()).filter(|&at| right[at] != printed[at]).collect();
    let is_alike = |&at: &usize| is_other_form(right[at], printed[at]);
    found.extend((!wrong.is_empty() && wrong.iter().all(is_alike)).then_some(Bias::OtherForm));
    if let ([at], 2..) = (&wrong[..], right.len()) {
        found.push(Bias::OnlyValue(at + 1));
    }
    let error =
        |&at: &usize| printed[at].parse::<i128>().ok()?.checked_sub(right[at].parse().ok()?);
    let errors: Option<Vec<_>> = wrong.iter().map(error).collect();
    if let Some(errors @ [first, ..]) = errors.as_deref() {
        let is_same = errors.iter().all(|it| it == first);
        found.extend(i64::try_from(*first).ok().filter(|_| is_same).map(Bias::OffBy));
        found.extend(errors.iter().all(|&it| it < 0).then_some(Bias::NeverTooLarge));
        found.extend(errors.iter().all(|&it| it > 0).then_some(Bias::NeverTooSmall));
    }
    right.sort_unstable();
    printed.sort_unstable();
    found.extend((right == printed).then_some(Bias::Reordered));
    found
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
    assert_eq!(biases("5 7 9", "4 7 8"), [Bias::OffBy(-1), Bias::NeverTooLarge]);
    assert_eq!(biases("5 7", "6 9"), [Bias::NeverTooSmall]);
    assert_eq!(biases("5 7", "7 5"), [Bias::Reordered]);
    assert_eq!(biases("5 7", "5"), [Bias::StopsEarly, Bias::TooFew]);
    assert_eq!(biases("5", "5 7"), [Bias::GoesOn, Bias::TooMany]);
    assert_eq!([biases("5 7", "7"), biases("5", "7 5")], [[Bias::TooFew], [Bias::TooMany]]);
    assert_eq!(biases("A B C", "A D C"), [Bias::OnlyValue(2)]);
    assert_eq!(biases("0.0 1.50 Yes", "0 1.5 YES"), [Bias::OtherForm]);
    assert_eq!(biases("10.0", "1"), []);
    assert_eq!([biases("5 NO", "6 YES"), biases("5 7", "")], [[], []]);
}
