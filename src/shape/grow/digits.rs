//! Numbers that may have thousands of digits, though those of the samples are short.

use super::validator::Validator;
use crate::shape::format::{Document, integer};

/// Too long for any machine type, so that a format reads it as a word.
const LONG_NUMBER: &str = "9876543210123456789098765432101234567890";
/// A validator that takes this many digits has no bound, and says nothing of the statement.
const ENDLESS_DIGITS: usize = 6_000_000;
/// How many of a sample's first tokens are tried, and of its last.
const PLACES: usize = 3;

/// Copies of `sample` that each have a long number in a place where the validator bounds its digits.
pub fn with_long_numbers(sample: &Document, validator: &Validator) -> Vec<String> {
    let tokens: Vec<_> = sample.text.split_ascii_whitespace().collect();
    let is_tried = |&(at, _): &(usize, &&str)| at < PLACES || at + PLACES >= tokens.len();
    let numbers = tokens.iter().enumerate().filter(is_tried).filter(|it| integer(it.1).is_some());
    let lengthened = |(_, token): (usize, &&str)| {
        let bytes = sample.bytes_of(token);
        let with = |digits: &str| {
            [&sample.text[..bytes.start], digits, &sample.text[bytes.end..]].concat()
        };
        let is_bounded = || !validator.accepts(&with(&"1".repeat(ENDLESS_DIGITS)));
        Some(with(LONG_NUMBER)).filter(|it| validator.accepts(it) && is_bounded())
    };
    numbers.filter_map(lengthened).collect()
}
