//! Edits of the order of things: a statement in another place, and two branches or outputs exchanged.

use super::gaps::{Gap, body};
use super::repairs::is_print;
use super::{Candidates, Slip, exchanged, is_link};
use crate::source::syntax::{Kind, Node};

impl Candidates<'_> {
    /// Moves a statement past a neighbour, into one, or out of its block.
    pub(super) fn moves(&mut self, node: Node) {
        let siblings = node.parent().children();
        let place = siblings.iter().position(|&it| it == node).unwrap_or(0);
        let (before, after) =
            (place.checked_sub(1).map(|it| siblings[it]), siblings.get(place + 1).copied());
        let mut gaps = Vec::new();
        if node.parent().is(Kind::Block) {
            gaps.extend(before.map(Gap::Before).into_iter().chain(after.map(Gap::After)));
            gaps.extend(before.and_then(body).and_then(Node::last).map(Gap::After));
            gaps.extend(after.and_then(body).and_then(Node::first).map(Gap::Before));
        }
        let holders = node.ancestors().take_while(|it| !it.is(Kind::Function));
        for holder in holders.filter(|it| it.is_loop() || it.is(Kind::If)).take(2) {
            gaps.extend([Gap::Before(holder), Gap::After(holder)]);
        }
        for gap in gaps {
            let (Gap::Before(beside) | Gap::After(beside)) = gap;
            // A declaration may be of what the statement uses, and a jump ends what follows it.
            let crosses = matches!(gap, Gap::Before(_))
                && (beside.is(Kind::Declaration) || !node.is(Kind::Simple));
            let has_loop = !node.is(Kind::Jump) || beside.ancestors().any(Node::is_loop);
            let names = node.descendants().filter_map(|it| self.names.resolve(it));
            let in_scope = !self.tree.dialect.is_typed()
                || names.into_iter().all(|it| !beside.contains(it.name));
            if let Some(insertion) =
                self.insertion(gap, node.text()).filter(|_| !crosses && has_loop && in_scope)
            {
                self.offer(Slip::Misplaced, 1.0, node, vec![self.removal(node), insertion]);
            }
        }
    }

    /// A loop whose brace or indent takes in one loop or branch too many.
    pub(super) fn closes_late(&mut self, last: Node) {
        let (block, holder) = (last.parent(), last.parent().parent());
        let (Some(inner), Some(outer)) = (last.indent(), holder.indent()) else { return };
        let is_last = block.last() == Some(last) && block.first() != Some(last);
        let is_tied = |it: Node| {
            let declared = self.names.resolve(it).map(|it| it.name);
            let is_loops = |name: Node| holder.contains(name) && !last.contains(name);
            let leaves =
                it.is(Kind::Jump) && it.ancestors().find(|it| it.is_loop()) == Some(holder);
            leaves || self.tree.dialect.is_typed() && declared.is_some_and(is_loops)
        };
        if is_last && holder.is_loop() && !last.descendants().any(is_tied) {
            let moved = last.text().replace(&format!("\n{inner}"), &format!("\n{outer}"));
            if let Some(insertion) = self.insertion(Gap::After(holder), &moved) {
                self.offer(Slip::Misplaced, 10.0, last, vec![self.removal(last), insertion]);
            }
        }
    }

    /// A branch that leaves its loop too late, as after the line that marks the end has been answered.
    pub(super) fn leaves_late(&mut self, branch: Node) {
        let leaves = body(branch).and_then(Node::last).is_some_and(|it| it.is(Kind::Jump));
        if !leaves || branch.field("alternative").is_some() {
            return;
        }
        let earlier = branch.parent().children().into_iter().take_while(|&it| it != branch);
        for before in earlier.filter(|it| !it.is(Kind::Declaration)) {
            if let Some(insertion) = self.insertion(Gap::Before(before), branch.text()) {
                self.offer(Slip::Misplaced, 3.0, branch, vec![self.removal(branch), insertion]);
            }
        }
    }

    /// The first branch of a chain takes cases that belong to a later one.
    pub(super) fn branch_order(&mut self, first: Node) {
        let is_chained = |it: &Node| {
            it.is(Kind::If) && it.ancestors().take_while(|&it| it != first.parent()).all(is_link)
        };
        let links: Vec<_> =
            first.descendants().filter(is_chained).filter_map(test_and_work).collect();
        for (at, later) in links.iter().enumerate() {
            for earlier in &links[..at] {
                let parts = [0, 1].map(|side| exchanged(earlier[side], later[side])).concat();
                self.offer(Slip::Misplaced, 2.0, earlier[0], parts);
            }
        }
    }

    /// Two values of one output, with only text between them.
    pub(super) fn output_order(&mut self, statement: Node) {
        let is_value = |it: &Node| match it.parent().name() {
            "interpolation" => it.role() == "expression",
            _ => {
                let is_plain = matches!(it.kind(), Kind::Text | Kind::Char) || it.text() == "endl";
                it.parent().operator() == "<<" && it.role() == "right" && !is_plain
            }
        };
        let values: Vec<_> = statement.descendants().filter(is_value).collect();
        for pair in values.windows(2).filter(|it| is_print(statement) && !it[0].contains(it[1])) {
            self.exchange(Slip::Swapped, 2.0, pair[0], pair[1]);
        }
    }
}

/// The condition of a branch that has one simple statement, and that statement.
fn test_and_work(branch: Node) -> Option<[Node; 2]> {
    let work = branch.field("consequence")?;
    let work =
        work.first().filter(|_| work.is(Kind::Block) && work.children().len() == 1).unwrap_or(work);
    matches!(work.kind(), Kind::Simple | Kind::Return)
        .then_some([branch.field("condition")?.bare(), work])
}
