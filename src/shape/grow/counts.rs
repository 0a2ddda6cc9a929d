//! Says how large a grown input is, and which of its bounds it reaches.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};

use super::largest::Largest;
use super::model::{CountPlan, InputModel};
use super::testlib;
use super::validator::Validator;
use super::write::Written;
use crate::shape::format::{Document, FieldId, Format, Item, Notation, Parsed, Term};

/// A word that hardly any problem allows.
const ILLEGAL_WORD: &str = "`";

/// What a count is called. Lines and positions are those of the grown input, from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    /// The validator's name for it, or `len(A)` for the length of what the validator calls `A`.
    Name(String),
    Place {
        line: usize,
        position: usize,
    },
    WordLength {
        line: usize,
        position: usize,
    },
    /// The number of tokens on a line, which the input does not state.
    ListLength {
        line: usize,
    },
    /// The number of lines from this one on, which the input does not state or which may be cases.
    Rows {
        line: usize,
    },
}

/// A length, or a lone number whose size may matter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub label: Label,
    /// 0 for a negative number. A decimal is rounded down.
    pub value: u64,
    /// `None` if the validator showed no trustworthy bound.
    pub bound: Option<u64>,
    /// Also true when a limit shared with other counts stops it.
    pub is_at_bound: bool,
}

/// The parts of a format that stay as small as in the samples, though they might be larger.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ungrown {
    /// Whether the cases may really be rows.
    pub has_rows: bool,
    /// Words taken from the samples, where the validator takes others too.
    words: Vec<FieldId>,
}

impl Ungrown {
    pub fn find(format: &Format, parsed: &Parsed, has_rows: bool, validator: &Validator) -> Self {
        let is_open = |&field: &FieldId| {
            let longest = parsed.occurrences[field].iter().max_by_key(|seen| seen.token.len());
            matches!(format.fields[field], Notation::Choice(_))
                && longest.is_some_and(|seen| {
                    let longer: String =
                        seen.token.chars().chain(seen.token.chars().last()).collect();
                    validator.accepts(&seen.replaced(&longer))
                })
        };
        Self { has_rows, words: (0..format.fields.len()).filter(is_open).collect() }
    }
}

/// Names the lengths of words that share a line.
/// If the validator calls a word `A` when it refuses it, its length is `len(A)`.
pub fn name_word_lengths(model: &mut InputModel, samples: &[Document], validator: &Validator) {
    let InputModel { format, domains, .. } = model;
    let parsed = LazyCell::new(|| Parsed::new(format, samples));
    let word = |item: &Item| match format.fields[item.field].word_length()?.term {
        Term::Free(length) => Some((item.field, length)),
        _ => None,
    };
    let variants = format.parts.iter().flat_map(|part| &part.variants);
    let lines = variants.map(|variant| variant.items.iter().filter_map(word).collect::<Vec<_>>());
    for (word, length) in lines.filter(|words| words.len() > 1).flatten() {
        let spoiled = parsed.occurrences[word].first().map(|seen| seen.replaced(ILLEGAL_WORD));
        let message = spoiled.and_then(|input| validator.complaint(&input)).unwrap_or_default();
        domains[length].name = testlib::name(&message).map(|name| format!("len({name})"));
    }
}

/// The planned fields that are not constants. They come first among the counts.
pub fn adjustable(largest: &Largest, least: &CountPlan) -> Vec<FieldId> {
    let mut fields = largest.model.planned();
    fields
        .retain(|&field| least[field] != largest.plan[field] || !largest.bounds[field].is_reached);
    fields
}

pub fn counts(
    largest: &Largest,
    least: &CountPlan,
    ungrown: &Ungrown,
    written: &Written,
) -> Vec<Count> {
    let model = &largest.model;
    let values = &written.scope.values;
    let count = |field: FieldId, bound: Option<i64>, is_at_bound| {
        let whole = |value: i64| match model.format.fields[field] {
            Notation::Number { decimals } => value.max(0) as u64 / 10_u64.pow(decimals),
            _ => value.max(0) as u64,
        };
        let label = label(largest, field, written.places[field]);
        Count { label, value: whole(values[field]), bound: bound.map(whole), is_at_bound }
    };
    let is_largest = model.counts().into_iter().all(|field| values[field] >= largest.plan[field]);
    let planned = adjustable(largest, least).into_iter().map(|field| {
        let bound = largest.bounds[field];
        // A shared limit is reached only together with the others.
        let is_at_own = bound
            .value
            .is_some_and(|bound| values[field] >= model.domains[field].round_down(bound));
        let is_at_bound =
            bound.is_reached && values[field] >= largest.plan[field] && (is_at_own || is_largest);
        count(field, bound.value.map(|bound| bound.max(values[field])), is_at_bound)
    });
    let mut counts: Vec<_> = planned.collect();
    if !model.has_lengths() {
        // With nothing to count, an input is large by its values.
        for (field, domain) in model.domains.iter().enumerate() {
            let is_free = !domain.is_planned() && domain.ceilings.is_empty();
            if is_free && model.format.fields[field].is_number() {
                let (bound, greatest) = (domain.sure_bound(), written.greatest[field]);
                let is_at_bound = bound.is_some_and(|bound| greatest >= domain.round_down(bound));
                let value = greatest.max(0) as u64;
                counts.push(Count { value, ..count(field, bound, is_at_bound) });
            }
        }
    }
    let short =
        |label, value: usize| Count { label, value: value as u64, bound: None, is_at_bound: false };
    for &field in &ungrown.words {
        let mut word = String::new();
        model.format.fields[field].print(values[field], &mut word);
        let (line, position) = written.places[field];
        counts.push(short(Label::WordLength { line, position }, word.chars().count()));
    }
    // If the validator needs several cases and the input does not count them, they are parts of one.
    if ungrown.has_rows || model.cases > 1 && !model.format.cases.is_counted() {
        let line = written.places.first().map_or(1, |place| place.0);
        counts.push(short(Label::Rows { line }, model.cases));
    }
    counts
}

fn label(largest: &Largest, field: FieldId, (line, position): (usize, usize)) -> Label {
    let format = &largest.model.format;
    let free = Some(Term::Free(field).plus(0));
    match &largest.model.domains[field].name {
        Some(name) => Label::Name(name.clone()),
        None if format.fields[field] != Notation::Length => Label::Place { line, position },
        None if format.fields.iter().any(|notation| notation.word_length() == free) => {
            Label::WordLength { line, position }
        }
        None if format.parts.iter().any(|part| part.rows == free) => Label::Rows { line },
        None => Label::ListLength { line },
    }
}
