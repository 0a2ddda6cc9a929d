//! A set of C++ that loses equal values: when they are put in, or when one of them is taken out.

use crate::source::edits::Candidates;
use crate::source::syntax::Node;
use crate::source::{Flaw, Part};

impl Candidates<'_> {
    pub(super) fn duplicates(&mut self, declaration: Node) {
        let names = self.names;
        for set in names.variables.iter().filter(|it| it.declaration == declaration) {
            let spelled = set.spelled().trim_start_matches("std::");
            let Some(end) = declaration.field("type").map(|it| it.range().end) else { continue };
            let start = end - spelled.len();
            let mut parts = match spelled.split('<').next() {
                Some("set") => vec![Part::new(start..start, "multi")],
                Some("multiset") => Vec::new(),
                _ => continue,
            };
            let mut at = (!parts.is_empty()).then_some(declaration);
            let name = set.name.text();
            let is_erase = |it: &Node| {
                it.calls() == "erase" && it.receiver().is_some_and(|it| it.text() == name)
            };
            for call in self.tree.nodes().filter(is_erase) {
                let [value] = call.arguments()[..] else { continue };
                if value.text().starts_with('*') || names.type_of(value).is_scalar() {
                    parts.push(Part::new(value.range(), format!("{name}.find({})", value.text())));
                    at = at.or(Some(call));
                }
            }
            self.repair(Flaw::Duplicates, 0.5, at.unwrap_or(declaration), parts);
        }
    }
}
