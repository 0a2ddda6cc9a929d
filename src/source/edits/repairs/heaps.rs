//! A search for shortest paths that goes on from entries of its heap which are out of date.

use super::array_of;
use crate::source::Flaw;
use crate::source::edits::Candidates;
use crate::source::edits::constants::distinct;
use crate::source::edits::gaps::{Gap, body};
use crate::source::syntax::{Kind, Node};

const HEAPS: [&str; 3] = ["priority_queue", "heappop", "PriorityQueue"];
/// An entry has a cost and a place, and seldom more.
const MOST_PARTS: usize = 3;

impl Candidates<'_> {
    /// Skips an entry whose cost is above the best that is known for its place.
    pub(super) fn stale_entries(&mut self, search: Node) {
        let statements = body(search).map(Node::children).unwrap_or_default();
        let Some(at) = statements.iter().position(|it| it.is_loop()) else { return };
        let (taking, edges) = (&statements[..at], statements[at]);
        let has_heap = HEAPS.iter().any(|it| self.tree.text.contains(it));
        let stores = edges.descendants().filter(|it| it.is(Kind::Assign)).filter_map(Node::first);
        let Some(costs) = stores.filter_map(array_of).next().filter(|_| has_heap) else { return };

        let is_taken = |it: &Node| {
            let is_bound = it.parent().name() == "structured_binding_declarator";
            let is_declared = it.parent().is(Kind::Declarator) && it.parent().first() == Some(*it);
            it.is(Kind::Name) && (it.is_target() || is_bound || is_declared)
        };
        let names = taking.iter().flat_map(|it| it.descendants()).filter(is_taken);
        let mut parts: Vec<_> = names.map(Node::text).collect();
        // An entry that is taken whole is used by its fields.
        if let [entry] = parts[..] {
            let is_field = |it: &Node| {
                (it.is(Kind::Member) || it.is(Kind::Index))
                    && it.first().is_some_and(|it| it.text() == entry)
            };
            parts = distinct(edges.descendants().filter(is_field).map(Node::text));
        }
        parts.truncate(MOST_PARTS);
        for (cost, place) in parts.iter().flat_map(|a| parts.iter().map(move |b| (a, b))) {
            let test = format!("{cost} > {}[{place}]", costs.text());
            let skip = match self.is_python() {
                true => format!("if {test}: continue"),
                false => format!("if ({test}) continue;"),
            };
            let part = self.insertion(Gap::Before(edges), &skip).filter(|_| cost != place);
            self.repair(Flaw::StaleEntry, 0.3, edges, Vec::from_iter(part));
        }
    }
}
