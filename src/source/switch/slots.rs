//! The places where a switch can stand without changing what the program means.
//!
//! A slot is a whole statement, condition or first value, so its alternatives need no common type
//! beyond the one that the place gives them, and no slot lies in another.

use std::ops::Range;

use crate::source::names::Names;
use crate::source::syntax::{Dialect, Kind, Node, Tree};

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Role {
    Statement,
    /// The room between two statements.
    Gap,
    Condition,
    /// The first or last clause of a `for`.
    Effect,
    /// With the cast that gives each alternative the type of its place.
    Value(String),
}

#[derive(Clone)]
pub(super) struct Slot {
    pub range: Range<usize>,
    pub role: Role,
    /// The first line of its statement.
    pub line: usize,
}

/// The slots in the order of the text.
pub(super) fn find(tree: &Tree, names: &Names) -> Vec<Slot> {
    let mut finder = Finder { tree, names, slots: Vec::new() };
    tree.nodes().filter(|it| !it.may_run_in_compiler()).for_each(|node| finder.visit(node));
    let mut slots = finder.slots;
    slots.sort_by_key(|slot| (slot.range.start, slot.range.end));
    // Only what a grammar has misread overlaps.
    slots.dedup_by(|later, earlier| {
        later.range.start < earlier.range.end || later.range == earlier.range
    });
    slots
}

struct Finder<'a> {
    tree: &'a Tree,
    names: &'a Names<'a>,
    slots: Vec<Slot>,
}

impl Finder<'_> {
    fn add(&mut self, node: Node, role: Role) {
        let holds_code =
            |it: Node| it.is(Kind::Block) || it.is(Kind::Declaration) || it.name() == "class_body";
        if !node.is_broken() && !node.descendants().any(holds_code) {
            self.slots.push(Slot { range: node.range(), role, line: node.statement().line() });
        }
    }

    fn visit(&mut self, node: Node) {
        let parent = node.parent();
        let runs = self.tree.dialect == Dialect::JavaScript
            || node.ancestors().any(|it| it.is(Kind::Block));
        match (node.kind(), node.role()) {
            (Kind::Block, _) if !node.is_broken() => {
                for statement in node.children() {
                    let Range { start, end } = statement.range();
                    let gaps = [start..start, end..end];
                    self.slots.extend(gaps.map(|range| Slot {
                        range,
                        role: Role::Gap,
                        line: statement.line(),
                    }));
                }
            }
            // A loop that plainly never ends must stay so, or Java misses a `return` after it.
            (_, "condition") if parent.is_loop() && node.bare().is(Kind::Truth) => {}
            _ if node.name() == "empty_statement" || node.is(Kind::Declaration) => {}
            (_, "condition") if runs && (parent.is_loop() || parent.is(Kind::If)) => {
                self.add(node.bare(), Role::Condition);
            }
            (_, "initializer" | "init" | "update" | "increment") if parent.is(Kind::For) => {
                self.add(node, Role::Effect);
            }
            (Kind::Simple | Kind::Jump | Kind::Return, _)
                if runs && parent.name() != "switch_rule" =>
            {
                self.add(node, Role::Statement);
            }
            (_, "value" | "right") if parent.is(Kind::ForEach) => self.numbers_in(node),
            (_, "value") if parent.is(Kind::Declarator) => self.first_value(node, runs),
            (Kind::Name, "type") => self.add(node, Role::Value(String::new())),
            _ => {}
        }
    }

    fn first_value(&mut self, value: Node, is_local: bool) {
        let dialect = self.tree.dialect;
        let declarator = value.parent();
        if dialect == Dialect::JavaScript {
            return self.add(value, Role::Value(String::new()));
        }
        let mut variables = self.names.variables.iter();
        let Some(variable) = variables.find(|it| declarator.contains(it.name)) else { return };
        let head = variable.declaration.text().split('=').next().unwrap_or("");
        let has = |word| head.split_whitespace().any(|it| it == word);
        let is_static = dialect == Dialect::C && (!is_local || has("static"));
        let is_constant = variable.is_constant() && self.names.is_needed_constant(variable.name);
        if is_static || is_constant || has("constexpr") {
            return;
        }
        if dialect == Dialect::Java {
            let element = variable.spelled().trim_end_matches(['[', ']', ' ']);
            let is_primitive = element.starts_with(char::is_lowercase) && element != "var";
            let is_item = |it: &Node| it.parent().is(Kind::List) && !it.is(Kind::List);
            let (items, is_scalar) = match value.is(Kind::List) {
                true => (value.descendants().filter(is_item).collect(), true),
                false => (vec![value], variable.holds.depth == 0),
            };
            for item in items {
                let is_cast = is_primitive && is_scalar && !item.text().starts_with("new ");
                self.add(
                    item,
                    Role::Value(if is_cast { format!("({element})") } else { String::new() }),
                );
            }
        } else if variable.holds.is_scalar()
            && variable.name.parent() == declarator
            && !matches!(value.kind(), Kind::List | Kind::Arguments)
        {
            self.add(value, Role::Value(format!("({})", variable.spelled())));
        } else {
            self.numbers_in(value);
        }
    }

    /// The largest parts of a value that are numbers, where the whole may be of any type.
    fn numbers_in(&mut self, node: Node) {
        let is_index = node.parent().is(Kind::Index) && node.parent().first() != Some(node);
        // An alternative cannot be bound to a reference.
        let bound = node.parent().field("declarator").filter(|_| node.role() == "value");
        let is_place = bound.is_some_and(|it| it.name() == "reference_declarator");
        let holds = self.names.type_of(node);
        if holds.is_number() && !is_place || is_index && holds.is_unknown() {
            self.add(node, Role::Value(String::new()));
        } else if !node.is(Kind::Function) && node.name() != "template_argument_list" {
            node.children().into_iter().for_each(|child| self.numbers_in(child));
        }
    }
}
