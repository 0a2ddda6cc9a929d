//! Which labels are awake in which tiles.
//!
//! A *patch* is one label's presence in one tile. It is made when the label's front is about to
//! enter the tile, linked to the label's patches on its four sides, and dropped when it has nothing
//! left to claim. That happens about once for each tile, so the hourly work needs no bookkeeping.

use std::iter::{repeat_n, successors};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use super::Counts;
use super::tile::{Free, Tile, any, beyond, next_to};
use crate::engine::{Error, Position, reserve, try_collect};

/// The patch that stands for none. Its front is always empty, and its fields may be written to.
pub const NONE: u32 = 0;

#[derive(Clone, Default)]
pub struct Patch {
    /// The cells that it has claimed, which are counted when it is dropped.
    pub claimed: Tile,
    /// Its cells from which the label could enter a tile where it has no patch. They may be too
    /// many, which costs a needless knock, but never too few.
    pub doors: Tile,
    /// The label's patches on the four sides.
    around: [u32; 4],
    pub tile: u32,
    pub label: u32,
    /// The patch of the next higher label in this tile.
    pub rival: u32,
    /// Whether its label is the lowest in this tile.
    pub is_first: bool,
    /// Its place in `awake`.
    place: u32,
}

impl Patch {
    /// The cells of its tile that its label's front is next to.
    #[inline(always)]
    pub fn reach<S: Simd>(&self, simd: S, id: u32, fronts: &[Tile]) -> u16x16<S> {
        let [a, b, c, d] = self.around;
        let front = |id: u32| &fronts[id as usize];
        next_to(
            front(id).load(simd),
            [front(a).load(simd), front(b).load(simd), front(c).load(simd), front(d).load(simd)],
        )
    }
}

/// A patch, and those of higher labels in its tile.
#[inline(always)]
pub fn rivals(all: &[Patch], first: u32) -> impl Iterator<Item = u32> {
    successors(Some(first), |&id| Some(all[id as usize].rival)).take_while(|&id| id != NONE)
}

pub struct Patches {
    pub all: Vec<Patch>,
    /// Each patch's cells of the last hour, and of the hour in the making.
    pub fronts: Vec<Tile>,
    pub next: Vec<Tile>,
    /// Each tile's patch with the lowest label.
    first: Vec<u32>,
    pub awake: Vec<u32>,
    unused: Vec<u32>,
    /// The patches that claimed nothing this hour, and those that claimed a door.
    pub idle: Vec<u32>,
    pub knocking: Vec<u32>,
}

impl Patches {
    pub fn new(free: &Free) -> Result<Self, Error> {
        Ok(Self {
            all: vec![Patch::default()],
            fronts: vec![Tile::default()],
            next: vec![Tile::default()],
            first: try_collect(repeat_n(NONE, free.tiles.len()))?,
            awake: Vec::new(),
            unused: Vec::new(),
            idle: Vec::new(),
            knocking: Vec::new(),
        })
    }

    /// Puts a claimed cell on its label's front, and says whether it was new there.
    pub fn plant(&mut self, free: &Free, at: Position, label: u32) -> Result<bool, Error> {
        let tile = free.tile_of(at);
        let id = match self.find(tile, label) {
            NONE => self.wake(free, tile, label)?,
            id => id,
        };
        let (row, bit) = (&mut self.fronts[id as usize].0[at.0 % 16], 1 << (at.1 % 16));
        Ok(std::mem::replace(row, *row | bit) & bit == 0)
    }

    /// Drops the idle patches that the next hour would leave idle too, and makes the patches that
    /// the knocking ones are about to need.
    pub fn tidy(&mut self, level: Level, free: &Free, counts: &mut Counts) -> Result<(), Error> {
        dispatch!(level, simd => {
            while let Some(id) = self.idle.pop() {
                let patch = &self.all[id as usize];
                if !any(patch.reach(simd, id, &self.fronts) & free.tiles[patch.tile as usize].load(simd)) {
                    counts.labels[patch.label as usize] += patch.claimed.count();
                    self.sleep(simd, free, id);
                }
            }
            while let Some(id) = self.knocking.pop() {
                self.open_doors(simd, free, id)?;
            }
            Ok(())
        })
    }

