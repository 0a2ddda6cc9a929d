//! The state of a race, and the choice between its two ways to move.

use fearless_simd::{Level, dispatch};

use super::patches::Patches;
use super::result::Record;
use super::tile::Free;
use super::{Counts, MAX_LABELS, Owner, Tie, thin, wide};
use crate::engine::{Error, Grid, Position};

pub type Sources<'a> = &'a mut dyn Iterator<Item = (Position, usize)>;

/// All but the front, which each way to move keeps in its own form.
pub struct Race<'a, R> {
    pub free: Free,
    pub tie: Tie,
    pub counts: Counts,
    pub record: &'a mut R,
}

pub fn run(
    level: Level,
    open: &Grid,
    sources: Sources,
    tie: Tie,
    record: &mut impl Record,
) -> Result<Counts, Error> {
    let mut race = Race { free: Free::new(open)?, tie, counts: Counts::default(), record };
    let mut patches = Patches::new(&race.free)?;
    for (at, label) in sources {
        match open.get(at) {
            None => return Err(Error::Outside(at)),
            Some(false) => return Err(Error::SourceOnWall(at)),
            Some(true) if label >= MAX_LABELS => return Err(Error::Label(label)),
            Some(true) => {}
        }
        let is_new = race.free.take(at);
        if patches.plant(&race.free, at, label as u32)? != is_new {
            return Err(Error::SharedSource(at));
        }
        if label >= race.counts.labels.len() {
            race.counts.labels.resize(label + 1, 0);
        }
        race.counts.labels[label] += u64::from(is_new);
        race.record.note(Owner::Label(label), || [(at, 0)]);
    }
    let mut walkers = Vec::new();
    loop {
        wide::run(level, &mut race, &mut patches, &mut walkers)?;
        dispatch!(level, simd => thin::run(simd, &mut race, &mut walkers));
        if walkers.is_empty() {
            return Ok(race.counts);
        }
        for walker in walkers.drain(..) {
            patches.plant(&race.free, walker.at, walker.label)?;
        }
    }
}
