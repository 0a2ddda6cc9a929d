//! What is true of one field's values in every sample, beyond their range.
//!
//! A validator may leave out a promise of the statement, so a fact with strong evidence is always
//! kept. One that could be chance is kept only when the validator refuses inputs without it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::borrowed::Borrowed;
use super::domain::Domain;
use super::pumps::Pumps;
use crate::shape::format::{FieldId, Format, Notation, Occurrence, Parsed};

/// Evidence is strong when random values would have broken the fact this many times.
const STRONG_EVIDENCE: f64 = 5.0;
/// More different numbers than this are a range rather than an alphabet.
const MOST_SYMBOLS: usize = 16;
/// An alphabet is complete when each symbol is seen this often on average.
const OCCURRENCES_PER_SYMBOL: usize = 8;
/// If more values than this occur in every sequence, that is chance.
const MOST_MARKS: usize = 4;
/// Of values in a wide range, nothing is concluded from fewer sequences than this.
const LEAST_SEQUENCES: usize = 5;
/// How many of the samples' values are kept, to be repeated in larger inputs.
const EXCERPT_LENGTH: usize = 240;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum Evidence {
    #[default]
    Refuted,
    Weak,
    Strong,
}

impl Evidence {
    /// For a fact that random values would be expected to break `odds` times in the samples.
    pub fn new(holds: bool, odds: f64) -> Self {
        match holds {
            false => Self::Refuted,
            true if odds < STRONG_EVIDENCE => Self::Weak,
            true => Self::Strong,
        }
    }

    /// That no sequence has a repeat, when each item is one of `choices`.
    pub fn of_distinct<T: Ord>(sequences: &[Vec<T>], choices: f64) -> Self {
        let is_distinct =
            |items: &Vec<T>| items.iter().collect::<BTreeSet<_>>().len() == items.len();
        let pairs: usize =
            sequences.iter().map(|items| items.len() * items.len().saturating_sub(1) / 2).sum();
        Self::new(sequences.iter().all(is_distinct), pairs as f64 / choices)
    }

    /// Whether a new input must keep to the fact.
    pub fn binds(self, is_strict: bool) -> bool {
        self == Self::Strong || self == Self::Weak && is_strict
    }
}

/// A value that occurs in every sequence, such as the start of a maze.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub value: i64,
    /// Whether it always occurs exactly once.
    pub is_single: bool,
}

/// A field's sequence is its values in one case, or else on one line or in one word.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Facts {
    pub is_by_line: bool,
    /// The only values, in order and without single marks. Empty if any in the range will do.
    pub alphabet: Vec<i64>,
    /// The two most frequent values, such as a maze's floor and its wall.
    pub commonest: [i64; 2],
    pub marks: Vec<Mark>,
    /// The least value that is not a single mark.
    pub least_plain: i64,
    /// The only values that start a sequence, and that end one. Empty if any may.
    pub openers: Vec<i64>,
    pub closers: Vec<i64>,
    pub distinct: Evidence,
    pub ascending: Evidence,
    pub descending: Evidence,
    /// Whether values lie on both sides of zero but never on it.
    pub avoids_zero: bool,
    /// Earlier numbers on the line that it never equals.
    pub differs_from: Vec<FieldId>,
    /// A stretch of the samples' values.
    pub excerpt: Vec<i64>,
    pub pumps: Pumps,
    pub borrowed: Option<Borrowed>,
}