    #[inline(always)]
    fn open_doors<S: Simd>(&mut self, simd: S, free: &Free, id: u32) -> Result<(), Error> {
        let Patch { tile, label, around, .. } = self.all[id as usize];
        let (tiles, entering) =
            (free.around(tile as usize), beyond(simd, &self.fronts[id as usize]));
        let mut sides = 0u32;
        for side in 0..4 {
            let enters = any(entering[side] & free.tiles[tiles[side]].load(simd));
            sides |= u32::from(enters & (around[side] == NONE)) << side;
        }
        while sides != 0 {
            let woken = self.wake(free, tiles[sides.trailing_zeros() as usize], label)?;
            self.find_doors(simd, free, woken);
            sides &= sides - 1;
        }
        self.find_doors(simd, free, id);
        Ok(())
    }

    #[inline(always)]
    fn find_doors<S: Simd>(&mut self, simd: S, free: &Free, id: u32) {
        let patch = &mut self.all[id as usize];
        let (tiles, nothing) = (free.around(patch.tile as usize), u16x16::splat(simd, 0));
        let mut unwatched = [nothing; 4];
        for side in 0..4 {
            // Tile 0 is blank.
            unwatched[side] =
                free.tiles[tiles[side] * usize::from(patch.around[side] == NONE)].load(simd);
        }
        patch.doors.store(next_to(nothing, unwatched));
    }

    /// Makes a patch with an empty front and no doors.
    #[inline(always)]
    fn wake(&mut self, free: &Free, tile: usize, label: u32) -> Result<u32, Error> {
        let id = match self.unused.pop() {
            Some(id) => id,
            None => self.grow()?,
        };
        let mut around = [NONE; 4];
        for (side, tile) in free.around(tile).into_iter().enumerate() {
            around[side] = self.find(tile, label);
            self.all[around[side] as usize].around[side ^ 1] = id;
        }
        let rival = std::mem::replace(self.link_to(tile, label), id);
        let (is_first, place) = (self.first[tile] == id, self.awake.len() as u32);
        self.all[rival as usize].is_first = false;
        self.all[id as usize] =
            Patch { around, tile: tile as u32, label, rival, is_first, place, ..Patch::default() };
        self.fronts[id as usize] = Tile::default();
        self.awake.push(id);
        Ok(id)
    }

    #[cold]
    fn grow(&mut self) -> Result<u32, Error> {
        let id = u32::try_from(self.all.len()).map_err(|_| Error::OutOfMemory)?;
        reserve(&mut self.all, 1)?;
        self.all.push(Patch::default());
        for fronts in [&mut self.fronts, &mut self.next] {
            reserve(fronts, 1)?;
            fronts.push(Tile::default());
        }
        Ok(id)
    }

    #[inline(always)]
    fn sleep<S: Simd>(&mut self, simd: S, free: &Free, id: u32) {
        let Patch { around, tile, label, rival, is_first, place, .. } = self.all[id as usize];
        let doors = beyond(simd, &free.tiles[tile as usize]);
        for side in 0..4 {
            let neighbour = &mut self.all[around[side] as usize];
            neighbour.around[side ^ 1] = NONE;
            neighbour.doors.store(neighbour.doors.load(simd) | doors[side]);
        }
        *self.link_to(tile as usize, label) = rival;
        self.all[rival as usize].is_first = is_first;
        self.awake.swap_remove(place as usize);
        if let Some(&moved) = self.awake.get(place as usize) {
            self.all[moved as usize].place = place;
        }
        self.unused.push(id);
    }

    #[inline(always)]
    fn find(&self, tile: usize, label: u32) -> u32 {
        let mut id = self.first[tile];
        // No branch on whether the tile has a patch, which is a toss-up.
        while (id != NONE) & (self.all[id as usize].label != label) {
            id = self.all[id as usize].rival;
        }
        id
    }

    /// The link in a tile's chain of rivals where `label` belongs.
    #[inline(always)]
    fn link_to(&mut self, tile: usize, label: u32) -> &mut u32 {
        let lower = rivals(&self.all, self.first[tile])
            .take_while(|&id| self.all[id as usize].label < label);
        match lower.last() {
            Some(lower) => &mut self.all[lower as usize].rival,
            None => &mut self.first[tile],
        }
    }
}
