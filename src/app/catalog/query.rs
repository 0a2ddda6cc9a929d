//! What was typed into a search, taken apart.

use std::ops::RangeInclusive;

use crate::base::title;
use crate::problems::archive::Tier;

/// What people put between the two ends of a range.
const THROUGH: [&str; 6] = ["..", "~", "～", "-", "–", " to "];

#[derive(Debug, Default, PartialEq)]
pub struct Query {
    /// Set if it is nothing but several numbers, of which any may fit.
    pub numbers: Vec<u32>,
    pub tiers: Option<RangeInclusive<Tier>>,
    /// As [`title::key`] gives them. Each must fit.
    pub words: Vec<String>,
}

impl Query {
    pub fn new(text: &str) -> Self {
        let parts = text.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
        let numbers: Option<Vec<_>> = parts.map(super::number_in).collect();
        if let Some(numbers) = numbers.filter(|it| it.len() > 1) {
            return Self { numbers, ..Self::default() };
        }
        let mut cuts = THROUGH.iter().flat_map(|sign| text.match_indices(sign));
        let ranged =
            cuts.find_map(|(at, sign)| Self::around(&text[..at], &text[at + sign.len()..]));
        ranged.unwrap_or_else(|| Self { words: words(text), ..Self::default() })
    }

    /// The query, if a range of tiers starts at the end of `before` and ends at the start of `after`.
    fn around(before: &str, after: &str) -> Option<Self> {
        let (mut before, mut after) = (words(before), words(after).into_iter());
        let (first, last) = (before.pop()?, after.next()?);
        // In `gold 5-1` the second end has the rank of the first.
        let rank = first.trim_end_matches(|c: char| c.is_ascii_digit());
        let last = Tier::span(&last).or_else(|| Tier::span(&format!("{rank}{last}")))?;
        let first = Tier::span(&first)?;
        let tiers = *first.start().min(last.start())..=*first.end().max(last.end());
        Some(Self {
            tiers: Some(tiers),
            words: before.into_iter().chain(after).collect(),
            numbers: Vec::new(),
        })
    }
}

fn words(text: &str) -> Vec<String> {
    let mut words = Vec::<String>::new();
    for word in text.split_whitespace().map(title::key) {
        match words.last_mut() {
            // `gold 5` is one tier, not a rank and a number.
            Some(rank) if Tier::parse(&format!("{rank}{word}")).is_some() => *rank += &word,
            _ => words.push(word),
        }
    }
    words
}

#[test]
fn numbers_and_ranges_are_read_as_people_type_them() {
    let range = |text| {
        let Query { tiers, words, .. } = Query::new(text);
        format!(
            "{} {}",
            tiers.map_or("-".into(), |it| format!("{}..{}", it.start(), it.end())),
            words.join(",")
        )
    };
    for text in
        ["s3..g5 bfs", "bfs 실버 3 ~ 골드 5", "gold5-silver3 bfs", "Silver III to Gold V bfs"]
    {
        assert_eq!(range(text), "Silver III..Gold V bfs", "{text}");
    }
    assert_eq!(range("silver..gold"), "Silver V..Gold I ");
    assert_eq!(range("gold 5-3"), "Gold V..Gold III ");
    assert_eq!(range("N-Queen gold 4"), "- n-queen,gold4");
    assert_eq!(Query::new("1753번, 2178 7576").numbers, [1753, 2178, 7576]);
    assert_eq!(Query::new("2048").words, ["2048"]);
}
