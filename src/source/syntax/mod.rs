//! A syntax tree in terms that all the languages share. tree-sitter does the parsing.

mod kind;
mod node;

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

pub use kind::Kind;
use kind::kind;
pub use node::Node;

/// The judge takes no longer source.
const MOST_BYTES: usize = 512 << 10;
/// Code that walks a tree recurses, so a deeper one is refused.
const MOST_DEPTH: usize = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
}

impl Dialect {
    pub fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether its variables are declared with types.
    pub fn is_typed(self) -> bool {
        self.is_c() || self == Self::Java
    }
}

/// The value of a literal that is a whole number, such as `12`, `1_000L`, `2.0` or `1e9`.
pub fn whole_number(text: &str) -> Option<i64> {
    let digits = text.trim().trim_matches(['(', ')']).trim_end_matches(['l', 'L', 'u', 'U', 'n']);
    let digits = digits.replace(['_', '\''], "");
    let whole = |real: &f64| real.fract() == 0.0 && real.abs() < 9e18;
    let hex = || i64::from_str_radix(digits.strip_prefix("0x")?, 16).ok();
    let real = || Some(digits.parse().ok().filter(whole)? as i64);
    digits.parse().ok().or_else(hex).or_else(real).filter(|&it| it != i64::MIN)
}

pub struct Tree {
    pub dialect: Dialect,
    pub text: String,
    /// In the order of the text, so a node's descendants follow it.
    nodes: Vec<Entry>,
}

struct Entry {
    kind: Kind,
    /// The grammar's names for it, and for its place in its parent.
    name: String,
    field: String,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    children: Vec<usize>,
    /// Its own keywords and marks.
    tokens: Vec<Range<usize>>,
    /// The first node after its descendants.
    end: usize,
    shape: u64,
    is_broken: bool,
}

impl Tree {
    /// None for a source that is too long or too deep. What cannot be parsed, such as a loop behind
    /// a macro, is marked as broken and leaves the rest usable.
    pub fn parse(dialect: Dialect, text: &str) -> Option<Self> {
        let grammar = match dialect {
            _ if text.len() > MOST_BYTES => return None,
            Dialect::C | Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
            Dialect::Python => tree_sitter_python::LANGUAGE,
            Dialect::JavaScript => tree_sitter_javascript::LANGUAGE,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let parsed = parser.parse(text, None)?;
        let mut tree = Self { dialect, text: text.to_owned(), nodes: Vec::new() };
        tree.add(parsed.root_node(), "", None, 0)?;
        Some(tree)
    }

    fn add(
        &mut self,
        node: tree_sitter::Node,
        field: &str,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        (depth < MOST_DEPTH).then_some(())?;
        let id = self.nodes.len();
        // C++ wraps an index in a list, which no other language does.
        let is_wrapper = node.kind() == "subscript_argument_list";
        if !is_wrapper {
            parent.iter().for_each(|&parent| self.nodes[parent].children.push(id));
            self.nodes.push(Entry {
                kind: match (self.dialect, node.kind()) {
                    (Dialect::Python, "for_statement") => Kind::ForEach,
                    (Dialect::JavaScript, "program") => Kind::Block,
                    (_, "type_identifier") if self.is_lone_argument(node) => Kind::Name,
                    (_, name) => kind(name),
                },
                name: node.kind().to_owned(),
                field: field.to_owned(),
                range: node.byte_range(),
                line: node.start_position().row + 1,
                parent,
                children: Vec::new(),
                tokens: Vec::new(),
                end: id,
                shape: 0,
                is_broken: node.has_error(),
            });
        }
        let holder = if is_wrapper { parent? } else { id };
        let mut cursor = node.walk();
        let mut has_child = cursor.goto_first_child();
        let mut comment = None;
        while has_child {
            let child = cursor.node();
            let is_comment = child.is_extra() && !child.is_error();
            comment = if is_comment { comment.or(Some(child.start_byte())) } else { None };
            if !child.is_named() {
                self.nodes[holder].tokens.push(child.byte_range());
            } else if !is_comment {
                self.add(child, cursor.field_name().unwrap_or(""), Some(holder), depth + 1)?;
            }
            has_child = cursor.goto_next_sibling();
        }
        self.nodes[holder].end = self.nodes.len();
        let Entry { name, children, .. } = &self.nodes[holder];
        let mut shape = DefaultHasher::new();
        name.hash(&mut shape);
        children.iter().for_each(|&child| self.nodes[child].shape.hash(&mut shape));
        self.nodes[holder].shape = shape.finish();
        // A statement without a semicolon takes in the comment after it.
        if let Some(start) = comment.filter(|&start| start > node.start_byte() && !is_wrapper) {
            self.nodes[id].range.end = self.text[..start].trim_end().len().max(node.start_byte());
        }
        Some(())
    }

    /// The last word of the first `#define` of `name`.
    pub fn defined(&self, name: &str) -> Option<Node<'_>> {
        let mut macros = self.nodes().filter(|it| it.name() == "preproc_def");
        macros.find(|it| it.first().is_some_and(|it| it.text() == name))?.last()
    }

