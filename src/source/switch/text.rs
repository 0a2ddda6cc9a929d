//! The text of a program with a switch, which knows what each of its lines was written for.

use std::collections::BTreeSet;

use super::slots::{Role, Slot};
use crate::source::Dialect;

#[derive(Default)]
pub struct SwitchedText {
    pub text: String,
    /// What each line was written for.
    owners: Vec<Owner>,
}

#[derive(Clone, Default)]
struct Owner {
    edit: Option<usize>,
    slots: Vec<usize>,
}

impl SwitchedText {
    /// The numbers of the edits that stand on these lines, counted from 1.
    pub fn edits_on(&self, lines: &[usize]) -> BTreeSet<usize> {
        self.owners_of(lines).filter_map(|owner| owner.edit).collect()
    }

    pub(super) fn slots_on(&self, lines: &[usize]) -> BTreeSet<usize> {
        self.owners_of(lines).flat_map(|owner| owner.slots.iter().copied()).collect()
    }

    fn owners_of(&self, lines: &[usize]) -> impl Iterator<Item = &Owner> {
        lines.iter().filter_map(|line| self.owners.get(line.checked_sub(1)?))
    }

    pub(super) fn push(&mut self, text: &str, edit: Option<usize>, slot: Option<usize>) {
        for piece in text.split_inclusive('\n') {
            if self.text.is_empty() || self.text.ends_with('\n') {
                self.owners.push(Owner::default());
            }
            if let Some(owner) = self.owners.last_mut() {
                owner.edit = owner.edit.or(edit);
                owner.slots.extend(slot);
            }
            self.text += piece;
        }
    }

    /// A slot with its `original` text, and its other `forms` in the order of their numbers.
    pub(super) fn push_slot(
        &mut self,
        index: usize,
        slot: &Slot,
        original: &str,
        forms: &[(usize, String)],
        dialect: Dialect,
    ) {
        let is_java = dialect == Dialect::Java;
        let switch = if is_java { "MonunSwitch." } else { "monun_" };
        let wrapped = |form: &str| match &slot.role {
            Role::Statement | Role::Gap => format!("{{{form}}}"),
            Role::Condition => format!("!!({form})"),
            Role::Effect if is_java => format!("{switch}done({form})"),
            Role::Effect => format!("(({form}), 0)"),
            Role::Value(cast) => format!("{cast}({form})"),
        };
        let choice = match slot.role {
            Role::Statement | Role::Gap => ["{if (", ") ", " else ", "}"],
            Role::Effect if is_java => ["MonunSwitch.done(", " ? ", " : ", ")"],
            _ => ["(", " ? ", " : ", ")"],
        };
        let [open, then, otherwise, close] = choice;
        let original = wrapped(original);
        self.push(
            &format!("{open}!{switch}at({index}){then}{original}{otherwise}"),
            None,
            Some(index),
        );
        if forms.is_empty() {
            self.push(&original, None, Some(index));
        } else {
            let forms: Vec<_> =
                forms.iter().map(|(number, form)| (*number, wrapped(form))).collect();
            self.push_forms(index, &forms, choice, switch);
        }
        self.push(close, None, Some(index));
    }

    /// The choice is made by halving, as GCC may take exponential time over a long chain of `?:`.
    /// Forms of two types are refused where they meet, so those lines are the slot's.
    fn push_forms(
        &mut self,
        slot: usize,
        forms: &[(usize, String)],
        choice: [&str; 4],
        switch: &str,
    ) {
        if let [(number, form)] = forms {
            self.push("\n", None, None);
            return self.push(&format!("{form}\n"), Some(*number), None);
        }
        let ([open, then, otherwise, close], (front, back)) =
            (choice, forms.split_at(forms.len() / 2));
        self.push(&format!("{open}{switch}edit < {}{then}", back[0].0), None, Some(slot));
        self.push_forms(slot, front, choice, switch);
        self.push(otherwise, None, Some(slot));
        self.push_forms(slot, back, choice, switch);
        self.push(close, None, Some(slot));
    }
}
