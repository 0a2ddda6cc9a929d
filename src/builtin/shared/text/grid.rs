//! Holds a body to the rows and columns that its header promised.

use std::ops::{Range, RangeInclusive};

use super::{Bounds, Header, Line, words};
use crate::Grid;
use crate::failure::{Failure, Result};

/// The promise, and how much of it has been kept.
pub struct GridTally<const N: usize> {
    header: Header<N>,
    rows: usize,
    pub columns: usize,
    seen: usize,
    /// Set when the first row is as long as the grid should be tall. Whether the header is
    /// swapped or the row is wrong shows once the rows have been counted.
    wrong_first_row: Option<Failure>,
}

impl<const N: usize> GridTally<N> {
    /// The shape in a header's first two numbers.
    pub fn new(header: Header<N>, bounds: Bounds, contest: RangeInclusive<usize>) -> Result<Self> {
        let solver = 1..=usize::try_from(Grid::MAX_CELLS).unwrap_or(usize::MAX);
        let rows = header.within(0, bounds, contest.clone(), solver.clone())?;
        let columns = header.within(1, bounds, contest, solver.clone())?;
        if rows.checked_mul(columns).is_none_or(|cells| !solver.contains(&cells)) {
            return Err(header.failure(0..=1, words::too_many_cells(rows, columns, solver.end())));
        }
        Ok(Self { header, rows, columns, seen: 0, wrong_first_row: None })
    }

    /// Counts in `rows` rows of the right length, if there is room for them.
    pub fn admit(&mut self, rows: usize) -> bool {
        let fits = self.wrong_first_row.is_none() && rows <= self.rows - self.seen;
        self.seen += if fits { rows } else { 0 };
        fits
    }

    /// Counts in a line, and hands each of its cells to `keep` if it is a row of the grid. Each
    /// item of `cells` is a cell and its bytes, or the complaint about an unknown one.
    pub fn take_row<T>(
        &mut self,
        line: &Line,
        cells: impl Iterator<Item = Result<(T, Range<usize>)>>,
        mut keep: impl FnMut(T),
    ) -> Result<()> {
        self.seen += 1;
        if self.wrong_first_row.is_some() {
            return Ok(());
        }
        if self.seen > self.rows {
            let failure = line.failure(line.content(), words::extra_row(self.rows));
            return Err(failure.help(words::nothing_after()));
        }
        let (mut found, mut first_extra) = (0, None);
        for cell in cells {
            let (cell, span) = cell?;
            found += 1;
            if found <= self.columns {
                keep(cell);
            } else {
                first_extra.get_or_insert(span.start);
            }
        }
        if found == self.columns {
            return Ok(());
        }
        let end = line.content().end;
        let failure = match first_extra {
            Some(start) => {
                line.failure(start..end, words::long_row(self.seen, found, self.columns))
            }
            None => line.failure(end..end, words::short_row(self.seen, found, self.columns)),
        };
        if self.seen > 1 || found != self.rows {
            return Err(failure);
        }
        self.wrong_first_row = Some(failure);
        Ok(())
    }

    /// Checks that every row came.
    pub fn finish(self) -> Result<()> {
        match self.wrong_first_row {
            Some(_) if self.seen == self.columns => {
                let failure = self.header.failure(0..=1, words::swapped(self.columns, self.rows));
                Err(failure.help(words::rows_first(self.columns, self.rows)))
            }
            Some(failure) => Err(failure),
            None if self.seen < self.rows => {
                Err(self.header.failure(0..=0, words::missing_rows(self.rows, self.seen)))
            }
            None => Ok(()),
        }
    }
}

/// The first 64 bytes of `text`, which are put in `spare` with spaces after them if it has fewer.
#[inline(always)]
pub fn block<'a>(text: &'a [u8], spare: &'a mut [u8; 64]) -> &'a [u8; 64] {
    text.first_chunk().unwrap_or_else(|| {
        spare.fill(b' ');
        spare[..text.len()].copy_from_slice(text);
        spare
    })
}
