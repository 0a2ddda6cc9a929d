//! How the copy calls its recorder, in C, C++ and Java.

use super::declared::Declared;
use super::{Outline, RESULT, Scope};
use crate::source::edit::Insertions;
use crate::source::{Dialect, Kind, Node, Tree};

/// What holds a value that is about to be returned.
pub const RESULT_COPY: &str = "monun_result";
const OWNER: &str = "/* monun sees ";

/// The text of the calls in one function.
#[derive(Clone)]
pub struct Calls {
    pub dialect: Dialect,
    /// The number of the function's first site, which keeps its names apart from a lambda's.
    pub entry: usize,
    /// In C and C++, the function that looks at the globals.
    pub globals: String,
}

impl Calls {
    fn frame(&self) -> String {
        format!("monun_frame{}", self.entry)
    }

    /// What the function's body starts with, and what it ends with.
    pub fn around_body(&self, is_main: bool) -> (String, String) {
        let (frame, entry) = (self.frame(), self.entry);
        if self.dialect == Dialect::Java {
            let catch = format!(
                "catch (Throwable {frame}e) {{ MonunTrace.isThrowing = true; throw {frame}e; }}"
            );
            let start = format!("int[] {frame} = MonunTrace.enter({entry}); try {{");
            return (start, format!("}} {catch} finally {{ MonunTrace.leave({frame}); }}"));
        }
        let enter = if is_main { "monun_enter_main" } else { "monun_enter" };
        (
            format!("MonunFrame {frame} __attribute__((cleanup(monun_leave))) = {enter}({entry});"),
            String::new(),
        )
    }

    /// An expression that is true. It looks at what `sights` name, and then starts `site`.
    pub fn step(&self, site: usize, sights: &[&str]) -> String {
        match self.dialect {
            Dialect::Java => {
                format!("MonunTrace.step({}, {site}, {})", self.frame(), self.looking(sights))
            }
            _ => format!("monun_step(&{}, {site}, {})", self.frame(), self.looking(sights)),
        }
    }

    /// A statement that only looks.
    pub fn look(&self, sights: &[&str]) -> String {
        match self.dialect {
            Dialect::Java => {
                format!("MonunTrace.look({}, {});", self.frame(), self.looking(sights))
            }
            _ => format!("(void)({});", self.looking(sights)),
        }
    }

    fn looking(&self, sights: &[&str]) -> String {
        if self.dialect == Dialect::Java {
            return format!("MonunTrace.isOn ? new Object[] {{{}}} : null", sights.join(", "));
        }
        let sights: String = sights.iter().map(|it| format!("{it}, ")).collect();
        format!("monun_is_on && (monun_look(&{}), {}(), {sights}1)", self.frame(), self.globals)
    }
}

/// What looks at the variable `slot`, which is called `name` in the copy.
pub fn sight(tree: &Tree, slot: usize, name: &str, declared: &Declared) -> String {
    let look = match tree.dialect {
        Dialect::Java => format!("{slot}, {name}"),
        _ => format!("monun_see({slot}, {})", layout(tree, name, declared)),
    };
    apart(if name == RESULT_COPY { RESULT } else { name }, &look)
}

/// `code` on a line of its own, which tells whose it is if a compiler refuses it.
fn apart(name: &str, code: &str) -> String {
    format!("\n{OWNER}{name} */ {code}\n")
}

/// The variable that a line of the copy looks at.
pub fn owner(line: &str) -> Option<&str> {
    line.strip_prefix(OWNER)?.split(' ').next()
}

/// The address of a value of C or C++, the printer of its innermost items, and its levels with their sizes.
fn layout(tree: &Tree, value: &str, Declared { levels, spelled, name, .. }: &Declared) -> String {
    let item = |level: usize| format!("{value}{}", "[0]".repeat(level));
    let sizes: String = (0..=levels.len()).map(|it| format!(", sizeof({})", item(it))).collect();
    let is_it = |it: &Node| {
        let is_earlier = it.range().end <= name.range().start;
        is_earlier && (c_names(*it).iter().any(|it| it == spelled) || it.text() == *spelled)
    };
    let printer = match records(tree).filter(|_| tree.dialect == Dialect::C).find(is_it) {
        Some(record) => format!("monun_record{}", record.range().start),
        None => format!("MONUN_PRINTER({})", item(levels.len())),
    };
    format!("&{value}, {printer}, \"{levels}\"{sizes}")
}

/// The structs and classes that can be given a printer. In C they must be outside any function.
fn records(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    tree.nodes().filter(|it| {
        let is_named = !c_names(*it).is_empty();
        let is_outermost = it.ancestors().count() <= 2 && !it.parent().is(Kind::Function);
        matches!(it.name(), "struct_specifier" | "class_specifier")
            && it.field("body").is_some()
            && !it.is_broken()
            && is_named
            && (is_outermost || tree.dialect == Dialect::Cpp)
    })
}

