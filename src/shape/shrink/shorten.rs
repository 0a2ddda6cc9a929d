//! Taking a piece out of an axis: what it counts goes, and the count and the labels follow.

use std::ops::Range;

use super::Guessing;
use super::axis::Axis;
use super::case::{Column, Span};
use super::document::{Document, Edit, TokenId};

/// What becomes of the labels when an axis gets shorter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relabel {
    /// They stay as they are, in case they are plain values.
    Keep,
    /// Those past the new end move to it.
    Clamp,
    /// They follow the things that they name.
    Shift,
    /// Those that are left are renumbered without gaps, as a permutation or a tree without a leaf needs.
    Rank,
}

impl Relabel {
    pub fn worth_trying(axis: &Axis, guessing: Guessing) -> &'static [Self] {
        match guessing {
            _ if axis.labels.is_empty() => &[Self::Keep],
            _ if axis.spans.is_empty() => &[Self::Shift],
            Guessing::Careful => &[Self::Clamp, Self::Shift],
            Guessing::Bold => &[Self::Keep, Self::Shift, Self::Rank, Self::Clamp],
        }
    }
}

impl Axis {
    /// The edit that takes out `piece`, or no edit if that cannot be done.
    pub fn without(&self, document: &Document, piece: &Range<usize>, relabel: Relabel) -> Edit {
        let cuts: Option<Vec<_>> =
            self.spans.iter().map(|span| span.cuts(document, piece)).collect();
        let Some(mut cuts) = cuts.map(|cuts| cuts.concat()) else { return Edit::new() };
        cuts.sort_by_key(|cut| cut.start);
        let left = self.length - piece.len();
        let mut edit: Edit = self.counts.iter().map(|&count| document.set(count, left)).collect();
        if relabel != Relabel::Keep {
            edit.extend(self.relabelled(document, piece, relabel, &cuts));
        }
        // Cuts come first, so that one wins over a new value for the very same bytes.
        cuts.into_iter().map(|cut| (cut, String::new())).chain(edit).collect()
    }

    fn relabelled(
        &self,
        document: &Document,
        piece: &Range<usize>,
        relabel: Relabel,
        cuts: &[Range<usize>],
    ) -> Edit {
        let (length, start, end) = (self.length as i64, piece.start as i64, piece.end as i64);
        let bounds = || self.labels.iter().filter_map(|column| column.bounds);
        let from_zero =
            bounds().any(|(low, _)| low == 0) && bounds().all(|(_, high)| high < length);
        let first = i64::from(!from_zero);
        let last = (first + length - (end - start) - 1).max(first);

        let is_cut = |&token: &TokenId| {
            let at = document.tokens[token].bytes.start;
            cuts[..cuts.partition_point(|cut| cut.start <= at)]
                .last()
                .is_some_and(|cut| at < cut.end)
        };
        // The ends of an edge are the first two numbers of its row.
        let is_ranked = |column: &Column| {
            relabel == Relabel::Rank && column.place < 2 && column.tokens.iter().any(is_cut)
        };
        let ranked = self.labels.iter().filter(|column| is_ranked(column));
        let survivors = ranked.flat_map(|column| &column.tokens).filter(|token| !is_cut(token));
        let mut ranks: Vec<_> = survivors.filter_map(|&token| document.value(token)).collect();
        ranks.retain(|&value| value >= first);
        ranks.sort_unstable();
        ranks.dedup();

        let mut edit = Edit::new();
        for column in &self.labels {
            let is_ranked = is_ranked(column);
            for &token in &column.tokens {
                let Some(old) = document.value(token).filter(|&old| old >= first) else { continue };
                let new = match relabel {
                    _ if is_ranked => first + ranks.partition_point(|&rank| rank < old) as i64,
                    Relabel::Shift if old - first >= end => old - (end - start),
                    Relabel::Shift => old.min(first + (start - 1).max(0)),
                    _ => old.min(last),
                };
                if new != old {
                    edit.push(document.set(token, new));
                }
            }
        }
        edit
    }
}

impl Span {
    /// The bytes that go with `piece` of the count, if the span has that much to lose.
    fn cuts(&self, document: &Document, piece: &Range<usize>) -> Option<Vec<Range<usize>>> {
        let inside = |whole: Range<usize>, part: Range<usize>| {
            let fits = !part.is_empty() && part.end <= whole.len();
            fits.then(|| whole.start + part.start..whole.start + part.end)
        };
        match self {
            Self::Lines(lines, rule) => {
                Some(vec![document.line_bytes(inside(lines.clone(), rule.things(piece))?)])
            }
            Self::Blocks(blocks) => {
                let gone = blocks.get(piece.clone())?;
                Some(vec![document.line_bytes(gone.first()?.start..gone.last()?.end)])
            }
            Self::Items { lines, skip, rule } => {
                let cut = |line| {
                    let tokens = document.tokens_of(line);
                    let gone = inside(tokens.start + skip..tokens.end, rule.things(piece))?;
                    Some(document.token_bytes(line, gone))
                };
                lines.clone().map(cut).collect()
            }
            Self::Characters(words) => Some(
                words.iter().map(|&word| document.character_bytes(word, piece.clone())).collect(),
            ),
        }
    }
}
