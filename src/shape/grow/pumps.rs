//! Longer words with the structure of a sample's, such as balanced brackets or an expression.
//!
//! Such a word stays legal when one part of it is repeated, or two parts equally often: `A+B` gives
//! `A+A+A+B`, and `(A)` gives `(((A)))`. The validator tells which parts those are.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::style::Fill;
use super::validator::Validator;
use crate::shape::format::{FieldId, Format, Occurrence, Parsed, Term};

/// Parts are looked for in this many words, of at most this many letters.
const WORDS: usize = 4;
const MOST_LETTERS: usize = 14;
const LONGEST_PART: usize = 4;
/// The most pumps of each sort that the validator is asked about.
const TRIES: usize = 40;
/// A part that may stand this often is taken to be free to repeat.
const TRIAL_TIMES: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pumps {
    /// With two parts that repeat, and with one.
    pub nesting: Option<Pump>,
    pub repeat: Option<Pump>,
}

/// A word, and the two parts of it that repeat. The second may be empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pump {
    word: Vec<char>,
    parts: [Range<usize>; 2],
}

impl Pumps {
    pub fn learn(format: &Format, parsed: &Parsed, field: FieldId, validator: &Validator) -> Self {
        let Some(length) = format.fields[field].word_length() else { return Self::default() };
        if format.parts.iter().any(|part| format.board(part).is_some_and(|it| it.0 == field)) {
            return Self::default();
        }
        let accepts = |seen: &Occurrence, word: &str| {
            let input = seen.replaced(word);
            match length.term {
                Term::Free(_) => validator.accepts(&input),
                _ => validator.accepts(&restated(&input, seen.token, word)),
            }
        };
        let words = richest(&parsed.occurrences[field]);
        let find = |parts: fn(&[char]) -> Vec<[Range<usize>; 2]>| {
            let pumps = words.iter().flat_map(|&seen| {
                let word: Vec<_> = seen.token.chars().collect();
                let pump = |parts| (seen, Pump { word: word.clone(), parts });
                parts(&word).into_iter().take(TRIES / WORDS).map(pump).collect::<Vec<_>>()
            });
            let is_legal = |(seen, pump): &(&Occurrence, Pump)| {
                accepts(seen, &pump.times(TRIAL_TIMES).into_iter().collect::<String>())
            };
            pumps.into_iter().find(is_legal).map(|(_, pump)| pump)
        };
        Self { nesting: find(bracket_pairs), repeat: find(stretches) }
    }

    pub fn of(&self, fill: Fill) -> Option<&Pump> {
        match fill {
            Fill::Nested => self.nesting.as_ref(),
            Fill::Repeated => self.repeat.as_ref(),
            _ => None,
        }
    }

    /// The longest word of at most `length` letters that `fill` makes, if it makes any.
    pub fn word(&self, fill: Fill, length: usize) -> Option<Vec<i64>> {
        let pump = self.of(fill)?;
        let step: usize = pump.parts.iter().map(Range::len).sum();
        let times = (length + step).checked_sub(pump.word.len())? / step;
        Some(pump.times(times).into_iter().map(|letter| u32::from(letter).into()).collect())
    }
}

impl Pump {
    fn times(&self, times: usize) -> Vec<char> {
        let (word, [first, second]) = (&self.word, self.parts.clone());
        let (before, between) = (&word[..first.start], &word[first.end..second.start]);
        let after = &word[second.end..];
        [before, &word[first].repeat(times), between, &word[second].repeat(times), after].concat()
    }
}

/// The short words with the most different letters, which show the most structure.
fn richest<'a>(all: &'a [Occurrence<'a>]) -> Vec<&'a Occurrence<'a>> {
    let mut words: Vec<_> = all.iter().filter(|it| it.token.len() <= MOST_LETTERS).collect();
    let letters = |word: &str| word.chars().collect::<std::collections::BTreeSet<_>>().len();
    words.sort_by_cached_key(|it| (std::cmp::Reverse(letters(it.token)), it.token.len(), it.token));
    words.dedup_by_key(|it| it.token);
    words.truncate(WORDS);
    words
}

fn bracket_pairs(word: &[char]) -> Vec<[Range<usize>; 2]> {
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (at, letter) in word.iter().enumerate() {
        match letter {
            '(' | '[' | '{' => open.push(at),
            ')' | ']' | '}' => pairs.extend(open.pop().map(|from| [from..from + 1, at..at + 1])),
            _ => {}
        }
    }
    pairs
}

/// The whole word, and then the parts that begin it, end it or lie within, longest first.
fn stretches(word: &[char]) -> Vec<[Range<usize>; 2]> {
    let lengths = (1..=LONGEST_PART).rev().filter(|&length| length < word.len());
    let at = |start: usize| lengths.clone().map(move |length| start..start + length);
    let ends = lengths.clone().map(|length| word.len() - length..word.len());
    let parts = std::iter::once(0..word.len()).chain(at(0)).chain(ends).chain(at(1));
    parts.filter(|part| !part.is_empty()).map(|part| [part.clone(), part.end..part.end]).collect()
}

/// `input`, in which the first number that gave the length of `old` gives that of `new`.
fn restated(input: &str, old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|word| word.chars().count().to_string());
    let mut pieces: Vec<_> = input.split_inclusive([' ', '\n']).map(str::to_owned).collect();
    if let Some(piece) = pieces.iter_mut().find(|piece| piece.trim_end() == old) {
        *piece = piece.replace(&old, &new);
    }
    pieces.concat()
}
