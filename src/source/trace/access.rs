//! What a statement reads and writes, as far as its text shows.

use super::Site;
use crate::source::syntax::whole_number;
use crate::source::{Dialect, Kind, Names, Node, Tree};

const PUSHES: [&str; 13] = [
    "append",
    "appendleft",
    "put",
    "heappush",
    "push",
    "push_back",
    "push_front",
    "emplace",
    "emplace_back",
    "add",
    "addLast",
    "offer",
    "offerLast",
];

/// A variable, or a cell of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Access {
    pub name: String,
    pub indices: Vec<Index>,
    pub how: Use,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Read,
    /// It gets a value whenever the statement runs.
    Write,
    /// It is given to a function, which may set it.
    Passed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Index {
    Number(i64),
    Field(String),
    Value(Access),
    /// With `+`, `-` or `*`.
    Arithmetic(Box<(Index, char, Index)>),
    Unknown,
}

impl Site {
    /// The site at `node` that runs `parts`.
    pub(super) fn new(names: &Names, node: Node, function: &str, parts: &[Node]) -> Self {
        let is_own = |part: Node, it: Node| {
            let is_apart = |it: Node| it.is(Kind::Function) || it.field("body").is_some();
            !it.ancestors().take_while(|&it| part.contains(it)).any(is_apart)
        };
        let all = || parts.iter().flat_map(|it| it.descendants());
        let own =
            parts.iter().flat_map(|&part| part.descendants().filter(move |&it| is_own(part, it)));
        let mut accesses: Vec<_> = own.clone().filter_map(access).collect();
        // An index that the statement also sets may have either value.
        let is_plain = own.clone().filter(|it| it.is_target()).count() <= 1
            && own.clone().all(|it| !it.is(Kind::Step) && !it.is(Kind::Declarator))
            || names.tree.dialect == Dialect::Python;
        let set = all().filter(|it| it.is(Kind::Name) && is_set(*it) && !is_plain);
        let set: Vec<_> = set.map(Node::text).collect();
        accesses.retain(|it| !it.indices.iter().any(|index| index.names_any(&set)));
        Self {
            line: node.line(),
            function: function.to_owned(),
            accesses,
            pushes: own.flat_map(|it| pushes(it).unwrap_or_default()).collect(),
            may_change: may_change(names, all()),
            ..Self::default()
        }
    }
}

impl Index {
    fn of(node: Node) -> Self {
        let node = node.bare();
        let sides = node.first().zip(node.last());
        match (node.kind(), node.operator(), sides) {
            _ if is_field(node) => Self::Field(node.text().to_owned()),
            (Kind::Number, ..) => whole_number(node.text()).map_or(Self::Unknown, Self::Number),
            (Kind::Unary, "-", Some((only, _))) => {
                Self::Arithmetic(Box::new((Self::Number(0), '-', Self::of(only))))
            }
            (Kind::Binary, sign @ ("+" | "-" | "*"), Some((left, right))) => {
                let sign = sign.chars().next().unwrap_or('+');
                Self::Arithmetic(Box::new((Self::of(left), sign, Self::of(right))))
            }
            _ => path(node).map_or(Self::Unknown, |it| Self::Value(reading(it))),
        }
    }

    fn names_any(&self, names: &[&str]) -> bool {
        match self {
            Self::Value(it) => {
                names.contains(&&*it.name) || it.indices.iter().any(|it| it.names_any(names))
            }
            Self::Arithmetic(it) => it.0.names_any(names) || it.2.names_any(names),
            Self::Number(_) | Self::Field(_) | Self::Unknown => false,
        }
    }
}

fn is_field(node: Node) -> bool {
    matches!(node.role(), "attribute" | "field")
}

/// What `node` takes an item or a field of, and by which index.
fn subscript(node: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    match (node.calls(), &node.arguments()[..]) {
        ("charAt" | "at", &[index]) => Some((node.receiver()?, index)),
        _ if node.is(Kind::Member) && node.role() == "function" => None,
        _ => node
            .first()
            .zip(node.last())
            .filter(|_| matches!(node.kind(), Kind::Index | Kind::Member)),
    }
}

/// A name with its indices, outermost first.
fn path(node: Node<'_>) -> Option<(Node<'_>, Vec<Node<'_>>)> {
    let Some((inner, index)) = subscript(node) else {
        let is_label = matches!(node.role(), "function" | "attribute" | "field")
            || node.role() == "name" && !node.parent().is(Kind::Declarator);
        return (node.is(Kind::Name) && !is_label).then(|| (node, Vec::new()));
    };
    let (name, mut indices) = path(inner)?;
    indices.push(index);
    Some((name, indices))
}

fn reading((name, indices): (Node, Vec<Node>)) -> Access {
    let indices = indices.into_iter().map(Index::of).collect();
    Access { name: name.text().to_owned(), indices, how: Use::Read }
}

fn is_inner(node: Node) -> bool {
    node.ancestors().take(2).any(|it| subscript(it).is_some_and(|it| it.0 == node))
}

fn is_set(node: Node) -> bool {
    let is_source = node.parent().is(Kind::Binary) && node.parent().first() == Some(node);
    node.is_target() && !is_source
        || node.parent().is(Kind::Declarator)
            && node.parent().first() == Some(node)
            && node.parent().field("value").is_some()
}

