//! What each field of a format is called, and what the samples show of it.

use std::collections::BTreeSet;

use super::words;
use crate::base::locale::Text;
use crate::base::typeset::{one_line, shortened};
use crate::shape::format::{Cases, FieldId, Format, Notation, Parsed};

const NAME_WIDTH: usize = 24;

pub struct Field {
    /// The validator's name for it, or else its place.
    pub name: Text,
    /// Whether a case may have more than one value of it.
    pub is_list: bool,
    /// Whether it says how many things there are, so that a high value only makes the input large.
    pub is_length: bool,
    /// Whether it is one of the first two numbers of a row, which never pass the case's first number.
    pub is_place: bool,
    pub is_whole_number: bool,
    /// The characters of its words, or the words themselves if it has a vocabulary.
    pub alphabet: BTreeSet<String>,
    pub has_vocabulary: bool,
}

pub fn describe(format: &Format, parsed: &Parsed, names: &[Option<String>]) -> Vec<Field> {
    let field = |(id, notation): (FieldId, &Notation)| {
        let is_list = parsed.by_case(id).any(|case| case.len() > 1);
        // Two fields that the validator reads in one place would look like one.
        let is_own = |name: &&String| names.iter().flatten().filter(|it| it == name).count() == 1;
        let name = match names[id].as_ref().filter(is_own) {
            Some(name) => Text::from_fn(|_| shortened(&one_line(name), NAME_WIDTH)),
            None => place(format, id),
        };
        let tokens = parsed.occurrences[id].iter().map(|it| it.token);
        let alphabet = match notation {
            Notation::Choice(words) => words.iter().cloned().collect(),
            Notation::Word { .. } => tokens.flat_map(str::chars).map(String::from).collect(),
            _ => BTreeSet::new(),
        };
        Field {
            name,
            is_list,
            is_length: format.is_length(id),
            is_place: is_list && *notation == Notation::INTEGER && is_place(format, parsed, id),
            is_whole_number: *notation == Notation::INTEGER,
            alphabet,
            has_vocabulary: matches!(notation, Notation::Choice(_)),
        }
    };
    format.fields.iter().enumerate().map(field).collect()
}

fn is_place(format: &Format, parsed: &Parsed, field: FieldId) -> bool {
    let mut rows = format.parts.iter().filter_map(|part| part.plain_row());
    let leads =
        rows.any(|row| row.iter().take(2).any(|it| it.field == field && it.length.is_none()));
    let Some(&first) = format.headers().first().filter(|_| leads) else { return false };
    parsed.occurrences[field].iter().all(|place| {
        let count = parsed.occurrences[first].iter().find(|it| it.case == place.case);
        count.is_some_and(|count| (0..=count.value).contains(&place.value))
    })
}

/// Lines are counted within a case. After a block of rows they have no fixed number.
fn place(format: &Format, field: FieldId) -> Text {
    let mut forms = format
        .parts
        .iter()
        .enumerate()
        .flat_map(|(at, part)| part.variants.iter().map(move |form| (at, form)));
    let Some((at, form)) = forms.find(|(_, form)| form.items.iter().any(|it| it.field == field))
    else {
        return Text::default();
    };
    let (before, part) = (&format.parts[..at], &format.parts[at]);
    let blocks = before.iter().filter(|it| it.rows.is_some()).count();
    let lines_since = before.iter().rev().take_while(|it| it.rows.is_none()).count();
    let is_only_block = format.parts.iter().filter(|it| it.rows.is_some()).count() == 1;
    let is_one_case = format.cases == Cases::One;
    let lines = match (&form.keyword, part.rows) {
        (Some(keyword), _) => words::command_lines(keyword),
        (None, Some(_)) if is_only_block => words::the_rows(),
        (None, Some(_)) => words::rows_of_block(blocks + 1),
        (None, None) if blocks > 0 => words::line_after_rows(lines_since + 1),
        (None, None) if is_one_case => words::line(at + 1),
        (None, None) if format.parts.len() == 1 => words::a_case(),
        (None, None) => words::line_of_case(at + 1),
    };
    let position = form.items.iter().take_while(|it| it.field != field).count();
    match (form.items.len(), form.items[position].length) {
        (_, Some(_)) => words::list_in(lines),
        (1, None) => words::value_in(lines),
        _ => words::value_at(position + 1, lines),
    }
}
