//! A text as lines of tokens. Its index is about as large as the text, however short the tokens are.

use std::ops::Range;

use super::positions::{Positions, PositionsBuilder};

/// A token's place in the whole text, from 0.
pub type TokenId = usize;

pub struct Document<'a> {
    pub text: &'a str,
    /// The bytes at which lines start, and the end of the text.
    lines: Positions,
    /// The bytes at which tokens start, and those just past them.
    starts: Positions,
    ends: Positions,
    /// The lines that have another number of tokens than the line before.
    changes: Positions,
    /// The lines that do not start with the count of their other tokens.
    uncounted: Positions,
    /// The tokens of the first lines, and the counts of the first tokens. A search for a format asks
    /// for each of those thousands of times.
    first_lines: Vec<Range<TokenId>>,
    first_counts: Vec<Option<usize>>,
}

/// How many lines and tokens are listed so.
const LISTED: usize = 1024;

/// The value of a word that is an integer as programs print one. `007` is a string of digits.
pub fn integer(word: &str) -> Option<i64> {
    let plain = word == "0" || !word.strip_prefix('-').unwrap_or(word).starts_with(['0', '+']);
    plain.then(|| word.parse().ok())?
}

/// The value of a word that could count something.
pub fn count(word: &str) -> Option<usize> {
    integer(word).and_then(|value| u32::try_from(value).ok()).map(|count| count as usize)
}

/// `token` in units of its `decimals`th decimal place, if it is a number in the usual spelling.
pub fn parse_number(token: &str, decimals: u32) -> Option<i64> {
    let unsigned = token.strip_prefix('-').unwrap_or(token);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    if whole.is_empty() || whole.len() > 1 && whole.starts_with('0') || token.ends_with('.') {
        return None;
    }
    let padding = decimals.checked_sub(fraction.len() as u32)?;
    let size = whole.chars().chain(fraction.chars()).try_fold(0_i64, |size, digit| {
        size.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())
    })?;
    let size = size.checked_mul(10_i64.pow(padding))?;
    Some(if token.starts_with('-') { -size } else { size })
}

impl<'a> Document<'a> {
    pub fn new(text: &'a str) -> Self {
        let [mut lines, mut starts, mut ends, mut changes, mut uncounted] =
            std::array::from_fn(|_| PositionsBuilder::new(text.len()));
        let (mut last_width, mut tokens) = (None, 0);
        let (mut first_lines, mut first_counts) = (Vec::new(), Vec::new());
        for (line, row) in text.split_inclusive('\n').enumerate() {
            lines.insert(bytes_in(text, row).start);
            let (mut width, mut first) = (0, None);
            for word in row.split_ascii_whitespace() {
                let bytes = bytes_in(text, word);
                starts.insert(bytes.start);
                ends.insert(bytes.end);
                first_counts.extend((tokens + width < LISTED).then(|| count(word)));
                (width, first) = (width + 1, first.or(Some(word)));
            }
            first_lines.extend((line < LISTED).then_some(tokens..tokens + width));
            tokens += width;
            if last_width.replace(width).is_some_and(|last| last != width) {
                changes.insert(line);
            }
            if first.and_then(count).is_none_or(|count| count != width - 1) {
                uncounted.insert(line);
            }
        }
        lines.insert(text.len());
        let [lines, starts, ends, changes, uncounted] =
            [lines, starts, ends, changes, uncounted].map(PositionsBuilder::finish);
        Self { text, lines, starts, ends, changes, uncounted, first_lines, first_counts }
    }

    pub fn line_count(&self) -> usize {
        self.lines.count() - 1
    }

    /// Whether all of `lines` have the same number of tokens.
    pub fn is_even(&self, lines: Range<usize>) -> bool {
        !self.changes.any_in(lines.start + 1..lines.end)
    }

    /// Whether each of `lines` starts with the count of its other tokens.
    pub fn count_themselves(&self, lines: Range<usize>) -> bool {
        !self.uncounted.any_in(lines)
    }

