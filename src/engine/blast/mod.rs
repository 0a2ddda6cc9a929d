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

use std::iter::repeat_n;

use super::{Error, Grid, try_collect};

/// The cells that hold a bomb after `seconds`, given those planted at second 0.
///
/// It takes O(cells / 64) time and at most two bits a cell, whatever `seconds` is.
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
    let with = |words| Grid::from_words(bombs.rows(), bombs.columns(), words);
    match (seconds, seconds % 4) {
        (0 | 1, _) => try_collect(bombs.words().iter().copied()).map(with),
        (_, 0 | 2) => try_collect(repeat_n(u64::MAX, bombs.words().len())).map(with),
        (_, 3) => missed(bombs),
        _ => missed(&missed(bombs)?),
    }
}

/// The cells that no blast reaches when all of `bombs` go off.
fn missed(bombs: &Grid) -> Result<Grid, Error> {
    let (columns, words) = (bombs.columns(), bombs.words());
    let mut row_starts = row_starts(columns);
    let (mut before, mut starts) = (0, row_starts());
    let missed = words.iter().enumerate().map(|(at, &word)| {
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
        !(word | rightward | leftward | downward | upward)
    });
    Ok(Grid::from_words(bombs.rows(), columns, try_collect(missed)?))
}

/// Gives, for one word after another, the bits at which a row starts.
fn row_starts(columns: usize) -> impl FnMut() -> u64 {
    let pattern = (0..64).step_by(columns).fold(0, |pattern, bit| pattern | 1 << bit);
    let (mut first, drift) = (0, 64 % columns);
    move || {
        let starts: u64 = if first < 64 { pattern << first } else { 0 };
        first = if first >= drift { first - drift } else { first + columns - drift };
        starts
    }
}
