//! What a failing run suggests for a program's literals.

use crate::judge::Attempt;
use crate::source::edits::Symptoms;

/// A longer line of output is not a literal of the program's.
const LONGEST_LITERAL: usize = 80;
/// An input with more kinds of character is text, and not a map or a code.
const MOST_CHARACTERS: usize = 8;
/// A special case shows on a tiny input. A long one is special only by chance.
const LONGEST_SPECIAL_CASE: usize = 200;
/// The square of a number with this many digits may outgrow 32 bits.
const RISKY_DIGITS: usize = 5;

/// A special case is sought only if the program `can_be_refuted` on fresh inputs.
pub(super) fn of(failure: &Attempt, can_be_refuted: bool) -> Symptoms {
    let (printed, right) = (failure.output(), &failure.case.expected);
    let lines = first_difference(printed.lines().map(str::trim), right.lines().map(str::trim));
    let words = first_difference(printed.split_whitespace(), right.split_whitespace());
    let mut characters: Vec<_> =
        failure.case.input.chars().filter(char::is_ascii_graphic).collect();
    characters.sort_unstable();
    characters.dedup();
    if characters.len() > MOST_CHARACTERS {
        characters.retain(char::is_ascii_punctuation);
        characters.truncate(MOST_CHARACTERS);
    }
    let stops_early =
        right.trim_end().strip_prefix(printed.trim_end()).is_some_and(|it| it.contains('\n'));
    let is_special = |(_, right): &(String, String)| {
        let is_plain = !right.contains(['"', '\\']);
        can_be_refuted && is_plain && failure.case.input.len() <= LONGEST_SPECIAL_CASE
    };
    let (special_case, cores) =
        (lines.clone().filter(is_special), lines.iter().flat_map(cores).collect::<Vec<_>>());
    let misprints = lines.into_iter().chain(words).chain(cores).collect();
    Symptoms { misprints, characters, stops_early, special_case }
}

/// The part in which two lines differ, once with the character before it and once with the one after.
/// None if that part has a number, which is seldom a literal's.
fn cores((printed, right): &(String, String)) -> Vec<(String, String)> {
    let [printed, right] = [printed, right].map(|it| Vec::from_iter(it.chars()));
    let start = printed.iter().zip(&right).take_while(|(a, b)| a == b).count();
    let ends = printed[start..].iter().rev().zip(right[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    let core = |(start, end): (usize, usize)| {
        let [printed, right] =
            [&printed, &right].map(|it| String::from_iter(&it[start..it.len() - end]));
        (printed, right)
    };
    let margins = [start.checked_sub(1).zip(Some(end)), Some(start).zip(end.checked_sub(1))];
    let is_text = |it: &(String, String)| !(it.0.clone() + &it.1).contains(char::is_numeric);
    margins.into_iter().flatten().map(core).filter(is_text).collect()
}

fn first_difference<'a>(
    printed: impl Iterator<Item = &'a str>,
    right: impl Iterator<Item = &'a str>,
) -> Option<(String, String)> {
    let (printed, right) =
        printed.chain([""]).zip(right).find(|(printed, right)| printed != right)?;
    (printed.len().max(right.len()) <= LONGEST_LITERAL)
        .then(|| (printed.to_owned(), right.to_owned()))
}

/// Whether a number in the case is large enough for an overflow to be likely.
pub(super) fn has_large_number(Attempt { case, .. }: &Attempt) -> bool {
    let mut numbers = [&case.input, &case.expected]
        .into_iter()
        .flat_map(|it| it.split(|c: char| !c.is_ascii_digit()));
    numbers.any(|digits| digits.len() >= RISKY_DIGITS)
}

#[test]
fn the_core_of_a_difference_comes_with_a_margin_and_has_no_number() {
    let of = |printed: &str, right: &str| cores(&(printed.into(), right.into()));
    let owned =
        |pairs: &[(&str, &str)]| Vec::from_iter(pairs.iter().map(|it| (it.0.into(), it.1.into())));
    assert_eq!(of("#1: Round Final", "#1: Final"), owned(&[(" Round ", " "), ("Round F", "F")]));
    assert_eq!(of("가 나", "가 나."), owned(&[("나", "나.")]));
    assert_eq!(of("Case 7", "Case 8"), []);
}
