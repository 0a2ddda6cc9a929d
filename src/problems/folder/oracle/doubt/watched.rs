//! A copy of a reference with longer arrays, which says at its end how much of the input it read.

use crate::problems::folder::tools::Tool;
use crate::run::{Language, Run};
use crate::source::{Dialect, Edit, Kind, Node, Part, Tree};

/// Room for counting from 1, and for the zero that ends a string.
const PADDING: &str = ") + 2";
/// An array no longer than this holds directions or states, and never the input.
const SHORT: u32 = 4;
const READERS: [&str; 8] =
    ["cin", "scanf", "getchar", "gets", "fgets", "getline", "input", "readline"];

pub struct Watched {
    pub tool: Tool,
    pub is_padded: bool,
    /// Whether it is written to stop reading once it knows the answer.
    pub may_stop_early: bool,
}

/// How much of its input a run took.
pub enum Reading {
    Whole,
    Partial,
    /// It met text of another kind than it asked for.
    Failed,
}

impl Watched {
    /// None unless it is in C, C++ or Python, and its copy builds.
    pub fn of(reference: &Tool) -> Option<Self> {
        let (dialect, ending) = match reference.language()? {
            Language::C => (Dialect::C, include_str!("unread.h")),
            Language::Cpp => (Dialect::Cpp, include_str!("unread.h")),
            Language::Python | Language::PyPy => (Dialect::Python, include_str!("unread.py")),
            _ => return None,
        };
        let text = reference.text().ok()?;
        let tree = Tree::parse(dialect, text);
        let parts = tree.as_ref().map(padding).unwrap_or_default();
        let is_padded = !parts.is_empty();
        let padded = Edit { parts, ..Edit::default() }.apply(text);
        let tool = reference.with_text(format!("{padded}\n\n{ending}"));
        tool.program().ok()?;
        Some(Self { tool, is_padded, may_stop_early: tree.as_ref().is_none_or(may_stop_early) })
    }
}

impl Reading {
    /// The words are those of `unread.h` and `unread.py`.
    pub fn of(run: &Run) -> Self {
        match run.stderr.trim_end().rsplit_once("monun: ") {
            Some((_, "a read failed")) => Self::Failed,
            Some((_, "input is left")) => Self::Partial,
            _ => Self::Whole,
        }
    }
}

/// The changes that lengthen each array whose length cannot matter to a right program.
fn padding(tree: &Tree) -> Vec<Part> {
    let arrays = tree.nodes().filter(|it| it.name() == "array_declarator");
    let sizes = arrays.filter(|&it| may_pad(tree, it)).filter_map(|it| it.field("size"));
    let sizes = sizes.filter(|size| !size.text().parse::<u32>().is_ok_and(|it| it <= SHORT));
    sizes.map(|size| Part::new(size.range(), format!("({}{PADDING}", size.text()))).collect()
}

fn may_pad(tree: &Tree, array: Node) -> bool {
    let Some(name) = array.descendants().find(|it| it.name().ends_with("identifier")) else {
        return false;
    };
    let Some(holder) = array.ancestors().find(|it| it.name() != "array_declarator") else {
        return false;
    };
    let is_listed = holder.field("value").is_some_and(|value| {
        value.is(Kind::Text) || value.children().iter().any(|item| item.text() != "0")
    });
    // Rows of numbers may be filled through one pointer, which counts on their length.
    let typed = array.ancestors().find_map(|it| it.field("type"));
    let is_row = name.parent() != array && typed.is_none_or(|it| !it.text().ends_with("char"));
    let uses = tree.nodes().filter(|it| it.name() == name.name() && it.text() == name.text());
    !is_listed && !is_row && !uses.into_iter().any(depends_on_length)
}

/// Whether this use of an array's name goes over all of it, or counts its items.
fn depends_on_length(name: Node) -> bool {
    let whole = name.ancestors().find(|it| !it.is(Kind::Index) && !it.is(Kind::Parens));
    let is_ranged = name.role() == "right" && name.parent().is(Kind::ForEach);
    let is_measured = name.parent().is(Kind::Arguments)
        && ["begin", "end", "size", "ssize", "all"].contains(&name.parent().parent().calls());
    let is_divided =
        whole.is_some_and(|it| it.name() == "sizeof_expression" && it.parent().operator() == "/");
    is_ranged || is_measured || is_divided
}

