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

    /// Makes room to [`push`](Self::push) `more` bits.
    pub fn reserve(&mut self, more: usize) -> Result<(), Error> {
        let words = (self.len + more) / 64 + 2;
        if let Some(missing) = words.checked_sub(self.words.len()) {
            self.words.try_reserve(missing)?;
            self.words.resize(words, 0);
        }
        Ok(())
    }

    /// Adds `count` bits, at most 64, from the low end of `bits`, whose other bits are 0.
    #[inline(always)]
    pub fn push(&mut self, bits: u64, count: usize) {
        let shifted = u128::from(bits) << (self.len % 64);
        let words = &mut self.words[self.len / 64..][..2];
        words[0] |= shifted as u64;
        words[1] = (shifted >> 64) as u64;
        self.len += count;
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