/// How C spells a struct: by its tag, and by a `typedef`.
fn c_names(record: Node) -> Vec<String> {
    let is_alias = |it: &Node| record.parent().name() == "type_definition" && it.first().is_none();
    let alias = record.parent().field("declarator").filter(is_alias).map(|it| it.text().to_owned());
    record
        .field("name")
        .map(|it| format!("struct {}", it.text()))
        .into_iter()
        .chain(alias)
        .collect()
}

/// Gives each struct a printer of its fields.
pub fn add_printers(tree: &Tree, follows: &dyn Fn(&str) -> bool, copy: &mut Insertions) {
    for (record, body) in records(tree).filter_map(|it| Some((it, it.field("body")?))) {
        let is_field = |it: &Node| it.is(Kind::Declaration) && !super::declared::is_static(*it);
        let fields = body.children().into_iter().filter(is_field);
        let fields = fields.flat_map(|it| super::declared::by(tree, it));
        let is_shown = |it: &Declared| {
            let is_method = it.name.parent().name() == "function_declarator";
            it.is_visible && !is_method && !it.levels.contains('P') && follows(it.name.text())
        };
        let owner = if tree.dialect == Dialect::C { "monun_it->" } else { "this->" };
        let print = |it: Declared| {
            let name = it.name.text();
            apart(
                name,
                &format!(
                    "monun_field(\"{name}\", {}); ",
                    layout(tree, &format!("{owner}{name}"), &it)
                ),
            )
        };
        let fields: String = fields.filter(is_shown).map(print).collect();
        if tree.dialect == Dialect::Cpp {
            copy.put(
                body.range().end - 1,
                &format!(" public: void monun_fields() const {{ {fields}}} "),
            );
        } else {
            // It is declared before the struct, whose own declaration may make variables.
            let head =
                format!("static void monun_record{}(const void *monun_at)", record.range().start);
            let outermost =
                record.ancestors().find(|it| it.parent() == tree.root() && *it != tree.root());
            copy.put(outermost.unwrap_or(record).range().start, &format!("{head}; "));
            let it = format!("const {} *monun_it = monun_at;", c_names(record)[0]);
            copy.put(
                tree.text.len(),
                &format!("\n{head} {{ {it} monun_put(\"{{\"); {fields}monun_put(\"}}\"); }}\n"),
            );
        }
    }
}

/// Tells the recorder of each array on the heap, so that a pointer to it can be followed.
pub fn watch_heap(tree: &Tree, copy: &mut Insertions) {
    let is_own = |name| tree.nodes().any(|it| it.function_name() == Some(name));
    for node in tree.nodes().filter(|it| !it.is_broken()) {
        let count = node.field("declarator").filter(|_| node.name() == "new_expression");
        let is_plain = |it: &Node| {
            it.descendants().all(|it| !matches!(it.kind(), Kind::Call | Kind::Step | Kind::Assign))
        };
        let called = node.field("function").filter(|it| it.is(Kind::Name)).map_or("", Node::text);
        if ["malloc", "calloc", "realloc", "free"].contains(&called) && !is_own(called) {
            copy.put(node.range().start, "monun_");
        } else if let Some(count) = count.and_then(Node::first).filter(is_plain) {
            copy.put(node.range().start, "monun_made(");
            copy.put(node.range().end, &format!(", {})", count.text()));
        } else if let Some(array) = node.last().filter(|_| node.name() == "delete_expression") {
            copy.put(array.range().start, "monun_deleted(");
            copy.put(array.range().end, ")");
        }
    }
}

/// The recorder's own text: what goes before the program, and what goes after it.
pub fn recorder(tree: &Tree, Outline { sites, variables, .. }: &Outline) -> (String, String) {
    let flag = |is_set| if is_set { '1' } else { '0' };
    let locals: String = variables.iter().map(|it| flag(it.scope != Scope::Global)).collect();
    let changes = sites.iter().map(|site| {
        let may_change = |name| site.may_change.as_ref().is_none_or(|it| it.contains(name));
        format!(
            "\"{}\", ",
            String::from_iter(variables.iter().map(|it| flag(may_change(&it.name))))
        )
    });
    let changes = changes.collect::<String>() + "\"\"";
    if tree.dialect == Dialect::Java {
        let class = include_str!("runtimes/MonunTrace.java").replace("\"changes\"", &changes);
        return (
            String::new(),
            format!("\n{}", class.replace("\"locals\"", &format!("\"{locals}\""))),
        );
    }
    let core = include_str!("runtimes/trace.h").replace("1001", &(variables.len() + 1).to_string());
    let is_cpp = tree.dialect == Dialect::Cpp;
    let types = if is_cpp { include_str!("runtimes/trace.hpp") } else { "" };
    let uses_cout = is_cpp && tree.nodes().any(|it| it.text() == "cout");
    let flush = if uses_cout { "std::cout.flush();" } else { "" };
    let after = format!(
        "\nstatic const char *monun_changes(long monun_site) {{ static const char *monun_all[] = {{{changes}}}; return monun_all[monun_site]; }}\n\
         static const char *monun_locals(void) {{ return \"{locals}\"; }}\n\
         static void monun_flush(void) {{ {flush} }}\n"
    );
    (format!("\n{core}{types}"), after)
}
