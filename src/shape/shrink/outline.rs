//! A reading of a text: which numbers count the lines and the cases after them.

use std::ops::Range;
use std::rc::Rc;

use super::document::{Document, TokenId};
use super::marks::Marks;

/// A line with more tokens is data, and counts nothing.
pub const HEADER_WIDTH: usize = 6;

/// How a count becomes a number of things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Same,
    /// As with the edges of a tree.
    OneFewer,
    OneMore,
    Twice,
}

impl Rule {
    /// Likeliest first.
    pub const ALL: [Self; 4] = [Self::Same, Self::OneFewer, Self::Twice, Self::OneMore];

    pub fn of(self, count: usize) -> Option<usize> {
        match self {
            Self::Same => Some(count),
            Self::OneFewer => count.checked_sub(1),
            Self::OneMore => count.checked_add(1),
            Self::Twice => count.checked_mul(2),
        }
    }

    /// The things that go when `piece` is taken from the count.
    pub fn things(self, piece: &Range<usize>) -> Range<usize> {
        match self {
            Self::OneFewer if piece.start > 0 => piece.start - 1..piece.end - 1,
            Self::Twice => 2 * piece.start..2 * piece.end,
            _ => piece.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Line,
    Rows(TokenId, Rule),
    /// Lines that nothing counts.
    Rest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub lines: Range<usize>,
    pub kind: Kind,
}

/// How often a template is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeat {
    Once,
    /// As often as this token of the first line says.
    Counted(TokenId),
    /// Until the text ends, or only a closing line such as `0 0` is left.
    ToTheEnd,
}

/// One reading of a text. Every case has a section.
#[derive(Debug, PartialEq, Eq)]
pub struct Outline {
    pub repeat: Repeat,
    /// The lines at which cases start, and the one after the last case.
    pub starts: Rc<Marks>,
    /// The first and the last few cases.
    pub outer_cases: Vec<Vec<Section>>,
}

/// The tokens of `sections` that may count what follows: `(step, column, token)`.
pub fn headers(
    document: &Document,
    sections: &[Section],
) -> impl Iterator<Item = (usize, usize, TokenId)> {
    let lines = sections.iter().enumerate().filter(|(_, section)| section.kind == Kind::Line);
    let lines = lines.map(|(step, section)| (step, document.tokens_of(section.lines.start)));
    lines
        .filter(|(_, tokens)| tokens.len() <= HEADER_WIDTH)
        .flat_map(|(step, tokens)| tokens.enumerate().map(move |(column, id)| (step, column, id)))
        .filter(|&(_, _, token)| document.count(token).is_some())
}
