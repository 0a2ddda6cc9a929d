//! The bomb field's closed form on padded bytes, in loops that the compiler vectorises.

use super::number;

pub struct Field {
    pub rows: usize,
    pub columns: usize,
    /// `columns + 1` to a row, with empty cells all around; 1 is a bomb.
    pub cells: Vec<u8>,
}

impl Field {
    pub fn parse(mut text: &[u8]) -> Self {
        let (rows, columns, _) = (number(&mut text), number(&mut text), number(&mut text));
        let mut cells = vec![0; (rows + 2) * (columns + 1)];
        cells[columns + 1..]
            .iter_mut()
            .zip(text)
            .for_each(|(cell, &byte)| *cell = u8::from(byte == b'O'));
        Self { rows, columns, cells }
    }

    /// The cells that the blasts miss.
    pub fn missed(&self) -> Self {
        let (stride, mut cells) = (self.columns + 1, vec![0; self.cells.len()]);
        for start in (1..=self.rows).map(|row| row * stride) {
            let [own, left, right, above, below] =
                [start, start - 1, start + 1, start - stride, start + stride]
                    .map(|at| &self.cells[at..][..self.columns]);
            for (at, cell) in cells[start..][..self.columns].iter_mut().enumerate() {
                *cell = (own[at] | left[at] | right[at] | above[at] | below[at]) ^ 1;
            }
        }
        Self { cells, ..*self }
    }
}
