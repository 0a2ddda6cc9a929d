//! Moves a wide front, a tile at a time.
//!
//! Each hour every patch pulls in the fronts of the patches around it: a few shifts, with no
//! branch. Ties are looked for only in the tiles that have several patches.

use std::mem::swap;

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use super::patches::{NONE, Patch, Patches};
use super::race::Race;
use super::result::Record;
use super::thin::{self, Walker};
use super::tile::{Tile, any, next_to};
use super::{Owner, Tie};
use crate::engine::Error;

impl Patches {
    /// Moves the planted front until it is thin or gone, and leaves what remains in `walkers`.
    #[inline(always)]
    pub fn run<S: Simd>(
        &mut self,
        simd: S,
        race: &mut Race<impl Record>,
        walkers: &mut Vec<Walker>,
    ) -> Result<(), Error> {
        self.knocking.extend(&self.awake);
        self.open_doors(simd, &race.free)?;
        while !self.is_thin(simd, race.counts.hours) {
            self.step(simd, race);
            while let Some(id) = self.idle.pop() {
                if !any(self.reach(simd, id)
                    & race.free.tiles[self.all[id as usize].tile as usize].load(simd))
                {
                    self.sleep(simd, &race.free, &mut race.counts, id);
                }
            }
            self.open_doors(simd, &race.free)?;
        }
        while let Some(&id) = self.awake.last() {
            let Patch { tile, label, .. } = self.all[id as usize];
            let cells = self.fronts[id as usize].cells(race.free.corner(tile as usize));
            walkers.extend(cells.map(|at| Walker { at, label }));
            self.sleep(simd, &race.free, &mut race.counts, id);
        }
        Ok(())
    }

    #[inline(always)]
    fn is_thin<S: Simd>(&self, simd: S, hour: u32) -> bool {
        let cells =
            || self.awake.iter().map(|&id| self.fronts[id as usize].count(simd)).sum::<u64>();
        self.awake.is_empty()
            || self.awake.len() <= thin::ENTER
                && hour.is_multiple_of(32)
                && cells() <= thin::ENTER as u64
    }

    /// One hour.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, race: &mut Race<impl Record>) {
        let ties = race.counts.ties;
        for place in 0..self.awake.len() {
            let id = self.awake[place];
            let patch = &self.all[id as usize];
            if !patch.contested {
                self.claim(simd, race, id);
            } else if self.first[patch.tile as usize] == id {
                self.contest(simd, race, id);
            }
        }
        swap(&mut self.fronts, &mut self.next);
        race.counts.hours +=
            u32::from(self.idle.len() < self.awake.len() || race.counts.ties > ties);
    }

    /// The cells of a patch's tile that its label's front is next to.
    #[inline(always)]
    fn reach<S: Simd>(&self, simd: S, id: u32) -> u16x16<S> {
        let [a, b, c, d] = self.all[id as usize].around;
        let front = |id: u32| &self.fronts[id as usize];
        next_to(
            front(id).load(simd),
            [front(a).load(simd), front(b).load(simd), front(c).load(simd), front(d).load(simd)],
        )
    }

    #[inline(always)]
    fn claim<S: Simd>(&mut self, simd: S, race: &mut Race<impl Record>, id: u32) {
        let reach = self.reach(simd, id);
        let patch = &mut self.all[id as usize];
        let new = race.claim(simd, patch.tile, reach, Owner::Label(patch.label as usize));
        self.next[id as usize].store(new);
        patch.claimed.store(patch.claimed.load(simd) | new);
        if !any(new) {
            self.idle.push(id);
        } else if any(new & patch.doors.load(simd)) {
            self.knocking.push(id);
        }
    }

    /// One hour in a tile with several patches, which claim in the order of their labels.
    #[inline(always)]
    fn contest<S: Simd>(&mut self, simd: S, race: &mut Race<impl Record>, first: u32) {
        if race.tie == Tie::Deadlock {
            let (mut once, mut twice) = (u16x16::splat(simd, 0), u16x16::splat(simd, 0));
            for id in self.rivals(first) {
                let reach = self.reach(simd, id);
                twice |= once & reach;
                once |= reach;
            }
            let ties = race.claim(simd, self.all[first as usize].tile, twice, Owner::Tie);
            race.counts.ties += Tile(ties.to_array()).count(simd);
        }
        let mut id = first;
        while id != NONE {
            self.claim(simd, race, id);
            id = self.all[id as usize].rival;
        }
    }
}

impl<R: Record> Race<'_, R> {
    /// Gives `owner` those of the `wanted` cells of a tile that are free, and returns them.
    #[inline(always)]
    fn claim<S: Simd>(&mut self, simd: S, tile: u32, wanted: u16x16<S>, owner: Owner) -> u16x16<S> {
        let free = &mut self.free.tiles[tile as usize];
        let new = wanted & free.load(simd);
        free.store(free.load(simd) ^ new);
        let (free, hour) = (&self.free, self.counts.hours.wrapping_add(1));
        self.record.note(owner, || {
            Tile(new.to_array()).cells(free.corner(tile as usize)).map(move |at| (at, hour))
        });
        new
    }
}