/// Whether a read depends on a condition, or a jump can pass one over.
fn may_stop_early(tree: &Tree) -> bool {
    let reads: Vec<_> =
        tree.of_kind(Kind::Name).filter(|it| READERS.contains(&it.text())).collect();
    let is_conditional = |read: &Node| read.ancestors().any(|it| it.is(Kind::If));
    let passes_a_read = |jump: Node| {
        let in_function = jump.ancestors().find(|it| it.is(Kind::Function));
        let left = match jump.kind() {
            Kind::Return => in_function,
            Kind::Jump => jump.ancestors().find(|it| it.is_loop()),
            _ if jump.name() == "goto_statement" => in_function,
            _ if jump.calls() == "exit" => Some(tree.root()),
            _ => None,
        };
        left.is_some_and(|left| {
            let loops: Vec<_> = jump.ancestors().filter(|it| it.is_loop()).collect();
            let comes_later = |read: Node| {
                read.range().start > jump.range().start || loops.iter().any(|it| it.contains(read))
            };
            reads.iter().any(|&read| left.contains(read) && comes_later(read))
        })
    };
    // A reference that reads through a function of its own is not followed.
    let is_indirect = |read: &Node| {
        let function = read.ancestors().find(|it| it.is(Kind::Function));
        function.is_some_and(|it| {
            let name = it.descendants().find(|it| it.is(Kind::Name)).map_or("", Node::text);
            let calls = || tree.nodes().filter(|call| call.calls() == name);
            calls().count() > 1 || calls().any(|call| !call.parent().is(Kind::Simple))
        })
    };
    reads.is_empty()
        || reads.iter().any(|read| is_conditional(read) || is_indirect(read))
        || tree.nodes().any(passes_a_read)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn padded(text: &str) -> String {
        let parts = padding(&Tree::parse(Dialect::Cpp, text).unwrap());
        Edit { parts, ..Edit::default() }.apply(text)
    }

    #[test]
    fn arrays_that_hold_input_are_padded() {
        assert_eq!(padded("char s[2500];"), "char s[(2500) + 2];");
        assert_eq!(padded("int a[1 << N][9] = {0};"), "int a[(1 << N) + 2][9] = {0};");
        assert_eq!(padded("char g[50][60];"), "char g[(50) + 2][(60) + 2];");
    }

    #[test]
    fn an_array_whose_length_matters_is_left() {
        for text in [
            "int dx[8] = {1, 2};",
            "int dp[2];",
            "int c[26]; void f() { for (int x : c) g(x); }",
            "int c[26]; void f() { sort(begin(c), end(c)); }",
            "int c[26]; int n = sizeof(c) / sizeof(int);",
        ] {
            assert_eq!(padded(text), text);
        }
    }

    #[test]
    fn a_jump_past_a_read_is_an_early_stop() {
        let stops = |body: &str| {
            may_stop_early(&Tree::parse(Dialect::Cpp, &format!("int main() {{ {body} }}")).unwrap())
        };
        assert!(!stops("cin >> n; while (n--) cin >> x; for (;;) if (x) break; return 0;"));
        assert!(stops("cin >> n; while (n--) { cin >> x; if (x) break; }"));
        assert!(stops("cin >> n; if (n == 1) return 0; cin >> x;"));
        assert!(stops("cin >> n; if (n > 1) cin >> x;"));
        assert!(stops("while (cin >> x) if (x) exit(0);"));
        let stops = |text| may_stop_early(&Tree::parse(Dialect::Python, text).unwrap());
        assert!(!stops("n = int(input())\nprint(sum(int(input()) for _ in range(n)))\n"));
        assert!(stops("for _ in range(9):\n    if input() == 'x':\n        break\n"));
    }
}
