//! Edits of calls: another function, and one that is missing.

use super::constants::distinct;
use super::{Candidates, Slip};
use crate::source::Part;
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
    pub(super) fn functions(&mut self, node: Node) {
        self.lengths(node);
        self.other_best(node);
        self.roots(node);
        if let Some(name) = node.callee().or(node.last().filter(|_| node.is(Kind::Member))) {
            self.siblings(node, name);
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
}

fn is_in_c(function: &str) -> bool {
    let known = "floor ceil round abs fabs llabs sqrt sqrtl pow powl toupper tolower";
    known.split(' ').any(|it| it == function)
}
