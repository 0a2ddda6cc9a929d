//! The copy of a program in C, C++ or Java. Before each statement it looks at the variables in scope,
//! which shows what the statement before did. Text is only put in, and only where the syntax is understood.

use super::calls::{self, Calls, RESULT_COPY};
use super::declared::{self, Declared};
use super::{Outline, RESULT, Scope, Site, Variable};
use crate::source::edit::Insertions;
use crate::source::names::Base;
use crate::source::{Dialect, Kind, Names, Node, unset};

pub fn copy(names: &Names, follows: &dyn Fn(&str) -> bool) -> (String, Outline) {
    let tree = names.tree;
    let (outline, copy) = Default::default();
    let mut writer =
        Writer { names, follows, outline, copy, zeroed: Vec::new(), fields: Vec::new() };
    if tree.dialect == Dialect::Java {
        // Java lets nothing look at a variable that may have no value.
        for unset in unset::find(names) {
            writer.copy.put(unset.zero.range.start, &unset.zero.text);
            writer.zeroed.push(unset.name);
        }
        tree.of_kind(Kind::Function).for_each(|it| writer.function(it, String::new()));
    } else {
        calls::add_printers(tree, follows, &mut writer.copy);
        writer.top_level();
        calls::watch_heap(tree, &mut writer.copy);
    }
    let Writer { outline, mut copy, .. } = writer;
    let (before, after) = calls::recorder(tree, &outline);
    copy.put_first(tree.head_end(), &before);
    (copy.apply(&tree.text) + &after, outline)
}

struct Writer<'t> {
    names: &'t Names<'t>,
    follows: &'t dyn Fn(&str) -> bool,
    outline: Outline,
    copy: Insertions,
    zeroed: Vec<Node<'t>>,
    /// The fields that have a number already, since several methods see each.
    fields: Vec<(Node<'t>, Named<'t>)>,
}

/// A name in scope, and what looks at it unless it is not followed.
type Named<'t> = (&'t str, Option<String>);

/// A place in a function.
#[derive(Clone)]
struct Place<'t> {
    function: Node<'t>,
    name: &'t str,
    calls: Calls,
    /// The innermost come last.
    scope: Vec<Named<'t>>,
    /// What looks at the value that is returned.
    result: Option<String>,
}

impl Place<'_> {
    fn sights(&self) -> Vec<&str> {
        let is_hidden = |at: usize| self.scope[at + 1..].iter().any(|it| it.0 == self.scope[at].0);
        (0..self.scope.len())
            .filter(|&at| !is_hidden(at))
            .filter_map(|at| self.scope[at].1.as_deref())
            .collect()
    }
}

