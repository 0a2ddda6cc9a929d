//! One program that holds many edits, and makes the one that a file beside it asks for.
//!
//! In C, C++, Java and JavaScript every slot is wrapped in a test of the switch, with its edited
//! forms beside the original. Each form has lines of its own, so a compiler's complaint names the
//! edit that caused it. Each slot that a run passes counts as a *step*, and a limit on steps ends
//! an endless loop at once.
//! A macro is no slot, since all its forms would be compiled again at each use.
//! Python needs no build, so there the file holds the edited source itself.

mod sizes;
mod slots;
mod text;

use std::collections::{BTreeMap, BTreeSet};

use slots::{Role, Slot};
pub use text::SwitchedText;

use super::edit::splice;
use super::unset::{self, Unset};
use super::{Dialect, Edit, Flaw, Names, Part, Tree};

/// The file that says which edit to make.
pub const ORDER_FILE: &str = "monun-order";
/// The file in which a traced run notes each slot or line that it reaches (`@7`), and each doubling
/// of the steps that it has taken (`@+`).
pub const TRACE_FILE: &str = "monun-trace";
/// A longer local array is left unset, since each run would pay for clearing it.
const MOST_ZEROED: u64 = 20_000;

/// The slots of one source.
#[derive(Clone)]
pub struct EditSlots<'t> {
    tree: &'t Tree,
    /// The tree's text, or that with smaller sizes.
    text: String,
    slots: Vec<Slot>,
    /// Java refuses to read a variable that an edit leaves unset, and C would read garbage from it.
    zeros: Vec<Part>,
}

/// What a run with a trace did.
#[derive(Clone, Default)]
pub struct Trace {
    pub lines: BTreeSet<usize>,
    /// At least as many as it took, and at most twice that.
    pub steps: u64,
}

impl<'t> EditSlots<'t> {
    pub fn new(names: &Names<'t>) -> Self {
        let tree = names.tree;
        let is_python = tree.dialect == Dialect::Python;
        let slots = if is_python { Vec::new() } else { slots::find(tree, names) };
        let is_small = |it: &Unset| it.places.is_some_and(|places| places <= MOST_ZEROED);
        let zeros = unset::find(names).into_iter().filter(is_small).map(|it| it.zero).collect();
        Self { tree, text: tree.text.clone(), slots, zeros }
    }

    /// The same in a program with [smaller sizes](sizes), if it has large ones.
    pub fn shrunk(names: &Names<'t>) -> Option<Self> {
        Some(Self { text: sizes::shrunk(names)?, ..Self::new(names) })
    }

    pub fn is_shrunk(&self) -> bool {
        self.text != self.tree.text
    }

    /// The slots that hold all of `edit`.
    fn slots_of(&self, edit: &Edit) -> Option<BTreeSet<usize>> {
        let holder = |Part { range, .. }: &Part| {
            let from = self.slots.partition_point(|slot| slot.range.end < range.end);
            // A gap may start where a statement ends.
            (from..self.slots.len()).take(2).find(|&it| {
                let slot = &self.slots[it].range;
                slot.start <= range.start
                    && slot.is_empty() == range.is_empty()
                    && range.end <= slot.end
            })
        };
        // What one slot declares, no other would see.
        let declares = edit.flaw.is_some_and(Flaw::needs_a_variable) && edit.parts.len() > 1;
        edit.parts.iter().map(holder).collect::<Option<_>>().filter(|_| !declares)
    }

    /// How many bytes `edit` adds to the program, if a switch can make it.
    pub fn cost(&self, edit: &Edit) -> Option<usize> {
        if self.tree.dialect == Dialect::Python {
            return Some(0);
        }
        let repeated: usize =
            self.slots_of(edit)?.iter().map(|&it| self.slots[it].range.len()).sum();
        Some(repeated + edit.parts.iter().map(|part| part.text.len()).sum::<usize>())
    }

