//! Smaller inputs for a problem whose format is not known: a pure function from text to guesses.
//!
//! [`search`] finds which numbers count the lines and cases after them, and [`case`] adds those
//! that count items and characters. Each [`Axis`] loses a run of what it counts, in step with its
//! count. [`values`] then lowers numbers and simplifies characters. A wrong guess costs one run of
//! the validator and nothing else, so where the text reads in several ways, each is offered.
//!
//! A text may be many megabytes long, so nothing lists its lines, tokens or cases, and each reading
//! and each guess is worked out only when its turn comes.

mod axis;
mod bulk;
mod case;
mod column;
mod document;
mod edit;
mod marks;
mod outline;
mod search;
mod shorten;
#[cfg(test)]
mod tests;
mod values;

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::ops::Range;
use std::rc::Rc;

use axis::Axis;
use case::CaseStructure;
use document::Document;
use outline::Outline;
use shorten::Relabel;

/// The most pieces of one size, lines or values that are tried one by one. Until an input is about
/// this small, bolder moves are the ones that pay.
const MANY: usize = 128;
/// In a longer text, a guess costs too much to be made only to see whether it is worth offering.
const SIFTED_BYTES: usize = 1 << 12;
/// A longer text gets only the moves of [`bulk`] for its values.
const LISTED_BYTES: usize = 1 << 17;
/// In a long text, an axis that spans less than the text divided by this waits for the others.
const MINOR_PARTS: usize = 16;
/// The levels of pieces that come before the trims: up to quarters.
const COARSE: usize = 2;

/// How far the guesses may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guessing {
    /// Nothing will validate them, so they keep to the likeliest reading of the text.
    Careful,
    /// A validator will throw out the wrong ones.
    Bold,
}

/// A guess that is worked out only when its turn comes.
type Move = Box<dyn Fn(&Document) -> String>;

/// When a piece is tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// All but one end at level 0, then halves, then quarters.
    Coarse(usize),
    Trim(usize),
    Fine(usize),
    Everything,
}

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

/// Guesses at a lighter input, boldest first, without the first `skip`. Those for a short text are
/// lighter and come once each. For a long one the caller sees to that, and so can stop at any time.
pub fn candidates(input: &str, guessing: Guessing, skip: usize) -> impl Iterator<Item = String> {
    let document = Rc::new(Document::new(input));
    let limit = (input.len() <= SIFTED_BYTES).then(|| weight(input));
    let (unmade, made) = if limit.is_some() { (0, skip) } else { (skip, 0) };
    let texts = moves(document.clone(), guessing).skip(unmade).map(move |make| {
        Some(make(&document)).filter(|text| !text.trim().is_empty()).unwrap_or_else(|| input.into())
    });
    let (hasher, mut seen) = (RandomState::new(), HashSet::new());
    let sifted = texts.filter(move |text| {
        limit.is_none_or(|limit| seen.insert(hasher.hash_one(text)) && weight(text) < limit)
    });
    sifted.skip(made)
}

fn moves(document: Rc<Document>, guessing: Guessing) -> impl Iterator<Item = Move> {
    let is_bold = guessing == Guessing::Bold;
    let mut readings = search::likeliest(document.clone()).map({
        let document = document.clone();
        move |outline| Reading::new(document.clone(), outline)
    });
    let first = readings.next();
    let others = readings.take(if is_bold { 2 } else { 0 });
    let likeliest = first.as_ref().map(|reading| reading.cases.clone());
    let for_axes = document.clone();
    let of_readings = first.into_iter().chain(others).flat_map(move |Reading { whole, cases }| {
        let document = for_axes.clone();
        let within = later(move || {
            let axes = cases.iter().flat_map(|case| Axis::within(&document, case, guessing));
            let length = document.text.len();
            let (major, minor) = axes.partition(|axis| {
                length <= SIFTED_BYTES || axis.bytes(&document) >= length / MINOR_PARTS
            });
            drops(major, guessing).chain(later(move || drops(minor, guessing)))
        });
        drops(whole.into_iter().collect(), guessing).chain(within)
    });
    let of_values = likeliest.into_iter().flat_map(move |cases| {
        let values = if document.text.len() <= LISTED_BYTES {
            values::moves(&document, &cases, guessing)
        } else {
            values::Moves { together: bulk::moves(&document, &cases, guessing), alone: Vec::new() }
        };
        let blind = if is_bold { Axis::blind(&document) } else { Vec::new() };
        values.together.into_iter().chain(drops(blind, guessing)).chain(values.alone)
    });
    of_readings.chain(of_values)
}

