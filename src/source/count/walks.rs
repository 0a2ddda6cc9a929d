//! Library calls that look like one step, and go through a whole list or string.

use serde::{Deserialize, Serialize};

use crate::source::names::Base;
use crate::source::{Dialect, Kind, Names, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Walk {
    /// `x in list`, `index` and `contains`.
    Search,
    /// Removing or inserting an item moves all those after it.
    Shift,
    /// A new string or list is made from an old one.
    Copy,
    /// `sum`, `max`, `count` and `strlen`.
    Scan,
    /// A power or a factorial of Python's has thousands of digits.
    Digits,
}

impl Walk {
    pub fn id(self) -> &'static str {
        match self {
            Self::Search => "linear-search",
            Self::Shift => "list-shifted",
            Self::Copy => "copied-each-time",
            Self::Scan => "scanned-each-time",
            Self::Digits => "huge-numbers",
        }
    }
}

/// The walk that `node` may make, and the value that it goes through. The counter sees at run time
/// whether that is a list, or a set that needs no walk.
pub fn find<'t>(names: &Names<'t>, node: Node<'t>) -> Option<(Walk, Node<'t>)> {
    use Dialect::*;
    let (dialect, arguments) = (names.tree.dialect, node.arguments());
    let receiver = node.receiver();
    let is_front =
        arguments.first().is_some_and(|it| it.text() == "0" || it.text().ends_with(".begin()"));
    let is_own = |name: Node| names.resolve(name).is_some() || !name.is(Kind::Name);
    let is_power =
        matches!((node.calls(), arguments.len()), ("factorial", 1) | ("pow" | "comb" | "perm", 2));
    if dialect == Python && (is_power || node.is(Kind::Binary) && node.operator() == "**") {
        return Some((Walk::Digits, node));
    }
    if let Some(receiver) = receiver.filter(|&it| is_own(it) && !it.is(Kind::Text)) {
        let walk = match (dialect, node.calls()) {
            (Python, "index" | "find") => Walk::Search,
            (Python, "pop" | "insert" | "remove") => Walk::Shift,
            (Python, "replace" | "copy") => Walk::Copy,
            (Python, "count" | "sort" | "reverse") => Walk::Scan,
            (Java, "contains" | "indexOf") | (JavaScript, "includes" | "indexOf") => Walk::Search,
            (Java, "remove") if is_front => Walk::Shift,
            (Java, "add" | "insert") if is_front && arguments.len() == 2 => Walk::Shift,
            (Java, "replace" | "replaceAll") | (JavaScript, "replace" | "replaceAll") => Walk::Copy,
            (JavaScript, "shift" | "unshift") => Walk::Shift,
            (Cpp, "erase" | "insert")
                if is_sequence(names, receiver)
                    && (is_front || arguments.first()?.text().contains(".begin()")) =>
            {
                Walk::Shift
            }
            _ => return None,
        };
        return Some((walk, receiver));
    }
    let (first, last) = (node.first()?, node.last()?);
    match (dialect, node.kind()) {
        (Python, Kind::Binary) if node.operator().ends_with("in") && node.children().len() == 2 => {
            (!last.is(Kind::List) && !last.is(Kind::Text)).then_some((Walk::Search, last))
        }
        (Python, Kind::Index) if last.name() == "slice" && !node.is_target() => {
            (node.parent().name() != "delete_statement").then_some((Walk::Copy, node))
        }
        (Python, Kind::Call) if ["sum", "max", "min", "sorted", "set"].contains(&node.calls()) => {
            let [walked] = arguments[..] else { return None };
            (walked.is(Kind::Name) && node.field("arguments")?.is(Kind::Arguments))
                .then_some((Walk::Scan, walked))
        }
        (C | Cpp, Kind::Call) if node.calls() == "strlen" => Some((Walk::Scan, node)),
        (Python | Java | Cpp, Kind::Assign)
            if node.parent().is(Kind::Simple) && first.is(Kind::Name) =>
        {
            let is_text = names
                .resolve(first)
                .is_some_and(|it| it.spelled().to_lowercase().ends_with("string"));
            let is_sum = node.operator() == "=" && last.is(Kind::Binary) && last.operator() == "+";
            let own = last.children().into_iter().find(|it| is_sum && it.text() == first.text());
            match dialect {
                Java if is_text && node.operator() == "+=" => Some((Walk::Copy, node)),
                _ => own.filter(|_| is_text || dialect == Python).map(|it| (Walk::Copy, it)),
            }
        }
        _ => None,
    }
}

fn is_sequence(names: &Names, value: Node) -> bool {
    let holds = names.type_of(value);
    let is_deque = names.resolve(value).is_some_and(|it| it.spelled().contains("deque"));
    holds.depth > 0 && holds.base != Base::Unknown && !is_deque
}

/// The start of a call that counts its argument in `slot`, and gives it back.
pub fn wrapping(dialect: Dialect, walk: Walk, slot: usize) -> String {
    let open = match (dialect, walk) {
        (Dialect::Python, Walk::Search | Walk::Shift) => "MonunWatched",
        (_, Walk::Digits) => "monun_digits",
        (Dialect::Java, _) => "MonunCount.walk",
        (Dialect::C | Dialect::Cpp, Walk::Scan) => "monun_length",
        _ => "monun_walk",
    };
    format!("{open}({slot}, ")
}