impl<'t> Writer<'t> {
    /// Numbers a variable that exists to the end of `within`.
    fn variable(&mut self, declared: &Declared<'t>, scope: Scope, within: Node) -> Named<'t> {
        let (name, slot) = (declared.name.text(), self.outline.variables.len());
        if !declared.is_visible || !(self.follows)(name) {
            return (name, None);
        }
        let lines = match scope {
            Scope::Global => (1, usize::MAX),
            _ => (declared.name.line().min(within.last_line()), within.last_line()),
        };
        self.outline.variables.push(Variable { name: name.to_owned(), scope, lines });
        (name, Some(calls::sight(self.names.tree, slot, name, declared)))
    }

    /// In C and C++, each function is preceded by one that looks at the globals so far.
    fn top_level(&mut self) {
        let (tree, mut sights) = (self.names.tree, String::new());
        for item in tree.root().children() {
            let functions = item.descendants().filter(|it| it.is(Kind::Function));
            let globals = format!("monun_globals{}", item.range().start);
            if functions.clone().next().is_some() {
                let gap = if item.name().starts_with("preproc") { '\n' } else { ' ' };
                self.copy.put(
                    item.range().start,
                    &format!("static void {globals}(void) {{ {sights}}}{gap}"),
                );
            }
            functions.for_each(|it| self.function(it, globals.clone()));
            for declared in declared::by(tree, item).iter().filter(|_| item.is(Kind::Declaration)) {
                let (_, sight) = self.variable(declared, Scope::Global, item);
                sights.extend(sight.map(|it| it + "; "));
            }
        }
    }

    fn function(&mut self, function: Node<'t>, globals: String) {
        let tree = self.names.tree;
        let is_lambda = function.name() == "lambda_expression";
        let is_constant = function.may_run_in_compiler();
        let body =
            function.field("body").filter(|it| it.is(Kind::Block) && it.text().ends_with('}'));
        let Some(body) = body.filter(|_| !is_constant && !is_macro_loop(function)) else { return };
        let name = if is_lambda { "lambda" } else { function.function_name().unwrap_or("?") };
        let calls = Calls { dialect: tree.dialect, entry: self.outline.sites.len(), globals };
        self.outline.sites.push(Site::new(self.names, function, name, &[]));

        let mut scope = if is_lambda { Vec::new() } else { self.fields_of(function) };
        let list = function
            .descendants()
            .take_while(|&it| it != body)
            .find(|it| it.role() == "parameters");
        for parameter in
            list.map_or(Vec::new(), |it| if it.is(Kind::Name) { vec![it] } else { it.children() })
        {
            let is_spread = parameter.name() == "spread_parameter";
            let parameter = parameter.last().filter(|_| is_spread).unwrap_or(parameter);
            for declared in declared::by(tree, parameter) {
                scope.push(self.variable(&declared, Scope::Parameter, function));
            }
        }
        let result = result_type(function).filter(|_| name != "main" && (self.follows)(RESULT));
        let result = result.map(|spelled| {
            let lines = (function.line(), function.last_line());
            self.outline.variables.push(Variable {
                name: RESULT.to_owned(),
                scope: Scope::Local,
                lines,
            });
            let (name, levels) = (body, String::new());
            let declared = Declared { name, spelled, levels, has_value: true, is_visible: true };
            calls::sight(tree, self.outline.variables.len() - 1, RESULT_COPY, &declared)
        });

        // A call of another constructor must stay first.
        let first = body.first().filter(|it| it.name() == "explicit_constructor_invocation");
        let (start, end) = calls.around_body(name == "main");
        self.copy.put(first.map_or(body.range().start + 1, |it| it.range().end), &start);
        let place = Place { function, name, calls, scope, result };
        if body.children().len() == usize::from(first.is_some()) {
            self.copy.put(body.range().end - 1, &place.calls.look(&place.sights()));
        }
        self.statements(body, &body.children()[usize::from(first.is_some())..], place);
        self.copy.put(body.range().end - 1, &end);
    }

    /// The fields that a method can name. Java's static ones count as globals.
    fn fields_of(&mut self, function: Node<'t>) -> Vec<Named<'t>> {
        let (tree, mut scope) = (self.names.tree, Vec::new());
        let has_object = function.field("type").is_some() && !declared::is_static(function);
        let is_class = |it: &Node| matches!(it.name(), "class_body" | "field_declaration_list");
        for class in function.ancestors().filter(is_class).collect::<Vec<_>>().into_iter().rev() {
            for field in class.children().into_iter().filter(|it| it.is(Kind::Declaration)) {
                let is_static = declared::is_static(field);
                let is_seen = match is_static {
                    true => tree.dialect == Dialect::Java,
                    false => has_object && function.parent() == class,
                };
                for declared in declared::by(tree, field) {
                    if !is_seen || declared.name.parent().name() == "function_declarator" {
                        scope.push((declared.name.text(), None));
                        continue;
                    }
                    if self.fields.iter().all(|it| it.0 != declared.name) {
                        let named = self.variable(
                            &declared,
                            if is_static { Scope::Global } else { Scope::Local },
                            class,
                        );
                        self.fields.push((declared.name, named));
                    }
                    scope.extend(
                        self.fields
                            .iter()
                            .filter(|it| it.0 == declared.name)
                            .map(|it| it.1.clone()),
                    );
                }
            }
        }
        scope
    }

    /// A step at a new site, which is on the line of `node` and runs `parts`.
    fn step(&mut self, node: Node, parts: &[Node], place: &Place) -> String {
        self.outline.sites.push(Site::new(self.names, node, place.name, parts));
        place.calls.step(self.outline.sites.len() - 1, &place.sights())
    }

    fn step_before(&mut self, node: Node, parts: &[Node], place: &Place) {
        let is_labelled =
            node.parent().name() == "labeled_statement" && place.calls.dialect == Dialect::Java;
        let step = self.step(node, parts, place);
        self.copy.put(
            if is_labelled { node.parent() } else { node }.range().start,
            &format!("{step}; "),
        );
    }

    fn statements(&mut self, within: Node<'t>, statements: &[Node<'t>], mut place: Place<'t>) {
        // What is not understood may be a macro for a loop's head, which must stay next to its body.
        let mut is_loose = false;
        for (at, &statement) in statements.iter().enumerate() {
            let is_plain = matches!(statement.kind(), Kind::Simple | Kind::Declaration);
            if statement.is(Kind::Block) || !is_loose && !ends_broken(statement) {
                self.statement(statement, &place);
            } else {
                if !is_loose && statement.indent().is_some() && statement.name() != "ERROR" {
                    self.step_before(statement, &[], &place);
                    self.outline.sites.last_mut().into_iter().for_each(|it| it.may_change = None);
                }
                self.blocks_in(statement, &place);
            }
            if statement.is(Kind::Declaration) {
                self.declare(statement, within, &mut place);
            }
            // The block's own variables are about to go.
            if is_plain && at + 1 == statements.len() && !statement.is_broken() {
                self.copy.put(statement.range().end, &place.calls.look(&place.sights()));
            }
            is_loose = ends_broken(statement) && !statement.text().ends_with([';', '}']);
        }
    }

    /// Brings the variables of `declaration` into scope. Its site is the last one.
    fn declare(&mut self, declaration: Node<'t>, within: Node, place: &mut Place<'t>) {
        for mut declared in declared::by(self.names.tree, declaration) {
            let is_java = place.calls.dialect == Dialect::Java;
            declared.is_visible &=
                !is_java || declared.has_value || self.zeroed.contains(&declared.name);
            let holds = self.names.type_of(declared.name);
            let is_number = !matches!(holds.base, Base::Object | Base::Unknown);
            let is_plain = is_number && holds.depth == declared.levels.len();
            // An object of C++ has a value from its constructor.
            let is_object = place.calls.dialect == Dialect::Cpp && !is_plain;
            if let Some(site) =
                self.outline.sites.last_mut().filter(|it| it.line == declaration.line())
            {
                site.unset.extend(
                    (!declared.has_value && !is_object).then(|| declared.name.text().to_owned()),
                );
            }
            let named = self.variable(&declared, Scope::Local, within);
            place.scope.push(named);
        }
    }

    fn statement(&mut self, node: Node<'t>, place: &Place<'t>) {
        let condition = Vec::from_iter(node.field("condition"));
        match (node.kind(), node.name()) {
            (Kind::Block, _) => self.statements(node, &node.children(), place.clone()),
            (Kind::Simple | Kind::Declaration | Kind::Jump, _) => {
                self.step_before(node, &[node], place)
            }
            (Kind::Return, _) => self.returning(node, place),
            (Kind::If, _) => {
                self.step_before(node, &condition, place);
                let other = node.field("alternative");
                let other = other
                    .and_then(|it| if it.name() == "else_clause" { it.first() } else { Some(it) });
                node.field("consequence")
                    .into_iter()
                    .chain(other)
                    .for_each(|it| self.body(it, "", place));
            }
            (Kind::While | Kind::For | Kind::ForEach, _) => self.repeating(node, place.clone()),
            (_, "labeled_statement") => {
                node.last().into_iter().for_each(|it| self.statement(it, place))
            }
            (_, "case_statement" | "switch_block_statement_group") => {
                let mut statements = node.children();
                statements.retain(|it| it.role() != "value" && it.name() != "switch_label");
                self.statements(node, &statements, place.clone());
            }
            (_, "switch_statement" | "switch_expression") => {
                self.step_before(node, &condition, place);
                for case in node.field("body").map_or(Vec::new(), Node::children) {
                    match case.name() {
                        "case_statement" | "switch_block_statement_group" => {
                            self.statement(case, place)
                        }
                        _ => self.blocks_in(case, place),
                    }
                }
            }
            (_, "throw_statement" | "goto_statement" | "assert_statement") => {
                self.step_before(node, &[node], place)
            }
            (Kind::Function, _) if is_macro_loop(node) => {
                self.step_before(node, &[], place);
                node.field("body").into_iter().for_each(|it| self.statement(it, place));
            }
            _ => self.blocks_in(node, place),
        }
    }

    /// Follows the blocks of a statement that is not followed itself, such as `try`.
    fn blocks_in(&mut self, node: Node<'t>, place: &Place<'t>) {
        let mut place = place.clone();
        for child in node.children() {
            if child.is(Kind::Block) {
                self.statement(child, &place);
            } else if child.name().contains("parameter") || child.is(Kind::Declaration) {
                let names = child.descendants().filter(|it| it.is(Kind::Name));
                place.scope.extend(names.map(|it| (it.text(), None)));
            } else if (!child.is(Kind::Function) || is_macro_loop(child))
                && !child.name().ends_with("_body")
            {
                self.blocks_in(child, &place);
            }
        }
    }

    /// The body of a branch or a loop, which gets braces, and `first` just inside them.
    fn body(&mut self, body: Node<'t>, first: &str, place: &Place<'t>) {
        if ends_broken(body) {
            return self.blocks_in(body, place);
        }
        self.copy.put(body.range().start, &format!("{{ {first}"));
        self.statements(body, &[body], place.clone());
        self.copy.put(body.range().end, "}");
    }

    /// Each turn of a loop starts with a step on its head.
    fn repeating(&mut self, node: Node<'t>, mut place: Place<'t>) {
        let Some(body) = node.field("body") else { return };
        let head: Vec<_> = node.children().into_iter().filter(|&it| it != body).collect();
        let with_role = |roles: &[&str]| {
            Vec::from_iter(head.iter().copied().filter(|it| roles.contains(&it.role())))
        };
        let condition = node.field("condition").map(Node::bare);
        // Java knows that `while (true)` never ends only while it looks so.
        let is_test = |it: &Node| !it.is(Kind::Truth) && !it.is(Kind::Declaration);
        let mut first = String::new();
        if head.iter().any(|it| it.is_broken()) {
            return self.blocks_in(node, &place);
        } else if node.is(Kind::For) {
            let start = with_role(&["initializer", "init"]);
            self.step_before(node, &start, &place);
            start
                .iter()
                .filter(|it| it.is(Kind::Declaration))
                .for_each(|&it| self.declare(it, node, &mut place));
            let update = with_role(&["update"]);
            let step = self.step(node, &update, &place);
            // The test comes after the update, so it is not known which cells it reads.
            if let (Some(site), Some(_)) =
                (self.outline.sites.last_mut(), condition.filter(|it| has_call(*it)))
            {
                site.may_change = None;
            }
            match (update.first(), node.tokens().find(|it| it.0 == ")")) {
                (Some(update), _) => {
                    self.copy.put_first(update.range().start, &format!("{step}, "))
                }
                (None, Some((_, close))) => self.copy.put(close.start, &step),
                (None, None) => {}
            }
        } else if let Some(test) = condition.filter(is_test) {
            let step = self.step(test, &[test], &place);
            self.copy.put_first(test.range().start, &format!("{step} && ("));
            self.copy.put(test.range().end, ")");
        } else {
            let items = with_role(&["right", "value"]);
            if items.iter().any(|it| has_call(*it)) {
                self.step_before(node, &items, &place);
            }
            let declared = declared::by(self.names.tree, node);
            place.scope.extend(declared.iter().map(|it| (it.name.text(), None)));
            first = self.step(node, &items, &place) + "; ";
            for declared in &declared {
                let named = self.variable(
                    &Declared { is_visible: true, ..declared.clone() },
                    Scope::Local,
                    node,
                );
                place.scope.push(named);
            }
        }
        self.body(body, &first, &place);
    }

    /// The value is kept for a moment, so that it and what it took to get it are seen on this line.
    fn returning(&mut self, node: Node<'t>, place: &Place<'t>) {
        self.step_before(node, &[node], place);
        let (Some(result), Some(spelled), Some(value)) =
            (&place.result, result_type(place.function), node.first())
        else {
            return;
        };
        let (open, close) = if value.is(Kind::List) { ("", "") } else { ("(", ")") };
        self.copy.put(node.range().start, &format!("{{ {spelled} {RESULT_COPY} = {open}/*"));
        self.copy.put_first(node.range().start + "return".len(), "*/");
        self.copy.put(value.range().end, close);
        let look = place.calls.look(&[place.sights(), vec![result]].concat());
        self.copy.put(node.range().end, &format!(" {look} return {RESULT_COPY}; }}"));
    }
}

fn has_call(node: Node) -> bool {
    node.descendants().any(|it| it.is(Kind::Call))
}

/// `FOR(i, n) { … }` looks like a function inside another.
fn is_macro_loop(node: Node) -> bool {
    node.name() == "function_definition"
        && node.ancestors().any(|it| it.is(Kind::Block))
        && node.parent().name() != "field_declaration_list"
}

/// Whether it is broken anywhere but inside a block of its own.
fn ends_broken(node: Node) -> bool {
    let is_sound_block = node.is(Kind::Block) && node.text().ends_with('}');
    let broken = || node.children().into_iter().filter(|it| it.is_broken());
    node.is_broken()
        && !is_sound_block
        && (node.name() == "ERROR" || broken().count() == 0 || broken().any(ends_broken))
}

/// The type of a function's value, if a variable can simply be declared with it.
fn result_type(function: Node<'_>) -> Option<&str> {
    let is_plain = function.field("declarator").is_none_or(|it| it.name() == "function_declarator");
    let spelled = function.field("type").filter(|_| is_plain)?.text();
    (!matches!(spelled, "void" | "auto")
        && !spelled.contains("decltype")
        && !spelled.contains("_ptr"))
    .then_some(spelled)
}
