//! A declaration in 64 bits, with all that must change along with it: formats, readers and `max`.

use super::constants::contents;
use super::edit_at;
use super::flows::Flows;
use crate::source::names::{Names, Variable};
use crate::source::syntax::{Dialect, Kind, Node, Tree};
use crate::source::{Edit, Part};

/// One edit for each declaration of a narrow type, of a variable or of a function's value.
/// In Java it takes along those that its values flow into, or it would not compile.
pub(super) fn edits<'t>(tree: &'t Tree, names: &Names<'t>) -> Vec<Edit> {
    let is_java = tree.dialect == Dialect::Java;
    let flows = if is_java { Flows::of(names) } else { Flows::default() };
    let (indices, mut edits) = (flows.indices(), Vec::new());
    for declaration in tree.nodes().filter(|_| tree.dialect.is_typed()) {
        let Some(spelled) = declaration.field("type") else { continue };
        let all: Vec<_> =
            names.variables.iter().filter(|it| it.declaration == declaration).collect();
        let mut widened: Vec<_> = all.iter().map(|it| it.name.text()).collect();
        if declaration.is(Kind::Function) {
            widened.extend(
                declaration
                    .function_name()
                    .filter(|&it| !matches!(it, "main" | "compare" | "compareTo" | "cmp")),
            );
        }
        widened.retain(|name| !indices.contains(name));
        let mut parts: Vec<_> = wider(spelled, is_java).collect();
        if parts.is_empty() || widened.is_empty() {
            continue;
        }
        if widened.len() < all.len() {
            let Some(part) = split(declaration, &all, &widened) else { continue };
            parts = part;
        }
        let is_widened = |node: Node| {
            widened.contains(&node.text())
                && (declaration.is(Kind::Function)
                    || node.role() == "name"
                    || node.role() == "declarator"
                    || names.resolve(node).is_some_and(|it| it.declaration == declaration))
        };
        let wide = if spelled.text().contains("float") { "double" } else { "long long" };
        for node in tree.nodes() {
            parts.extend(consequences(node, &is_widened, wide, tree.dialect));
        }
        edits.push((widened, edit_at(spelled, parts, 1.0)));
    }
    let with_followers = |(widened, edit): &(Vec<&'t str>, Edit)| {
        let reached = if is_java { flows.reached(widened.clone()) } else { Vec::new() };
        let followers = edits.iter().filter(|it| it.0.iter().any(|name| reached.contains(name)));
        Edit::together(&Vec::from_iter([edit].into_iter().chain(followers.map(|it| &it.1))))
    };
    edits.iter().filter_map(with_followers).collect()
}

/// The narrow words of a type, widened.
fn wider(spelled: Node<'_>, is_java: bool) -> impl Iterator<Item = Part> {
    let is_wide = spelled.text().contains("long");
    let words = spelled.descendants().filter(move |it| it.first().is_none() && !is_wide);
    words.filter_map(move |word| {
        let wide = match word.text() {
            "int" | "short" if is_java => "long",
            "int" | "short" if word.parent().text().contains("short ") => return None,
            "int" | "short" => "long long",
            "float" => "double",
            _ => return None,
        };
        Some(Part::new(word.range(), wide))
    })
}

/// `int n, sum;` as `int n; long sum;`, where only some of its variables may be widened.
fn split(declaration: Node, all: &[&Variable], widened: &[&str]) -> Option<Vec<Part>> {
    let spelled = declaration.field("type").filter(|_| !declaration.parent().is(Kind::For))?;
    let modifiers = &declaration.text()[..spelled.range().start - declaration.range().start];
    let type_of = |variable: &Variable| match widened.contains(&variable.name.text()) {
        true => spelled.text().replace("int", "long"),
        false => spelled.text().to_owned(),
    };
    let mut parts = vec![Part::new(spelled.range(), type_of(all[0]))];
    for pair in all.windows(2).filter(|pair| type_of(pair[0]) != type_of(pair[1])) {
        let comma = pair[0].name.parent().range().end..pair[1].name.range().start;
        parts.push(Part::new(comma, format!("; {modifiers}{} ", type_of(pair[1]))));
    }
    Some(parts)
}

/// What must change in `node` once some names have the type `wide`.
fn consequences(
    node: Node,
    is_widened: &dyn Fn(Node) -> bool,
    wide: &str,
    dialect: Dialect,
) -> Vec<Part> {
    // An index does not make its element wide.
    let holds_one = |value: Node| {
        let is_index = |name: Node| {
            let mut within =
                [name].into_iter().chain(name.ancestors()).take_while(|&it| it != value);
            within.any(|it| it.parent().is(Kind::Index) && it.parent().first() != Some(it))
        };
        value.descendants().any(|it| it.is(Kind::Name) && is_widened(it) && !is_index(it))
    };
    let arguments = node.arguments();
    match (node.calls(), node.kind()) {
        ("printf" | "scanf", _) if dialect.is_c() => {
            let Some((range, format)) = arguments.first().and_then(|&it| contents(it)) else {
                return Vec::new();
            };
            let plain = format.replace("%%", "  ");
            let gaps =
                plain.match_indices('%').zip(&arguments[1..]).filter(|(_, it)| holds_one(**it));
            let longer = |((at, _), _): ((usize, &str), _)| {
                let letter = at + format[at..].find(char::is_alphabetic)?;
                let added = match &format[letter..=letter] {
                    "d" | "i" | "u" => "ll",
                    "f" => "l",
                    _ => return None,
                };
                Some(Part::new(range.start + letter..range.start + letter, added))
            };
            gaps.filter(|_| format.is_ascii()).filter_map(longer).collect()
        }
        ("min" | "max", _)
            if dialect == Dialect::Cpp && arguments.iter().any(|&it| holds_one(it)) =>
        {
            let end = node.callee().map_or(0, |it| it.range().end);
            vec![Part::new(end..end, format!("<{wide}>"))]
        }
        (_, Kind::Assign | Kind::Declarator) if node.first().is_some_and(holds_one) => {
            let value = node.last().into_iter().flat_map(Node::descendants);
            value.filter_map(|it| wide_source(it, node)).collect()
        }
        _ => Vec::new(),
    }
}

/// The wide form of a word that makes or reads the value which `store` stores.
fn wide_source(word: Node, store: Node) -> Option<Part> {
    let is_size =
        word.ancestors().take_while(|&it| it != store).any(|it| it.name() == "dimensions_expr");
    let call = word.parent().calls();
    let wide = match word.text() {
        _ if is_size || word.first().is_some() => return None,
        "int" if word.parent().name() == "array_creation_expression" => "long",
        "int" if word.ancestors().any(|it| it.name() == "template_argument_list") => "long long",
        "Integer" if call == "parseInt" => "Long",
        "parseInt" => "parseLong",
        "nextInt" => "nextLong",
        "stoi" => "stoll",
        _ => return None,
    };
    Some(Part::new(word.range(), wide))
}