fn access(node: Node) -> Option<Access> {
    let found = reading(path(node).filter(|_| !is_inner(node))?);
    let mut around =
        [node].into_iter().chain(node.ancestors()).take_while(|&it| it != node.statement());
    let may_not_run = around.any(|it| {
        let is_logic = matches!(it.parent().operator(), "&&" | "||" | "and" | "or");
        is_logic && it.role() == "right" || it.parent().is(Kind::Choice)
    });
    let is_passed = node.parent().is(Kind::Arguments) && node.parent().parent().calls() != "printf";
    let how = match () {
        _ if is_set(node) && !may_not_run => Use::Write,
        _ if is_set(node) || is_passed => Use::Passed,
        _ => Use::Read,
    };
    (how != Use::Read || !found.indices.is_empty()).then_some(Access { how, ..found })
}

/// The cells of the same function whose indices `call` puts in a list.
fn pushes(call: Node) -> Option<Vec<(String, Access)>> {
    let (mut waiting, mut items) = (call.arguments(), Vec::new());
    let list = match call.calls() {
        "heappush" => *waiting.first()?,
        name => call.receiver().filter(|_| PUSHES.contains(&name))?,
    };
    let bare = |node: Node| node.bare().text().replace(' ', "");
    while let Some(item) = waiting.pop() {
        let parts = item.field("arguments").or(item.field("value").filter(|it| it.is(Kind::List)));
        waiting.extend(
            parts.or(Some(item).filter(|it| it.is(Kind::List))).map_or(Vec::new(), Node::children),
        );
        items.push(bare(item));
    }
    let function = call.ancestors().find(|it| it.is(Kind::Function)).or(call.ancestors().last())?;
    let mut cells = Vec::new();
    for (name, indices) in function.descendants().filter(|it| !is_inner(*it)).filter_map(path) {
        if (1..=2).contains(&indices.len()) && indices.iter().all(|&it| items.contains(&bare(it))) {
            let cell = (list.text().to_owned(), reading((name, indices)));
            cells.extend((!cells.contains(&cell)).then_some(cell));
        }
    }
    Some(cells)
}

fn may_change<'t>(names: &Names, nodes: impl Iterator<Item = Node<'t>>) -> Option<Vec<String>> {
    let mut changed = Vec::new();
    for name in nodes.filter(|it| it.is(Kind::Name) || it.name() == "field_identifier") {
        let is_part = |it: &Node| {
            let parent = it.parent();
            let leads = matches!(parent.kind(), Kind::Index | Kind::Member | Kind::Parens);
            (leads || parent.name() == "pointer_expression") && parent.first() == Some(*it)
        };
        let outer = |it: &Node<'t>| is_part(it).then(|| it.parent());
        let whole = std::iter::successors(Some(name), outer).last().unwrap_or(name);
        let is_called = matches!(whole.role(), "function" | "object");
        if name.role() == "function" && is_macro(names.tree, name.text()) {
            return None;
        }
        let is_element = whole.is(Kind::Index) && whole.role() != "argument";
        let is_operand = matches!(
            whole.parent().kind(),
            Kind::Binary | Kind::Unary | Kind::Parens | Kind::Index
        );
        let is_only_read = is_element && (is_operand || whole.role() == "right");
        if is_only_read && !is_set(whole) {
            continue;
        }
        let reaches_in = whole != name || is_called || names.tree.dialect == Dialect::Cpp;
        if (is_set(whole) || is_called) && reaches_in && is_alias(names, name.text()) {
            return None;
        }
        changed.push(name.text().to_owned());
    }
    Some(changed)
}

fn is_macro(tree: &Tree, name: &str) -> bool {
    let mut macros =
        tree.root().children().into_iter().filter(|it| it.name() == "preproc_function_def");
    macros.any(|it| it.first().is_some_and(|it| it.text() == name))
}

/// Whether a variable of this name may be a part of another.
fn is_alias(names: &Names, name: &str) -> bool {
    names.variables.iter().filter(|it| it.name.text() == name).any(|it| {
        let is_parameter = it.declaration.name().contains("parameter");
        if names.tree.dialect.is_c() {
            let holder = it.name.parent().name();
            return holder.starts_with("reference")
                || holder.starts_with("pointer")
                || holder.starts_with("structured")
                || is_parameter && holder.starts_with("array")
                || it.spelled() == "auto";
        }
        let is_borrowed = |value: Node| {
            matches!(value.kind(), Kind::Name | Kind::Index | Kind::Member)
                || value.calls() == "get"
        };
        is_parameter || it.declaration.is_loop() || it.value().is_some_and(is_borrowed)
    })
}

/// Each array with each group of variables that are all of its indices somewhere.
pub fn cursors(tree: &Tree) -> Vec<(String, Vec<String>)> {
    let mut cursors = Vec::new();
    for (name, indices) in tree.nodes().filter(|it| !is_inner(*it)).filter_map(path) {
        let plain = |index: Node| {
            let index = index.first().filter(|_| index.is(Kind::Step)).unwrap_or(index);
            (index.is(Kind::Name) && !is_field(index)).then(|| index.text().to_owned())
        };
        let indices: Option<Vec<_>> = indices.into_iter().map(plain).collect();
        let cursor = indices.filter(|it| !it.is_empty()).map(|it| (name.text().to_owned(), it));
        cursors.extend(cursor.filter(|it| !cursors.contains(it)));
    }
    cursors
}
