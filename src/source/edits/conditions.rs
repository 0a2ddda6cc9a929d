//! Edits that add a test to a condition, or turn one round.

use super::constants::distinct;
use super::{Candidates, Slip, binds, is_comparison};
use crate::source::Part;
use crate::source::edit::splice;
use crate::source::names::Base;
use crate::source::syntax::{Dialect, Kind, Node};

impl Candidates<'_> {
    pub(super) fn conditions(&mut self, node: Node) {
        let parent = node.parent();
        let tests = |it: Node| {
            let is_pythons = self.is_python()
                && it.parent().is(Kind::Choice)
                && it.parent().children().get(1) == Some(&it);
            it.role() == "condition" || is_pythons
        };
        let outermost =
            [node].into_iter().chain(node.ancestors()).find(|it| !it.parent().is(Kind::Parens));
        let is_whole = !node.is(Kind::Parens) && outermost.is_some_and(tests);
        let is_part = parent.is(Kind::Binary) && binds(parent) < 3;
        let is_plain = matches!(node.kind(), Kind::Name | Kind::Index | Kind::Call | Kind::Member);
        if (is_whole || is_part) && is_plain {
            self.replace(Slip::Comparison, 0.5, node, self.negated(node.text()));
        }
        if (is_whole || is_part)
            && node.is(Kind::Binary)
            && binds(node) > 4
            && self.names.type_of(node).base != Base::Object
        {
            self.extend(Slip::Comparison, 1.0, node, "==", "0");
        }
        self.chains(node);
        if is_whole && !node.is(Kind::Truth) && !node.is(Kind::Declaration) {
            let [and, or] = if self.is_python() { ["and", "or"] } else { ["&&", "||"] };
            // A loop's bounds are seldom what lacks a test.
            let likely = if node.statement().is(Kind::For) { 0.2 } else { 1.0 };
            for (weight, test) in self.further_tests(node) {
                self.extend(Slip::MissingTest, likely * weight, node, and, &test);
                if !node.statement().is_loop() {
                    self.extend(Slip::MissingTest, weight / 2.0, node, or, &test);
                }
            }
        }
    }

    /// Tests that are written as they are said: `a == 1 or 2`, and outside Python `a < b < c`.
    fn chains(&mut self, node: Node) {
        let (&[left, right], Kind::Binary) = (&node.children()[..], node.kind()) else { return };
        if is_comparison(node) && is_comparison(left) && !self.is_python() {
            let (middle, end) = (left.last().map_or("", Node::text), left.range().end);
            self.rewrite(Slip::Comparison, 5.0, node, &(end..end), &format!(" && {middle}"));
        }
        let is_joined = |it: Node| it.is(Kind::Binary) && binds(it) < 3;
        if !is_joined(node) || is_joined(node.parent()) {
            return;
        }
        let is_operand = |it: &Node| {
            !is_joined(*it) && it.ancestors().take_while(|&it| it != node.parent()).all(is_joined)
        };
        let operands: Vec<_> = node.descendants().filter(is_operand).collect();
        let is_bare =
            |it: &&Node| matches!(it.kind(), Kind::Number | Kind::Text | Kind::Char | Kind::Name);
        let (first, last) = (operands[0], operands.last().copied().unwrap_or(right));
        for (test, is_first) in
            [(first, true), (last, false)].into_iter().filter(|it| is_comparison(it.0))
        {
            let (Some(subject), Some(value)) = (test.first(), test.last()) else { continue };
            let completed = |bare: &Node| {
                let kept = if is_first { value } else { subject };
                let part = Part::new(kept.range(), bare.text());
                Part::new(bare.range(), splice(&self.tree.text, test.range(), vec![part]))
            };
            let parts = operands.iter().filter(is_bare).map(completed).collect();
            self.offer(Slip::Comparison, 3.0, node, parts);
        }
    }

    fn negated(&self, operand: &str) -> String {
        format!("{}{operand}", if self.is_python() { "not " } else { "!" })
    }

    /// Tests of what the statement works with, and their weights.
    fn further_tests(&self, condition: Node) -> Vec<(f64, String)> {
        let (statement, numbers) = (condition.statement(), self.numbers(condition));
        let visible = self.names.visible(condition);
        let is_visible = |name: Node| {
            self.names
                .resolve(name)
                .is_none_or(|it| visible.iter().any(|other| other.name == it.name))
        };
        let mut tests = Vec::new();
        for name in &numbers {
            let is_at_hand = statement.descendants().any(|it| it.text() == name);
            let weight = if is_at_hand { 1.0 } else { 0.3 };
            tests.extend(
                ["== 0", "> 0", "!= 0", "== 1", "> 1"].map(|it| (weight, format!("{name} {it}"))),
            );
            let is_tested = condition.descendants().any(|it| it.text() == name);
            for other in numbers.iter().filter(|&other| is_tested && other != name) {
                tests.extend(
                    ["<", "<=", "==", "!="].map(|it| (0.2, format!("{name} {it} {other}"))),
                );
            }
        }
        let is_element = |it: &Node| it.is(Kind::Index) && it.descendants().all(is_visible);
        for element in distinct(
            statement
                .descendants()
                .filter(is_element)
                .filter(|&it| self.names.type_of(it).depth == 0),
        ) {
            let (holds, text) = (self.names.type_of(element), element.text());
            if holds.base == Base::Truth
                || !self.tree.dialect.is_typed()
                || self.tree.dialect != Dialect::Java && holds.is_number()
            {
                tests.extend([(1.0, text.to_owned()), (3.0, self.negated(text))]);
            } else if holds.is_number() {
                tests.extend([(1.0, format!("{text} != 0")), (3.0, format!("{text} == 0"))]);
            }
        }
        tests
    }
}
