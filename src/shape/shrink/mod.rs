//! Smaller inputs for a problem whose format is not known: a pure function from text to guesses.
//!
//! [`search`] finds which numbers count the lines and cases after them, and [`case`] adds those
//! that count items and characters. Each [`Axis`] loses a run of what it counts, in step with its
//! count. [`values`] then lowers numbers and simplifies characters. A wrong guess costs one run of
//! the validator and nothing else, so where the text reads in several ways, each is offered.

mod axis;
mod case;
mod document;
mod outline;
mod search;
mod shorten;
#[cfg(test)]
mod tests;
mod values;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::rc::Rc;

use axis::Axis;
use case::CaseStructure;
use document::{Document, Edit};
use shorten::Relabel;

/// The most pieces of one size, lines or values that are tried one by one. Until an input is about
/// this small, bolder moves are the ones that pay.
const MANY: usize = 128;

/// How far the guesses may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guessing {
    /// Nothing will validate them, so they keep to the likeliest reading of the text.
    Careful,
    /// A validator will throw out the wrong ones.
    Bold,
}

/// An edit that is worked out only when its turn comes.
type Move = Box<dyn Fn(&Document) -> Edit>;

/// An input's length, then the size of its numbers, then how plain its other characters are.
pub fn weight(input: &str) -> [u64; 3] {
    let (mut numbers, mut characters) = (0u64, 0);
    for word in input.split_ascii_whitespace() {
        match document::integer(word) {
            Some(value) => numbers = numbers.saturating_add(value.unsigned_abs()),
            None => characters += word.chars().map(values::rank).sum::<u64>(),
        }
    }
    [input.len() as u64, numbers, characters]
}

/// Inputs lighter than `input`, boldest first and each once.
pub fn candidates(input: &str, guessing: Guessing) -> impl Iterator<Item = String> + use<> {
    let document = Document::new(input);
    let moves = moves(&document, guessing);
    let (limit, hasher, mut seen) = (weight(input), RandomState::new(), HashSet::new());
    let texts = moves.into_iter().map(move |change| document.apply(change(&document)));
    texts.filter(move |text| {
        !text.trim().is_empty() && seen.insert(hasher.hash_one(text)) && weight(text) < limit
    })
}

fn moves(document: &Document, guessing: Guessing) -> Vec<Move> {
    let readings = if guessing == Guessing::Bold { 3 } else { 1 };
    let outlines = search::likeliest(document, readings);
    let (mut moves, mut values) = (Vec::new(), None);
    for outline in &outlines {
        let cases = CaseStructure::some_of(document, outline);
        moves.extend(drops(Axis::of_cases(outline).into_iter().collect(), guessing));
        let axes = cases.iter().flat_map(|case| Axis::within(document, case, guessing));
        moves.extend(drops(axes.collect(), guessing));
        values.get_or_insert_with(|| values::moves(document, &cases, guessing));
    }
    let values = values.unwrap_or_default();
    moves.extend(values.together);
    if guessing == Guessing::Bold {
        moves.extend(drops(Axis::blind(document), guessing));
    }
    moves.extend(values.alone);
    moves
}

/// Every axis loses its largest pieces before any loses smaller ones.
fn drops(axes: Vec<Axis>, guessing: Guessing) -> impl Iterator<Item = Move> {
    let mut moves: Vec<(usize, Move)> = Vec::new();
    for axis in axes.into_iter().map(Rc::new) {
        let all = (guessing == Guessing::Bold).then_some((MANY, 0..axis.length));
        for (level, piece) in pieces(axis.length).into_iter().chain(all) {
            for &relabel in Relabel::worth_trying(&axis, guessing) {
                let (axis, piece) = (axis.clone(), piece.clone());
                moves.push((
                    level,
                    Box::new(move |document| axis.without(document, &piece, relabel)),
                ));
            }
        }
    }
    moves.sort_by_key(|&(level, _)| level);
    moves.into_iter().map(|(_, change)| change)
}

/// Runs within `0..length`, each with its level: all but one end, halves, quarters and so on. The
/// end goes first, since later items tend to refer to earlier ones.
fn pieces(length: usize) -> Vec<(usize, Range<usize>)> {
    let mut pieces = Vec::new();
    if length > 2 {
        pieces.extend([(0, 1..length), (0, 0..length - 1)]);
    }
    let sizes = (1..usize::BITS as usize).map(|level| (level, length >> level));
    for (level, size) in sizes.take_while(|&(_, size)| size > 0 && length / size <= MANY) {
        let ends = (1..=length).rev().step_by(size);
        pieces.extend(ends.map(|end| (level, end.saturating_sub(size)..end)));
    }
    pieces
}
