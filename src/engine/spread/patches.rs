//! Which labels are awake in which tiles.
//!
//! A *patch* is one label's presence in one tile. It is made when the label's front is about to
//! enter the tile, linked to the label's patches on its four sides, and dropped when it has nothing
//! left to claim. That happens about once for each tile, so the hourly work needs no bookkeeping.

use std::iter::repeat_n;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::Counts;
use super::tile::{Free, Tile, any, next_to};
use crate::engine::{Error, Position, try_collect};

/// The patch that stands for none. Its front is always empty.
pub const NONE: u32 = 0;

#[derive(Clone, Default)]
pub struct Patch {
    /// The cells that it has claimed, which are counted when it is dropped.
    pub claimed: Tile,
    /// Its cells from which the label could enter a tile where it has no patch.
    pub doors: Tile,
    /// The label's patches on the four sides.
    pub around: [u32; 4],
    pub tile: u32,
    pub label: u32,
    /// The patch of the next higher label in this tile.
    pub rival: u32,
    /// Whether the tile has other patches.
    pub contested: bool,
    /// Its place in `awake`.
    place: u32,
}

pub struct Patches {
    pub all: Vec<Patch>,
    /// Each patch's cells of the last hour, and of the hour in the making.
    pub fronts: Vec<Tile>,
    pub next: Vec<Tile>,
    /// Each tile's patch with the lowest label.
    pub first: Vec<u32>,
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

    /// Gives each knocking patch's label a patch in the tiles that it is about to enter.
    #[inline(always)]
    pub fn open_doors<S: Simd>(&mut self, simd: S, free: &Free) -> Result<(), Error> {
        let nothing = u16x16::splat(simd, 0);
        while let Some(id) = self.knocking.pop() {
            let Patch { tile, label, .. } = self.all[id as usize];
            let beyond = free.around(tile as usize);
            for side in 0..4 {
                let mut entering = [nothing; 4];
                entering[side ^ 1] = self.fronts[id as usize].load(simd);
                let entered = next_to(nothing, entering) & free.tiles[beyond[side]].load(simd);
                if (self.all[id as usize].around[side] == NONE) & any(entered) {
                    let woken = self.wake(free, beyond[side], label)?;
                    self.find_doors(simd, free, woken);
                }
            }
            self.find_doors(simd, free, id);
        }
        Ok(())
    }

    /// Doors may be too many, which costs a needless knock, but never too few.
    #[inline(always)]
    fn find_doors<S: Simd>(&mut self, simd: S, free: &Free, id: u32) {
        let patch = &mut self.all[id as usize];
        let (beyond, nothing) = (free.around(patch.tile as usize), u16x16::splat(simd, 0));
        let mut unwatched = [nothing; 4];
        for side in 0..4 {
            // Tile 0 is blank.
            unwatched[side] =
                free.tiles[if patch.around[side] == NONE { beyond[side] } else { 0 }].load(simd);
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
        for (side, beyond) in free.around(tile).into_iter().enumerate() {
            around[side] = self.find(beyond, label);
            self.all[around[side] as usize].around[side ^ 1] = id;
        }
        let rival = std::mem::replace(self.link_to(tile, label), id);
        let place = self.awake.len() as u32;
        self.all[id as usize] =
            Patch { around, tile: tile as u32, label, rival, place, ..Patch::default() };
        self.fronts[id as usize] = Tile::default();
        self.awake.push(id);
        self.mark_contest(tile, id);
        Ok(id)
    }

    #[cold]
    fn grow(&mut self) -> Result<u32, Error> {
        let id = u32::try_from(self.all.len()).map_err(|_| Error::OutOfMemory)?;
        self.all.try_reserve(1)?;
        self.all.push(Patch::default());
        for fronts in [&mut self.fronts, &mut self.next] {
            fronts.try_reserve(1)?;
            fronts.push(Tile::default());
        }
        Ok(id)
    }

    /// Drops a patch, and counts its cells.
    #[inline(always)]
    pub fn sleep<S: Simd>(&mut self, simd: S, free: &Free, counts: &mut Counts, id: u32) {
        let Patch { claimed, around, tile, label, rival, place, .. } = self.all[id as usize];
        counts.labels[label as usize] += claimed.count(simd);
        let (left_free, nothing) = (free.tiles[tile as usize].load(simd), u16x16::splat(simd, 0));
        for side in 0..4 {
            let mut unwatched = [nothing; 4];
            unwatched[side ^ 1] = left_free;
            let neighbour = &mut self.all[around[side] as usize];
            neighbour.around[side ^ 1] = NONE;
            neighbour.doors.store(neighbour.doors.load(simd) | next_to(nothing, unwatched));
        }
        *self.link_to(tile as usize, label) = rival;
        self.mark_contest(tile as usize, NONE);
        self.awake.swap_remove(place as usize);
        if let Some(&moved) = self.awake.get(place as usize) {
            self.all[moved as usize].place = place;
        }
        self.unused.push(id);
    }

    /// After a change to a tile's patches, only the first two and the `newcomer` can be marked wrongly.
    #[inline(always)]
    fn mark_contest(&mut self, tile: usize, newcomer: u32) {
        let first = self.first[tile];
        let second = self.all[first as usize].rival;
        for id in [first, second, newcomer] {
            self.all[id as usize].contested = second != NONE;
        }
    }

    /// A patch, and those of higher labels in its tile.
    #[inline(always)]
    pub fn rivals(&self, first: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(first), |&id| Some(self.all[id as usize].rival))
            .take_while(|&id| id != NONE)
    }

    #[inline(always)]
    fn find(&self, tile: usize, label: u32) -> u32 {
        self.rivals(self.first[tile])
            .find(|&id| self.all[id as usize].label == label)
            .unwrap_or(NONE)
    }

    /// The link in a tile's chain of rivals where `label` belongs.
    #[inline(always)]
    fn link_to(&mut self, tile: usize, label: u32) -> &mut u32 {
        match self
            .rivals(self.first[tile])
            .take_while(|&id| self.all[id as usize].label < label)
            .last()
        {
            Some(lower) => &mut self.all[lower as usize].rival,
            None => &mut self.first[tile],
        }
    }
}
