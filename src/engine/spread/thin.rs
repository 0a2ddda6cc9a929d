//! Moves a thin front: a few cells, each of which would have a tile to itself.

use fearless_simd::Simd;

use super::race::Race;
use super::result::Record;
use super::tile::{ABOVE, BELOW, Free, LEFT, RIGHT};
use super::{Owner, Tie};
use crate::engine::Position;

/// A front of at most this many cells becomes thin.
pub const ENTER: usize = 4;
/// It stays thin up to this many.
const LEAVE: usize = 8;

/// A cell of the front.
#[derive(Clone, Copy)]
pub struct Walker {
    pub at: Position,
    pub label: u32,
}

/// Moves the front until it is wide or gone.
#[inline(always)]
pub fn run<S: Simd>(simd: S, race: &mut Race<impl Record>, walkers: &mut Vec<Walker>) {
    // In this order the lowest label is the first to reach a cell.
    walkers.sort_unstable_by_key(|walker| walker.label);
    let mut next = Vec::new();
    while (1..=LEAVE).contains(&walkers.len()) {
        if !glide(simd, race, walkers) {
            step(race, walkers, &mut next);
            std::mem::swap(walkers, &mut next);
        }
    }
}

/// The cell `steps` away on a side.
#[inline(always)]
fn moved((row, column): Position, side: usize, steps: usize) -> Position {
    const ROWS: [isize; 4] = [-1, 1, 0, 0];
    const COLUMNS: [isize; 4] = [0, 0, -1, 1];
    (
        row.wrapping_add_signed(ROWS[side] * steps as isize),
        column.wrapping_add_signed(COLUMNS[side] * steps as isize),
    )
}

/// A bit for each side of `at` that has a free cell.
#[inline(always)]
fn exits(free: &Free, at: Position) -> u32 {
    (0..4).fold(0, |exits, side| exits | u32::from(free.has(moved(at, side, 1))) << side)
}

/// One hour.
#[inline(always)]
fn step(race: &mut Race<impl Record>, walkers: &[Walker], next: &mut Vec<Walker>) {
    const TIED: u32 = u32::MAX;
    next.clear();
    for walker in walkers {
        let mut exits = exits(&race.free, walker.at);
        while exits != 0 {
            next.push(Walker {
                at: moved(walker.at, exits.trailing_zeros() as usize, 1),
                ..*walker
            });
            exits &= exits - 1;
        }
    }
    race.counts.hours += u32::from(!next.is_empty());
    let mut kept = 0;
    for index in 0..next.len() {
        let walker = next[index];
        if race.free.take(walker.at) {
            next[kept] = walker;
            kept += 1;
        } else if race.tie == Tie::Deadlock {
            let rivals = next[..kept]
                .iter_mut()
                .filter(|rival| rival.at == walker.at && rival.label != walker.label);
            rivals.for_each(|rival| rival.label = TIED);
        }
    }
    next.truncate(kept);
    next.retain(|&Walker { at, label }| {
        let (owner, count) = match label {
            TIED => (Owner::Tie, &mut race.counts.ties),
            _ => (Owner::Label(label as usize), &mut race.counts.labels[label as usize]),
        };
        *count += 1;
        race.record.note(owner, || [(at, race.counts.hours)]);
        label != TIED
    });
}

/// Passes several hours at once, if every walker is in a straight corridor and no two can meet.
#[inline(always)]
fn glide<S: Simd>(simd: S, race: &mut Race<impl Record>, walkers: &mut [Walker]) -> bool {
    let (mut hours, mut sides) = (usize::MAX, [0; LEAVE]);
    for (index, walker) in walkers.iter().enumerate() {
        let exits = exits(&race.free, walker.at);
        if !exits.is_power_of_two() {
            return false;
        }
        sides[index] = exits.trailing_zeros() as usize;
        for other in &walkers[..index] {
            let apart = walker.at.0.abs_diff(other.at.0) + walker.at.1.abs_diff(other.at.1);
            hours = hours.min((apart - 1) / 2);
        }
    }
    for (walker, &side) in walkers.iter().zip(&sides) {
        hours = straight(simd, &race.free, walker.at, side, hours);
    }
    if hours == 0 {
        return false;
    }
    for (walker, &side) in walkers.iter_mut().zip(&sides) {
        let (from, hour) = (walker.at, race.counts.hours);
        walker.at = moved(from, side, hours);
        race.free.take_line(simd, moved(from, side, 1), walker.at);
        race.counts.labels[walker.label as usize] += hours as u64;
        let line = || (1..=hours).map(move |steps| (moved(from, side, steps), hour + steps as u32));
        race.record.note(Owner::Label(walker.label as usize), line);
    }
    race.counts.hours += hours as u32;
    true
}

/// How many steps, up to `most`, lead straight on from `from` with no other way to take. The first
/// is known to.
#[inline(always)]
fn straight<S: Simd>(simd: S, free: &Free, from: Position, side: usize, most: usize) -> usize {
    let mut steps = 0;
    while steps < most {
        let at = moved(from, side, steps + 1);
        // Bit i stands for the cell at i along the way through the tile, from its top or left.
        let (way, flanks, offset) = match side {
            LEFT | RIGHT => (
                free.row_at(at),
                free.row_at(moved(at, ABOVE, 1)) | free.row_at(moved(at, BELOW, 1)),
                at.1 % 16,
            ),
            _ => (
                free.column_at(simd, at),
                free.column_at(simd, moved(at, LEFT, 1))
                    | free.column_at(simd, moved(at, RIGHT, 1)),
                at.0 % 16,
            ),
        };
        let plain = way & !flanks;
        let (run, room) = match side {
            BELOW | RIGHT => ((plain >> offset).trailing_ones() as usize, 16 - offset),
            _ => ((plain << (15 - offset)).leading_ones() as usize, offset + 1),
        };
        steps += run;
        if run < room {
            // A cell with a side way can still be entered.
            steps += usize::from(free.has(moved(from, side, steps + 1)));
            break;
        }
    }
    steps.min(most)
}
