//! The variables of a program, where each is in scope, and roughly what it holds.
//!
//! It need not be right: a wrong guess costs an edit that does not compile, or one that is not tried.

use std::collections::HashMap;
use std::ops::Range;

use super::syntax::{Dialect, Kind, Node, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Int,
    Long,
    Real,
    Char,
    Truth,
    /// Any type that is none of those.
    Object,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub base: Base,
    /// How many indices lead to its base.
    pub depth: usize,
}

impl Type {
    const fn of(base: Base) -> Self {
        Self { base, depth: 0 }
    }

    pub fn is_number(self) -> bool {
        self.depth == 0 && matches!(self.base, Base::Int | Base::Long | Base::Real)
    }

    pub fn is_scalar(self) -> bool {
        self.depth == 0 && !matches!(self.base, Base::Object | Base::Unknown)
    }

    pub fn is_unknown(self) -> bool {
        self == Self::of(Base::Unknown)
    }
}

pub struct Variable<'t> {
    /// Its name, where it is declared or first bound.
    pub name: Node<'t>,
    /// What declares it, perhaps with others.
    pub declaration: Node<'t>,
    pub holds: Type,
    scope: Range<usize>,
}

impl<'t> Variable<'t> {
    /// Its type as it is written.
    pub fn spelled(&self) -> &'t str {
        self.declaration.field("type").map_or("", Node::text)
    }

    /// Whether it can be given no other value.
    pub fn is_constant(&self) -> bool {
        let head = self.declaration.text().split(['=', '{']).next().unwrap_or("");
        head.split_whitespace().any(|word| matches!(word, "const" | "constexpr" | "final"))
    }

    pub fn is_global(&self) -> bool {
        !self.name.ancestors().any(|it| it.is(Kind::Function))
    }

    /// The value that it starts with.
    pub fn value(&self) -> Option<Node<'t>> {
        let holder = self.name.parent();
        holder.field("value").or(holder.field("right").filter(|_| holder.is(Kind::Assign)))
    }
}

pub struct Names<'t> {
    pub tree: &'t Tree,
    pub variables: Vec<Variable<'t>>,
    /// What `typedef`, `using` and `#define` stand for.
    aliases: HashMap<&'t str, &'t str>,
    /// The types that its own functions return.
    returns: HashMap<&'t str, Type>,
}

