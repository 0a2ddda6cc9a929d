//! A search that marks what it reaches too late or never, or leaves a mark that it should take back.

use super::{array_of, is_in, is_recursive};
use crate::source::edits::Candidates;
use crate::source::edits::constants::distinct;
use crate::source::edits::gaps::{Gap, body};
use crate::source::names::Base;
use crate::source::syntax::{Dialect, Kind, Node};
use crate::source::{Flaw, Part};

const PUSHES: [&str; 9] = [
    "push",
    "append",
    "appendleft",
    "add",
    "addLast",
    "offer",
    "emplace",
    "push_back",
    "emplace_back",
];
const POPS: [&str; 7] = ["pop", "popleft", "pop_front", "poll", "pollFirst", "remove", "shift"];

impl Candidates<'_> {
    /// Marks each place where the search tests it, just before it is queued or entered.
    pub(super) fn marks_ahead(&mut self, search: Node) {
        let popped =
            search.descendants().find(|it| POPS.contains(&it.calls())).and_then(Node::receiver);
        let queue = popped.filter(|_| search.is_loop()).map(Node::text);
        let goes_on = |it: &Node| match queue {
            Some(queue) => {
                PUSHES.contains(&it.calls()) && it.receiver().is_some_and(|it| it.text() == queue)
            }
            None => !search.is_loop() && is_recursive(*it),
        };
        let steps = search.descendants().filter(goes_on).map(Node::statement);
        let steps: Vec<_> = steps
            .filter(|it| it.is(Kind::Simple))
            .map(|it| (it, tests_before(it, search)))
            .collect();
        let tested = || steps.iter().flat_map(|(_, tests)| tests.iter().copied());
        for name in distinct(tested().filter_map(array_of).map(Node::text)) {
            let stores = search
                .descendants()
                .filter(|it| it.is(Kind::Assign) && it.first().is_some_and(|it| is_in(it, name)));
            let is_literal = |it: &Node| {
                matches!(it.kind(), Kind::Number | Kind::Truth | Kind::Char | Kind::Text)
            };
            let late = stores.clone().filter_map(Node::last).find(is_literal);
            // An element that is never given a literal holds data, such as a distance.
            if late.is_none() && stores.clone().next().is_some() {
                continue;
            }
            let sample = tested().find(|&it| is_in(it, name));
            let (flaw, values) = match late {
                Some(value) => (Flaw::LateMark, vec![value.text()]),
                None => (Flaw::NoMark, self.truths(sample).to_vec()),
            };
            for value in values {
                let mark = |(step, tests): &(Node, Vec<Node>)| {
                    let element = tests.iter().find(|&&it| is_in(it, name))?.text();
                    let is_marked = stores
                        .clone()
                        .any(|it| step.parent().contains(it) && it.text().starts_with(element));
                    (!is_marked).then(|| self.ahead_of(*step, &format!("{element} = {value}")))
                };
                let parts: Vec<_> = steps.iter().filter_map(mark).collect();
                self.repair(flaw, 1.0, steps[0].0, parts);
            }
        }
        for (step, tests) in &steps {
            let absent =
                tests.iter().find(|it| it.is(Kind::Binary) && it.operator().ends_with("in"));
            let Some(&[item, set]) = absent.map(|it| it.children()).as_deref() else { continue };
            let flaw = if search.text().contains(&format!("{}.add(", set.text())) {
                Flaw::LateMark
            } else {
                Flaw::NoMark
            };
            let part = self.ahead_of(*step, &format!("{}.add({})", set.text(), item.text()));
            self.repair(flaw, 0.5, *step, vec![part]);
        }
    }

    /// True and false, as an `element` would hold them.
    fn truths(&self, element: Option<Node>) -> [&'static str; 2] {
        match self.tree.dialect {
            Dialect::Python if self.tree.text.contains("False") => ["True", "False"],
            Dialect::C | Dialect::Python => ["1", "0"],
            _ if element.is_some_and(|it| self.names.type_of(it).base == Base::Truth) => {
                ["true", "false"]
            }
            _ => ["1", "0"],
        }
    }

    /// A set of what has left the queue, for a search that keeps no marks at all.
    pub(super) fn marks_of_its_own(&mut self, search: Node) {
        let statements = body(search).map(Node::children).unwrap_or_default();
        let popped =
            statements.iter().find_map(|it| it.descendants().find(|it| POPS.contains(&it.calls())));
        let Some((pop, queue)) =
            popped.and_then(|it| Some((it.statement(), it.receiver()?.text())))
        else {
            return;
        };
        let refills = search.descendants().any(|it| {
            PUSHES.contains(&it.calls()) && it.receiver().is_some_and(|it| it.text() == queue)
        });
        let has_marks = search
            .descendants()
            .any(|it| it.is_target() && it.is(Kind::Index) || it.operator() == "not in");
        if !refills || has_marks || self.tree.text.contains("seen") || !statements.contains(&pop) {
            return;
        }
        let taken: Vec<_> = pop
            .descendants()
            .filter(|it| it.is(Kind::Name) && (it.is_target() || it.parent().is(Kind::Declarator)))
            .collect();
        let mut forms = Vec::new();
        match (self.tree.dialect, pop.indent()) {
            (Dialect::Python, Some(indent)) => {
                // The last of several values may be a distance, which is no part of the place.
                for kept in (1..=taken.len()).rev().take(2) {
                    let names =
                        taken[..kept].iter().map(|it| it.text()).collect::<Vec<_>>().join(", ");
                    let item = if kept == 1 { names } else { format!("({names})") };
                    forms.push((
                        "seen = set()".to_owned(),
                        Gap::After(pop),
                        format!("if {item} in seen: continue\n{indent}seen.add({item})"),
                    ));
                }
            }
            (Dialect::Cpp, _)
                if self.tree.text.contains("<bits/") || self.tree.text.contains("<set>") =>
            {
                for part in ["", ".first"] {
                    let set = format!("set<decay<decltype({queue}.front(){part})>::type> seen;");
                    forms.push((set, Gap::Before(statements[0]), format!("if (!seen.insert({queue}.front(){part}).second) {{ {queue}.pop(); continue; }}")));
                }
            }
            (Dialect::Java, _) if pop.is(Kind::Declaration) && !taken.is_empty() => {
                let (name, set) =
                    (taken[0].text(), "java.util.Set<Object> seen = new java.util.HashSet<>();");
                let item = if pop.text().contains("[]") {
                    format!("java.util.Arrays.toString({name})")
                } else {
                    name.to_owned()
                };
                forms.push((
                    set.to_owned(),
                    Gap::After(pop),
                    format!("if (!seen.add({item})) continue;"),
                ));
            }
            _ => {}
        }
        for (set, gap, test) in forms {
            let parts = self.insertion(Gap::Before(search), &set).zip(self.insertion(gap, &test));
            self.repair(
                Flaw::NoMark,
                0.8,
                pop,
                parts.map_or(Vec::new(), |(set, test)| vec![set, test]),
            );
        }
    }

    /// Takes back, after a recursive call, what was set or added just before it.
    pub(super) fn undo(&mut self, call: Node) {
        if !call.descendants().any(is_recursive) || !call.parent().is(Kind::Block) {
            return;
        }
        let siblings = call.parent().children();
        let (before, after) =
            siblings.split_at(siblings.iter().position(|&it| it == call).unwrap_or(0));
        let mut undoings = Vec::new();
        for done in before.iter().filter(|it| it.is(Kind::Simple)).filter_map(|it| it.first()) {
            let element =
                done.first().filter(|&it| done.operator() == "=" && array_of(it).is_some());
            let list = done.receiver().filter(|_| PUSHES.contains(&done.calls()));
            let Some(changed) = element.or(list).map(Node::text) else { continue };
            if after[1..].iter().all(|it| !it.text().starts_with(changed)) {
                undoings.push(match (element, self.tree.dialect) {
                    (Some(_), _) => format!("{changed} = {}", self.truths(element)[1]),
                    (None, Dialect::Cpp) => format!("{changed}.pop_back()"),
                    (None, Dialect::Java) => format!("{changed}.remove({changed}.size() - 1)"),
                    (None, _) => format!("{changed}.pop()"),
                });
            }
        }
        let parts =
            undoings.iter().filter_map(|it| self.insertion(Gap::After(call), &self.ended(it)));
        let parts: Vec<Part> = parts.collect();
        for some in parts.chunks(1).chain(Some(&parts[..]).filter(|it| it.len() > 1)) {
            self.repair(Flaw::NoUndo, 1.0, call, some.to_vec());
        }
    }
}

/// All that is in the conditions which `step` must get past within `search`.
fn tests_before<'t>(step: Node<'t>, search: Node<'t>) -> Vec<Node<'t>> {
    let holders = [step].into_iter().chain(step.ancestors()).take_while(|&it| it != search);
    let guards = holders.flat_map(|holder| {
        let earlier = holder.parent().children().into_iter().take_while(move |&it| it != holder);
        earlier.filter(|it| it.text().contains("continue")).chain([holder])
    });
    let conditions = guards.filter(|it| it.is(Kind::If)).filter_map(|it| it.field("condition"));
    conditions.flat_map(Node::descendants).collect()
}
