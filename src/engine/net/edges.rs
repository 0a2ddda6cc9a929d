//! A tighter bound for a box of nets over many fish.
//!
//! The plain bound counts the fish along both of two opposite edges, though a net that gains the
//! ones must lose the others. Here each fish is held to the edges that could miss it: to one in
//! full, or at a corner to two by halves. That makes a net's count a sum of four functions, one for
//! each edge, and the best such sum can be found from four short histograms.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::shoal::{Nets, Shoal};

/// The steps in which an edge moves.
const BINS: usize = 256;

/// Half fish by the bin of the first edge, then of the opposite one, and then those that neither
/// can miss.
type Histogram = [u32; 2 * BINS + 1];

/// At least as many of `fish` as any of `nets` catches.
#[inline(always)]
pub fn most<S: Simd>(simd: S, fish: &Shoal, nets: Nets, sides: u32) -> u32 {
    let [down, across, taller] = nets.lengths();
    let shift = u32::BITS - ((down.max(across) + taller) / BINS as u32).leading_zeros();
    let axes =
        [(nets.tops.0, down, nets.heights.0), (nets.lefts.0, across, sides - nets.heights.1)];
    let mut histograms: [Histogram; 2] = [[0; 2 * BINS + 1]; 2];
    let neither = u32x8::splat(simd, 2 * BINS as u32);
    for (index, (rows, columns)) in fish.vectors().enumerate() {
        let mut bins = [neither; 2];
        for (axis, places) in [rows, columns].into_iter().enumerate() {
            let (start, moves, shortest) = axes[axis];
            let offset = u32x8::load_array_ref(simd, places) - start;
            let far = ((offset - shortest) >> shift).min(BINS as u32 - 1) + BINS as u32;
            bins[axis] = offset
                .simd_lt(moves)
                .select(offset >> shift, offset.simd_gt(shortest).select(far, neither));
        }
        // A bin's top bit says that it is the last one, and then the other axis takes both halves.
        let halves =
            ((bins[1] >> neither[0].ilog2()) + 1 - (bins[0] >> neither[0].ilog2())).to_array();
        let (upright, level) = (bins[0].to_array(), bins[1].to_array());
        for lane in 0..8.min(fish.len() - 8 * index) {
            histograms[0][upright[lane] as usize] += halves[lane];
            histograms[1][level[lane] as usize] += 2 - halves[lane];
        }
    }
    // Rounding to bins can add one to each side's share of the spare length.
    let spare = (taller >> shift) as usize + 1;
    let by_height = by_length(&histograms[0], (down >> shift) as usize, spare);
    let by_width = by_length(&histograms[1], (across >> shift) as usize, spare);
    (1..=spare).map(|bins| by_height[bins] + by_width[spare + 1 - bins]).max().unwrap_or(0) / 2
}

/// The most half fish that two opposite edges keep, for each spare length up to `spare` bins, when
/// the first edge moves up to bin `moves`.
#[inline(always)]
fn by_length(histogram: &Histogram, moves: usize, spare: usize) -> [u32; BINS + 1] {
    let (mut within, mut sum) = ([0; 2 * BINS + 1], histogram[2 * BINS]);
    for (bin, within) in within.iter_mut().enumerate().take(moves + spare + 1) {
        sum += if bin < BINS { histogram[BINS + bin] } else { 0 };
        *within = sum;
    }
    let (mut most, mut kept) = ([0; BINS + 1], 0);
    for first in (0..=moves).rev() {
        kept += histogram[first];
        for (most, within) in most[..=spare].iter_mut().zip(&within[first..]) {
            *most = (*most).max(kept + within);
        }
    }
    most
}
