//! What the tests of the engines and the readers share.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Grid;

/// Every vector level that this machine has, and the scalar fallback.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        use fearless_simd::Simd;
        levels.extend(best.as_sse2().map(Simd::level));
        levels.extend(best.as_sse4_2().map(Simd::level));
        levels.extend(best.as_avx2().map(Simd::level));
    }
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

/// The same `cases` cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(24513),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Lengths on both sides of each tile and word edge.
pub const EDGES: [usize; 16] = [1, 2, 3, 15, 16, 17, 31, 32, 33, 48, 63, 64, 65, 127, 128, 129];

/// A grid with about `percent` in a hundred of its cells set.
pub fn scattered(rows: usize, columns: usize, percent: u64, seed: u64) -> Grid {
    let mut state = seed;
    Grid::from_fn(rows, columns, |_| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) % 100 < percent
    })
    .unwrap()
}

/// Grids of up to `side` rows and columns, at a density from `percent`.
pub fn grids(side: usize, percent: std::ops::RangeInclusive<u64>) -> impl Strategy<Value = Grid> {
    (1..=side, 1..=side, percent, any::<u64>())
        .prop_map(|(rows, columns, percent, seed)| scattered(rows, columns, percent, seed))
}

/// Every shape of at most `cells` cells.
pub fn shapes(cells: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=cells).flat_map(move |rows| (1..=cells / rows).map(move |columns| (rows, columns)))
}
