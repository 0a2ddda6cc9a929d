//! A remainder that may be negative, as in every language here but Python.

use crate::source::edits::{Candidates, is_comparison};
use crate::source::syntax::Node;
use crate::source::{Flaw, Part};

impl Candidates<'_> {
    pub(in crate::source::edits) fn negative_remainders(&mut self) {
        let tree = self.tree;
        let subtracts = tree.nodes().any(|it| it.operator().starts_with('-'));
        if subtracts && !self.is_python() {
            let places = tree.nodes().filter_map(|it| Some((it, raised(it)?))).collect();
            self.repair_each(Flaw::NegativeRemainder, 0.1, places);
        }
    }
}

/// An outermost remainder whose value is used, and not just compared.
fn raised(node: Node) -> Option<Part> {
    let &[number, divisor] = &node.children()[..] else { return None };
    let (number, divisor) = (number.text(), divisor.text());
    let is_inner = |it: Node| it.operator().starts_with('%') || is_comparison(it);
    let raised = || format!("({number} % {divisor} + {divisor}) % {divisor}");
    let text = match node.operator() {
        "%" => raised(),
        "%=" => format!("{number} = {}", raised()),
        _ => return None,
    };
    (!node.ancestors().any(is_inner)).then(|| Part::new(node.range(), text))
}
