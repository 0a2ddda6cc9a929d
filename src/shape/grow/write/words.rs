//! Writes one word: an earlier one again, one with a structure, or letters in the field's style.

use super::Writer;
use crate::shape::format::{Amount, FieldId, Term};
use crate::shape::grow::borrowed::Borrowed;
use crate::shape::grow::model::MOST_BYTES;
use crate::shape::grow::style::Fill;

impl Writer<'_> {
    pub(super) fn write_word(&mut self, field: FieldId, letters: Amount) -> Option<()> {
        let start = self.text.len();
        if !self.borrow(field) {
            self.spell(field, letters)?;
        }
        if self.model.facts.iter().any(|it| it.borrowed.is_some_and(|it| it.from == field)) {
            self.lent[field].push(self.text[start..].to_owned());
        }
        Some(())
    }

    /// Writes an earlier word, as often as the samples do. False if it wrote none.
    fn borrow(&mut self, field: FieldId) -> bool {
        let Some(Borrowed { from, percent }) = self.model.facts[field].borrowed else {
            return false;
        };
        let words = &self.lent[from];
        let borrows = !words.is_empty()
            && (percent == 100 || !self.is_redrawing && self.rng.percent(percent));
        if borrows {
            self.text.push_str(&words[self.rng.below(words.len())]);
        }
        borrows
    }

    fn spell(&mut self, field: FieldId, letters: Amount) -> Option<()> {
        let mut last = 0;
        for letter in self.word(field, letters)? {
            // Statements seldom allow two spaces together.
            let is_second_space = letter == last && letter == i64::from(b' ');
            last = if is_second_space { *self.model.facts[field].alphabet.last()? } else { letter };
            self.print(field, last);
        }
        Some(())
    }

    /// A word with a structure may come out a little short, if nothing states its length.
    fn word(&mut self, field: FieldId, letters: Amount) -> Option<Vec<i64>> {
        let length = letters.length(&self.scope).filter(|&it| it <= MOST_BYTES)?;
        let (fill, pumps) = (self.chooser(field).style.fill, &self.model.facts[field].pumps);
        let is_free = matches!(letters.term, Term::Free(_));
        let pumped = pumps.word(fill, length).filter(|word| is_free || word.len() == length);
        let nested = || (fill == Fill::Nested).then(|| self.nested(field, length)).flatten();
        pumped.or_else(nested).or_else(|| self.sequence(field, length))
    }

    /// The shorter of two words, or the longer as that word within itself: `ab`, and `aaabbb`.
    fn nested(&self, field: FieldId, length: usize) -> Option<Vec<i64>> {
        let [(short, short_length), _] = self.model.two_words(&self.scope)?;
        let facts = &self.model.facts;
        let letters = facts[short].alphabet.iter().filter(|&&it| it != i64::from(b' '));
        let pattern: Vec<_> = letters.copied().cycle().take(short_length).collect();
        let (opening, closing) = pattern.split_at(pattern.len() / 2);
        let depth = if field == short { 1 } else { length.checked_div(pattern.len())? };
        let mut word = [opening.repeat(depth), closing.repeat(depth)].concat();
        word.resize(length, *pattern.first()?);
        Some(word)
    }
}