    /// The statement that a place in the text is in. Of several that end there, it is the outermost.
    pub fn statement_at(&self, at: usize) -> Node<'_> {
        let id = self.nodes.partition_point(|it| it.range.start <= at).saturating_sub(1);
        let last = Node { tree: self, id };
        let holders =
            || [last].into_iter().chain(last.ancestors()).filter(|it| !it.is(Kind::Block));
        let ending = holders().filter(|it| it.range().end == at && !it.is(Kind::Function)).last();
        ending.or(holders().find(|it| it.range().end > at)).unwrap_or(last).statement()
    }

    /// The grammar takes the `n` of a local `vector<int> v(n);` for the type of a parameter.
    fn is_lone_argument(&self, node: tree_sitter::Node) -> bool {
        let above: Vec<_> =
            std::iter::successors(node.parent(), |it| it.parent()).take(5).collect();
        matches!(above[..], [parameter, _, _, declaration, block]
            if parameter.kind() == "parameter_declaration"
                && parameter.child_count() == 1
                && declaration.kind() == "declaration"
                && block.kind() == "compound_statement")
    }

    /// Where code of monun's own goes: after the first includes, since a precompiled header must
    /// come before all code.
    pub fn head_end(&self) -> usize {
        self.end_of_includes(0)
    }

    /// The same for code that no macro can harm if `<bits/stdc++.h>` can bear it.
    pub fn head_end_past_macros(&self) -> usize {
        let nodes = self.root().children();
        let macros = nodes.iter().take_while(|it| it.name() == "preproc_def").count();
        let is_borne = nodes.get(macros).is_some_and(|it| it.text().contains("<bits/stdc++.h>"));
        self.end_of_includes(if is_borne { macros } else { 0 })
    }

    fn end_of_includes(&self, skipped: usize) -> usize {
        let is_head = |it: &Node| {
            matches!(it.name(), "preproc_include" | "hash_bang_line" | "future_import_statement")
                || it.name() == "preproc_def" && it.text().contains("_CRT_SECURE_NO_")
        };
        let head = self.root().children().into_iter().skip(skipped).take_while(is_head);
        let end = head.last().map(|it| it.range().end);
        end.map_or(0, |end| end + usize::from(self.text[end..].starts_with('\n')))
    }

    /// The whole numbers that it spells out, each once.
    pub fn constants(&self) -> Vec<i64> {
        let numbers = self.nodes().filter(|it| it.is(Kind::Number) || it.name() == "preproc_arg");
        let values: BTreeSet<_> = numbers.filter_map(|it| whole_number(it.text())).collect();
        values.into_iter().collect()
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, id: 0 }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().descendants()
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.nodes().filter(move |node| node.is(kind))
    }
}
