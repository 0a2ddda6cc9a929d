//! Accepts only an input in the contest's exact layout and within its bounds.

use std::ops::RangeInclusive;

pub type Checked<T = ()> = Result<T, String>;

/// Reads line by line: single spaces, a newline after every line, no sign or zero to spare.
pub struct Reader<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Reader<'a> {
    /// Whether `rules` accept all of `text`.
    pub fn check(text: &'a str, rules: fn(&mut Reader) -> Checked) -> Checked {
        let mut reader = Reader { rest: text, line: 0 };
        rules(&mut reader)?;
        reader.require(reader.rest.is_empty(), "the input should end here")
    }

    pub fn require(&self, holds: bool, rule: &str) -> Checked {
        if holds { Ok(()) } else { Err(format!("line {}: {rule}", self.line)) }
    }

    pub fn line(&mut self) -> Checked<&'a str> {
        self.line += 1;
        let (line, rest) = self.rest.split_once('\n').ok_or("the input ends too soon")?;
        self.rest = rest;
        Ok(line)
    }

    /// A line with one number in each of these ranges.
    pub fn numbers(&mut self, ranges: &[RangeInclusive<i64>]) -> Checked<Vec<i64>> {
        let words: Vec<&str> = self.line()?.split(' ').collect();
        self.require(words.len() == ranges.len(), &format!("expected {} numbers", ranges.len()))?;
        let number = |(word, range): (&str, &RangeInclusive<i64>)| {
            let number = word.parse().ok().filter(|n: &i64| n.to_string() == word);
            number
                .filter(|number| range.contains(number))
                .ok_or_else(|| format!("line {}: {word:?} is not a number in {range:?}", self.line))
        };
        words.into_iter().zip(ranges).map(number).collect()
    }
}
