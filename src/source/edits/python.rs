//! Edits of Python's own idioms.

use super::{Candidates, Slip, TIGHTEST, binds, bracketed, is_comparison};
use crate::source::Part;
use crate::source::syntax::{Kind, Node};

impl Candidates<'_> {
    pub(super) fn python(&mut self, node: Node) {
        if !self.is_python() || node.is_broken() {
            return;
        }
        if node.is(Kind::Call) {
            self.arguments(node);
            self.method(node);
        }
        self.exact(node);
        if let ("print", &[list]) = (node.calls(), &node.arguments()[..])
            && (list.is(Kind::Name) || self.symptoms.prints_brackets())
        {
            self.printed_list(list);
        }
        let walked = match node.calls() {
            "sum" | "max" | "min" | "sorted" | "join" | "int" => node.arguments().pop(),
            _ => node.field("right").filter(|_| node.is_loop()),
        };
        if let Some(list) = walked.filter(|it| it.is(Kind::Name)) {
            for slice in ["[1:]", "[:-1]", "[::-1]"] {
                self.replace(Slip::Unwrapped, 1.0, list, format!("{}{slice}", list.text()));
            }
        }
        if node.name() == "list" {
            self.items(node);
        }
    }

    /// A list that should start with one number more or less, or with the items of its one item.
    fn items(&mut self, list: Node) {
        let others = match &list.children()[..] {
            [] => vec!["[0]".to_owned(), "[1]".to_owned()],
            [item] if item.is(Kind::Call) => vec![format!("list({})", item.text())],
            _ if !list.parent().is(Kind::Assign) => Vec::new(),
            [item] if item.is(Kind::Number) => vec!["[]".to_owned()],
            [first, ..] if first.is(Kind::Number) => vec![list.text().replacen('[', "[0, ", 1)],
            _ => Vec::new(),
        };
        others.into_iter().for_each(|text| self.replace(Slip::Sibling, 1.0, list, text));
    }

    /// An argument that a call lacks, or should not have.
    fn arguments(&mut self, call: Node) {
        let (arguments, close, others) =
            (call.arguments(), call.range().end - 1, self.numbers(call));
        let mut add =
            |slip, weight, at: usize, text: &str| self.rewrite(slip, weight, call, &(at..at), text);
        let mut append = |text: &str| add(Slip::MissingOperand, 3.0, close, text);
        match (call.calls(), &arguments[..]) {
            ("print", [first, rest @ ..])
                if !call.text().contains("sep")
                    && (!rest.is_empty() || first.text().starts_with('*')) =>
            {
                [r#", sep="""#, r#", sep="\n""#].into_iter().for_each(append);
            }
            ("max" | "min", [list]) if list.is(Kind::Name) => {
                [", default=0", ", default=-1"].into_iter().for_each(append)
            }
            ("max" | "min", [_, _, ..]) => {
                others.iter().for_each(|other| append(&format!(", {other}")))
            }
            ("range", [end]) => add(Slip::Nudge, 1.0, end.range().start, "1, "),
            ("range", [_, _]) => add(Slip::MissingOperand, 5.0, close, ", -1"),
            ("strip" | "rstrip", []) => add(Slip::Sibling, 0.5, close, r#""\n""#),
            ("pop", []) => add(Slip::Sibling, 1.0, close, "0"),
            ("sort", []) => add(Slip::Sibling, 2.0, close, "reverse=True"),
            ("sort" | "sorted", [_, ..]) => add(Slip::Sibling, 2.0, close, ", reverse=True"),
            ("input" | "readline", []) if !call.parent().is(Kind::Member) => {
                add(Slip::Unwrapped, 3.0, close + 1, ".rstrip()")
            }
            ("round", [value]) => {
                self.replace(Slip::Sibling, 2.0, call, format!("int({} + 0.5)", value.text()))
            }
            _ => {}
        }
        let is_optional = |it: &&Node| {
            it.name() == "keyword_argument"
                || arguments.len() > 1
                || ["pop", "split"].contains(&call.calls())
        };
        if let Some(last) = arguments.last().filter(is_optional) {
            let start =
                arguments.iter().rev().nth(1).map_or(last.range().start, |it| it.range().end);
            self.rewrite(Slip::SurplusOperand, 0.5, *last, &(start..last.range().end), "");
        }
    }

    /// A method that should not be called, or a sort that should drop what it has twice.
    fn method(&mut self, call: Node) {
        let Some(list) = call.receiver() else { return };
        if !call.parent().is(Kind::Simple) {
            self.replace(Slip::SurplusOperand, 0.4, call, list.text());
        } else if call.calls() == "sort" {
            let rest =
                String::from_iter(call.arguments().iter().map(|it| format!(", {}", it.text())));
            self.replace(
                Slip::Unwrapped,
                2.0,
                call,
                format!("{0} = sorted(set({0}){rest})", list.text()),
            );
        }
    }

    /// A call that returns a changed copy, which is thrown away.
    pub(super) fn keeps_result(&mut self, call: Node) {
        let copied = match call.calls() {
            "sorted" | "int" | "round" | "abs" => call.arguments().first().copied(),
            "replace" | "strip" | "rstrip" | "upper" | "lower" | "split" => call.receiver(),
            _ => None,
        };
        if let Some(copied) = copied.filter(|it| matches!(it.kind(), Kind::Name | Kind::Index)) {
            self.replace(Slip::Missing, 10.0, call, format!("{} = {}", copied.text(), call.text()));
        }
    }

    /// Arithmetic in floats, which have some 16 digits, where it can be done in whole numbers.
    fn exact(&mut self, node: Node) {
        let operands = if node.is(Kind::Call) { node.arguments() } else { node.children() };
        let operator = if node.is(Kind::Call) { node.calls() } else { node.operator() };
        let is_half = |it: Node| ["0.5", ".5", "1/2", "1 / 2"].contains(&it.bare().text());
        match (operator, &operands[..]) {
            ("sqrt", &[number]) => self.whole_root(node, number),
            ("**" | "pow", &[number, power]) if is_half(power) => self.whole_root(node, number),
            ("pow", &[number, power]) if node.receiver().is_some() => {
                self.replace(
                    Slip::Sibling,
                    3.0,
                    node,
                    format!("pow({}, {})", number.text(), power.text()),
                );
            }
            ("ceil", &[quotient]) if quotient.operator() == "/" => {
                let text = quotient.text().replacen('/', "//", 1);
                self.replace(Slip::Sibling, 3.0, node, format!("(-(-{text}))"));
            }
            ("/", _) => {
                let whole = node
                    .ancestors()
                    .take_while(|it| matches!(it.kind(), Kind::Binary | Kind::Parens));
                let whole = whole.take_while(|&it| !is_comparison(it)).last().unwrap_or(node);
                for function in ["int", "round"] {
                    self.replace(
                        Slip::Unwrapped,
                        1.0,
                        whole,
                        format!("{function}({})", whole.text()),
                    );
                }
            }
            _ => {}
        }
    }

    fn whole_root(&mut self, root: Node, number: Node) {
        let call = Part::new(root.range(), format!("isqrt({})", number.bare().text()));
        self.offer(
            Slip::Sibling,
            3.0,
            root,
            vec![call, Part::new(0..0, "from math import isqrt\n")],
        );
    }

    /// A whole list that is printed, where its items, one of them or their sum was meant.
    fn printed_list(&mut self, list: Node) {
        let name = &bracketed(list.text(), binds(list) < TIGHTEST);
        self.replace(Slip::Unwrapped, 3.0, list, format!("*{name}"));
        if !self.symptoms.prints_brackets() {
            return;
        }
        let indices = self.numbers(list).into_iter().flat_map(|it| [format!("{it} - 1"), it]);
        let items =
            indices.chain(["-1".to_owned(), "0".to_owned()]).map(|it| format!("{name}[{it}]"));
        let wholes = ["sum({})", "min({})", r#"*{}, sep="\n""#, r#"*{}, sep="""#]
            .map(|it| it.replace("{}", name));
        items.chain(wholes).for_each(|text| self.replace(Slip::Unwrapped, 3.0, list, text));
    }
}