impl Facts {
    pub fn learn(format: &Format, parsed: &Parsed, field: FieldId, domain: &Domain) -> Self {
        let notation = &format.fields[field];
        let (is_by_line, sequences) = sequences(format, parsed, field, domain);
        let mut frequencies = BTreeMap::<i64, usize>::new();
        for &value in sequences.iter().flatten() {
            *frequencies.entry(value).or_default() += 1;
        }
        let total: usize = frequencies.values().sum();
        let is_narrow = (domain.low, domain.high) == (domain.least_seen, domain.most_seen);
        let is_complete = frequencies.len() <= MOST_SYMBOLS.min(total / OCCURRENCES_PER_SYMBOL);
        let has_alphabet =
            !notation.is_number() || is_narrow && is_complete && domain.limits().next().is_none();
        let choices = if has_alphabet { frequencies.len() as f64 } else { breadth(domain) };

        let avoids_zero =
            domain.least_seen < 0 && domain.most_seen > 0 && !frequencies.contains_key(&0);
        let mut facts = Self { is_by_line, avoids_zero, ..Self::default() };
        facts.distinct = Evidence::of_distinct(&sequences, choices);
        facts.ascending = sortedness(&sequences, |a, b| a <= b);
        facts.descending = sortedness(&sequences, |a, b| a >= b);
        if has_alphabet || sequences.len() >= LEAST_SEQUENCES {
            let has_lists = sequences.iter().any(|sequence| sequence.len() > 1);
            if has_lists && facts.distinct != Evidence::Strong {
                facts.marks = marks(&sequences);
            }
            if has_lists {
                facts.openers = ends(&sequences, <[_]>::first, &frequencies, notation);
                facts.closers = ends(&sequences, <[_]>::last, &frequencies, notation);
            }
        }
        let mut plain: Vec<_> =
            frequencies.keys().copied().filter(|&value| !facts.is_single(value)).collect();
        if plain.is_empty() {
            facts.marks.clear();
            plain.extend(frequencies.keys());
        }
        facts.least_plain = plain.first().copied().unwrap_or(0);
        if has_alphabet {
            facts.alphabet = plain.clone();
        }
        if notation.word_length().is_some() {
            facts.borrowed = Borrowed::learn(format, parsed, field);
            if let Some((openers, inner)) = capitalised(&sequences) {
                (facts.openers, facts.alphabet) = (openers, inner);
            }
        }
        plain.sort_by_key(|value| Reverse(frequencies[value]));
        let first = plain.first().copied().unwrap_or(0);
        facts.commonest = [first, plain.get(1).copied().unwrap_or(first)];
        for sequence in &sequences {
            if facts.excerpt.len() < EXCERPT_LENGTH {
                facts.excerpt.extend(sequence.iter().take(EXCERPT_LENGTH));
            }
        }
        let occurrences = &parsed.occurrences[field];
        facts.differs_from = format.row_mates(field);
        facts.differs_from.retain(|&mate| {
            let others = || occurrences.iter().map(|seen| seen.scope.values[mate]);
            notation.is_number()
                && others().any(|other| frequencies.contains_key(&other))
                && others().zip(occurrences).all(|(other, seen)| other != seen.value)
        });
        facts
    }

    /// Whether the values of `field` in another input keep the facts that cannot be chance.
    pub fn hold_in(&self, format: &Format, parsed: &Parsed, field: FieldId) -> bool {
        let (notation, occurrences) = (&format.fields[field], &parsed.occurrences[field]);
        let pieces: Vec<_> = match self.is_by_line {
            false => parsed.by_case(field).collect(),
            true if notation.word_length().is_some() => occurrences.chunks(1).collect(),
            true => parsed.by_line(field).collect(),
        };
        let is_kept = |values: Vec<i64>| {
            let has_mark = |mark: &Mark| match values.iter().filter(|&&it| it == mark.value).count()
            {
                0 => false,
                times => times == 1 || !mark.is_single,
            };
            let is_distinct = || values.iter().collect::<BTreeSet<_>>().len() == values.len();
            (self.distinct != Evidence::Strong || is_distinct())
                && (self.ascending != Evidence::Strong || values.is_sorted())
                && (self.descending != Evidence::Strong || values.iter().rev().is_sorted())
                && !(self.avoids_zero && values.contains(&0))
                && self.marks.iter().all(has_mark)
        };
        let is_apart = |seen: &Occurrence| {
            self.differs_from.iter().all(|&mate| seen.scope.values[mate] != seen.value)
        };
        pieces.into_iter().all(|it| is_kept(symbols(notation, it)))
            && occurrences.iter().all(is_apart)
    }

    pub fn is_single(&self, value: i64) -> bool {
        self.marks.iter().any(|mark| mark.is_single && mark.value == value)
    }
}

/// How many values the samples chose from.
pub fn breadth(domain: &Domain) -> f64 {
    domain.most_seen.abs_diff(domain.least_seen) as f64 + 1.0
}

/// The numbers, or the characters, of `occurrences`.
pub fn symbols(notation: &Notation, occurrences: &[Occurrence]) -> Vec<i64> {
    match notation {
        Notation::Word { .. } => occurrences
            .iter()
            .flat_map(|seen| seen.token.chars())
            .map(|c| u32::from(c).into())
            .collect(),
        _ => occurrences.iter().map(|seen| seen.value).collect(),
    }
}

