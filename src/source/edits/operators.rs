//! Edits of operators: another one, an operand less, or the operands the other way round.

use super::{Candidates, Slip, binds, bracketed, is_sum};
use crate::source::names::Base;
use crate::source::syntax::{Dialect, Kind, Node, whole_number};

/// Each operator, and those that it may stand for, likeliest first.
const COMPARISONS: [(&str, &[&str]); 10] = [
    ("<", &["<=", ">", ">=", "!=", "=="]),
    ("<=", &["<", ">=", ">", "==", "!="]),
    (">", &[">=", "<", "<=", "!=", "=="]),
    (">=", &[">", "<=", "<", "==", "!="]),
    ("==", &["!=", ">=", "<=", ">", "<"]),
    ("!=", &["==", ">", "<", ">=", "<="]),
    ("===", &["!==", "==", ">=", "<="]),
    ("!==", &["===", "!=", ">", "<"]),
    ("in", &["not in"]),
    ("not in", &["in"]),
];
const OTHERS: [(&str, &[&str]); 24] = [
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+", "/", "//", "**"]),
    ("/", &["//", "%", "*"]),
    ("//", &["%", "/", "*"]),
    ("%", &["/", "//"]),
    ("**", &["*"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&", &["|", "^", "&&"]),
    ("|", &["&", "^"]),
    ("^", &["**", "|", "&"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("=", &["+=", "-=", "*="]),
    ("+=", &["=", "-=", "*="]),
    ("-=", &["+=", "="]),
    ("*=", &["+=", "="]),
    ("/=", &["//=", "%="]),
    ("%=", &["/=", "//="]),
];

impl Candidates<'_> {
    pub(super) fn operators(&mut self, node: Node) {
        match (node.kind(), &node.children()[..]) {
            (Kind::Binary, operands @ &[left, .., right]) => {
                let is_stream = matches!(node.operator(), "<<" | ">>")
                    && self.names.type_of(node).base == Base::Object;
                if !is_stream {
                    self.other_operators(node, left, right);
                    self.regroup(node, left, right);
                }
                self.drop_operand(node, operands, is_stream);
            }
            (Kind::Assign, &[left, right]) if left.name() != "pattern_list" => {
                self.other_operators(node, left, right);
            }
            (Kind::Step, &[operand]) => {
                self.other_operators(node, operand, operand);
                self.other_side(node, operand);
            }
            (Kind::Unary, &[operand]) => {
                self.replace(Slip::SurplusOperand, 1.0, node, operand.text())
            }
            (Kind::Choice, &[first, second, last]) => {
                let if_true = if self.is_python() { first } else { second };
                self.exchange(Slip::Swapped, 1.0, if_true, last);
                // `cout << a ? b : c` prints `a`.
                if let Some(test) = first.last().filter(|_| first.operator() == "<<") {
                    let range = test.range().start..last.range().end;
                    self.rewrite(
                        Slip::Operator,
                        5.0,
                        node,
                        &range,
                        &bracketed(&self.tree.text[range.clone()], true),
                    );
                }
            }
            _ => {}
        }
    }

    fn other_operators(&mut self, node: Node, left: Node, right: Node) {
        let types = [left, right].map(|side| self.names.type_of(side));
        let is_plain = types.iter().all(|it| {
            it.depth == 0
                && it.base != Base::Object
                && (it.base != Base::Truth || self.tree.dialect != Dialect::Java)
        });
        for (operator, token) in node.tokens() {
            let comparisons = COMPARISONS.iter().map(|row| (Slip::Comparison, row));
            let mut rows = comparisons.chain(OTHERS.iter().map(|row| (Slip::Operator, row)));
            let Some((slip, (_, others))) = rows.find(|(_, row)| row.0 == operator) else {
                continue;
            };
            let always_fits = matches!(operator, "&&" | "||" | "==" | "!=");
            for (place, &other) in others.iter().enumerate() {
                let is_foreign = (other.starts_with("//") || other == "**") && !self.is_python();
                let fits = is_plain || !self.tree.dialect.is_typed() || always_fits && place == 0;
                if fits && !is_foreign {
                    self.rewrite(slip, 1.0 / (1 + 2 * place) as f64, node, &token, other);
                }
            }
            let is_statement = node.parent().is(Kind::Simple);
            let is_tested = node.ancestors().any(|it| it.role() == "condition")
                && !node.ancestors().any(super::is_comparison);
            match operator {
                "=" if is_tested => self.rewrite(Slip::Comparison, 3.0, node, &token, "=="),
                "==" if is_statement => self.rewrite(Slip::Operator, 3.0, node, &token, "="),
                "==" | "!="
                    if self.tree.dialect == Dialect::Java
                        && !types.iter().any(|it| it.is_scalar()) =>
                {
                    let not = if operator == "!=" { "!" } else { "" };
                    let text = format!("{not}{}.equals({})", left.text(), right.text());
                    self.replace(Slip::Comparison, 1.0, node, text);
                }
                "||" | "or" => {
                    let text = format!("({}) != ({})", left.text(), right.text());
                    self.replace(Slip::Operator, 0.2, node, text);
                }
                "=" if is_statement && right.text() == "0" => self.wrap_round(node, left, right),
                "-" | "/" | "//" | "%" | "**" => self.exchange(Slip::Swapped, 1.0, left, right),
                _ => {}
            }
        }
    }

    /// `if (h > 23) h = 0`, where what passes the limit should go round.
    fn wrap_round(&mut self, store: Node, target: Node, zero: Node) {
        let test = store
            .ancestors()
            .find(|it| it.is(Kind::If))
            .and_then(|it| it.field("condition"))
            .map(Node::bare);
        let Some(test) = test.filter(|it| it.first().is_some_and(|it| it.text() == target.text()))
        else {
            return;
        };
        let limit = test.last().and_then(|it| whole_number(it.text()));
        if let Some(modulus) = limit.and_then(|it| it.checked_add((test.operator() == ">").into()))
        {
            self.replace(Slip::Unwrapped, 3.0, zero, format!("{} % {modulus}", target.text()));
        }
    }

    /// `--n` for `n--` or the reverse, where its value is used.
    fn other_side(&mut self, step: Node, operand: Node) {
        let (operator, operand) = (step.operator(), operand.text());
        let text = match step.text().starts_with(operator) {
            true => format!("{operand}{operator}"),
            false => format!("{operator}{operand}"),
        };
        if !step.parent().is(Kind::Simple) && !matches!(step.role(), "update" | "increment") {
            self.replace(Slip::OffByOne, 4.0, step, text);
        }
    }

    /// Brackets that were forgotten, or put where none belong.
    fn regroup(&mut self, node: Node, left: Node, right: Node) {
        let is_arithmetic = |it: Node| it.is(Kind::Binary) && binds(it) > 4;
        let is_logic = |it: Node| it.is(Kind::Binary) && binds(it) < 3;
        let is_alike =
            |it: Node| is_arithmetic(node) && is_arithmetic(it) || is_logic(node) && is_logic(it);
        let pairs = [
            right.first().filter(|_| is_alike(right)).map(|inner| (left, inner)),
            left.last()
                .filter(|_| is_alike(left) && node.operator() != "+")
                .map(|inner| (inner, right)),
        ];
        for (from, to) in pairs.into_iter().flatten() {
            let range = from.range().start..to.range().end;
            let text = bracketed(&self.tree.text[range.clone()], true);
            self.rewrite(Slip::Operator, 0.5, node, &range, &text);
        }
        for side in
            [left, right].into_iter().filter(|it| it.is(Kind::Parens) && is_alike(it.bare()))
        {
            self.replace(Slip::Operator, 0.3, side, side.bare().text());
        }
    }

    fn drop_operand(&mut self, node: Node, operands: &[Node], is_stream: bool) {
        let count = operands.len();
        // Half of a comparison is no truth value in Java, and seldom the fix elsewhere.
        if super::is_comparison(node) && count == 2 {
            return;
        }
        let last = operands[count - 1];
        let is_one = is_sum(node) && last.text() == "1";
        let (slip, weight) =
            if is_one { (Slip::OffByOne, 4.0) } else { (Slip::SurplusOperand, 1.0) };
        let tail = operands[count - 2].range().end..last.range().end;
        self.rewrite(slip, weight, last, &tail, "");
        if !is_stream {
            let head = node.range().start..operands[1].range().start;
            self.rewrite(Slip::SurplusOperand, 0.6, node, &head, "");
        }
    }
}
