//! Branch and bound over boxes of (top, left, height).
//!
//! A box knows how many fish all its nets catch, and keeps only those that some catch and some do
//! not. The two together bound its best net, and halving a box looks at the kept fish alone.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::{Level, Simd, dispatch};

use super::score::{Family, Score, halves};
use super::shoal::{Nets, Shoal};
use super::{MAX_SEA, PARALLEL_FISH, SWEEP_WORK, edges};
use crate::engine::Position;

/// What a box costs besides its fish.
const BOX_WORK: u64 = 48;
/// With this many doubtful fish, the tighter bound is worth its cost.
const CROWD: usize = 128;
/// How much a thread does between looks at the shared state.
const STINT: u64 = 1 << 13;

/// Improves `best` for at most the time of `sweeps` sweeps, and says whether it is now the best.
pub fn search(
    level: Level,
    fish: &[Position],
    family: Family,
    sweeps: u64,
    best: &mut Score,
) -> bool {
    let budget = (fish.len() as u64 * SWEEP_WORK).saturating_mul(sweeps);
    let shared = Shared { family, best: Mutex::new(*best), work: AtomicU64::new(0), budget };
    let anywhere = (0, MAX_SEA as u32 - 1);
    let nets = Nets { tops: anywhere, lefts: anywhere, heights: family.heights };
    let mut searcher = Searcher::new(&shared);
    dispatch!(level, simd => {
        let root = searcher.narrow(simd, &Shoal::new(fish), 0, nets);
        searcher.explore(simd, root);
    });
    searcher.share();
    *best = searcher.best;
    !searcher.stopped
}

struct Shared {
    family: Family,
    best: Mutex<Score>,
    work: AtomicU64,
    budget: u64,
}

/// A box, with the fish that all and that only some of its nets catch.
struct Node {
    nets: Nets,
    sure: u32,
    doubtful: Shoal,
    /// No net in it that could win ranks higher.
    bound: Score,
}

/// One thread's part in the search.
struct Searcher<'a> {
    shared: &'a Shared,
    best: Score,
    /// The work since it last shared.
    work: u64,
    stopped: bool,
    spare: Vec<Shoal>,
}

impl<'a> Searcher<'a> {
    fn new(shared: &'a Shared) -> Self {
        let best = *shared.best.lock().expect("no searcher panics");
        Self { shared, best, work: 0, stopped: false, spare: Vec::new() }
    }

    fn share(&mut self) {
        let mut best = self.shared.best.lock().expect("no searcher panics");
        self.best = self.best.max(*best);
        *best = self.best;
        self.stopped =
            self.shared.work.fetch_add(self.work, Relaxed) + self.work > self.shared.budget;
        self.work = 0;
    }

    /// The node for `nets`, a part of a box with these doubtful and sure fish.
    #[inline(always)]
    fn narrow<S: Simd>(&mut self, simd: S, fish: &Shoal, sure: u32, mut nets: Nets) -> Node {
        let family = self.shared.family;
        let mut doubtful = self.spare.pop().unwrap_or_default();
        self.work += fish.len() as u64 + BOX_WORK;
        let more = fish.sift(simd, family.sides, &mut nets, &mut doubtful);
        let score =
            |fish| family.score(fish, family.squarest(nets.heights), nets.tops.1, nets.lefts.1);
        let sure = sure + more.unwrap_or(0);
        self.best = self.best.max(score(sure));
        let mut bound = score(more.map_or(0, |_| sure + doubtful.len() as u32));
        // Until the edges move much less than the net is long, most fish are in corners.
        let [down, across, _] = nets.lengths();
        let is_snug = down < nets.heights.0 / 4 && across < (family.sides - nets.heights.1) / 4;
        if is_snug && doubtful.len() >= CROWD && bound > self.best {
            self.work += 2 * doubtful.len() as u64;
            bound = score(sure + edges::most(simd, &doubtful, nets, family.sides));
        }
        Node { nets, sure, doubtful, bound }
    }

    fn explore<S: Simd>(&mut self, simd: S, node: Node) {
        if self.work > STINT {
            self.share();
        }
        if node.bound <= self.best || self.stopped {
            return self.spare.push(node.doubtful);
        }
        let [a, b] = split(node.nets, self.shared.family.sides);
        let (mut first, mut second) = simd.vectorize(
            #[inline(always)]
            || {
                (
                    self.narrow(simd, &node.doubtful, node.sure, a),
                    self.narrow(simd, &node.doubtful, node.sure, b),
                )
            },
        );
        if first.bound < second.bound {
            std::mem::swap(&mut first, &mut second);
        }
        self.spare.push(node.doubtful);
        if second.doubtful.len() < PARALLEL_FISH {
            self.explore(simd, first);
            return self.explore(simd, second);
        }
        let shared = self.shared;
        let explore_second = || {
            let mut other = Searcher::new(shared);
            other.share();
            other.explore(simd, second);
            other.share();
        };
        rayon::join(|| self.explore(simd, first), explore_second);
    }
}

/// Halves the range that leaves the largest area in doubt.
fn split(nets: Nets, sides: u32) -> [Nets; 2] {
    let [down, across, taller] = nets.lengths().map(u64::from);
    let (height, width) = (u64::from(nets.heights.1), u64::from(sides - nets.heights.0));
    let (by_top, by_left) = (down * (2 * width + across), across * (2 * height + down));
    if taller * u64::from(sides) > by_top.max(by_left) {
        halves(nets.heights).map(|heights| Nets { heights, ..nets })
    } else if by_top > by_left {
        halves(nets.tops).map(|tops| Nets { tops, ..nets })
    } else if by_left > 0 {
        halves(nets.lefts).map(|lefts| Nets { lefts, ..nets })
    } else {
        // It has only just been narrowed to one net, and one more sifting settles its fish.
        [nets; 2]
    }
}
