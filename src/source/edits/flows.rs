//! Where the values of a Java program go. A `long` may not go where an `int` is needed.

use crate::source::names::Names;
use crate::source::syntax::{Kind, Node};

/// Calls of Java's library that take a `long` as well as an `int`.
const TAKE_LONG: [&str; 13] = [
    "print", "println", "printf", "append", "max", "min", "abs", "valueOf", "format", "fill",
    "sort", "sqrt", "pow",
];

/// Each is the name that receives a value, or None for a place that needs an `int`, and a name in that value.
#[derive(Default)]
pub(super) struct Flows<'t>(Vec<(Option<&'t str>, &'t str)>);

impl<'t> Flows<'t> {
    pub fn of(names: &Names<'t>) -> Self {
        let tree = names.tree;
        let own: Vec<_> = tree.of_kind(Kind::Function).collect();
        let named =
            |call: Node| own.iter().copied().find(|&it| it.function_name() == Some(call.calls()));
        let mut flows: Vec<(Option<&str>, Node)> = Vec::new();
        for node in tree.nodes() {
            let target = node.descendants().find(|it| it.is(Kind::Name)).map(Node::text);
            match (node.kind(), node.last()) {
                (Kind::Index, Some(index)) => flows.push((None, index)),
                (Kind::Assign | Kind::Declarator, Some(value)) if node.operator() == "=" => {
                    flows.push((target, value))
                }
                (Kind::Return, Some(value)) => {
                    let function = node
                        .ancestors()
                        .find(|it| it.is(Kind::Function))
                        .and_then(Node::function_name);
                    flows.push((function.filter(|it| !it.starts_with("compare")), value));
                }
                (Kind::Call, _) if TAKE_LONG.contains(&node.calls()) => {}
                (Kind::Call, _) if named(node).is_some() => {
                    let parameters = named(node)
                        .and_then(|it| it.field("parameters"))
                        .map_or(Vec::new(), Node::children);
                    let receivers =
                        parameters.into_iter().map(|it| it.field("name").map(Node::text));
                    flows.extend(receivers.zip(node.arguments()));
                }
                _ if node.name() == "dimensions_expr" => flows.push((None, node)),
                _ => flows.extend(node.arguments().into_iter().map(|it| (None, it))),
            }
        }

        let is_narrow = |name: &&str| {
            let mut declared = names.variables.iter().filter(|it| it.name.text() == *name);
            declared.any(|it| it.spelled().starts_with("int") || it.spelled() == "Integer")
                || own.iter().any(|it| it.function_name() == Some(name))
        };
        let sources = flows.into_iter().flat_map(|(to, value)| {
            let is_source =
                |it: &Node| it.is(Kind::Name) && !it.parent().text().ends_with(".length");
            value
                .descendants()
                .filter(is_source)
                .map(Node::text)
                .filter(is_narrow)
                .map(move |from| (to, from))
        });
        Self(sources.collect())
    }

    /// The names that must stay `int`: indices, sizes, most arguments of the library's, and whatever
    /// flows into one of those.
    pub fn indices(&self) -> Vec<&'t str> {
        let mut needed = Vec::new();
        while let Some(&(_, from)) = self
            .0
            .iter()
            .find(|(to, from)| !needed.contains(from) && to.is_none_or(|it| needed.contains(&it)))
        {
            needed.push(from);
        }
        needed
    }

    /// `names`, and all that they flow into.
    pub fn reached(&self, mut names: Vec<&'t str>) -> Vec<&'t str> {
        while let Some(to) = self
            .0
            .iter()
            .find_map(|(to, from)| to.filter(|it| names.contains(from) && !names.contains(it)))
        {
            names.push(to);
        }
        names
    }
}
