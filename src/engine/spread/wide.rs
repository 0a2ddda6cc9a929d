//! Moves a wide front, a tile at a time.
//!
//! Each hour every patch pulls in the fronts of the patches around it: a few shifts, with no
//! branch. Ties are looked for only in the tiles that have several patches.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use super::patches::{NONE, Patch, Patches, rivals};
use super::race::Race;
use super::result::Record;
use super::thin::{self, Walker};
use super::tile::{Tile, any};
use super::{Owner, Tie};
use crate::engine::Error;

/// Moves the planted front until it is thin or gone, and leaves what remains in `walkers`.
pub fn run(
    level: Level,
    race: &mut Race<impl Record>,
    patches: &mut Patches,
    walkers: &mut Vec<Walker>,
) -> Result<(), Error> {
    patches.knocking.extend(&patches.awake);
    loop {
        if !patches.idle.is_empty() || !patches.knocking.is_empty() {
            patches.tidy(level, &race.free, &mut race.counts)?;
        }
        if is_thin(patches, race.counts.hours) {
            break;
        }
        dispatch!(level, simd => step(simd, race, patches));
    }
    for &id in &patches.awake {
        let Patch { tile, label, .. } = patches.all[id as usize];
        let front = std::mem::take(&mut patches.fronts[id as usize]);
        walkers.extend(front.cells(race.free.corner(tile as usize)).map(|at| Walker { at, label }));
    }
    // With no front left, every patch goes to sleep.
    patches.idle.extend(&patches.awake);
    patches.tidy(level, &race.free, &mut race.counts)
}

/// Counting the cells is worth it only now and then.
fn is_thin(patches: &Patches, hour: u32) -> bool {
    let cells = || patches.awake.iter().map(|&id| patches.fronts[id as usize].count()).sum::<u64>();
    match patches.awake.len() {
        0 => true,
        1..=thin::ENTER => hour.is_multiple_of(32) && cells() <= thin::ENTER as u64,
        _ => false,
    }
}

/// One hour.
#[inline(always)]
fn step<S: Simd>(simd: S, race: &mut Race<impl Record>, patches: &mut Patches) {
    let Patches { all, fronts, next, awake, idle, knocking, .. } = patches;
    let (all, ties_before) = (&mut all[..], race.counts.ties);
    let (before, after) = (&fronts[..all.len()], &mut next[..all.len()]);
    // The patches of a tile claim in turn from its first on, so the lowest label comes first.
    for mut id in awake.iter().copied() {
        let Patch { is_first, rival, tile, .. } = all[id as usize];
        if !is_first {
            continue;
        }
        if rival != NONE && race.tie == Tie::Deadlock {
            let (mut once, mut twice) = (u16x16::splat(simd, 0), u16x16::splat(simd, 0));
            for id in rivals(all, id) {
                let reach = all[id as usize].reach(simd, id, before);
                twice |= once & reach;
                once |= reach;
            }
            race.counts.ties += Tile(claim(simd, race, tile, twice, Owner::Tie).to_array()).count();
        }
        while id != NONE {
            let patch = &mut all[id as usize];
            let reach = patch.reach(simd, id, before);
            let new = claim(simd, race, tile, reach, Owner::Label(patch.label as usize));
            after[id as usize].store(new);
            patch.claimed.store(patch.claimed.load(simd) | new);
            if !any(new) {
                idle.push(id);
            } else if any(new & patch.doors.load(simd)) {
                knocking.push(id);
            }
            id = patch.rival;
        }
    }
    std::mem::swap(fronts, next);
    race.counts.hours += u32::from(idle.len() < awake.len() || race.counts.ties > ties_before);
}

/// Gives `owner` those of the `wanted` cells of a tile that are free, and returns them.
#[inline(always)]
fn claim<S: Simd>(
    simd: S,
    race: &mut Race<impl Record>,
    tile: u32,
    wanted: u16x16<S>,
    owner: Owner,
) -> u16x16<S> {
    let free = &mut race.free.tiles[tile as usize];
    let new = wanted & free.load(simd);
    free.store(free.load(simd) ^ new);
    let (free, hour) = (&race.free, race.counts.hours.wrapping_add(1));
    race.record.note(owner, || {
        Tile(new.to_array()).cells(free.corner(tile as usize)).map(move |at| (at, hour))
    });
    new
}
