//! Turns clean rows of a town into bits, 64 bytes at a time.
//!
//! Comparing each byte with the one before it checks the grammar and finds the cures, as digits
//! after a minus. Every cell has exactly one digit, so the mask of the digits says which bits of
//! the other masks to keep. That packing is done for many blocks at once, in vector lanes.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u64x4};

use super::read::{Cells, Sources};
use crate::problem::text::padded_block;

/// The blocks that are packed together.
const BATCH: usize = 32;

/// A bit for each of 64 bytes.
#[derive(Default)]
struct Masks {
    digits: u64,
    /// The digits of the cells without a cure.
    open: u64,
    /// The line endings and the viruses, which are few.
    rare: u64,
}

/// Adds the cells of `text` and gives the number of its lines, if each line is blank or has
/// `columns` cells with spaces between them.
#[inline(always)]
pub fn scan<S: Simd>(simd: S, text: &[u8], columns: usize, cells: &mut Cells) -> Option<u64> {
    let mut rows = Rows { columns, lines: 0, cell: cells.open.len(), row_start: cells.open.len() };
    // One block more than the whole ones, so that a space always follows the text.
    let blocks = text.len() / 64 + 1;
    let (mut digits, mut open) = ([0; BATCH], [0; BATCH]);
    for first in (0..blocks).step_by(BATCH) {
        let batch = BATCH.min(blocks - first);
        for index in 0..batch {
            let at = (first + index) * 64;
            let edge;
            let bytes = match text.get(at.wrapping_sub(1)..).and_then(<[u8]>::first_chunk) {
                Some(bytes) => bytes,
                None => {
                    edge = edge_block(text, at);
                    &edge
                }
            };
            let masks = classify(simd, bytes)?;
            if masks.rare != 0 {
                rows.look_closer(&text[at..], &masks, &mut cells.sources)?;
            }
            rows.cell += masks.digits.count_ones() as usize;
            (digits[index], open[index]) = (masks.digits, masks.open);
        }
        for (digits, open) in
            digits.as_chunks().0.iter().zip(open.as_chunks_mut().0).take(batch.div_ceil(4))
        {
            pack(u64x4::load_array_ref(simd, open), u64x4::load_array_ref(simd, digits))
                .store_array(open);
        }
        cells.open.extend(
            open.iter()
                .zip(&digits[..batch])
                .map(|(&open, digits)| (open, digits.count_ones() as usize)),
        );
    }
    if !matches!(text.last(), None | Some(b'\n' | b'\r')) {
        rows.end(rows.cell)?;
        rows.lines += 1;
    }
    Some(rows.lines)
}

/// The block at `at` and the byte before it, with spaces around the text.
#[cold]
fn edge_block(text: &[u8], at: usize) -> [u8; 65] {
    let mut bytes = [at.checked_sub(1).map_or(b' ', |before| text[before]); 65];
    bytes[1..].copy_from_slice(&padded_block::<64>(&text[at..]));
    bytes
}

/// The masks of all but the first of `bytes`, unless one of them may not follow the one before it.
#[inline(always)]
fn classify<S: Simd>(simd: S, bytes: &[u8; 65]) -> Option<Masks> {
    let (mut masks, mut legal) = (Masks::default(), u64::from(u32::MAX));
    for half in [0, 32] {
        let (before, byte) = (
            u8x32::from_slice(simd, &bytes[half..half + 32]),
            u8x32::from_slice(simd, &bytes[half + 1..half + 33]),
        );
        let (digit, after_digit) = ((byte - b'0').simd_le(2), (before - b'0').simd_le(2));
        let ending = byte.simd_eq(b'\n') | byte.simd_eq(b'\r');
        let (gap, after_minus) = (ending | byte.simd_eq(b' '), before.simd_eq(b'-'));
        let start = (digit | byte.simd_eq(b'-')) & !after_digit;
        legal &= (after_minus & byte.simd_eq(b'1') | !after_minus & (gap | start)).to_bitmask();
        let open = digit & !after_minus;
        masks.digits |= digit.to_bitmask() << half;
        masks.open |= open.to_bitmask() << half;
        masks.rare |= (ending | open & !byte.simd_eq(b'0')).to_bitmask() << half;
    }
    (legal == u64::from(u32::MAX)).then_some(masks)
}

/// In each lane, moves the `bits` that lie under `mask` together at the low end. Each round moves
/// a bit by one binary digit of the number of gaps below it (Hacker's Delight, section 7-4).
#[inline(always)]
fn pack<S: Simd>(mut bits: u64x4<S>, mut mask: u64x4<S>) -> u64x4<S> {
    let mut gaps = !mask << 1;
    for round in 0..6 {
        let mut odd = gaps;
        for step in 0..6 {
            odd ^= odd << (1 << step);
        }
        let moving = odd & mask;
        mask = mask ^ moving | moving >> (1 << round);
        bits = bits & !moving | (bits & moving) >> (1 << round);
        gaps &= !odd;
    }
    bits
}

/// Where the scan is, in cells from the start of the town.
struct Rows {
    columns: usize,
    lines: u64,
    /// The first cell of the current block, and of the current line.
    cell: usize,
    row_start: usize,
}

impl Rows {
    /// Handles the line endings and the viruses in the block at the start of `text`.
    #[inline(always)]
    fn look_closer(
        &mut self,
        text: &[u8],
        masks: &Masks,
        sources: &mut Vec<Sources>,
    ) -> Option<()> {
        let (mut rare, mut by_label) = (masks.rare, [0; 2]);
        while rare != 0 {
            let at = rare.trailing_zeros() as usize;
            let cells_before = (masks.digits & ((1 << at) - 1)).count_ones();
            if let virus @ (b'1' | b'2') = text[at] {
                by_label[usize::from(virus - b'1')] |= 1 << cells_before;
            } else {
                self.end(self.cell + cells_before as usize)?;
                self.lines += u64::from(!text[at..].starts_with(b"\r\n"));
            }
            rare &= rare - 1;
        }
        if by_label != [0; 2] {
            sources.push(Sources { first_cell: self.cell, by_label });
        }
        Some(())
    }

    /// Ends a line before `cell`, if that leaves it blank or whole.
    #[inline(always)]
    fn end(&mut self, cell: usize) -> Option<()> {
        let len = cell - std::mem::replace(&mut self.row_start, cell);
        (len == 0 || len == self.columns).then_some(())
    }
}