impl<'t> Names<'t> {
    pub fn of(tree: &'t Tree) -> Self {
        let alias = |node: Node<'t>| match node.name() {
            "type_definition" => Some((node.field("declarator")?, node.field("type")?)),
            "alias_declaration" => Some((node.field("name")?, node.field("type")?)),
            "preproc_def" => Some((node.field("name")?, node.field("value")?)),
            _ => None,
        };
        let aliases = tree.nodes().filter_map(alias).map(|(a, b)| (a.text(), b.text())).collect();
        let mut names = Self { tree, variables: Vec::new(), aliases, returns: HashMap::new() };
        for node in tree.nodes() {
            match node.field("type") {
                Some(_) if alias(node).is_some() => {}
                Some(spelled) if tree.dialect.is_typed() => names.declare(node, spelled),
                _ if node.is(Kind::Name) && !tree.dialect.is_typed() => names.bind(node),
                _ => {}
            }
        }
        names
    }

    fn declare(&mut self, declaration: Node<'t>, spelled: Node<'t>) {
        let declared = self.read_type(spelled.text());
        let is_declarator = |node: &Node| matches!(node.role(), "declarator" | "name");
        for declarator in declaration.children().into_iter().filter(is_declarator) {
            let inner =
                |node: &Node<'t>| node.first().filter(|_| node.name().ends_with("declarator"));
            let chain: Vec<_> = std::iter::successors(Some(declarator), inner).collect();
            let name = chain[chain.len() - 1];
            let indices = chain.iter().map(|node| match node.name() {
                "array_declarator" | "pointer_declarator" => 1,
                _ => node.field("dimensions").map_or(0, |it| it.text().matches('[').count()),
            });
            let holds = Type { depth: declared.depth + indices.sum::<usize>(), ..declared };
            let is_lambda = declarator.field("value").is_some_and(|it| it.is(Kind::Function));
            let holds = if is_lambda { Type::of(Base::Object) } else { holds };
            let is_prototype =
                declarator.name() == "function_declarator" && !declaration.parent().is(Kind::Block);
            if declaration.is(Kind::Function) || is_prototype {
                self.returns.insert(name.text(), holds);
                continue;
            }
            let is_member = declaration.name() == "field_declaration";
            let around =
                if declaration.is(Kind::ForEach) { declaration } else { scope(declaration) };
            let start = match declaration.field("body") {
                _ if is_member => around.range().start,
                Some(body) if declaration.is(Kind::ForEach) => body.range().start,
                _ => declarator.range().end,
            };
            let bound = name.parent();
            let is_pattern = bound.name() == "structured_binding_declarator";
            for name in if is_pattern { bound.children() } else { vec![name] } {
                let scope = start..around.range().end;
                self.variables.push(Variable { name, declaration, holds, scope });
            }
        }
    }

    /// What a macro or a type's other name stands for, or else the word itself.
    pub fn unaliased<'a>(&'a self, word: &'a str) -> &'a str {
        self.aliases.get(word).copied().unwrap_or(word)
    }

    fn read_type(&self, spelled: &str) -> Type {
        let words = |text| str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
        let words: Vec<_> = words(spelled).map(|it| self.unaliased(it)).flat_map(words).collect();
        let (mut depth, mut base) = (spelled.matches('[').count(), Base::Int);
        for word in words {
            base = match word {
                "vector" | "array" | "deque" => {
                    depth += 1;
                    continue;
                }
                "string" => return Type { base: Base::Char, depth: depth + 1 },
                "" | "std" | "int" | "short" | "byte" | "signed" | "unsigned" | "Integer" => {
                    continue;
                }
                "long" | "Long" | "size_t" | "int64_t" | "uint64_t" | "__int64" => Base::Long,
                "double" | "float" | "Double" => Base::Real,
                "char" => Base::Char,
                "bool" | "boolean" => Base::Truth,
                "auto" | "var" => Base::Unknown,
                _ => return Type { base: Base::Object, depth },
            };
        }
        Type { base, depth }
    }

    /// Takes in a name of Python or JavaScript if it is bound here. Its uses tell what it holds.
    fn bind(&mut self, name: Node<'t>) {
        let parent = name.parent();
        let is_parameter = parent.name().ends_with("parameters") || name.role() == "parameter";
        let is_declared = name.role() == "name" && parent.is(Kind::Declarator);
        if !(is_parameter || is_declared || name.is_target()) {
            return;
        }
        let is_python = self.tree.dialect == Dialect::Python;
        let is_own_scope = |node: &Node| {
            node.is(Kind::Function)
                || node.field("body").is_some_and(|_| {
                    node.name().ends_with("comprehension") || node.name() == "generator_expression"
                })
        };
        let around = match is_python {
            true => name.ancestors().find(is_own_scope).unwrap_or(self.tree.root()),
            false => scope(name),
        };
        let is_first = !self
            .variables
            .iter()
            .any(|it| it.name.text() == name.text() && it.scope.contains(&name.range().start));
        if !is_first && !is_parameter && !is_declared {
            return;
        }
        let mut holds = Type::of(Base::Unknown);
        for used in around.descendants().filter(|it| it.is(Kind::Name) && it.text() == name.text())
        {
            let indexed = |node: &Node<'t>| {
                Some(node.parent()).filter(|it| it.is(Kind::Index) && it.first() == Some(*node))
            };
            holds.depth = holds.depth.max(std::iter::successors(indexed(&used), indexed).count());
            let is_walked = used.role() == "right" && used.parent().is(Kind::ForEach);
            if used.role() == "object" && used.parent().is(Kind::Member) || is_walked {
                holds.depth = holds.depth.max(1);
            }
        }
        let declaration = if is_parameter { parent } else { name.statement() };
        self.variables.push(Variable { name, declaration, holds, scope: around.range() });
    }

    /// The variable that a name stands for where it is used.
    pub fn resolve(&self, name: Node) -> Option<&Variable<'t>> {
        let is_label = matches!(name.role(), "name" | "field" | "attribute" | "declarator");
        let named = self.variables.iter().filter(|it| it.name.text() == name.text());
        named
            .filter(|it| name.is(Kind::Name) && !is_label && it.scope.contains(&name.range().start))
            .max_by_key(|it| it.scope.start)
    }

    /// The variable that `name` declares, or first binds.
    pub fn declared_by(&self, name: Node) -> Option<&Variable<'t>> {
        self.variables.iter().find(|it| it.name == name)
    }

    /// The variables that could be used in place of `node`, each name once.
    pub fn visible(&self, node: Node) -> Vec<&Variable<'t>> {
        let at = node.range().start;
        let function = node.ancestors().find(|it| it.is(Kind::Function));
        let mut visible: Vec<&Variable> = Vec::new();
        for variable in self.variables.iter().rev().filter(|it| it.scope.contains(&at)) {
            let is_outer = function.is_some_and(|it| !it.contains(variable.name));
            let is_bound = variable.name.range().end <= at
                && !(self.tree.dialect.is_typed()
                    && variable.name.parent().is(Kind::Declarator)
                    && variable.name.parent().contains(node))
                || is_outer
                || variable.name.ancestors().any(|it| it.name() == "for_in_clause");
            if is_bound && visible.iter().all(|it| it.name.text() != variable.name.text()) {
                visible.push(variable);
            }
        }
        visible
    }

    pub fn type_of(&self, node: Node) -> Type {
        let of = |child: Option<Node>| child.map_or(Type::of(Base::Unknown), |it| self.type_of(it));
        let base = match node.kind() {
            Kind::Name => match self.resolve(node).or(self.declared_by(node)) {
                Some(variable) => return variable.holds,
                None => match self.aliases.get(node.text()).filter(|it| is_number(it)) {
                    Some(value) if value.contains(['.', 'e']) => Base::Real,
                    Some(_) => Base::Int,
                    None => Base::Unknown,
                },
            },
            Kind::Number if node.text().contains('.') => Base::Real,
            Kind::Number => Base::Int,
            Kind::Char => Base::Char,
            Kind::Truth => Base::Truth,
            Kind::Text | Kind::List | Kind::Function => Base::Object,
            Kind::Unary if matches!(node.operator(), "!" | "not") => Base::Truth,
            Kind::Parens | Kind::Unary | Kind::Step => return of(node.last()),
            Kind::Assign => return of(node.first()),
            Kind::Choice => return of(node.last()),
            Kind::Index => {
                let Type { base, depth } = of(node.first());
                return depth.checked_sub(1).map_or(of(None), |depth| Type { base, depth });
            }
            Kind::Binary => match node.operator() {
                "+" | "-" | "*" | "/" | "//" | "%" | "**" | "<<" | ">>" | "&" | "|" | "^" => {
                    let sides = [of(node.first()), of(node.last())];
                    let has = |base| sides.contains(&Type::of(base));
                    let is_stream = matches!(node.operator(), "<<" | ">>") && !sides[0].is_scalar();
                    if sides.iter().any(|it| it.depth > 0) || is_stream {
                        Base::Object
                    } else {
                        let widest = [Base::Object, Base::Real, Base::Long, Base::Int, Base::Char];
                        let found = widest.into_iter().find(|&base| has(base));
                        found.map_or(
                            Base::Unknown,
                            |it| if it == Base::Char { Base::Int } else { it },
                        )
                    }
                }
                _ => Base::Truth,
            },
            Kind::Member if node.text().ends_with(".length") => Base::Int,
            Kind::Member => {
                let member = node.last().map_or("", Node::text);
                let declared = self.variables.iter().find(|it| {
                    it.name.text() == member && it.declaration.name() == "field_declaration"
                });
                return declared.map_or(of(None), |it| it.holds);
            }
            Kind::Call => match node.calls() {
                "len" | "size" | "length" | "strlen" | "int" | "parseInt" | "nextInt" => Base::Int,
                "sqrt" | "pow" | "ceil" | "floor" => Base::Real,
                "charAt" => Base::Char,
                "min" | "max" | "abs" if self.tree.dialect.is_typed() => {
                    return of(node.arguments().pop());
                }
                "map" | "list" | "set" | "deque" | "range" | "input" | "split" | "sorted"
                | "str" | "join" | "readline" | "print" => Base::Object,
                called => return self.returns.get(called).copied().unwrap_or(of(None)),
            },
            Kind::Other if node.name() == "cast_expression" => {
                return self.read_type(node.field("type").map_or("?", Node::text));
            }
            _ => Base::Object,
        };
        Type::of(base)
    }

    /// Whether `name` is used where the language needs a constant.
    pub fn is_needed_constant(&self, name: Node) -> bool {
        let needs_one = |node: Node| match node.name() {
            "array_declarator" | "template_argument_list" | "switch_label" | "enumerator" => true,
            "compound_statement" => false,
            _ => node.role() == "value" && node.parent().name() == "case_statement",
        };
        let in_a_macro = self.aliases.values().any(|value| value.contains(name.text()));
        let mut uses = self.tree.nodes().filter(|&it| it != name && it.text() == name.text());
        in_a_macro
            || uses.any(|used| {
                let is_global = !used.ancestors().any(|it| it.is(Kind::Function));
                self.tree.dialect.is_c() && is_global
                    || [used].into_iter().chain(used.ancestors()).any(needs_one)
            })
    }

    /// Whether Java code that is nested in its own uses it, so that it may be assigned only once.
    pub fn is_captured(&self, variable: &Variable) -> bool {
        let function =
            |node: Node<'_>| node.ancestors().find(|it| it.is(Kind::Function)).map(Node::range);
        let own = function(variable.name);
        self.tree.dialect == Dialect::Java
            && own.is_some()
            && self.tree.of_kind(Kind::Name).any(|used| {
                used.text() == variable.name.text()
                    && variable.scope.contains(&used.range().start)
                    && function(used) != own
            })
    }
}

/// What a declaration in a language of braces lasts to the end of.
fn scope(node: Node) -> Node {
    let is_scope = |it: &Node| {
        matches!(it.kind(), Kind::Block | Kind::For | Kind::ForEach | Kind::Function)
            || matches!(it.name(), "class_body" | "field_declaration_list" | "translation_unit")
            || it.name() == "parameter_list" && !it.ancestors().any(|it| it.is(Kind::Function))
    };
    node.ancestors().find(is_scope).unwrap_or(node)
}

/// Whether the text of a macro is a plain number.
pub fn is_number(text: &str) -> bool {
    text.trim().trim_matches(['(', ')']).trim_end_matches(['l', 'L']).parse::<f64>().is_ok()
}