    /// The text of each of `lines`. On many lines this is far quicker than asking for their tokens.
    pub fn rows(&self, lines: Range<usize>) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text[self.line_bytes(lines)].split_inclusive('\n')
    }

    /// A line without its line ending.
    pub fn line(&self, line: usize) -> &'a str {
        self.text[self.line_bytes(line..line + 1)].lines().next().unwrap_or_default()
    }

    /// Where a slice of the text lies.
    pub fn bytes_of(&self, slice: &str) -> Range<usize> {
        bytes_in(self.text, slice)
    }

    /// The token that a word of [`Self::rows`] is.
    pub fn token_of(&self, word: &str) -> TokenId {
        self.starts.before(self.bytes_of(word).start)
    }

    pub fn word(&self, token: TokenId) -> &'a str {
        &self.text[self.starts.nth(token)..self.ends.nth(token)]
    }

    pub fn value(&self, token: TokenId) -> Option<i64> {
        integer(self.word(token))
    }

    /// The token's value, if it could count something.
    pub fn count(&self, token: TokenId) -> Option<usize> {
        self.first_counts.get(token).copied().unwrap_or_else(|| count(self.word(token)))
    }

    pub fn tokens_of(&self, line: usize) -> Range<TokenId> {
        self.first_lines.get(line).cloned().unwrap_or_else(|| {
            let bytes = self.line_bytes(line..line + 1);
            self.starts.before(bytes.start)..self.starts.before(bytes.end)
        })
    }

    /// The number of tokens on a line.
    pub fn width(&self, line: usize) -> usize {
        self.tokens_of(line).len()
    }

    /// The number of characters in a token.
    pub fn length(&self, token: TokenId) -> usize {
        self.word(token).chars().count()
    }

    /// Each character of a token, with its bytes.
    pub fn characters(&self, token: TokenId) -> impl Iterator<Item = (Range<usize>, char)> {
        let start = self.starts.nth(token);
        self.word(token)
            .char_indices()
            .map(move |(at, c)| (start + at..start + at + c.len_utf8(), c))
    }

    /// The bytes of a run of lines, with their newlines.
    pub fn line_bytes(&self, lines: Range<usize>) -> Range<usize> {
        self.lines.nth(lines.start)..self.lines.nth(lines.end)
    }

    /// The bytes to cut to remove the tokens `run` from a line that has the tokens `all`. They
    /// include the gap on one side. `run` must not be empty.
    pub fn token_bytes(&self, all: Range<TokenId>, run: Range<TokenId>) -> Range<usize> {
        if run.end < all.end {
            self.starts.nth(run.start)..self.starts.nth(run.end)
        } else if run.start > all.start {
            self.ends.nth(run.start - 1)..self.ends.nth(run.end - 1)
        } else {
            self.starts.nth(run.start)..self.ends.nth(run.end - 1)
        }
    }

    /// The bytes of a run of a word's characters, as far as the word goes.
    pub fn character_bytes(&self, word: &str, run: Range<usize>) -> Range<usize> {
        let end = self.bytes_of(word).end;
        let start = |nth: usize| {
            let mut rest = word.chars();
            nth.checked_sub(1).map(|before| rest.nth(before));
            end - rest.as_str().len()
        };
        start(run.start)..start(run.end)
    }
}

fn bytes_in(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}

#[test]
fn lines_and_tokens_are_the_same_within_the_lists_and_past_them() {
    let rows = ["3 x\n", "\n", " -1  007 12\n", "5\n"].repeat(LISTED / 2);
    let text = rows.concat();
    let (document, mut token) = (Document::new(&text), 0);
    for (line, row) in rows.iter().enumerate() {
        let counts: Vec<_> = row.split_ascii_whitespace().map(count).collect();
        assert_eq!(document.tokens_of(line), token..token + counts.len());
        assert_eq!(Vec::from_iter(document.tokens_of(line).map(|it| document.count(it))), counts);
        token += counts.len();
    }
}
