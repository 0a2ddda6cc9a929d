//! The ways to place fish.

use std::collections::HashSet;

use super::super::format::{FISH, PERIMETERS, Sea};
use crate::Position;
use crate::dice::Dice;

/// A sea's header. The net fits, and there are no more fish than crossings.
#[derive(Clone, Copy)]
pub struct Frame {
    pub size: usize,
    pub perimeter: usize,
    pub count: usize,
}

impl Frame {
    fn anywhere(self, dice: &mut Dice) -> Position {
        (dice.below(self.size), dice.below(self.size))
    }

    /// A sea of distinct fish from `place`, in no order. Where `place` keeps to crossings that are
    /// taken or outside the sea, the fish goes anywhere.
    fn fill(self, dice: &mut Dice, mut place: impl FnMut(&mut Dice) -> Position) -> Sea {
        const TRIES: usize = 12;
        let mut taken = HashSet::with_capacity(self.count);
        let (mut fish, mut misses) = (Vec::with_capacity(self.count), 0);
        while fish.len() < self.count {
            let at = if misses < TRIES { place(dice) } else { self.anywhere(dice) };
            misses += 1;
            if at.0.max(at.1) < self.size && taken.insert(at) {
                fish.push(at);
                misses = 0;
            }
        }
        dice.shuffle(&mut fish);
        Sea { size: self.size, perimeter: self.perimeter, fish }
    }

    /// A sea whose fish are at `place(0)`, `place(1)` and so on.
    fn fill_in_turn(self, dice: &mut Dice, place: impl Fn(usize) -> Position) -> Sea {
        let mut turn = 0;
        self.fill(dice, |_| {
            turn += 1;
            place(turn - 1)
        })
    }

    /// The side of the least square that holds all the fish.
    fn square(self) -> usize {
        (self.count - 1).isqrt() + 1
    }
}

pub fn random(dice: &mut Dice, frame: Frame) -> Sea {
    frame.fill(dice, |dice| frame.anywhere(dice))
}

pub fn crowded(dice: &mut Dice, frame: Frame) -> Sea {
    let width = (frame.perimeter / 3 + 2).min(frame.size);
    let room = frame.size - width + 1;
    let shoals: Vec<Position> =
        (0..=frame.square() / 12).map(|_| (dice.below(room), dice.below(room))).collect();
    frame.fill(dice, |dice| {
        let (top, left) = dice.pick(&shoals);
        (top + dice.below(width), left + dice.below(width))
    })
}

pub fn on_the_shore(dice: &mut Dice, frame: Frame) -> Sea {
    let depth = frame.perimeter / 12 + 1;
    frame.fill(dice, |dice| {
        let (near, along) = (dice.below(depth), dice.below(frame.size));
        let far = frame.size - 1 - near;
        dice.pick(&[(near, along), (along, near), (far, along), (along, far)])
    })
}

/// Fish on each side in turn of a rectangle whose height and width are `extra` more than a net's.
pub fn rim(dice: &mut Dice, frame: Frame, extra: usize) -> Sea {
    let longest = frame.size - 1;
    let half = (frame.perimeter / 2 + extra).min(2 * longest);
    let height = dice.within(half.saturating_sub(longest).max(1)..=longest.min(half - 1));
    let width = half - height;
    let (top, left) = (dice.below(frame.size - height), dice.below(frame.size - width));
    let mut side = dice.below(4);
    frame.fill(dice, |dice| {
        let (row, column) = (top + 1 + dice.below(height - 1), left + 1 + dice.below(width - 1));
        side = (side + 1) % 4;
        [(top, column), (row, left), (top + height, column), (row, left + width)][side]
    })
}

/// The fish keep off the shore half the time, so that no net need have one on its edge.
pub fn long_net(dice: &mut Dice, frame: Frame) -> Sea {
    let size = frame.size.min(PERIMETERS.end() / 4 + 1).max(frame.square());
    let perimeter = 4 * size - 4 - 2 * dice.below(size.min(4) - 1);
    let margin = usize::from(size > 2 && dice.percent(50));
    let inland = move |dice: &mut Dice| dice.within(margin..=size - 1 - margin);
    Frame { size, perimeter, ..frame }.fill(dice, |dice| (inland(dice), inland(dice)))
}

pub fn full_grid(dice: &mut Dice, frame: Frame) -> Sea {
    // Past the contest's bounds the net would take the whole square, and leave nothing to search.
    let longest = if frame.count > *FISH.end() { 2 * frame.square() } else { frame.perimeter };
    spaced(dice, Frame { perimeter: frame.perimeter.min(longest), ..frame }, 1)
}

pub fn lattice(dice: &mut Dice, frame: Frame) -> Sea {
    let widest = (frame.size - 1) / (frame.square() - 1).max(1);
    spaced(dice, frame, (frame.perimeter / 10).max(2).min(widest))
}

fn spaced(dice: &mut Dice, frame: Frame, step: usize) -> Sea {
    let side = frame.square();
    let room = frame.size - (side - 1) * step;
    let (top, left) = (dice.below(room), dice.below(room));
    frame.fill_in_turn(dice, |turn| (top + turn / side * step, left + turn % side * step))
}

pub fn line(dice: &mut Dice, frame: Frame) -> Sea {
    let (fixed, last) = (dice.below(frame.size), frame.size - 1);
    let first = dice.below(frame.size.saturating_sub(frame.count) + 1);
    let direction = dice.below(4);
    frame.fill_in_turn(dice, |turn| {
        let at = (first + turn) % frame.size;
        [(fixed, at), (at, fixed), (at, at), (at, last - at)][direction]
    })
}
