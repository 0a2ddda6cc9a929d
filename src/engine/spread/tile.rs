//! The unclaimed cells, as tiles of 16 × 16 bits.

use std::iter::repeat_n;

use fearless_simd::prelude::*;
use fearless_simd::{mask16x16, u16x16};

use crate::engine::{Error, Grid, Position, try_collect};

/// Sixteen rows of sixteen cells, the leftmost in the lowest bit: one 256-bit vector.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Tile(pub [u16; 16]);

impl Tile {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u16x16<S> {
        u16x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, bits: u16x16<S>) {
        bits.store_array(&mut self.0);
    }

    #[inline(always)]
    pub fn count(&self) -> u64 {
        let word = |rows: &[u16; 4]| rows.iter().rfold(0, |word, &row| word << 16 | u64::from(row));
        self.0.as_chunks().0.iter().map(|rows| u64::from(word(rows).count_ones())).sum()
    }

    /// The set cells, if the tile's top left cell is at `corner`.
    #[inline(always)]
    pub fn cells(self, corner: Position) -> impl Iterator<Item = Position> {
        (corner.0..).zip(self.0).flat_map(move |(row, mut bits)| {
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| corner.1 + bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some((row, column))
            })
        })
    }
}

/// Whether any bit is set.
#[inline(always)]
pub fn any<S: Simd>(bits: u16x16<S>) -> bool {
    bits.simd_eq(0).any_false()
}

/// The sides of a tile or a cell. `side ^ 1` is the opposite one.
pub const ABOVE: usize = 0;
pub const BELOW: usize = 1;
pub const LEFT: usize = 2;
pub const RIGHT: usize = 3;

/// The cells of a tile that are next to one of `own`, or next to one in the tiles `around` it.
#[inline(always)]
pub fn next_to<S: Simd>(own: u16x16<S>, around: [u16x16<S>; 4]) -> u16x16<S> {
    let upright = around[ABOVE].slide::<15>(own) | own.slide::<1>(around[BELOW]);
    let sideways = (own << 1 | around[LEFT] >> 15) | (own >> 1 | around[RIGHT] << 15);
    upright | sideways
}

/// For the tile on each side of `own`, its cells that are next to one of `own`.
#[inline(always)]
pub fn beyond<S: Simd>(simd: S, own: &Tile) -> [u16x16<S>; 4] {
    let (own, nothing) = (own.load(simd), u16x16::splat(simd, 0));
    [nothing.slide::<1>(own), own.slide::<15>(nothing), own << 15, own >> 15]
}

/// The open cells that nobody has claimed, in rows of tiles.
///
/// A blank tile stands between the rows, and one more at the very start stands for all that lies
/// above or below the grid.
pub struct Free {
    pub tiles: Vec<Tile>,
    /// The tiles in a row, with the blank one before it.
    stride: usize,
}

impl Free {
    pub fn new(open: &Grid) -> Result<Self, Error> {
        let (rows, columns) = (open.rows(), open.columns());
        let stride = columns.div_ceil(16) + 1;
        let mut tiles = try_collect(repeat_n(Tile::default(), rows.div_ceil(16) * stride + 1))?;
        for row in 0..rows {
            let band = &mut tiles[row / 16 * stride + 1..][..stride - 1];
            for (at, four) in band.chunks_mut(4).enumerate() {
                let inside = u64::MAX >> 64usize.saturating_sub(columns - at * 64);
                let word = open.word_at(row * columns + at * 64) & inside;
                for (at, tile) in four.iter_mut().enumerate() {
                    tile.0[row % 16] = (word >> (at * 16)) as u16;
                }
            }
        }
        Ok(Self { tiles, stride })
    }

    /// The tile that holds a cell.
    #[inline(always)]
    pub fn tile_of(&self, (row, column): Position) -> usize {
        row / 16 * self.stride + column / 16 + 1
    }

    /// A tile's top left cell.
    #[inline(always)]
    pub fn corner(&self, tile: usize) -> Position {
        (tile / self.stride * 16, (tile % self.stride - 1) * 16)
    }

    /// The tiles on the four sides of one that holds cells.
    #[inline(always)]
    pub fn around(&self, tile: usize) -> [usize; 4] {
        let below = if tile + self.stride < self.tiles.len() { tile + self.stride } else { 0 };
        [tile.saturating_sub(self.stride), below, tile - 1, tile + 1]
    }

    /// The tile that holds a cell in the grid, or a step outside it.
    #[inline(always)]
    fn tile_at(&self, (row, column): Position) -> &Tile {
        // A step left of column 0 wraps into the blank tile, and a step above row 0 past the end.
        let tile =
            (row / 16).saturating_mul(self.stride).saturating_add(column.wrapping_add(16) / 16);
        self.tiles.get(tile).unwrap_or(&self.tiles[0])
    }

    /// The free cells in the row of `at`, within its tile.
    #[inline(always)]
    pub fn row_at(&self, at: Position) -> u16 {
        self.tile_at(at).0[at.0 % 16]
    }

    /// The free cells in the column of `at`, within its tile, the topmost in the lowest bit.
    #[inline(always)]
    pub fn column_at<S: Simd>(&self, simd: S, at: Position) -> u16 {
        let bit = u16x16::splat(simd, 1 << (at.1 % 16));
        (self.tile_at(at).load(simd) & bit).simd_eq(bit).to_bitmask() as u16
    }

    /// Whether a cell in the grid, or a step outside it, is free.
    #[inline(always)]
    pub fn has(&self, at: Position) -> bool {
        self.row_at(at) >> (at.1 % 16) & 1 == 1
    }

    /// Marks a cell in the grid as claimed, and says whether it was free.
    #[inline(always)]
    pub fn take(&mut self, at: Position) -> bool {
        let (tile, bit) = (self.tile_of(at), 1 << (at.1 % 16));
        let row = &mut self.tiles[tile].0[at.0 % 16];
        std::mem::replace(row, *row & !bit) & bit != 0
    }

    /// Marks as claimed the cells from `a` to `b`, which share a row or a column.
    #[inline(always)]
    pub fn take_line<S: Simd>(&mut self, simd: S, a: Position, b: Position) {
        let (from, to) = (a.min(b), a.max(b));
        // The bits for `first..=last` among the sixteen from `base` on.
        let span = |base: usize, first: usize, last: usize| {
            u16::MAX << first.saturating_sub(base) & u16::MAX >> (base + 15).saturating_sub(last)
        };
        for row in (from.0 & !15..=to.0).step_by(16) {
            let rows = mask16x16::from_bitmask(simd, span(row, from.0, to.0).into());
            for column in (from.1 & !15..=to.1).step_by(16) {
                let line = rows.select(
                    u16x16::splat(simd, span(column, from.1, to.1)),
                    u16x16::splat(simd, 0),
                );
                let tile = self.tile_of((row, column));
                let tile = &mut self.tiles[tile];
                tile.store(tile.load(simd) & !line);
            }
        }
    }
}
