//! Remarks on the words of one case.

use std::collections::BTreeSet;

use super::fields::Field;
use super::{Remarks, words};
use crate::base::locale::Text;
use crate::base::typeset::one_line;
use crate::shape::format::Occurrence;

/// In a larger alphabet, the place or the lack of one letter seldom matters.
const FEW_LETTERS: usize = 10;

/// In an alphabet of no more letters, three in a row may be a pattern.
const PATTERN_LETTERS: usize = 4;

type Class = (fn(char) -> bool, fn() -> Text);
const CLASSES: [Class; 4] = [
    (char::is_uppercase, words::a_capital),
    (char::is_lowercase, words::a_small_letter),
    (char::is_numeric, words::a_digit),
    (char::is_whitespace, words::a_space),
];

pub fn alone(field: &Field, found: &[Occurrence], remarks: &mut Remarks) {
    let (name, tokens) = (&field.name, Vec::from_iter(found.iter().map(|it| it.token)));
    let different = BTreeSet::from_iter(tokens.iter().copied());
    remarks.add(different.len() < tokens.len(), 2, || words::repeats(name));
    remarks.add(field.is_list && different.len() == 1, 2, || words::all_equal(name));
    let quoted = |text: &str| format!("`{}`", one_line(text));
    if field.has_vocabulary {
        for word in &field.alphabet {
            let has = different.contains(&**word);
            remarks.add(has, 1, || match field.is_list {
                true => words::includes(name, words::a_value(quoted(word))),
                false => words::compared(name, "=", quoted(word)),
            });
            remarks
                .add(!has && field.is_list, 3, || words::lacks(name, words::a_value(quoted(word))));
        }
        return;
    }
    let is_code = field.alphabet.len() <= FEW_LETTERS;
    for letter in field.alphabet.iter().filter(|it| *it != " ") {
        let has = tokens.iter().any(|it| it.contains(letter));
        let is_sign = !letter.contains(char::is_alphanumeric);
        remarks.add(has, if is_code || is_sign { 1 } else { 3 }, || {
            words::includes(name, words::a_letter(quoted(letter)))
        });
        remarks.add(!has && is_code, 2, || words::lacks(name, words::a_letter(quoted(letter))));
    }
    for (is_in, class) in CLASSES {
        remarks
            .add(tokens.iter().any(|it| it.contains(is_in)), 2, || words::includes(name, class()));
    }
    let one = if field.is_list { words::one_of(name) } else { name.clone() };
    for token in different {
        let letters: Vec<_> = token.chars().collect();
        remarks.add(token.trim().is_empty(), 1, || words::is_blank(&one));
        remarks.add(token.trim() != token, 1, || words::has_outer_space(&one));
        remarks.add(letters.len() == 1, 1, || words::is_one_letter(&one));
        remarks.add(letters.len() % 2 == 0, 3, || words::has_even_length(&one));
        remarks.add(letters.len() % 2 == 1, 3, || words::has_odd_length(&one));
        remarks.add(letters.iter().eq(letters.iter().rev()), 3, || words::is_palindrome(&one));
        let kinds = BTreeSet::from_iter(&letters).len();
        remarks.add(kinds == 1, 2, || words::has_one_kind(&one));
        remarks.add(kinds < letters.len(), 2, || words::letter_repeats(&one));
        remarks.add(letters.windows(2).any(|it| it[0] == it[1]), 2, || words::letter_doubles(&one));
        let longest = if field.alphabet.len() <= PATTERN_LETTERS { 3 } else { 2 };
        let stretches = (2..=longest).flat_map(|length| letters.windows(length));
        for stretch in BTreeSet::from_iter(stretches.filter(|_| is_code)) {
            let text = quoted(&String::from_iter(stretch));
            remarks.add(true, 2 + stretch.len() as u32, || {
                words::includes(name, words::a_stretch(text))
            });
        }
        if let (Some(&first), Some(&last)) = (letters.first(), letters.last()) {
            let [start, end] = [first, last].map(|it| quoted(&it.to_string()));
            remarks.add(is_code || first == '0', 3, || words::starts_with(&one, start));
            remarks.add(is_code, 3, || words::ends_with(&one, end));
        }
    }
}
