//! Statements that are laid out as the body of a branch or a loop, and lack the braces to be it.

use crate::source::edits::Candidates;
use crate::source::syntax::{Kind, Node};
use crate::source::{Flaw, Part};

impl Candidates<'_> {
    pub(in crate::source::edits) fn missing_braces(&mut self) {
        let tree = self.tree;
        let places = tree.nodes().filter_map(|it| Some((it, braced(it, &tree.text)?))).collect();
        self.repair_each(Flaw::MissingBraces, 1.0, places);
    }
}

/// Braces round the lone statement of `holder`, and those after it that stand further in than `holder`.
fn braced(holder: Node, text: &str) -> Option<Part> {
    let is_open = holder.is_loop() && holder.name() != "do_statement"
        || holder.is(Kind::If) && holder.field("alternative").is_none();
    let own = holder.field("body").or(holder.field("consequence"));
    let own = own.filter(|it| is_open && it.is(Kind::Simple) && it.text() != ";")?;
    let depth = holder.indent().filter(|_| holder.parent().is(Kind::Block))?.len();
    let later = holder.parent().children().into_iter().skip_while(|&it| it != holder).skip(1);
    let is_inside = |it: &Node| it.indent().is_none_or(|indent| indent.len() > depth);
    let range = own.range().start..later.take_while(is_inside).last()?.range().end;
    Some(Part::new(range.clone(), format!("{{ {} }}", &text[range])))
}
