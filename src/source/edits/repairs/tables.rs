//! Faults in how a table or a graph is set up.

use super::reads_input;
use crate::source::edit::splice;
use crate::source::edits::gaps::Gap;
use crate::source::edits::{Candidates, exchanged};
use crate::source::syntax::{Kind, Node};
use crate::source::{Flaw, Part};

impl Candidates<'_> {
    /// Python's `[row] * n`, which holds one row n times.
    pub(in crate::source::edits) fn shared_rows(&mut self) {
        let is_repeated = |it: Node| it.is(Kind::Binary) && it.operator() == "*";
        let apart = |node: Node| {
            let &[list, count] = &node.children()[..] else { return None };
            let &[row] = &list.children()[..] else { return None };
            let has_a_list = row
                .descendants()
                .any(|it| it.name() == "list" || ["set", "deque"].contains(&it.calls()));
            let text = format!("[{} for _ in range({})]", row.text(), count.bare().text());
            (is_repeated(node) && list.name() == "list" && has_a_list)
                .then(|| Part::new(node.range(), text))
        };
        let tree = self.tree;
        let places = tree.nodes().filter_map(|it| Some((it, apart(it)?))).collect();
        self.repair_each(Flaw::SharedRows, 1.0, places);
    }

    /// An edge that is stored as it was read, and not the other way too.
    pub(super) fn one_way(&mut self, statement: Node) {
        let is_read =
            statement.parent().parent().is_loop() && reads_input(statement.parent().parent());
        let Some(store) = statement.first().filter(|_| is_read) else { return };
        let place = if store.is(Kind::Assign) { store.first() } else { store.receiver() };
        let is_number = |it: &Node| self.names.resolve(*it).is_some_and(|it| it.holds.depth == 0);
        let Some(from) =
            place.filter(|it| it.is(Kind::Index)).and_then(|it| it.descendants().find(is_number))
        else {
            return;
        };
        let ends = if store.is(Kind::Assign) { place } else { store.field("arguments") };
        let ends = ends.into_iter().flat_map(Node::descendants).filter(is_number);
        let turned = |to: Node| splice(&self.tree.text, statement.range(), exchanged(from, to));
        let is_new = |turned: &String| !statement.parent().text().contains(turned);
        for turned in ends.map(turned).filter(is_new).collect::<Vec<_>>() {
            let parts = Vec::from_iter(self.insertion(Gap::After(statement), &turned));
            self.repair(Flaw::OneWay, 0.5, statement, parts);
        }
    }
}