/// Whether a sequence is one line or word rather than a whole case, and the samples' sequences.
fn sequences(
    format: &Format,
    parsed: &Parsed,
    field: FieldId,
    domain: &Domain,
) -> (bool, Vec<Vec<i64>>) {
    let notation = &format.fields[field];
    let symbols = |occurrences| symbols(notation, occurrences);
    let by_case: Vec<_> = parsed.by_case(field).map(symbols).collect();
    let by_line: Vec<_> = parsed.by_line(field).map(symbols).collect();
    let is_board =
        format.parts.iter().filter_map(|part| format.board(part)).any(|(cells, _)| cells == field);
    let mut items = format.parts.iter().flat_map(|part| part.items());
    if is_board {
        let structure = |sequences: &[Vec<i64>]| {
            let distinct = Evidence::of_distinct(sequences, breadth(domain));
            [distinct, sortedness(sequences, |a, b| a <= b)].contains(&Evidence::Strong)
        };
        if structure(&by_line) && !structure(&by_case) { (true, by_line) } else { (false, by_case) }
    } else if notation.word_length().is_some() {
        (true, parsed.occurrences[field].chunks(1).map(symbols).collect())
    } else if items.any(|item| item.field == field && item.length.is_some()) {
        (true, by_line)
    } else {
        (false, by_case)
    }
}

/// The first letters and the inner ones, if every word has a capital first and none within.
fn capitalised(words: &[Vec<i64>]) -> Option<(Vec<i64>, Vec<i64>)> {
    let is_capital = |&letter: &i64| u8::try_from(letter).is_ok_and(|it| it.is_ascii_uppercase());
    let first: BTreeSet<_> = words.iter().filter_map(|word| word.first().copied()).collect();
    let inner = words.iter().filter_map(|word| word.get(1..word.len().checked_sub(1)?));
    let inner: BTreeSet<_> = inner.flatten().copied().collect();
    (first.iter().all(is_capital) && inner.len() > 1 && !inner.iter().any(is_capital))
        .then(|| (Vec::from_iter(first), Vec::from_iter(inner)))
}

fn sortedness(sequences: &[Vec<i64>], in_order: fn(i64, i64) -> bool) -> Evidence {
    let pairs = || sequences.iter().flat_map(|sequence| sequence.windows(2));
    let changes = pairs().filter(|pair| pair[0] != pair[1]).count();
    Evidence::new(
        changes > 0 && pairs().all(|pair| in_order(pair[0], pair[1])),
        changes as f64 / 2.0,
    )
}

fn marks(sequences: &[Vec<i64>]) -> Vec<Mark> {
    let shortest = sequences.iter().min_by_key(|sequence| sequence.len());
    let candidates: BTreeSet<_> = shortest.into_iter().flatten().copied().collect();
    let mark = |value| {
        let times = || {
            sequences.iter().map(move |sequence| sequence.iter().filter(|&&v| v == value).count())
        };
        times()
            .all(|times| times > 0)
            .then(|| Mark { value, is_single: times().all(|times| times == 1) })
    };
    let mut marks: Vec<_> = candidates.into_iter().filter_map(mark).collect();
    marks.sort_by_key(|mark| !mark.is_single);
    if marks.len() > MOST_MARKS {
        marks.retain(|mark| mark.is_single && sequences.len() >= LEAST_SEQUENCES);
    }
    marks
}

/// The values that stand at one `end` of a sequence, if some never do.
fn ends(
    sequences: &[Vec<i64>],
    end: fn(&[i64]) -> Option<&i64>,
    frequencies: &BTreeMap<i64, usize>,
    notation: &Notation,
) -> Vec<i64> {
    let seen: BTreeSet<_> =
        sequences.iter().filter_map(|sequence| end(sequence)).copied().collect();
    let is_word = notation.word_length().is_some();
    let is_constant = seen.len() == 1 && sequences.len() > 1;
    let is_complete = is_word && sequences.len() >= seen.len() * OCCURRENCES_PER_SYMBOL;
    // A zero or a space at either end of a word is often illegal, so it is allowed only if seen there.
    let is_suspect = |value: &i64| is_word && [b'0', b' '].map(i64::from).contains(value);
    let is_allowed =
        |value: &i64| seen.contains(value) || !(is_constant || is_complete || is_suspect(value));
    let allowed: Vec<_> = frequencies.keys().copied().filter(is_allowed).collect();
    if allowed.len() < frequencies.len() { allowed } else { Vec::new() }
}
