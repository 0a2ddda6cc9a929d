//! What the time on a short input may grow with: the size of its numbers.

use super::Suite;
use crate::base::locale::words;
use crate::problem::Dimension;
use crate::shape::grow::Reply;

/// A longer input is made smaller by cutting it.
const SHORT_INPUT: usize = 200;
/// A smaller number leaves too few halves.
const LARGE: u64 = 16;
/// How far above an illegal value a legal one is sought.
const NEARBY: u64 = 24;

words! {
    the_number() => "the number in the input", "입력의 수";
    the_numbers() => "the largest of the input's numbers", "입력의 가장 큰 수";
}

impl Suite {
    /// All the large numbers are lowered together, and stay in order. One that may count lines is kept.
    /// Where that breaks a rule, as of a modulus that must stay a prime, only the largest is lowered.
    pub(super) fn large_numbers(&self, input: &str) -> Vec<Dimension<'_>> {
        if input.len() > SHORT_INPUT {
            return Vec::new();
        }
        let pieces: Vec<_> =
            input.split_inclusive(char::is_whitespace).map(str::to_owned).collect();
        let number = |piece: &String| piece.trim().parse::<u64>().ok();
        let least_large = LARGE.max(input.lines().count() as u64);
        let (large, small): (Vec<_>, Vec<_>) =
            pieces.iter().filter_map(number).partition(|&it| it >= least_large);
        let Some(&most) = large.iter().max() else { return Vec::new() };
        let floor = small.into_iter().max().unwrap_or(0);
        let name = if large.len() == 1 { the_number() } else { the_numbers() };
        let scaled = move |value: u64, kept: u64| {
            let lower = |piece: &String| match number(piece).filter(|&it| it > kept) {
                Some(old) => {
                    let [above, room, whole] = [old, value, most].map(|it| u128::from(it - floor));
                    let new = u128::from(floor) + (above * room).div_ceil(whole);
                    piece.replace(piece.trim(), &new.to_string())
                }
                None => piece.clone(),
            };
            Some(pieces.iter().map(lower).collect::<String>())
                .filter(|it| self.reply(it) == Reply::Legal)
        };
        let is_alone = large.iter().all(|&it| it == most);
        let exactly = move |value: u64| {
            scaled(value, floor).or_else(|| (!is_alone).then(|| scaled(value, most - 1))?)
        };
        // A number may have to be even, or a prime.
        let lowered = Box::new(move |value: u64| {
            (value..=value + NEARBY.min(value / 16)).take_while(|&it| it <= most).find_map(&exactly)
        });
        vec![Dimension { name, least: floor + 1, value: most, fair_power: None, lowered }]
    }
}
