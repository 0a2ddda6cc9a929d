//! The variables that a declaration of C, C++ or Java makes, with the arrays and pointers around each.

use crate::source::{Dialect, Kind, Node, Tree};

/// The recorder has room for this many arrays and pointers around one value.
const MOST_LEVELS: usize = 6;

#[derive(Clone)]
pub struct Declared<'t> {
    pub name: Node<'t>,
    /// Its type, without what stands around its name.
    pub spelled: &'t str,
    /// In C and C++: an `A` for each array and a `P` for each pointer, outermost first.
    pub levels: String,
    pub has_value: bool,
    /// False if it cannot be looked at. It still hides another variable of its name.
    pub is_visible: bool,
}

pub fn by<'t>(tree: &'t Tree, declaration: Node<'t>) -> Vec<Declared<'t>> {
    let spelled = declaration.field("type").map_or("", Node::text);
    let is_parameter = declaration.name().contains("parameter");
    let is_declarator = |it: &Node| matches!(it.role(), "declarator" | "name");
    let mut declarators: Vec<_> =
        declaration.children().into_iter().filter(is_declarator).collect();
    declarators.extend(declaration.is(Kind::Name).then_some(declaration));
    let mut found = Vec::new();
    for declarator in declarators {
        let inner = |it: &Node<'t>| {
            let is_wrapper =
                it.name().ends_with("declarator") && !it.name().starts_with("structured");
            it.field("declarator").or(it.first()).filter(|_| is_wrapper)
        };
        let chain: Vec<_> = std::iter::successors(Some(declarator), inner).collect();
        let level = |it: &Node| match it.name() {
            "array_declarator" => Some('A'),
            "pointer_declarator" => Some('P'),
            _ => None,
        };
        let mut levels: String = chain.iter().rev().filter_map(level).collect();
        let has = |name: &str| chain.iter().any(|it| it.name() == name);
        if is_parameter && levels.starts_with('A') && !has("reference_declarator") {
            levels.replace_range(..1, "P");
        }
        let last = chain[chain.len() - 1];
        let is_pattern = last.name() == "structured_binding_declarator";
        for name in if is_pattern { last.children() } else { vec![last] } {
            // `vector<int> v(n);` looks like a function's declaration.
            let is_called =
                |it: Node| it.calls() == name.text() || it.function_name() == Some(name.text());
            let is_function = has("function_declarator")
                && (tree.dialect == Dialect::C
                    || has("parenthesized_declarator")
                    || tree.nodes().any(is_called));
            let is_hidden = |it: Node| {
                matches!(it.text(), "register" | "extern" | "volatile")
                    || it.name() == "bitfield_clause"
            };
            let is_visible = (name.is(Kind::Name) || name.name() == "field_identifier")
                && !declaration.is_broken()
                && !is_function
                && !declaration.children().into_iter().any(is_hidden)
                && !matches!(spelled, "void" | "FILE")
                && levels.len() <= MOST_LEVELS;
            let has_value = !declaration.is(Kind::Declaration)
                || declarator.field("value").is_some()
                || tree.dialect != Dialect::Java
                    && (has("function_declarator") || is_static(declaration));
            found.push(Declared { name, spelled, levels: levels.clone(), has_value, is_visible });
        }
    }
    found
}

pub fn is_static(declaration: Node) -> bool {
    let is_modifier = |it: &Node| matches!(it.name(), "modifiers" | "storage_class_specifier");
    let mut modifiers = declaration.children().into_iter().filter(is_modifier);
    modifiers.any(|it| it.text().split_whitespace().any(|word| word == "static"))
}
