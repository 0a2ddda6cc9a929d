//! How hard a problem is, on the scale of solved.ac.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::title;

/// Easiest first, in English and in Korean.
const RANKS: [(&str, &str); 6] = [
    ("Bronze", "브론즈"),
    ("Silver", "실버"),
    ("Gold", "골드"),
    ("Platinum", "플래티넘"),
    ("Diamond", "다이아몬드"),
    ("Ruby", "루비"),
];
const LEVELS: [&str; 5] = ["V", "IV", "III", "II", "I"];

/// A harder one is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tier {
    rank: usize,
    /// Its place in [`LEVELS`].
    level: usize,
}

impl Tier {
    /// Reads `Gold V`, `gold5`, `G5` or `골드 5`.
    pub fn parse(text: &str) -> Option<Self> {
        let key = title::key(text);
        let levels = |rank| (0..LEVELS.len()).map(move |level| Self { rank, level });
        (0..RANKS.len()).flat_map(levels).find(|tier| {
            let (digit, numeral) = ((LEVELS.len() - tier.level).to_string(), LEVELS[tier.level]);
            let initial = RANKS[tier.rank].0[..1].to_lowercase();
            let level = tier.rank_names().find_map(|name| key.strip_prefix(&name));
            level.is_some_and(|it| it == digit || it.eq_ignore_ascii_case(numeral))
                || key.strip_prefix(&initial) == Some(&digit)
        })
    }

    /// The tiers that a tier or a whole rank stands for.
    pub fn span(text: &str) -> Option<RangeInclusive<Self>> {
        let rank = || Some(Self::parse(&format!("{text}5"))?..=Self::parse(&format!("{text}1"))?);
        // A lone letter is more often a title's, as in `A-B`.
        Self::parse(text).map(|it| it..=it).or_else(|| rank().filter(|_| text.len() > 1))
    }

    /// Its rank's names, as [`title::key`] gives them.
    pub fn rank_names(self) -> impl Iterator<Item = String> {
        <[_; 2]>::from(RANKS[self.rank]).into_iter().map(str::to_lowercase)
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", RANKS[self.rank].0, LEVELS[self.level])
    }
}

#[test]
fn a_tier_is_read_as_people_write_it() {
    for text in ["Gold IV", "Gold Ⅳ", "gold4", "G4", "골드 4"] {
        assert_eq!(Tier::parse(text).unwrap().to_string(), "Gold IV", "{text}");
    }
    assert_eq!(["gold", "gold 6", "Unrated", "di"].map(Tier::parse), [None; 4]);
}
