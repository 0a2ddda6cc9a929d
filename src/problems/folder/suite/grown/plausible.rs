//! Signs that an input breaks a promise of the statement, or a custom of the judge, which the
//! validator left out.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::width::Width;
use crate::problem::Case;
use crate::problems::folder::layout::Wording;

/// What programs start a search for a minimum from, beside the constants in their text.
const INFINITIES: [u64; 4] = [i32::MAX as u64, 0x3f3f_3f3f, i64::MAX as u64, 0x3f3f_3f3f_3f3f_3f3f];
const LEAST_INFINITY: u64 = 900_000;
/// An infinity may have had a few small numbers added to it.
const MARGIN: u64 = 1000;

#[derive(Serialize, Deserialize)]
pub struct Plausible {
    /// That of the answers that are known to be sound.
    pub width: Width,
    may_be_empty: bool,
    may_be_minus_one: bool,
    infinities: Vec<u64>,
    /// By the sorts of [`odd_spaces`].
    may_have_spaces: [bool; 3],
}

impl Plausible {
    /// `constants` are the reference's.
    pub fn learn(cases: &[Case], constants: &[i64], wording: Option<&Wording>) -> Self {
        let answers: Vec<_> = cases.iter().map(|case| &*case.expected).collect();
        let spaces: Vec<_> = cases.iter().map(|case| odd_spaces(&case.input)).collect();
        let seen: BTreeSet<_> = answers.iter().flat_map(|it| numbers(it)).collect();
        let own = constants.iter().map(|it| it.unsigned_abs()).filter(|&it| it >= LEAST_INFINITY);
        let is_usual = |it: &u64| seen.iter().any(|seen| seen.unsigned_abs() == *it);
        Self {
            width: answers.iter().map(|it| Width::of(it)).max().unwrap_or_default(),
            may_be_empty: answers.iter().any(|it| it.trim().is_empty()),
            may_be_minus_one: seen.first().is_some_and(|&least| least < 0)
                || wording.is_none_or(|it| it.mentions_minus_one),
            may_have_spaces: [0, 1, 2].map(|sort| spaces.iter().any(|it| it[sort])),
            infinities: own.chain(INFINITIES).filter(|it| !is_usual(it)).collect(),
        }
    }

    /// Allows answers as wide as this sound one.
    pub fn widen(&mut self, answer: &str) {
        self.width = self.width.max(Width::of(answer));
    }

    pub fn takes(&self, input: &str, answer: &str) -> bool {
        let is_near = |number: i64, other: u64| number.unsigned_abs().abs_diff(other) <= MARGIN;
        let is_unsolved = |number: i64| {
            let is_given = || numbers(input).any(|it| is_near(it, number.unsigned_abs()));
            number == -1 && !self.may_be_minus_one && numbers(input).all(|it| it >= 0)
                || self.infinities.iter().any(|&it| is_near(number, it)) && !is_given()
        };
        (self.may_be_empty || !answer.trim().is_empty())
            && Width::of(answer) <= self.width.max(Width::of(input))
            && !numbers(answer).any(is_unsolved)
            && odd_spaces(input).into_iter().zip(self.may_have_spaces).all(|(has, may)| may || !has)
    }
}

/// Whether it has a blank line, a space at an end of a line, and two spaces together.
fn odd_spaces(input: &str) -> [bool; 3] {
    let has = |is_odd: fn(&str) -> bool| input.lines().any(is_odd);
    [has(|it| it.trim().is_empty()), has(|it| it.trim() != it), input.contains("  ")]
}

fn numbers(text: &str) -> impl Iterator<Item = i64> {
    text.split_ascii_whitespace().filter_map(|token| token.parse().ok())
}

#[test]
fn an_answer_that_was_never_set_is_not_taken() {
    let cases = [Case::new(" 1\n".to_owned(), "3\n".to_owned())];
    let silent = Wording::default();
    let plausible = Plausible::learn(&cases, &[2, 987_654_321], Some(&silent));
    for unset in ["", "-1", "987654323", "-2147483648", "5000000000"] {
        assert!(!plausible.takes("1 2", unset), "{unset}");
    }
    assert!(plausible.takes("1 2", "0") && plausible.takes("2147483647", "2147483646"));
    assert!(Plausible::learn(&cases, &[], None).takes("1 2", "-1"));
    assert_eq!(["2 \n", "2\n \n", "1  2"].map(|it| plausible.takes(it, "3")), [true, false, false]);
}