    /// Whether a trace would tell if the statement on `line` ran.
    pub fn traces(&self, line: usize) -> bool {
        let is_traced = |slot: &Slot| slot.line == line && slot.role != Role::Gap;
        self.tree.dialect == Dialect::Python || self.slots.iter().any(is_traced)
    }

    /// Gives up the slots that a compiler refused on these lines of `written`. False if there are none.
    pub fn drop_refused(&mut self, written: &SwitchedText, lines: &[usize]) -> bool {
        let refused = written.slots_on(lines);
        refused.iter().rev().for_each(|&slot| drop(self.slots.remove(slot)));
        !refused.is_empty()
    }

    /// The program with these edits, each under its number. The numbers rise.
    pub fn with_switch(&self, edits: &[(usize, &Edit)]) -> SwitchedText {
        let (text, dialect) = (&self.text, self.tree.dialect);
        let mut written = SwitchedText::default();
        if dialect == Dialect::Python {
            // A warm start loads a program's imports beforehand, so they are repeated here.
            let imports = self
                .tree
                .nodes()
                .filter(|it| it.name().starts_with("import_") && it.indent() == Some(""));
            let imports: String = imports.map(|it| format!("{}\n", it.text())).collect();
            written.text = imports + include_str!("switch.py");
            return written;
        }
        let mut forms: BTreeMap<usize, Vec<(usize, String)>> = BTreeMap::new();
        for &(number, edit) in edits {
            for slot in self.slots_of(edit).into_iter().flatten() {
                let within = self.slots[slot].range.clone();
                let fits = |part: &&Part| part.range.is_empty() == within.is_empty();
                let parts = edit.parts.iter().filter(fits).cloned().collect();
                forms.entry(slot).or_default().push((number, splice(text, within.clone(), parts)));
            }
        }
        let mut at = self.tree.head_end_past_macros();
        written.push(&text[..at], None, None);
        match dialect {
            Dialect::C | Dialect::Cpp => {
                written.push(concat!("\n", include_str!("switch.h")), None, None)
            }
            Dialect::JavaScript => written.push(include_str!("switch.cjs"), None, None),
            _ => {}
        }
        for (index, slot) in self.slots.iter().enumerate() {
            let forms = forms.remove(&index).unwrap_or_default();
            if slot.range.start >= at && (slot.role != Role::Gap || !forms.is_empty()) {
                written.push(&splice(text, at..slot.range.start, self.zeros.clone()), None, None);
                written.push_slot(index, slot, &text[slot.range.clone()], &forms, dialect);
                at = slot.range.end;
            }
        }
        written.push(&splice(text, at..text.len(), self.zeros.clone()), None, None);
        if dialect == Dialect::Java {
            written.push(concat!("\n", include_str!("MonunSwitch.java")), None, None);
        }
        written
    }

    /// The contents of the order file for a run with `edit`, or with none.
    pub fn order(&self, edit: Option<(usize, &Edit)>, steps: u64, traced: bool) -> String {
        let traced = u8::from(traced);
        if self.tree.dialect == Dialect::Python {
            let text = &self.text;
            return format!("{traced}{}", edit.map_or(text.clone(), |(_, edit)| edit.apply(text)));
        }
        let chosen = edit.and_then(|(number, edit)| Some((number, self.slots_of(edit)?)));
        let (number, slots) = chosen.unwrap_or_default();
        let slots: String = slots.iter().map(|slot| format!(" {slot}")).collect();
        format!("{number} {steps} {traced}{slots}")
    }

    /// Reads the trace file, from the end of `said`.
    pub fn trace(&self, said: &str) -> Trace {
        let marks = || said.lines().filter_map(|line| line.strip_prefix('@'));
        let line = |mark: usize| match self.tree.dialect {
            Dialect::Python => Some(mark),
            _ => self.slots.get(mark).filter(|it| it.role != Role::Gap).map(|slot| slot.line),
        };
        Trace {
            lines: marks().filter_map(|mark| mark.parse().ok()).filter_map(line).collect(),
            steps: 1 << marks().filter(|&mark| mark == "+").count().min(40),
        }
    }
}
