//! Random changes to a short input. They need no format, so many of the results are not legal.

use std::ops::Range;

use super::format::{Document, integer};
use crate::base::rng::Rng;

/// The longest stretch of a word that is copied, dropped or borrowed.
const LONGEST_STRETCH: usize = 8;
const BRACKETS: &str = "()[]{}";

/// What a change may draw on.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    /// Another input of the same problem.
    pub other: &'a str,
    /// Numbers that are worth trying, each with its neighbours.
    pub constants: &'a [i64],
}

/// `input` after one to three changes.
pub fn mutant(input: &str, material: Material, rng: &mut Rng) -> String {
    let changes = rng.pick(&[1, 1, 1, 2, 2, 3]);
    (0..changes).fold(input.to_owned(), |it, _| changed(&it, material, rng).unwrap_or(it))
}

/// `input` with `value` in the place of one number.
pub fn with_number(input: &str, value: i64, rng: &mut Rng) -> Option<String> {
    let numbers: Vec<_> =
        input.split_ascii_whitespace().filter(|it| integer(it).is_some()).collect();
    Some(replaced(input, later(&numbers, rng)?, &value.to_string()))
}

fn changed(input: &str, material: Material, rng: &mut Rng) -> Option<String> {
    let tokens: Vec<_> = input.split_ascii_whitespace().collect();
    let lines: Vec<_> = input.lines().collect();
    let token = later(&tokens, rng)?;
    Some(match (rng.below(10), integer(token)) {
        (0, _) => replaced(input, later(&lines, rng)?, later(&lines, rng)?),
        (1, _) => {
            let theirs: Vec<_> = material.other.lines().collect();
            replaced(input, later(&lines, rng)?, later(&theirs, rng)?)
        }
        (2, _) => replaced(input, token, later(&tokens, rng)?),
        (3, _) => {
            let line = later(&lines, rng)?;
            replaced(input, line, &reworded(line, material.other, rng)?)
        }
        (4 | 5, Some(value)) if !material.constants.is_empty() => {
            let constant = rng.pick(material.constants).saturating_add(rng.pick(&[-1, 0, 0, 1]));
            let sign = if value < 0 { -1 } else { 1 };
            replaced(input, token, &constant.saturating_mul(sign).to_string())
        }
        (6..=8, Some(value)) => {
            let near = value.saturating_add(rng.pick(&[-2, -1, -1, 1, 1, 2]));
            let far = [0, 1, value.saturating_neg(), value / 2, value.saturating_mul(10)];
            let other = if rng.percent(60) { near } else { rng.pick(&far) };
            replaced(input, token, &other.to_string())
        }
        _ => replaced(input, token, &reworded(token, material.other, rng)?),
    })
}

/// `word` with a stretch dropped, doubled, moved or turned round, or with one taken from `other`.
fn reworded(word: &str, other: &str, rng: &mut Rng) -> Option<String> {
    let mut letters: Vec<_> = word.chars().collect();
    let theirs: Vec<_> = other.lines().flat_map(str::chars).collect();
    let (own, borrowed) = (stretch(letters.len(), rng)?, &theirs[stretch(theirs.len(), rng)?]);
    let (part, at) = (letters[own.clone()].to_vec(), rng.within(0..=letters.len()));
    let is_alike = |it: &char| class(*it) == class(part[0]);
    match rng.below(13) {
        0 => drop(letters.drain(own)),
        1 => drop(letters.splice(own.end..own.end, part)),
        2 => drop(letters.splice(at..at, part)),
        3 => letters[own].reverse(),
        4 => drop(letters.splice(at..at, borrowed.iter().copied())),
        5 => drop(letters.splice(own, borrowed.iter().copied())),
        6 => letters[own].fill(borrowed[0]),
        7 => letters.truncate(own.end),
        8 | 9 => letters[own.start] = theirs.iter().copied().filter(is_alike).cycle().nth(at)?,
        10 => letters.retain(|&it| !BRACKETS.contains(it)),
        11 => {
            let first = (own.start..letters.len()).find(|&at| BRACKETS.contains(letters[at]))?;
            let next = (first + 1..letters.len()).find(|&at| BRACKETS.contains(letters[at]))?;
            [next, first].into_iter().for_each(|at| _ = letters.remove(at));
        }
        _ => {
            let next = u32::from(part[0]).wrapping_add_signed(rng.pick(&[-1, 1]));
            letters[own.start] = char::from_u32(next).filter(char::is_ascii_graphic)?;
        }
    }
    Some(letters.into_iter().collect())
}

/// Letters of one class can often stand for each other, as two operators can.
fn class(letter: char) -> [bool; 4] {
    [letter.is_uppercase(), letter.is_lowercase(), letter.is_numeric(), BRACKETS.contains(letter)]
}

fn stretch(length: usize, rng: &mut Rng) -> Option<Range<usize>> {
    let start = rng.within(0..=length.checked_sub(1)?);
    let longest = if rng.percent(50) { 1 } else { LONGEST_STRETCH.min(length - start) };
    Some(start..start + rng.within(1..=longest))
}

/// One of `pieces`, seldom among the first: those are often counts, which cannot change alone.
fn later<'a>(pieces: &[&'a str], rng: &mut Rng) -> Option<&'a str> {
    pieces.get(rng.below(pieces.len()).max(rng.below(pieces.len().min(4)))).copied()
}

/// `input` with `new` in the place of `piece`, which is a slice of it.
fn replaced(input: &str, piece: &str, new: &str) -> String {
    let bytes = Document::new(input).bytes_of(piece);
    [&input[..bytes.start], new, &input[bytes.end..]].concat()
}

#[test]
fn mutants_reach_a_constants_neighbours_and_a_borrowed_stretch() {
    let material = Material { other: "1\n(가+B)\n", constants: &[1000] };
    let made: Vec<_> =
        (0..4000).map(|it| mutant("7\nA*C\n", material, &mut Rng::new(it))).collect();
    for wanted in ["999\nA*C\n", "1000\nA*C\n", "1001\nA*C\n", "7\nA*A*C\n", "7\n(가+B)\n"] {
        assert!(made.iter().any(|it| it == wanted), "{wanted}");
    }
    for empty in ["", "\n"] {
        assert_eq!(mutant(empty, material, &mut Rng::new(0)), empty);
    }
}
