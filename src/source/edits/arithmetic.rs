//! Edits that add to a number, or take a wrapping off it: `+ 1`, `abs`, `% MOD`, a cast, a term.

use super::constants::{MODULI, distinct};
use super::{
    Candidates, Slip, TIGHTEST, binding, binds, bracketed, is_comparison, is_place, is_sum,
};
use crate::source::names::Base;
use crate::source::syntax::{Dialect, Kind, Node};

/// No statement asks for a remainder by less, just to keep an answer small.
const LEAST_MODULUS: i64 = 100;

impl Candidates<'_> {
    pub(super) fn arithmetic(&mut self, node: Node) {
        self.unwrap(node);
        self.reduce(node);
        if self.is_python() {
            self.convert(node);
        }
        if !self.is_number(node) {
            return;
        }
        let parent = node.parent();
        self.cast(node);
        self.round_up(node);
        self.counts_from_one(node);
        // A term added to one part of a sum, or to one side of a comparison, serves for the others.
        if is_sum(parent)
            || is_comparison(parent)
                && parent.first() == Some(node)
                && parent.last().is_some_and(|it| !it.is(Kind::Number))
        {
            return;
        }
        let is_factor = parent.is(Kind::Binary) && !is_comparison(parent);
        let weight = if is_factor { 0.4 } else { 1.0 };
        let ends_in_constant = is_sum(node) && node.last().is_some_and(|it| it.is(Kind::Number));
        for sign in ["+", "-"] {
            if !ends_in_constant {
                self.extend(Slip::OffByOne, weight, node, sign, "1");
            }
            for term in self.numbers(node).into_iter().filter(|_| !is_factor) {
                self.extend(Slip::MissingOperand, 0.3, node, sign, &term);
            }
        }
        for factor in
            self.numbers(node).into_iter().filter(|_| !is_factor && !parent.is(Kind::Index))
        {
            self.extend(Slip::MissingOperand, 0.15, node, "*", &factor);
        }
        let halved = if self.is_python() { "//" } else { "/" };
        for (operator, operand) in [("*", "2"), (halved, "2"), ("+", "2")] {
            self.extend(Slip::MissingOperand, weight, node, operator, operand);
        }
        if !is_factor {
            self.wrap(node);
        }
    }

    /// Whether `node` is a value that arithmetic may be done on.
    fn is_number(&self, node: Node) -> bool {
        use Kind::*;
        let parent = node.parent();
        let is_value = matches!(node.kind(), Name | Binary | Unary | Call | Index | Member);
        let is_callee_or_holder = matches!(
            node.role(),
            "function" | "object" | "name" | "field" | "attribute" | "declarator"
        ) || matches!(parent.kind(), Index | Member)
            && parent.first() == Some(node);
        let is_unused = matches!(parent.kind(), Simple | ForEach)
            || parent.is(For) && node.role() != "condition";
        if !is_value
            || is_callee_or_holder
            || is_unused
            || is_place(node)
            || self.names.declared_by(node).is_some()
        {
            return false;
        }
        let holds = self.names.type_of(node);
        if !holds.is_unknown() {
            return holds.is_number();
        }
        let is_beside_a_number = matches!(parent.kind(), Binary | Assign)
            && parent.children().iter().any(|&it| self.names.type_of(it).is_number());
        let is_known = !node.is(Name) || self.names.resolve(node).is_some();
        is_known && (!self.tree.dialect.is_typed() || is_beside_a_number || parent.is(Index))
    }

    /// A quotient of whole numbers, rounded up.
    fn round_up(&mut self, node: Node) {
        if let (&[top, bottom], sign @ ("/" | "//")) = (&node.children()[..], node.operator())
            && (sign == "//" || self.tree.dialect.is_typed())
        {
            let text = format!("({} + {1} - 1) {sign} {1}", top.text(), bottom.text());
            self.replace(Slip::Unwrapped, 3.0, node, text);
        }
    }

    /// A remainder that should run from 1, as hours and months do.
    fn counts_from_one(&mut self, node: Node) {
        if let (&[number, divisor], "%") = (&node.children()[..], node.operator()) {
            let text = format!("({} - 1) % {} + 1", number.text(), divisor.text());
            let is_factor = node.parent().is(Kind::Binary) && binds(node.parent()) > binding("<<");
            self.replace(Slip::OffByOne, 1.0, node, bracketed(&text, is_factor));
        }
    }

    /// `abs`, `max` or `min` as this language spells it. C has no `max`.
    fn function(&self, name: &str) -> Option<String> {
        match self.tree.dialect {
            Dialect::Java | Dialect::JavaScript => Some(format!("Math.{name}")),
            Dialect::C if name != "abs" => None,
            _ => Some(name.to_owned()),
        }
    }

    fn wrap(&mut self, node: Node) {
        let (parent, text) = (node.parent(), node.text());
        let is_difference = node.descendants().any(|it| it.operator() == "-");
        let weight = if is_difference { 2.0 } else { 0.2 };
        let target = parent.first().filter(|_| parent.is(Kind::Assign) && parent.operator() == "=");
        let mut calls = vec![("abs", weight, text.to_owned())];
        let zero = match self.names.type_of(node).base {
            Base::Long if self.tree.dialect == Dialect::Cpp => "0LL",
            _ => "0",
        };
        if is_difference || !self.tree.dialect.is_c() {
            calls.push(("max", weight / 2.0, format!("{zero}, {text}")));
        }
        if let Some(target) = target.filter(|&it| {
            self.names.type_of(it) == self.names.type_of(node) || !self.tree.dialect.is_typed()
        }) {
            calls.extend(
                ["max", "min"].map(|name| (name, 1.0, format!("{}, {text}", target.text()))),
            );
        }
        // C++ has no such function for a size and a signed number.
        let has_size = node.descendants().any(|it| ["size", "length"].contains(&it.calls()));
        calls.retain(|_| !has_size || self.tree.dialect != Dialect::Cpp);
        for (name, weight, arguments) in calls {
            if let Some(function) = self.function(name) {
                self.replace(Slip::Unwrapped, weight, node, format!("{function}({arguments})"));
            }
        }
        if !is_comparison(parent) && self.names.type_of(node).base != Base::Real {
            for (weight, divisor) in self.divisors(node) {
                let weight = if parent.is(Kind::Index) { weight / 3.0 } else { weight };
                self.extend(Slip::Unwrapped, weight, node, "%", &divisor);
            }
        }
        let negated = format!("-{}", bracketed(text, binds(node) < TIGHTEST));
        if !text.starts_with('-') && !parent.is(Kind::Unary) {
            self.replace(Slip::Operator, 0.1, node, negated);
        }
    }

    /// What the program takes remainders by, or else what statements usually ask for.
    fn divisors(&self, at: Node) -> Vec<(f64, String)> {
        let remainders = self.tree.nodes().filter(|it| it.operator().starts_with('%'));
        let used = remainders
            .filter_map(Node::last)
            .filter(|it| matches!(it.kind(), Kind::Name | Kind::Number));
        let named = self
            .names
            .variables
            .iter()
            .map(|it| it.name)
            .filter(|it| it.text().eq_ignore_ascii_case("mod"));
        let numbers = self.numbers(at);
        let is_local =
            |it: &Node| self.names.resolve(*it).or(self.names.declared_by(*it)).is_some();
        let usable = used
            .chain(named)
            .filter(|it| !is_local(it) || numbers.iter().any(|name| name == it.text()));
        match &distinct(usable.map(Node::text))[..] {
            [] => {
                let excess = self.symptoms.excess().filter(|&it| it >= LEAST_MODULUS);
                MODULI[..2].iter().chain(&excess).map(|it| (0.1, it.to_string())).collect()
            }
            own => own.iter().map(|it| (1.0, it.to_string())).collect(),
        }
    }

    /// `x += y` as `x = (x + y) % MOD`.
    fn reduce(&mut self, node: Node) {
        let (&[target, value], "+=" | "*=" | "-=") = (&node.children()[..], node.operator()) else {
            return;
        };
        let holds = self.names.type_of(target);
        if holds.is_unknown() || holds.is_number() && holds.base != Base::Real {
            let (target, operator) = (target.text(), &node.operator()[..1]);
            let value = bracketed(value.text(), binds(value) <= binding(operator));
            for (weight, divisor) in self.divisors(node) {
                let text = format!("{target} = ({target} {operator} {value}) % {divisor}");
                self.replace(Slip::Unwrapped, weight, node, text);
            }
        }
    }

    /// A collection of Python's where its length, or another form of it, was meant.
    fn convert(&mut self, node: Node) {
        let is_whole = matches!(node.role(), "right" | "left") || node.parent().is(Kind::Arguments);
        let holds = self.names.type_of(node);
        let is_collection = holds.depth > 0 || holds.base == Base::Object;
        if is_whole
            && is_collection
            && matches!(node.kind(), Kind::Name | Kind::Call | Kind::Index)
            && !node.is_target()
        {
            for function in ["sorted", "len", "set", "list", "int", "max"] {
                self.replace(Slip::Unwrapped, 0.3, node, format!("{function}({})", node.text()));
            }
        }
    }

    /// The first operand of a product or a quotient, in a type that holds the result.
    fn cast(&mut self, node: Node) {
        let parent = node.parent();
        let is_first =
            parent.is(Kind::Binary) && parent.first() == Some(node) && !node.is(Kind::Binary);
        let wider = match (parent.operator(), self.tree.dialect) {
            (_, Dialect::Python | Dialect::JavaScript) => return,
            ("/", _) => "double",
            ("*" | "+" | "<<", _) if self.names.type_of(parent).base != Base::Int => return,
            ("*" | "+" | "<<", Dialect::Java) => "long",
            ("*" | "+" | "<<", _) => "long long",
            _ => return,
        };
        let store =
            node.ancestors().find(|it| matches!(it.kind(), Kind::Assign | Kind::Declarator));
        let is_stored_narrow =
            store.and_then(Node::first).is_some_and(|it| self.names.type_of(it).base == Base::Int);
        if self.tree.dialect == Dialect::Java && (is_stored_narrow || parent.operator() == "+") {
            return;
        }
        if is_first
            && !node
                .ancestors()
                .any(|it| it.is(Kind::Index) || wider == "double" && it.operator() == "%")
        {
            let weight = if parent.operator() == "+" { 0.3 } else { 2.0 };
            self.replace(Slip::Unwrapped, weight, node, format!("({wider}) {}", node.text()));
        }
    }

    /// A call or an index that stands where its argument alone should.
    fn unwrap(&mut self, node: Node) {
        let holds = self.names.type_of(node);
        let inner = match node.kind() {
            _ if matches!(node.parent().kind(), Kind::Simple | Kind::Member)
                || node.parent().is(Kind::Index) && node.parent().first() == Some(node)
                || node.is_target() =>
            {
                return;
            }
            Kind::Call => node.arguments(),
            Kind::Index if holds.depth == 0 => Vec::from_iter(node.last()),
            _ => return,
        };
        for kept in inner.into_iter().filter(|it| it.name() != "keyword_argument") {
            let kept_holds = self.names.type_of(kept);
            if !self.tree.dialect.is_typed() || holds.is_number() && kept_holds.is_number() {
                let is_operand = matches!(node.parent().kind(), Kind::Binary | Kind::Unary);
                let text = bracketed(kept.text(), is_operand && binds(kept) < TIGHTEST);
                self.replace(Slip::SurplusOperand, 0.4, node, text);
            }
        }
    }
}
