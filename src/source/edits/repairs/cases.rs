//! A special case that is not handled: the smallest size, an empty list, or no answer at all.
//!
//! The repair prints the right answer in that case. So that it cannot merely learn a failing input by
//! heart, it tests only for the least numbers, for emptiness, and for values that stand for "none".

use super::{is_print, reads_input};
use crate::source::edits::gaps::Gap;
use crate::source::edits::{Candidates, bracketed};
use crate::source::names::Variable;
use crate::source::syntax::{Dialect, Kind, Node, whole_number};
use crate::source::{Flaw, Part};

/// Any edit that mends the cause itself is better, so most of those come first.
const WEIGHT: f64 = 0.02;
/// The most variables that are tested in one place.
const MOST_TESTED: usize = 6;
/// A printed number from here on is most likely an infinity.
const LEAST_INFINITY: i64 = 999_999_999;
const CONTAINERS: [&str; 7] = ["vector", "queue", "stack", "deque", "set", "map", "priority_queue"];

impl Candidates<'_> {
    pub(super) fn special_cases(&mut self, block: Node) {
        let Some((printed, right)) = &self.symptoms.special_case else { return };
        let Some(leave) = self.way_out(block) else { return };
        let (print, statements) = (self.printing(right), block.children());
        let is_python = self.is_python();
        let guard = |test: &str| match is_python {
            true => format!("if {test}: {print}; {leave}"),
            false => format!("if ({test}) {{ {print}; {leave}; }}"),
        };
        let mut guards = Vec::new();
        for &statement in statements.iter().filter(|it| !it.is(Kind::Function)) {
            let is_last = statements.iter().rfind(|it| !it.is(Kind::Return)) == Some(&statement);
            let (before, after) = (Gap::Before(statement), Gap::After(statement));
            if is_print(statement) && !reads_input(statement) {
                let tests = self.no_answer(statement, printed).into_iter().map(|it| (5.0, it));
                let tests = tests.chain(self.edges(statement, false));
                guards.extend(tests.map(|(weight, test)| (weight, before, guard(&test))));
            } else if reads_input(statement) && !statement.is_loop() {
                let tests = self.edges(statement, true).into_iter();
                guards.extend(tests.map(|(weight, test)| (2.0 * weight, after, guard(&test))));
            }
            if is_last && printed.is_empty() {
                let tests = self.edges(statement, false).into_iter();
                guards.extend(tests.map(|(weight, test)| (weight, after, guard(&test))));
                guards.push((5.0, after, self.ended(&print)));
            }
            if printed.is_empty() && is_print(statement) {
                self.last_resort(statement, &print);
            }
        }
        for (weight, gap, text) in guards {
            let (Gap::Before(beside) | Gap::After(beside)) = gap;
            let parts = Vec::from_iter(self.insertion(gap, &text));
            self.repair(Flaw::MissedCase, WEIGHT * weight, beside, parts);
        }
    }

    /// The statement that ends the case which `block` works on, if it is the program or an outermost loop.
    fn way_out(&self, block: Node) -> Option<&'static str> {
        let holder = block.parent();
        let is_nested = holder.ancestors().any(|it| it.is_loop() || it.is(Kind::If));
        let is_main = holder.is(Kind::Function) && reads_input(holder) || holder == block;
        match self.tree.dialect {
            _ if is_nested => None,
            _ if holder.is_loop() => {
                (!holder.is(Kind::While) || reads_input(holder)).then_some("continue")
            }
            Dialect::Python => is_main.then_some("exit()"),
            Dialect::C | Dialect::Cpp => {
                (holder.function_name() == Some("main")).then_some("return 0")
            }
            Dialect::Java => (holder.function_name() == Some("main")).then_some("return"),
            Dialect::JavaScript => is_main.then_some("return"),
        }
    }

    fn printing(&self, line: &str) -> String {
        match self.tree.dialect {
            Dialect::Python => format!("print(\"{line}\")"),
            Dialect::Cpp if self.tree.text.contains("cout") => {
                format!(r#"std::cout << "{line}\n""#)
            }
            Dialect::C | Dialect::Cpp => format!("puts(\"{line}\")"),
            Dialect::Java => format!("System.out.println(\"{line}\")"),
            Dialect::JavaScript => format!("console.log(\"{line}\")"),
        }
    }

    /// Tests of whether the value that `statement` prints is one that means "none".
    fn no_answer(&self, statement: Node, printed: &str) -> Vec<String> {
        let Some(print) = statement.first().filter(|_| statement.is(Kind::Simple)) else {
            return Vec::new();
        };
        let streamed =
            print.descendants().filter(|it| it.role() == "right" && it.parent().operator() == "<<");
        let is_value = |it: &Node| {
            let holds = self.names.type_of(*it);
            holds.is_number() || holds.is_unknown() && it.text() != "endl" && !it.is(Kind::Other)
        };
        let Some(value) = print.arguments().into_iter().chain(streamed).find(is_value) else {
            return Vec::new();
        };
        let is_written = |number: i64| {
            self.tree.of_kind(Kind::Number).any(|it| whole_number(it.text()) == Some(number))
        };
        let tests = match printed.parse::<i64>() {
            Ok(LEAST_INFINITY..) => vec![format!(">= {LEAST_INFINITY}"), format!(">= {printed}")],
            Ok(..0) => vec!["< 0".to_owned()],
            Ok(number) if number <= 1 || is_written(number) => vec![format!("== {number}")],
            _ if printed == "inf" => vec!["== float(\"inf\")".to_owned()],
            _ => Vec::new(),
        };
        let value = bracketed(value.text(), matches!(value.kind(), Kind::Choice));
        tests.into_iter().map(|test| format!("{value} {test}")).collect()
    }

    /// Tests for the least values, with their weights: of what `statement` reads, or of what is known before it.
    fn edges(&self, statement: Node, is_read: bool) -> Vec<(f64, String)> {
        let is_named =
            |it: &Variable| statement.descendants().any(|name| name.text() == it.name.text());
        let mut variables = self.names.visible(statement);
        if is_read {
            variables.extend(self.names.variables.iter().filter(|it| statement.contains(it.name)));
            variables.retain(|it| is_named(it));
        }
        variables.retain(|it| !it.is_constant());
        variables.sort_by_key(|it| !is_named(it));
        let is_number =
            |it: &&&Variable| it.holds.is_number() || self.is_python() && it.holds.depth == 0;
        let numbers: Vec<_> =
            variables.iter().filter(is_number).take(MOST_TESTED).map(|it| it.name.text()).collect();
        let mut tests = Vec::new();
        for (at, name) in numbers.iter().enumerate() {
            let edges = [(1.0, "== 0"), (1.0, "== 1"), (0.3, if is_read { "== 2" } else { "< 0" })];
            tests.extend(edges.map(|(weight, edge)| (weight, format!("{name} {edge}"))));
            let others = numbers[..at].iter().filter(|_| is_read);
            tests.extend(others.map(|other| (0.5, format!("{other} == {name}"))));
        }
        let emptiness = variables.iter().filter_map(|it| self.emptiness(it)).take(MOST_TESTED);
        tests.extend(emptiness.map(|test| (1.0, test)));
        tests
    }

    fn emptiness(&self, list: &Variable) -> Option<String> {
        let (name, kind) = (list.name.text(), list.spelled().split('<').next()?);
        match self.tree.dialect {
            Dialect::Python => (list.holds.depth > 0).then(|| format!("not {name}")),
            _ if list.name.parent().name() == "array_declarator" => None,
            _ => CONTAINERS.contains(&kind).then(|| format!("{name}.empty()")),
        }
    }

    /// An `else` for a search or a chain of branches of Python's that may end without a word.
    fn last_resort(&mut self, statement: Node, print: &str) {
        let is_open = self.is_python()
            && (statement.is_loop() || statement.is(Kind::If))
            && statement.children().iter().all(|it| it.name() != "else_clause");
        if let Some(indent) = statement.indent().filter(|_| is_open) {
            let end = statement.range().end;
            let part = Part::new(end..end, format!("\n{indent}else: {print}"));
            self.repair(Flaw::MissedCase, 5.0 * WEIGHT, statement, vec![part]);
        }
    }
}
