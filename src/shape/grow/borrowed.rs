//! Words that repeat earlier ones of their case, as a query names an entry. Random words never would.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::shape::format::{FieldId, Format, Occurrence, Parsed, integer};

/// Shorter words meet by chance, and so do fewer of them than this share.
const LEAST_LETTERS: usize = 2;
const LEAST_PERCENT: usize = 20;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Borrowed {
    pub from: FieldId,
    /// How many in a hundred do, apart from numbers.
    pub percent: usize,
}

impl Borrowed {
    pub fn learn(format: &Format, parsed: &Parsed, field: FieldId) -> Option<Self> {
        let is_word = |&field: &FieldId| format.fields[field].word_length().is_some();
        let is_telling =
            |it: &&Occurrence| it.token.len() >= LEAST_LETTERS && integer(it.token).is_none();
        let own: Vec<_> = parsed.occurrences[field].iter().filter(is_telling).collect();
        let share = |from: FieldId| {
            let theirs: HashSet<_> =
                parsed.occurrences[from].iter().map(|it| (it.case, it.token)).collect();
            let repeats = own.iter().filter(|it| theirs.contains(&(it.case, it.token))).count();
            let is_list = theirs.len() > parsed.cases.len();
            Some(Self {
                from,
                percent: (100 * repeats).checked_div(own.len()).filter(|_| is_list)?,
            })
        };
        let earlier = (0..field).filter(|it| is_word(&field) && is_word(it));
        earlier
            .filter_map(share)
            .filter(|it| it.percent >= LEAST_PERCENT)
            .max_by_key(|it| it.percent)
    }
}
