//! Answers that no problem can mean, such as `D--365` or `nan`.

use crate::problem::{Case, Origin};

/// What shows that the reference is broken on `case`. One that errs so plainly on one of the problem's
/// `usual` cases errs unseen on others, most of all at the edges that monun's own inputs seek out.
pub fn word(case: &Case, usual: &[Case]) -> Option<String> {
    let is_stored = |it: &&Case| matches!(it.facts.origin, Origin::Stored(_));
    let is_meant = usual.iter().filter(is_stored).any(|it| garbled(it).is_some());
    let is_made_up = case.facts.is_grown || case.facts.origin == Origin::Shrunk;
    let mut cases = [case].into_iter().chain(usual.iter().filter(|_| is_made_up));
    cases.find_map(garbled).filter(|_| !is_meant).map(str::to_owned)
}

/// A word that may have been copied from the input does not count.
fn garbled(Case { input, expected, .. }: &Case) -> Option<&str> {
    let is_doubly_negative = |word: &str| {
        word.split_once("--").is_some_and(|(_, number)| number.parse::<u64>().is_ok())
            && !input.contains('-')
    };
    let is_no_number =
        |word: &str| matches!(word, "nan" | "-nan") && !input.contains(char::is_alphabetic);
    expected.split_ascii_whitespace().find(|it| is_doubly_negative(it) || is_no_number(it))
}

#[test]
fn a_word_is_garbled_unless_the_input_or_a_stored_answer_explains_it() {
    let case = |input: &str, answer: &str| Case::new(input.to_owned(), answer.to_owned());
    let alone = |input, answer| word(&case(input, answer), &[]);
    assert_eq!(
        [alone("1", "D--365"), alone("0", "1 -nan")],
        ["D--365", "-nan"].map(|it| Some(it.into()))
    );
    assert_eq!(
        [alone("1 -2", "1--2"), alone("n a n", "nan"), alone("3", "+---3 D-1")],
        [None, None, None]
    );
    let mut usual = case("2", "1--2");
    let mut sound = case("1", "5");
    assert_eq!(word(&sound, std::slice::from_ref(&usual)), None);
    sound.facts.is_grown = true;
    assert_eq!(word(&sound, std::slice::from_ref(&usual)), Some("1--2".into()));
    usual.facts.origin = Origin::Stored("1.out".into());
    assert_eq!(word(&case("3", "2--3"), &[usual]), None);
}
