//! A field of timed bombs, after any number of seconds.
//!
//! Bombs are planted at second 0. Nothing happens in second 1. In each even second every empty
//! cell gets a bomb. A bomb goes off three seconds after it was planted, and empties its cell and
//! its four neighbours; bombs that are due go off together, and one that a blast catches vanishes.
//!
//! Each even second from 2 on leaves the field full. So each odd second from 3 on leaves exactly
//! the cells that the blasts of the previous odd second's bombs miss. Call that map f. It reverses
//! inclusion, and f(f(g)) contains g, so f(f(f(g))) = f(g): two applications are the most that any
//! number of seconds needs.

#[cfg(test)]
mod literal;
#[cfg(test)]
mod tests;

use rayon::prelude::*;

use super::{Error, Grid, try_collect};

/// The cells that hold a bomb after `seconds`, given those planted at second 0.
///
/// It takes O(cells / 64) time and at most two bits a cell, whatever `seconds` is. A large
/// grid is shared out on rayon's current thread pool.
///
/// # Errors
/// [`Error::OutOfMemory`].
///
/// ```
/// use monun::{Grid, blast};
///
/// let bombs = Grid::from_fn(1, 4, |at| at == (0, 0))?; // O...
/// assert_eq!(blast::after(&bombs, 2)?.count(), 4); // OOOO
/// assert_eq!(blast::after(&bombs, 3)?, Grid::from_fn(1, 4, |(_, column)| column >= 2)?); // ..OO
/// assert_eq!(blast::after(&bombs, u64::MAX)?, blast::after(&bombs, 3)?);
/// # Ok::<(), monun::Error>(())
/// ```
pub fn after(bombs: &Grid, seconds: u64) -> Result<Grid, Error> {
    let words = try_collect(bombs.words().iter().copied())?;
    advance(Grid::from_words(bombs.rows(), bombs.columns(), words), seconds)
}

/// As [`after`], but it reuses the memory of `bombs`: fresh pages cost as much as the blasts do.
pub(crate) fn advance(bombs: Grid, seconds: u64) -> Result<Grid, Error> {
    let (rows, columns) = (bombs.rows(), bombs.columns());
    if seconds <= 1 {
        return Ok(bombs);
    }
    if seconds.is_multiple_of(2) {
        let mut words = bombs.into_words();
        words.fill(u64::MAX);
        return Ok(Grid::from_words(rows, columns, words));
    }
    let third = missed(&bombs, Grid::new(rows, columns)?);
    Ok(if seconds % 4 == 3 { third } else { missed(&third, bombs) })
}

/// The words that one thread makes at a time.
const BLOCK: usize = 1 << 13;

/// The cells that no blast reaches when all of `bombs` go off, in the memory of `spare`.
fn missed(bombs: &Grid, spare: Grid) -> Grid {
    let mut words = spare.into_words();
    if words.len() <= BLOCK {
        missed_from(bombs, 0, &mut words);
    } else {
        let blocks = words.par_chunks_mut(BLOCK).enumerate();
        blocks.for_each(|(index, block)| missed_from(bombs, index * BLOCK, block));
    }
    Grid::from_words(bombs.rows(), bombs.columns(), words)
}

/// Fills `block` with the missed cells from word `first` on.
fn missed_from(bombs: &Grid, first: usize, block: &mut [u64]) {
    let (columns, words) = (bombs.columns(), bombs.words());
    let mut row_starts = row_starts(columns, first * 64);
    let (mut before, mut starts) = (first.checked_sub(1).map_or(0, |at| words[at]), row_starts());
    for ((at, &word), missed) in (first..).zip(&words[first..]).zip(block) {
        let (after, starts_after) = (words.get(at + 1).copied().unwrap_or(0), row_starts());
        // Rows follow each other with no gap, so a blast must not cross the start of one.
        let rightward = (word << 1 | before >> 63) & !starts;
        let leftward = (word & !starts) >> 1 | (after & !starts_after) << 63;
        let cell = at * 64;
        let downward = match cell.checked_sub(columns) {
            Some(above) => bombs.word_at(above),
            None if columns - cell < 64 => words[0] << (columns - cell),
            None => 0,
        };
        let upward = bombs.word_at(cell.saturating_add(columns));
        (before, starts) = (word, starts_after);
        *missed = !(word | rightward | leftward | downward | upward);
    }
}

/// Gives, for one word after another from `cell` on, the bits at which a row starts.
fn row_starts(columns: usize, cell: usize) -> impl FnMut() -> u64 {
    let pattern = (0..64).step_by(columns).fold(0, |pattern, bit| pattern | 1 << bit);
    let (mut first, drift) = ((columns - cell % columns) % columns, 64 % columns);
    move || {
        let starts: u64 = if first < 64 { pattern << first } else { 0 };
        first = if first >= drift { first - drift } else { first + columns - drift };
        starts
    }
}
