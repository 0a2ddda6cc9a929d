//! A text as lines of tokens, and edits to it that leave all other bytes as they are.

use std::cmp::Reverse;
use std::ops::Range;

/// A token's place in [`Document::tokens`].
pub type TokenId = usize;

/// Byte ranges, each with the text that replaces it. Where two overlap, the one that starts first wins.
pub type Edit = Vec<(Range<usize>, String)>;

pub struct Token {
    pub bytes: Range<usize>,
    pub value: Option<i64>,
}

pub struct TokenLine {
    /// With its newline.
    pub bytes: Range<usize>,
    pub tokens: Range<TokenId>,
}

pub struct Document {
    text: String,
    pub lines: Vec<TokenLine>,
    pub tokens: Vec<Token>,
}

/// The value of a word that is an integer as programs print one. `007` is a string of digits.
pub fn integer(word: &str) -> Option<i64> {
    let plain = word == "0" || !word.strip_prefix('-').unwrap_or(word).starts_with(['0', '+']);
    word.parse().ok().filter(|_| plain)
}

impl Document {
    pub fn new(text: &str) -> Self {
        let (mut lines, mut tokens, mut at) = (Vec::new(), Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            let (first, mut start) = (tokens.len(), at);
            for word in line.split(|c: char| c.is_ascii_whitespace()) {
                if !word.is_empty() {
                    tokens.push(Token { bytes: start..start + word.len(), value: integer(word) });
                }
                start += word.len() + 1;
            }
            lines.push(TokenLine { bytes: at..at + line.len(), tokens: first..tokens.len() });
            at += line.len();
        }
        Self { text: text.to_owned(), lines, tokens }
    }

    pub fn word(&self, token: TokenId) -> &str {
        &self.text[self.tokens[token].bytes.clone()]
    }

    pub fn value(&self, token: TokenId) -> Option<i64> {
        self.tokens[token].value
    }

    /// The token's value, if it could count something.
    pub fn count(&self, token: TokenId) -> Option<usize> {
        self.value(token).and_then(|value| u32::try_from(value).ok()).map(|count| count as usize)
    }

    pub fn tokens_of(&self, line: usize) -> Range<TokenId> {
        self.lines[line].tokens.clone()
    }

    /// The number of tokens on a line.
    pub fn width(&self, line: usize) -> usize {
        self.lines[line].tokens.len()
    }

    /// The number of characters in a token.
    pub fn length(&self, token: TokenId) -> usize {
        self.word(token).chars().count()
    }

    /// Each character of a token, with its bytes.
    pub fn characters(&self, token: TokenId) -> impl Iterator<Item = (Range<usize>, char)> {
        let start = self.tokens[token].bytes.start;
        self.word(token)
            .char_indices()
            .map(move |(at, c)| (start + at..start + at + c.len_utf8(), c))
    }

    /// The bytes of a run of lines, which is not empty.
    pub fn line_bytes(&self, lines: Range<usize>) -> Range<usize> {
        self.lines[lines.start].bytes.start..self.lines[lines.end - 1].bytes.end
    }

    /// The bytes of a run of tokens on `line`, which is not empty, and of the gap on one side.
    pub fn token_bytes(&self, line: usize, run: Range<TokenId>) -> Range<usize> {
        let (all, bytes) = (self.tokens_of(line), |token: TokenId| &self.tokens[token].bytes);
        if run.end < all.end {
            bytes(run.start).start..bytes(run.end).start
        } else if run.start > all.start {
            bytes(run.start - 1).end..bytes(run.end - 1).end
        } else {
            bytes(run.start).start..bytes(run.end - 1).end
        }
    }

    /// The bytes of a run of a token's characters, as far as the token goes.
    pub fn character_bytes(&self, token: TokenId, run: Range<usize>) -> Range<usize> {
        let end = self.tokens[token].bytes.end;
        let start = |nth| self.characters(token).nth(nth).map_or(end, |(bytes, _)| bytes.start);
        start(run.start)..start(run.end)
    }

    /// The change that gives a token another value.
    pub fn set(&self, token: TokenId, value: impl ToString) -> (Range<usize>, String) {
        (self.tokens[token].bytes.clone(), value.to_string())
    }

    pub fn apply(&self, mut edit: Edit) -> String {
        edit.sort_by_key(|(bytes, _)| (bytes.start, Reverse(bytes.end)));
        let (mut text, mut done) = (String::with_capacity(self.text.len()), 0);
        for (bytes, replacement) in edit {
            if bytes.start >= done {
                text.extend([&self.text[done..bytes.start], &replacement]);
            }
            done = done.max(bytes.end);
        }
        text + &self.text[done..]
    }
}
