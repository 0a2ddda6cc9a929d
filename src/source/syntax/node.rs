//! One node of a tree, and the ways from it to others.

use std::ops::Range;

use super::{Entry, Kind, Tree};

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub(super) tree: &'t Tree,
    pub(super) id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'t> Node<'t> {
    fn entry(self) -> &'t Entry {
        &self.tree.nodes[self.id]
    }

    fn at(self, id: usize) -> Self {
        Self { id, ..self }
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// What its grammar calls it.
    pub fn name(self) -> &'t str {
        &self.entry().name
    }

    /// What its grammar calls its place in its parent.
    pub fn role(self) -> &'t str {
        &self.entry().field
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    /// Where it starts, counted from 1.
    pub fn line(self) -> usize {
        self.entry().line
    }

    pub fn last_line(self) -> usize {
        self.line() + self.text().trim_end().matches('\n').count()
    }

    pub fn is_broken(self) -> bool {
        self.entry().is_broken
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        self.at(self.entry().parent.unwrap_or(0))
    }

    /// Its parent, and so on up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        let above = |node: &Self| node.entry().parent.map(|id| node.at(id));
        std::iter::successors(above(&self), above)
    }

    pub fn children(self) -> Vec<Self> {
        self.entry().children.iter().map(|&id| self.at(id)).collect()
    }

    pub fn first(self) -> Option<Self> {
        self.entry().children.first().map(|&id| self.at(id))
    }

    pub fn last(self) -> Option<Self> {
        self.entry().children.last().map(|&id| self.at(id))
    }

    pub fn field(self, role: &str) -> Option<Self> {
        self.children().into_iter().find(|child| child.role() == role)
    }

    /// Itself, and all that is in it.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.id..self.entry().end).map(move |id| self.at(id))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    /// How many nodes it has, itself included.
    pub fn size(self) -> usize {
        self.entry().end - self.id
    }

    /// How many nodes of `holder` come before it.
    pub fn place_in(self, holder: Self) -> usize {
        self.id - holder.id
    }

    /// A hash of how it is built, in which names, constants and operators have no part.
    pub fn shape(self) -> u64 {
        self.entry().shape
    }

    /// Its own keywords and marks, and where they are.
    pub fn tokens(self) -> impl Iterator<Item = (&'t str, Range<usize>)> {
        self.entry().tokens.iter().map(move |range| (&self.tree.text[range.clone()], range.clone()))
    }

    /// Its first keyword or mark.
    pub fn operator(self) -> &'t str {
        self.tokens().next().map_or("", |(text, _)| text)
    }

    /// What is inside its brackets, if it is only those.
    pub fn bare(self) -> Self {
        self.last().filter(|_| self.is(Kind::Parens)).map_or(self, Self::bare)
    }

    /// The last word of what a call calls: `sqrt` in `math.sqrt(x)`.
    pub fn callee(self) -> Option<Self> {
        let called =
            self.field("function").or(self.field("name")).filter(|_| self.is(Kind::Call))?;
        let is_dotted = called.is(Kind::Member) || called.name() == "qualified_identifier";
        if is_dotted { called.last() } else { Some(called) }
    }

    /// The same as text, which is empty for all but a call.
    pub fn calls(self) -> &'t str {
        self.callee().map_or("", Self::text)
    }

    /// What a method is called on.
    pub fn receiver(self) -> Option<Self> {
        let member = || self.field("function").filter(|it| it.is(Kind::Member))?.first();
        self.field("object").or_else(member).filter(|_| self.is(Kind::Call))
    }

    /// The name of the function that it defines.
    pub fn function_name(self) -> Option<&'t str> {
        let declarator = || {
            self.field("declarator")?.descendants().find(|it| it.name() == "function_declarator")
        };
        self.is(Kind::Function)
            .then(|| self.field("name").or_else(|| declarator()?.first()))?
            .map(Self::text)
    }

    pub fn arguments(self) -> Vec<Self> {
        self.field("arguments").map_or_else(Vec::new, Self::children)
    }

    pub fn is_loop(self) -> bool {
        matches!(self.kind(), Kind::While | Kind::For | Kind::ForEach)
    }

    /// Whether it is, or is in, a function that the compiler may run, and so can hold no counter or switch.
    pub fn may_run_in_compiler(self) -> bool {
        let functions =
            [self].into_iter().chain(self.ancestors()).filter(|it| it.is(Kind::Function));
        functions.flat_map(Self::children).any(|it| matches!(it.text(), "constexpr" | "consteval"))
    }

    /// The innermost statement that it is, or is in.
    pub fn statement(self) -> Self {
        let is_statement = |node: &Self| {
            use Kind::*;
            matches!(node.kind(), Simple | Jump | Return | If | Declaration)
                || node.is_loop()
                || node.parent().is(Block)
        };
        [self].into_iter().chain(self.ancestors()).find(is_statement).unwrap_or(self)
    }

    /// Whether a value is stored in it.
    pub fn is_target(self) -> bool {
        let parent = self.parent();
        match parent.kind() {
            Kind::Step => true,
            Kind::Assign | Kind::ForEach => self.role() == "left",
            Kind::Binary if parent.operator() == ">>" && self.role() == "right" => parent
                .descendants()
                .find(|it| it.is(Kind::Name))
                .is_some_and(|it| it.text() == "cin"),
            _ if parent.name().ends_with("_pattern") || parent.name() == "pattern_list" => true,
            _ => match parent.name() {
                "pointer_expression" => parent.operator() == "&",
                "for_in_clause" => self.role() == "left",
                _ => false,
            },
        }
    }

    /// The spaces before it, if it starts its line.
    pub fn indent(self) -> Option<&'t str> {
        let before = &self.tree.text[..self.range().start];
        Some(before.rsplit('\n').next()?).filter(|start| start.trim().is_empty())
    }
}
