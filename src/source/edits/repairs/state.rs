//! A variable from outside that each case, turn or call should start afresh.

use super::printing::is_print;
use super::reads_input;
use crate::source::edits::Candidates;
use crate::source::edits::gaps::{Gap, body};
use crate::source::names::Variable;
use crate::source::syntax::{Dialect, Kind, Node};
use crate::source::{Flaw, Part};

impl Candidates<'_> {
    /// Takes out of `declaration` each number that is also a global.
    pub(super) fn unhide(&mut self, declaration: Node) {
        if !declaration.parent().is(Kind::Block) {
            return;
        }
        let (names, parts) = (self.names, declaration.children());
        let own =
            names.variables.iter().filter(|it| it.declaration == declaration && !it.is_global());
        let hides = |own: &&Variable| {
            let is_outer = |it: &Variable| it.is_global() && it.name.text() == own.name.text();
            own.holds.is_number()
                && names.variables.iter().any(|it| is_outer(it) && it.holds.is_number())
        };
        let (hiding, kept): (Vec<_>, Vec<_>) = own.partition(hides);
        let Some((first, spelled)) = hiding.first().zip(declaration.field("type")) else { return };
        let declarator =
            |it: &&Variable| parts.iter().find(|part| part.contains(it.name)).map(|it| it.text());
        let stores = hiding.iter().filter(|it| it.value().is_some()).filter_map(declarator);
        let others = Vec::from_iter(kept.iter().filter_map(declarator)).join(", ");
        let others = (!kept.is_empty()).then(|| format!("{} {others};", spelled.text()));
        let text = Vec::from_iter(stores.map(|it| format!("{it};")).chain(others)).join(" ");
        self.repair(Flaw::Hidden, 2.0, first.name, vec![Part::new(declaration.range(), text)]);
    }

    pub(super) fn resets(&mut self, node: Node) {
        let Some(first) = body(node).and_then(Node::first) else { return };
        // Java collects its output in a `StringBuilder`.
        let appends = !self.is_python() && node.descendants().any(|it| it.calls() == "append");
        let is_called = |function: &Node| {
            node.descendants().any(|it| function.function_name() == Some(it.calls()))
        };
        let does = |work: fn(Node) -> bool| {
            work(node) || self.tree.of_kind(Kind::Function).filter(is_called).any(work)
        };
        let is_case_loop = node.is_loop()
            && !node.ancestors().any(Node::is_loop)
            && does(reads_input)
            && (appends || does(is_print));
        let mut resets = Vec::new();
        for variable in self.names.visible(first).into_iter().filter(|it| !node.contains(it.name)) {
            // A function that a case calls may change it too.
            let is_within = |it: Node| {
                node.contains(it)
                    || is_case_loop
                        && it.ancestors().any(|it| it.is(Kind::Function) && !it.contains(node))
            };
            let mut uses = self
                .tree
                .of_kind(Kind::Name)
                .filter(|&it| it.text() == variable.name.text() && is_within(it));
            if !variable.is_constant() && !self.names.is_captured(variable) && uses.any(may_change)
            {
                resets
                    .extend(self.reset(variable).map(|reset| (variable.holds.is_number(), reset)));
            }
        }
        if !is_case_loop {
            let weight = if node.is_loop() { 1.0 } else { 0.3 };
            return resets
                .iter()
                .for_each(|(_, it)| self.insert(weight, first, Gap::Before(first), it));
        }
        let mut groups: Vec<Vec<_>> = resets.iter().map(|it| vec![it]).collect();
        let together = [resets.iter().filter(|it| !it.0).collect(), Vec::from_iter(&resets)];
        groups.extend(together.into_iter().filter(|it: &Vec<_>| it.len() > 1));
        groups.dedup();
        for group in groups {
            let gap = first.indent().map_or(" ".to_owned(), |indent| format!("\n{indent}"));
            let text = group.iter().map(|(_, it)| self.ended(it)).collect::<Vec<_>>().join(&gap);
            let part = self.insertion(Gap::Before(first), &text);
            self.repair(Flaw::StaleState, 0.5 / group.len() as f64, first, Vec::from_iter(part));
        }
    }

    /// The statement that gives `variable` its first value again.
    fn reset(&self, variable: &Variable) -> Option<String> {
        let (name, dialect) = (variable.name.text(), self.tree.dialect);
        let has_memset =
            ["string.h>", "<cstring>", "<bits/"].iter().any(|it| self.tree.text.contains(it));
        let is_array = variable.name.parent().name() == "array_declarator";
        let start = variable.value().filter(|it| !it.is(Kind::Arguments) && !it.is(Kind::ForEach));
        Some(match start {
            Some(value)
                if reads_input(value)
                    || value.text().contains("System.in")
                    || variable.declaration.is_loop() =>
            {
                return None;
            }
            Some(value) if !dialect.is_typed() || !value.is(Kind::List) => {
                format!("{name} = {}", value.text())
            }
            _ if variable.holds.is_number() => format!("{name} = 0"),
            _ if dialect == Dialect::Cpp && !is_array => format!("{name} = {{}}"),
            _ if dialect == Dialect::Cpp && variable.spelled().contains('<') => {
                format!("for (auto &each : {name}) each = {{}}")
            }
            _ if has_memset && is_array => format!("memset({name}, 0, sizeof {name})"),
            _ => return None,
        })
    }
}

/// Whether this use of a name stores in it or in a part of it, or calls a method of it.
fn may_change(name: Node) -> bool {
    let is_part = |it: &Node| {
        matches!(it.parent().kind(), Kind::Index | Kind::Member) && it.parent().first() == Some(*it)
    };
    let mut parts = std::iter::successors(Some(name), |it| is_part(it).then(|| it.parent()));
    parts.any(|it| {
        it.is_target()
            || [it.parent(), it.parent().parent()].iter().any(|&call| call.receiver() == Some(it))
    })
}
