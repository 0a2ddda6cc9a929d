//! Loops that fill an array from its own elements: reading what the same pass wrote, nested the wrong
//! way round, run from the wrong end, or starting from nothing.

use std::ops::Range;

use super::{array_of, is_in, reads_input};
use crate::source::edits::constants::distinct;
use crate::source::edits::gaps::{Gap, body};
use crate::source::edits::{Candidates, Slip};
use crate::source::syntax::{Dialect, Kind, Node, whole_number};
use crate::source::{Flaw, Part};

impl Candidates<'_> {
    /// Has the loop read from a copy of the array that is made just before it.
    pub(super) fn in_place(&mut self, pass: Node) {
        if reads_input(pass) || self.tree.nodes().any(|it| it.text() == "before") {
            return;
        }
        let nesting = pass.descendants().filter(|it| it.is_loop()).count();
        for name in fed_back(pass) {
            let reads: Vec<_> = pass
                .descendants()
                .filter(|it| is_in(*it, name) && !it.is_target())
                .filter_map(array_of)
                .collect();
            let Some(array) = self.names.resolve(reads[0]).filter(|it| !pass.contains(it.name))
            else {
                continue;
            };
            let (depth, spelled) = (array.holds.depth, array.spelled());
            let copy = match (self.tree.dialect, depth) {
                _ if depth > nesting.min(2) => continue,
                (Dialect::Python, 1) => format!("before = {name}[:]"),
                (Dialect::Python, _) => format!("before = [row[:] for row in {name}]"),
                (Dialect::JavaScript, 1) => format!("const before = {name}.slice();"),
                (Dialect::JavaScript, _) => {
                    format!("const before = {name}.map((row) => row.slice());")
                }
                (Dialect::Java, 1) => format!("{spelled} before = {name}.clone();"),
                (Dialect::Java, _) => format!(
                    "{spelled} before = java.util.Arrays.stream({name}).map(it -> it.clone()).toArray({spelled}::new);"
                ),
                _ if array.name.parent().name() != "array_declarator" => {
                    format!("auto before = {name};")
                }
                (Dialect::Cpp, _) if spelled.contains("string") => format!(
                    "std::vector<std::string> before(std::begin({name}), std::end({name}));"
                ),
                _ => format!(
                    "static __typeof__({name}) before; __builtin_memcpy(before, {name}, sizeof before);"
                ),
            };
            let Some(copy) = self.insertion(Gap::Before(pass), &copy) else { continue };
            let parts =
                reads.iter().map(|it| Part::new(it.range(), "before")).chain([copy]).collect();
            let store = pass.descendants().find(|it| is_in(*it, name) && it.is_target());
            self.repair(Flaw::InPlace, 0.8, store.unwrap_or(pass), parts);
        }
    }

    /// Moves the second loop of a nest to the outside, or the third.
    pub(super) fn loop_order(&mut self, outer: Node) {
        if fed_back(outer).is_empty() || reads_input(outer) {
            return;
        }
        let nest: Vec<_> =
            std::iter::successors(Some(outer), |it| Self::only_statement(*it)).take(3).collect();
        let Some(headers) = nest.iter().map(|it| self.header(*it)).collect::<Option<Vec<_>>>()
        else {
            return;
        };
        for moved in 1..nest.len() {
            let around =
                |it: Node| headers[..moved].iter().any(|header| header.contains(&it.range().start));
            let mut names =
                nest[moved].descendants().filter(|it| headers[moved].contains(&it.range().start));
            if names.any(|it| self.names.resolve(it).is_some_and(|it| around(it.name))) {
                continue;
            }
            let mut texts: Vec<_> =
                headers[..=moved].iter().map(|it| &self.tree.text[it.clone()]).collect();
            texts.rotate_right(1);
            let parts =
                headers.iter().zip(texts).map(|(range, text)| Part::new(range.clone(), text));
            self.repair(Flaw::LoopOrder, 1.0, outer, parts.collect());
        }
    }

    /// Runs a counting loop from its other end, which changes whether it meets what it has written.
    pub(super) fn backwards(&mut self, pass: Node) {
        let parts = match pass.field("right") {
            _ if reads_input(pass) => None,
            Some(range) if range.calls() == "range" => {
                Some(vec![Part::new(range.range(), format!("reversed({})", range.text()))])
            }
            _ => counted_down(pass),
        };
        match parts {
            Some(parts) if fed_back(pass).is_empty() => self.offer(Slip::Swapped, 1.0, pass, parts),
            parts => self.repair(Flaw::LoopDirection, 0.3, pass, parts.unwrap_or_default()),
        }
    }

    /// The loop that is all of this one's body.
    fn only_statement(outer: Node<'_>) -> Option<Node<'_>> {
        let statements = body(outer).map_or(Vec::from_iter(outer.field("body")), Node::children);
        let [only] = statements[..] else { return None };
        matches!(only.kind(), Kind::For | Kind::ForEach).then_some(only)
    }

    fn header(&self, node: Node) -> Option<Range<usize>> {
        let (_, end) = node.tokens().filter(|(token, _)| [")", ":"].contains(token)).last()?;
        Some(node.range().start..end.end)
    }

    /// A first value for the element before the first that gets one.
    pub(super) fn base_case(&mut self, statement: Node) {
        let store = statement.first().filter(|it| it.is(Kind::Assign) && it.operator() == "=");
        let Some(element) = store.and_then(Node::first) else { return };
        let (Some(array), Some(index)) = (array_of(element), element.last()) else { return };
        let zero = format!("{}[0]", array.text());
        let is_first = element.first() == Some(array) && whole_number(index.text()) == Some(1);
        if is_first && !self.tree.nodes().any(|it| it.text() == zero && it.is_target()) {
            let part = self.insertion(Gap::Before(statement), &self.ended(&format!("{zero} = 1")));
            self.repair(Flaw::MissingBaseCase, 0.3, statement, Vec::from_iter(part));
        }
    }
}

/// The parts that make `for (i = a; i < b; i++)` count down.
fn counted_down(pass: Node) -> Option<Vec<Part>> {
    let start = pass.field("initializer").or(pass.field("init"))?;
    let start =
        start.descendants().find(|it| matches!(it.kind(), Kind::Assign | Kind::Declarator))?;
    let test = pass.field("condition").filter(|it| matches!(it.operator(), "<" | "<="))?;
    let step =
        pass.field("update").or(pass.field("increment")).filter(|it| it.operator() == "++")?;
    let (name, first) = (start.first()?.text(), start.last()?);
    let last = test.last().filter(|_| test.first().is_some_and(|it| it.text() == name))?;
    Some(vec![
        Part::new(
            first.range(),
            [last.text(), if test.operator() == "<" { " - 1" } else { "" }].concat(),
        ),
        Part::new(test.range(), format!("{name} >= {}", first.text())),
        Part::new(step.range(), format!("{name}--")),
    ])
}

/// The arrays that `pass` writes at one place and reads at another.
fn fed_back(pass: Node<'_>) -> Vec<&str> {
    let (stores, reads): (Vec<_>, Vec<_>) =
        pass.descendants().filter(|it| array_of(*it).is_some()).partition(|it| it.is_target());
    let is_read_elsewhere = |store: &&Node| {
        let name = array_of(**store).map_or("", Node::text);
        reads.iter().any(|read| is_in(*read, name) && read.text() != store.text())
    };
    distinct(stores.iter().filter(is_read_elsewhere).filter_map(|it| array_of(*it)).map(Node::text))
}
