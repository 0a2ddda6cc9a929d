//! Each kind of input at full size, and smaller until it is fit to judge on.
//!
//! No clock bounds this, so that a busy machine makes the same tests. The work is bounded by the
//! tries that a kind gets, and by taking fewer kinds where they are long or costly.

use std::time::Duration;

use rayon::prelude::*;

use super::answers::Answers;
use super::set::{LargeTest, Making, SEED};
use crate::base::event::{Event, OnEvent};
use crate::problems::folder::oracle::Unfit;
use crate::problems::folder::tools::TOOL_LIMITS;
use crate::run::{Counted, Limits};
use crate::shape::grow::{Grower, Recipe, Size, Validate};

/// The most sizes that the first kind is tried at, and any other.
const FIRST_TRIES: u32 = 8;
const LATER_TRIES: u32 = 4;
/// After this many steps down in the values, an overflow is put down to the counts.
const NARROWINGS: u32 = 3;
/// The text that a problem's tests are to hold in all, though there are at least so many kinds.
const MOST_BYTES: usize = 64 << 20;
const LEAST_KINDS: usize = 3;
/// The kinds that are made if the reference is near its limits.
const COSTLY_KINDS: usize = 5;
const COUNTED_RUN: Limits = Limits { time: Duration::from_secs(10), ..TOOL_LIMITS };

pub struct Growing<'a> {
    pub grower: &'a Grower,
    pub validate: Validate<'a>,
    pub answers: &'a Answers<'a>,
}

impl Growing<'_> {
    /// The first kind finds the size that the references can take, and the rest start from it.
    /// They come shortest first.
    pub fn tests(&self, on_event: OnEvent) -> Vec<LargeTest> {
        let recipes = self.grower.recipes();
        let first = recipes.first().and_then(|it| self.tried(it, Size::default(), FIRST_TRIES));
        let size = first.as_ref().map_or_else(Size::default, |test| test.making.size);
        let kinds = first.as_ref().map_or(COSTLY_KINDS, |first| {
            kinds_beside(first, self.answers.vetting.counted.as_ref())
        });
        let recipes = &recipes[..recipes.len().min(kinds)];
        let rest = recipes.iter().enumerate().skip(1).par_bridge().filter_map(|(turn, recipe)| {
            on_event(Event::Growing { done: turn, total: recipes.len() });
            Some((turn, self.test(recipe, size)?))
        });
        let mut made: Vec<_> = rest.collect();
        made.extend(first.map(|test| (0, test)));
        made.sort_by_key(|&(turn, _)| turn);
        let mut tests = Vec::<LargeTest>::new();
        for (_, test) in made {
            // An overflow in a later kind casts doubt on the earlier ones too.
            let is_sound = self.answers.fits(&test.input, &test.expected);
            if is_sound && tests.iter().all(|it| it.input != test.input) {
                tests.push(test);
            }
        }
        tests.sort_by_key(|test| test.input.len());
        tests
    }

    pub fn test(&self, recipe: &Recipe, size: Size) -> Option<LargeTest> {
        self.tried(recipe, size, LATER_TRIES)
    }

    fn tried(&self, recipe: &Recipe, mut size: Size, tries: u32) -> Option<LargeTest> {
        let (mut last, mut turn) = (None, 0);
        while turn < tries {
            let grown = self.grower.make(recipe, size, SEED, self.validate)?;
            let is_same = last.as_ref().is_some_and(|(input, _)| *input == grown.input);
            let answer = match last {
                Some((_, unfit)) if is_same => Err(unfit),
                _ => self.answers.to(&grown.input),
            };
            let unfit = match answer {
                Ok(expected) => {
                    let making = Making { recipe: recipe.clone(), size, counts: grown.counts };
                    return Some(LargeTest { making, input: grown.input, expected });
                }
                Err(unfit) => unfit,
            };
            match unfit {
                Unfit::Untried => return None,
                Unfit::Overflow if size.narrow < NARROWINGS && !is_same => size.narrow += 1,
                Unfit::Unsound if !size.is_trimmed => size.is_trimmed = true,
                // The steps lengthen, since each slow run is costly.
                Unfit::Overflow | Unfit::Unsound | Unfit::TooHard => {
                    size.step += 1 + turn / 2;
                    turn += 1;
                }
            }
            last = Some((grown.input, unfit));
        }
        None
    }
}

/// How many kinds to make, by what the first one costs.
fn kinds_beside(first: &LargeTest, counted: Option<&Counted>) -> usize {
    let by_length = (MOST_BYTES / (first.input.len() + first.expected.len() + 1)).max(LEAST_KINDS);
    let is_cut = |it: &Counted| {
        it.run(&first.input, COUNTED_RUN).and_then(|it| it.1).is_some_and(|it| it.is_cut)
    };
    let is_costly = || first.making.size.step > 0 || counted.is_some_and(is_cut);
    if by_length > COSTLY_KINDS && is_costly() { COSTLY_KINDS } else { by_length }
}
