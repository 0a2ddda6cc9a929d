//! A source with small arrays and short loops in place of those for the largest input.
//!
//! Many programs spend nearly all of a tiny run on setting up millions of places. Such a copy tries
//! edits many times faster, though it may behave differently on any input.

use crate::source::names::Names;
use crate::source::syntax::{Kind, Node, whole_number};

/// A smaller size costs little, and may well be that of the alphabet.
const LEAST_SHRUNK: i64 = 300;
/// What every shrunk size keeps.
const LEAST_ROOM: i64 = 100;

/// The text with each large size cut down, if it has any. Nothing in it moves, so edits still fit.
pub(super) fn shrunk(names: &Names) -> Option<String> {
    let tree = names.tree;
    let defined =
        |name: Node| tree.defined(name.text()).or(names.resolve(name).and_then(|it| it.value()));
    let mut text = tree.text.clone();
    for size in tree.nodes().filter(|&it| is_in_a_size(it)) {
        let literal = if size.is(Kind::Name) { defined(size) } else { Some(size) };
        let Some(literal) = literal.filter(|it| it.first().is_none()) else { continue };
        let Some(value) = whole_number(literal.text()).filter(|&it| it >= LEAST_SHRUNK) else {
            continue;
        };
        let (small, range) = (smaller(value).to_string(), literal.range());
        if small.len() <= range.len() {
            text.replace_range(range.clone(), &format!("{small:<0$}", range.len()));
        }
    }
    (text != tree.text).then_some(text)
}

/// About a hundredth. Sizes keep their order, and a few spare places stay.
fn smaller(size: i64) -> i64 {
    LEAST_ROOM + size / 1000 * 10 + (size % 1000).min(9)
}

/// Whether `node` is in the size of an array or in the bound of a loop.
fn is_in_a_size(node: Node) -> bool {
    let is_size = |it: Node| {
        let holder = it.parent();
        let repeats =
            holder.operator() == "*" && holder.first().is_some_and(|it| it.is(Kind::List));
        match it.role() {
            "size" => holder.name() == "array_declarator",
            "condition" => holder.is_loop(),
            "right" if repeats => true,
            _ => it.calls() == "range" || it.is(Kind::Arguments) && holder.is(Kind::Declarator),
        }
    };
    matches!(node.kind(), Kind::Name | Kind::Number)
        && [node].into_iter().chain(node.ancestors()).any(is_size)
}

#[test]
fn only_large_sizes_shrink_and_nothing_moves() {
    use crate::source::{Dialect, Tree};
    let of = |dialect, text| shrunk(&Names::of(&Tree::parse(dialect, text).unwrap()));
    let cpp = "#define N 100001\nint a[N], b[26][2000];\n\
               void f() { for (int i = 0; i <= 100000; i++) a[i] = 100000 % 10007; }";
    let small = "#define N 1101  \nint a[N], b[26][120 ];\n\
                 void f() { for (int i = 0; i <= 1100  ; i++) a[i] = 100000 % 10007; }";
    assert_eq!(of(Dialect::Cpp, cpp).unwrap(), small);
    let python = "M = 1000000\na = [5000] * (M + 1)\nfor i in range(2, 5000): pass\n";
    let small = "M = 10100  \na = [5000] * (M + 1)\nfor i in range(2, 150 ): pass\n";
    assert_eq!(of(Dialect::Python, python).unwrap(), small);
    assert_eq!(of(Dialect::C, "int a[256], inf = 1000000;"), None);
    assert!((LEAST_SHRUNK..5000).all(|it| smaller(it) <= smaller(it + 1).min(it)));
}
