//! Edits of names: another variable, member or function, and two names that changed places.

use super::constants::distinct;
use super::{Candidates, Slip, is_place};
use crate::source::Part;
use crate::source::names::{Base, Variable};
use crate::source::syntax::{Dialect, Kind, Node};

/// Library names that are taken for one another. A name belongs to a language's row only if that
/// language is named in it: `c`, `j`ava, `p`ython or JavaScript (`s`).
const SIBLINGS: [(&str, &str); 41] = [
    ("cjps", "min max"),
    ("cjps", "floor ceil round"),
    ("c", "min_element max_element"),
    ("c", "lower_bound upper_bound"),
    ("c", "first second"),
    ("c", "front back"),
    ("c", "push_back push_front"),
    ("c", "pop_back pop_front"),
    ("c", "abs fabs llabs"),
    ("c", "sort stable_sort reverse"),
    ("c", "next_permutation prev_permutation"),
    ("c", "sqrt sqrtl"),
    ("c", "pow powl"),
    ("cj", "toupper tolower"),
    ("j", "print println"),
    ("j", "next nextLine"),
    ("j", "poll peek"),
    ("j", "pop peek"),
    ("j", "pollFirst pollLast peekFirst peekLast"),
    ("j", "removeFirst removeLast getFirst getLast"),
    ("j", "addFirst addLast"),
    ("j", "offerFirst offerLast"),
    ("j", "MAX_VALUE MIN_VALUE"),
    ("js", "indexOf lastIndexOf"),
    ("p", "pop popleft"),
    ("p", "append appendleft extend"),
    ("p", "any all"),
    ("p", "sort reverse"),
    ("p", "int float round"),
    ("p", "sum len max"),
    ("p", "list set sorted"),
    ("p", "bisect_left bisect_right bisect"),
    ("p", "permutations combinations"),
    ("p", "keys values"),
    ("p", "upper lower"),
    ("p", "isupper islower"),
    ("p", "find rfind index count"),
    ("p", "strip rstrip"),
    ("p", "remove discard"),
    ("s", "pop shift"),
    ("s", "push unshift"),
];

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
        self.lengths(node);
        self.other_best(node);
        self.roots(node);
        if let Some(name) = node.callee().or(node.last().filter(|_| node.is(Kind::Member))) {
            self.siblings(node, name);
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

    /// A list's length for a number that bounds a loop, and the reverse.
    fn lengths(&mut self, node: Node) {
        if ["len", "size", "length"].contains(&node.calls()) {
            self.numbers(node)
                .into_iter()
                .for_each(|it| self.replace(Slip::Variable, 1.0, node, it));
        }
        let holder = node.parent();
        let is_bound = holder.last() == Some(node)
            && matches!(node.kind(), Kind::Name | Kind::Number)
            && (holder.parent().calls() == "range"
                || holder.role() == "condition" && holder.parent().is(Kind::For));
        for list in self.names.visible(node).into_iter().filter(|it| is_bound && it.holds.depth > 0)
        {
            let (name, is_array) =
                (list.name.text(), list.name.parent().name().ends_with("y_declarator"));
            let length = match self.tree.dialect {
                Dialect::Python => format!("len({name})"),
                Dialect::Cpp if !is_array && list.name.parent().name() != "pointer_declarator" => {
                    format!("(int) {name}.size()")
                }
                Dialect::Java | Dialect::JavaScript => format!("{name}.length"),
                _ => continue,
            };
            self.replace(Slip::Variable, 3.0, node, length);
        }
    }

    /// `best = min(best, x)` where the largest is wanted, or the reverse. Its first value changes too.
    fn other_best(&mut self, call: Node) {
        let (other, firsts) = match call.calls() {
            "min" => ("max", ["0", "-1000000000"]),
            "max" => ("min", ["1000000000", "2000000000"]),
            _ => return,
        };
        let best = call.parent().first().filter(|_| call.parent().is(Kind::Assign));
        let first = best.and_then(|it| self.names.resolve(it)?.value()).filter(|&it| it != call);
        for (first, name) in first.zip(call.callee()).into_iter().filter(|it| !it.0.contains(call))
        {
            for value in firsts {
                let parts = vec![Part::new(name.range(), other), Part::new(first.range(), value)];
                self.offer(Slip::Sibling, 0.5, name, parts);
            }
        }
    }

    /// `parent[x]` or `x` where the root is meant, which a function of the program's finds.
    fn roots(&mut self, node: Node) {
        let item = match node.kind() {
            Kind::Index => node.last(),
            _ => Some(node)
                .filter(|it| it.parent().is(Kind::Index) && it.parent().last() == Some(node)),
        };
        let Some(item) = item.filter(|it| it.is(Kind::Name) && !node.is_target()) else { return };
        let array =
            if node.is(Kind::Index) { node } else { node.parent() }.first().map_or("", Node::text);
        let tree = self.tree;
        // It calls itself on an element of that array.
        let climbs = |call: &Node| {
            matches!(&call.arguments()[..], [only] if only.is(Kind::Index) && only.text().split('[').next() == Some(array))
                && call
                    .ancestors()
                    .any(|it| it.function_name() == Some(call.calls()) && !it.contains(node))
        };
        if let Some(call) = tree.of_kind(Kind::Call).find(climbs) {
            self.replace(Slip::Unwrapped, 10.0, node, format!("{}({})", call.calls(), item.text()));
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

    fn siblings(&mut self, node: Node, name: Node) {
        use Dialect::*;
        let language = match self.tree.dialect {
            C | Cpp => 'c',
            Java => 'j',
            Python => 'p',
            JavaScript => 's',
        };
        for (_, row) in SIBLINGS.iter().filter(|(languages, _)| languages.contains(language)) {
            if row.split(' ').any(|it| it == name.text()) {
                // C would take an unknown function on trust, and then fail to link.
                let is_named = |word: &str| self.tree.nodes().any(|it| it.text() == word);
                let links = |other: &&str| match self.tree.dialect {
                    C => is_in_c(other) || is_named(other),
                    Cpp if other.ends_with("_front") => is_named("deque") || is_named("list"),
                    _ => true,
                };
                for other in row.split(' ').filter(links).collect::<Vec<_>>() {
                    self.replace(Slip::Sibling, 1.0, name, other);
                }
            }
        }
        // Another of the program's own functions that is called in the same way.
        let is_own = |called: &str| self.tree.nodes().any(|it| it.function_name() == Some(called));
        if node.is(Kind::Call) && is_own(name.text()) {
            let calls = self
                .tree
                .of_kind(Kind::Call)
                .filter(|it| it.arguments().len() == node.arguments().len())
                .filter(|&it| self.names.type_of(it) == self.names.type_of(node));
            let others: Vec<_> =
                distinct(calls.map(Node::calls)).into_iter().filter(|it| is_own(it)).collect();
            others.into_iter().for_each(|other| self.replace(Slip::Sibling, 0.5, name, other));
        }
    }
}

fn is_in_c(function: &str) -> bool {
    let known = "floor ceil round abs fabs llabs sqrt sqrtl pow powl toupper tolower";
    known.split(' ').any(|it| it == function)
}

/// Whether a loop declares it.
fn is_counter(variable: &Variable) -> bool {
    variable.declaration.is_loop() || variable.declaration.parent().is(Kind::For)
}