/// What an outline gives to work on.
struct Reading<'a> {
    /// The axis along which whole cases go.
    whole: Option<Axis>,
    cases: Rc<LazyCell<Vec<CaseStructure>, LookInside<'a>>>,
}

type LookInside<'a> = Box<dyn FnOnce() -> Vec<CaseStructure> + 'a>;

impl<'a> Reading<'a> {
    fn new(document: Rc<Document<'a>>, outline: Outline) -> Self {
        let whole = Axis::of_cases(&outline);
        let look: LookInside = Box::new(move || CaseStructure::some_of(&document, &outline));
        Self { whole, cases: Rc::new(LazyCell::new(look)) }
    }
}

/// An iterator that is made when its first item is asked for.
fn later<Items: Iterator>(make: impl FnOnce() -> Items) -> impl Iterator<Item = Items::Item> {
    std::iter::once_with(make).flatten()
}

/// Every axis loses its largest pieces before any loses smaller ones.
fn drops(axes: Vec<Axis>, guessing: Guessing) -> impl Iterator<Item = Move> {
    let of_axis = move |axis: &Axis| {
        let all = (guessing == Guessing::Bold).then_some((Stage::Everything, 0..axis.length));
        pieces(axis.length).into_iter().chain(trims(axis.length)).chain(all)
    };
    let stages: BTreeSet<_> = axes.iter().flat_map(of_axis).map(|(stage, _)| stage).collect();
    let axes: Vec<_> = axes.into_iter().map(Rc::new).collect();
    let turns = stages
        .into_iter()
        .flat_map(move |stage| axes.clone().into_iter().map(move |axis| (stage, axis)));
    turns.flat_map(move |(now, axis)| {
        let mut moves = Vec::<Move>::new();
        for (_, piece) in of_axis(&axis).filter(|&(stage, _)| stage == now) {
            for relabel in Relabel::worth_trying(&axis, guessing) {
                let (axis, piece) = (axis.clone(), piece.clone());
                moves.push(Box::new(move |document| axis.without(document, &piece, relabel)));
            }
        }
        moves
    })
}

/// Runs within `0..length`: all but one end, halves, quarters and so on. The end goes first, since
/// later items tend to refer to earlier ones.
fn pieces(length: usize) -> Vec<(Stage, Range<usize>)> {
    let mut pieces = Vec::new();
    if length > 2 {
        pieces.extend([1..length, 0..length - 1].map(|run| (Stage::Coarse(0), run)));
    }
    let sizes = (1..usize::BITS as usize).map(|level| (level, length >> level));
    for (level, size) in sizes.take_while(|&(_, size)| size > 0 && length / size <= MANY) {
        let stage = if level <= COARSE { Stage::Coarse(level) } else { Stage::Fine(level) };
        // On a long axis, what is left over is too little to be worth a run.
        let least = if length > MANY { size.div_ceil(2) } else { 1 };
        let ends = (least..=length).rev().step_by(size);
        pieces.extend(ends.map(|end| (stage, end.saturating_sub(size)..end)));
    }
    pieces
}

/// Ever shorter runs at both ends of `0..length`, down to one item. They bisect the length that a
/// fault needs.
fn trims(length: usize) -> impl Iterator<Item = (Stage, Range<usize>)> {
    let sizes = (COARSE + 1..usize::BITS as usize).map(move |level| (level, length >> level));
    sizes.take_while(|&(_, size)| size > 0).flat_map(move |(level, size)| {
        [length - size..length, 0..size].map(|run| (Stage::Trim(level), run))
    })
}
