//! The cells of a grid as they arrive.

use super::{Error, Grid};

/// A growing run of bits. It takes memory for the bits that came, not those that were promised.
#[derive(Default)]
pub struct Bits {
    /// Zeros from bit `len` on.
    words: Vec<u64>,
    len: usize,
}

impl Bits {
    pub fn len(&self) -> usize {
        self.len
    }

    /// Makes room for `more` bits. It comes before they are added.
    pub fn reserve(&mut self, more: usize) -> Result<(), Error> {
        let words = (self.len + more) / 64 + 1;
        if let Some(missing) = words.checked_sub(self.words.len()) {
            super::reserve(&mut self.words, missing)?;
            self.words.resize(words, 0);
        }
        Ok(())
    }

    /// Adds one bit.
    pub fn push(&mut self, bit: bool) {
        self.extend([(u64::from(bit), 1)]);
    }

    /// Adds runs of at most 64 bits, each a word and how many of its low bits count. The other
    /// bits are 0.
    #[inline(always)]
    pub fn extend(&mut self, runs: impl IntoIterator<Item = (u64, usize)>) {
        // The unfinished word stays in a register.
        let (mut len, mut last) = (self.len, self.words[self.len / 64]);
        for (bits, count) in runs {
            let (low, high) = (last | bits << (len % 64), bits >> 1 >> (63 - len % 64));
            self.words[len / 64] = low;
            last = if len % 64 + count < 64 { low } else { high };
            len += count;
        }
        (self.len, self.words[len / 64]) = (len, last);
    }

    /// Takes back all but the first `len` bits.
    pub fn truncate(&mut self, len: usize) {
        if len < self.len {
            self.words[len / 64] &= (1 << (len % 64)) - 1;
            self.words[len / 64 + 1..=self.len / 64].fill(0);
            self.len = len;
        }
    }

    /// The bits as a grid, when they are one or more whole rows of `columns`.
    pub fn into_grid(mut self, columns: usize) -> Grid {
        self.words.truncate(self.len.div_ceil(64));
        Grid::from_words(self.len / columns, columns, self.words)
    }
}
