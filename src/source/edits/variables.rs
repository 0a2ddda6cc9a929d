//! Edits of names: another variable or member, and two names that changed places.

use super::constants::distinct;
use super::{Candidates, Slip, is_place};
use crate::source::names::{Base, Variable};
use crate::source::syntax::{Dialect, Kind, Node};

impl Candidates<'_> {
    pub(super) fn variables(&mut self, node: Node) {
        if let Some(variable) = self.names.resolve(node) {
            self.other_variables(node, variable);
            self.crossed(node, variable);
        } else if node.is(Kind::Number) {
            for other in self.numbers(node) {
                self.replace(Slip::Fixed, 1.0, node, other);
            }
        } else if node.is(Kind::Member) {
            self.other_members(node);
        }
        if matches!(node.kind(), Kind::Arguments | Kind::List) && node.children().len() <= 4 {
            for pair in node.children().windows(2) {
                let [one, other] = [pair[0], pair[1]].map(|it| self.names.type_of(it));
                let is_known = one.is_scalar() || !self.tree.dialect.is_typed();
                if one == other && is_known || one.is_number() && other.is_number() {
                    self.exchange(Slip::Swapped, 1.0, pair[0], pair[1]);
                }
            }
        }
    }

    /// The variables in scope that may hold a number.
    pub(super) fn numbers(&self, node: Node) -> Vec<String> {
        let is_typed = self.tree.dialect.is_typed();
        let fits = |it: &&Variable| it.holds.is_number() || !is_typed && it.holds.depth == 0;
        self.names
            .visible(node)
            .into_iter()
            .filter(fits)
            .map(|it| it.name.text().to_owned())
            .collect()
    }

    fn other_variables(&mut self, node: Node, variable: &Variable) {
        let (names, holder) = (self.names, node.parent());
        // C++ takes the `max` only of two of one type, and no number has a member.
        let is_strict = self.tree.dialect == Dialect::Cpp
            && (holder.is(Kind::Member) || ["min", "max"].contains(&holder.parent().calls()));
        for other in names.visible(node) {
            if !self.is_like(variable, other)
                || is_strict && other.holds != variable.holds
                || node.is_target() && (other.is_constant() || names.is_captured(other))
            {
                continue;
            }
            let (name, other_name) = (node.text(), other.name.text());
            let shared = name.chars().zip(other_name.chars()).filter(|(a, b)| a == b).count();
            let looks_alike = name.chars().count() == other_name.chars().count()
                && shared + 1 >= name.chars().count();
            let is_kin = variable.declaration == other.declaration
                || [variable, other].iter().all(|it| is_counter(it));
            let weight = [looks_alike, is_kin, variable.holds == other.holds]
                .into_iter()
                .fold(1.0, |weight, holds| if holds { 2.0 * weight } else { weight });
            self.replace(Slip::Variable, weight, node, other_name);
        }
        let may_be_number = variable.holds.is_number() || variable.holds.is_unknown();
        if may_be_number && !is_place(node) && (!is_strict || variable.holds.base == Base::Int) {
            for constant in ["0", "1", "2"] {
                self.replace(Slip::Fixed, 0.7, node, constant);
            }
            // An index and the element that it picks are easily confused.
            for array in names.visible(node).into_iter().filter(|it| it.holds.depth == 1) {
                if is_counter(variable) && array.holds.base != Base::Object {
                    let element = format!("{}[{}]", array.name.text(), node.text());
                    self.replace(Slip::Variable, 0.3, node, element);
                }
            }
        }
    }

    fn is_like(&self, one: &Variable, other: &Variable) -> bool {
        let (a, b) = (one.holds, other.holds);
        let is_whole = |it: Base| matches!(it, Base::Int | Base::Long | Base::Unknown);
        match self.tree.dialect.is_typed() {
            false => (a.depth == 0) == (b.depth == 0),
            true if a.depth != b.depth => false,
            true if a.base == Base::Object => one.spelled() == other.spelled(),
            true => a.base == b.base || a.depth == 0 && is_whole(a.base) && is_whole(b.base),
        }
    }

    /// Two variables of one statement, each in the other's place.
    fn crossed(&mut self, node: Node, variable: &Variable) {
        let statement = node.statement();
        let is_partner = |other: &Node| {
            other.range().start > node.range().start
                && other.statement() == statement
                && self.names.resolve(*other).is_some_and(|it| self.is_like(variable, it))
        };
        let partners: Vec<_> = statement.descendants().filter(is_partner).take(4).collect();
        for (distance, other) in partners.into_iter().enumerate() {
            self.exchange(Slip::Swapped, 1.0 / (1 + distance) as f64, node, other);
        }
    }

    fn other_members(&mut self, node: Node) {
        let is_data = |it: &Node| it.role() != "function" && !it.text().starts_with("System.");
        let Some(member) = node.last().filter(|_| is_data(&node)) else { return };
        let holds = self.names.type_of(node);
        let others = self.tree.of_kind(Kind::Member).filter(is_data);
        let others = others.filter(|&it| self.names.type_of(it) == holds).filter_map(Node::last);
        for other in distinct(others.map(Node::text).filter(|&it| it != "length")) {
            if member.text() != "length" {
                self.replace(Slip::Variable, 4.0, member, other);
            }
        }
    }
}

/// Whether a loop declares it.
fn is_counter(variable: &Variable) -> bool {
    variable.declaration.is_loop() || variable.declaration.parent().is(Kind::For)
}
