//! Telling a problem's number from the other numbers in a line.

use super::table::BETWEEN;
use crate::app::infer::{AFTER, BEFORE, NUMBERS, YEARS};

/// How a word starts that makes the number before it an amount or a date.
const UNITS: [&str; 12] = ["년", "학년", "월", "일", "원", "점", "개", "명", "ms", "mb", "kb", "%"];

/// A longer range is more likely one of years, scores or sizes.
const LONGEST_RANGE: u32 = 50;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    /// Whether a word or a sign beside it says that it is a problem's.
    pub is_marked: bool,
    /// Whether a unit seems to follow it.
    pub is_amount: bool,
    /// Whether no word follows it before the next comma or the like.
    pub ends_a_cell: bool,
}

/// The numbers that could be problems, without those in dates. `2557~2560` is four.
pub fn numbers(text: &str) -> Vec<Number> {
    let (mut numbers, mut end, mut last_end) = (Vec::new(), 0, 0);
    let digits = |from: &str| from.bytes().take_while(u8::is_ascii_digit).count();
    // The length of the digits that one of `signs` joins on.
    let joined = |after: &str, signs: &[char]| after.strip_prefix(signs).map_or(0, digits);
    while let Some(start) = text[end..].find(|c: char| c.is_ascii_digit()).map(|it| end + it) {
        end = start + digits(&text[start..]);
        // A spreadsheet may write 1753 as `1,753`, `1 753` or `1753.0`.
        let fills_a_cell = || {
            let is_edge = |c: Option<char>| c.is_none_or(|c| c == '"' || BETWEEN.contains(&c));
            is_edge(text[..start].chars().last()) && is_edge(text[end + 4..].chars().next())
        };
        let is_spaced = joined(&text[end..], &[' ']) == 3 && fills_a_cell();
        if end - start <= 2 && (is_spaced || joined(&text[end..], &[',', '.', '\'']) == 3) {
            end += 4;
        }
        let (before, after) = (&text[..start], &text[end..]);
        let value = text[start..end].replace([',', '.', '\'', ' '], "").parse().ok();
        let Some(value) = value.filter(|it| NUMBERS.contains(it)) else { continue };
        let word_before = before
            .trim_end_matches([' ', '_', '-', '.', ':'])
            .rsplit(|c: char| !c.is_alphabetic())
            .next();
        let ends_a_cell = after.split(BETWEEN).next().is_some_and(|it| it.trim().is_empty());
        let is_marked = before.ends_with('#')
            || after.trim_start().starts_with(AFTER) && !after.trim_start().starts_with("번째")
            || word_before.is_some_and(|it| BEFORE.contains(&it))
                && (ends_a_cell || !YEARS.contains(&value));
        let signs = ['-', '.', '/'];
        let ends_a_date = before.strip_suffix(signs).is_some_and(|it| {
            (1..=2).contains(&it.bytes().rev().take_while(u8::is_ascii_digit).count())
        });
        let starts_a_date =
            matches!(joined(&after.replacen(". ", ".", 1), &signs), 1..=2) && !is_whole(after);
        let is_date = YEARS.contains(&value) && (starts_a_date || ends_a_date);
        if is_date {
            continue;
        }
        let is_amount = UNITS.iter().any(|unit| after.starts_with(unit));
        let number = Number { value, is_marked, is_amount, ends_a_cell };
        let from = numbers.last().filter(|it: &&Number| {
            text[last_end..start].replace(AFTER, "").trim() == "~"
                && value.saturating_sub(it.value) <= LONGEST_RANGE
        });
        numbers.extend(
            (from.map_or(value, |it| value.min(it.value + 1))..=value)
                .map(|value| Number { value, ..number }),
        );
        last_end = end;
    }
    numbers
}

/// Whether a number is followed by a point and nothing but zeros.
fn is_whole(after: &str) -> bool {
    after
        .strip_prefix(".0")
        .is_some_and(|it| !it.trim_start_matches('0').starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether a spreadsheet has written a number as `1.1E+04`, which may have lost digits.
pub fn has_exponent(text: &str) -> bool {
    let is_one = |it: &[u8]| {
        it[0].is_ascii_digit() && it[1..3].eq_ignore_ascii_case(b"e+") && it[3].is_ascii_digit()
    };
    text.as_bytes().windows(4).any(is_one)
}
