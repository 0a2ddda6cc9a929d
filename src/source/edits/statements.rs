//! Edits of whole statements: one less, one more, one moved, or another keyword.

use super::gaps::{Gap, body};
use super::repairs::{is_print, reads_input};
use super::{Candidates, Slip, is_link};
use crate::source::names::Base;
use crate::source::syntax::{Dialect, Kind, Node};
use crate::source::{Flaw, Part};

impl Candidates<'_> {
    pub(super) fn statements(&mut self, node: Node) {
        if node.is_broken() {
            return;
        }
        match node.kind() {
            Kind::Simple | Kind::Jump | Kind::Return => {
                // Java refuses a function that may end without its value.
                let is_needed = self.tree.dialect == Dialect::Java
                    && node.is(Kind::Return)
                    && node.first().is_some();
                if !is_needed {
                    self.offer(Slip::Surplus, 1.0, node, vec![self.removal(node)]);
                    self.moves(node);
                }
                self.other_jumps(node);
                self.output_order(node);
                self.orders_a_pair(node);
                let is_unused = |it: &Node| {
                    self.is_python()
                        && node.is(Kind::Simple)
                        && !it.is(Kind::Assign)
                        && it.calls() != "print"
                };
                if let Some(value) = node.first().filter(is_unused) {
                    self.replace(Slip::Missing, 0.2, value, format!("print({})", value.text()));
                    self.keeps_result(value);
                }
            }
            Kind::If => {
                self.branch(node);
                self.marks(node);
                if node.parent().is(Kind::Block) {
                    self.share(node);
                    self.otherwise(node);
                    self.leaves_late(node);
                    self.branch_order(node);
                }
            }
            Kind::Function if node.function_name() == Some("main") => self.first_values(node),
            _ => {}
        }
        if node.is_loop() || node.is(Kind::If) {
            self.closes_late(node);
        }
        if node.is_loop() {
            self.sorts(node);
            self.line_end(node);
        }
        if let (Kind::While, Some(("while", token))) = (node.kind(), node.tokens().next()) {
            self.rewrite(Slip::Sibling, 0.3, node, &token, "if");
        }
    }

    /// Offers a `statement` that may be missing in `gap`.
    pub(super) fn insert(&mut self, weight: f64, node: Node, gap: Gap, statement: &str) {
        if let Some(part) = self.insertion(gap, &self.ended(statement)) {
            self.offer(Slip::Missing, weight, node, vec![part]);
        }
    }

    /// A global that starts at 0 for want of a value, and holds the best so far.
    fn first_values(&mut self, main: Node) {
        let (names, Some(first)) = (self.names, body(main).and_then(Node::first)) else { return };
        for global in names
            .visible(first)
            .into_iter()
            .filter(|it| it.is_global() && it.holds.is_number() && it.value().is_none())
        {
            let name = global.name.text();
            let is_best = |it: Node| {
                matches!(it.calls(), "min" | "max")
                    && it.arguments().iter().any(|it| it.text() == name)
            };
            let is_read =
                |it: Node| it.text() == name && it.is_target() && reads_input(it.statement());
            let values = if self.tree.nodes().any(is_best) {
                &["1", "-1000000000", "1000000000"][..]
            } else {
                &["1"]
            };
            for value in values.iter().filter(|_| !names.tree.nodes().any(is_read)) {
                let part = self.insertion(Gap::Before(first), &format!("{name} = {value};"));
                self.offer(Slip::Missing, 1.0, global.name, Vec::from_iter(part));
            }
        }
    }

    fn other_jumps(&mut self, node: Node) {
        let holders: Vec<_> = node.ancestors().take_while(|it| !it.is(Kind::Function)).collect();
        if !holders.iter().any(|it| it.is_loop()) {
            return;
        }
        let jumps = ["break", "continue"].map(|it| self.ended(it));
        if node.is(Kind::Jump) || node.is(Kind::Return) && node.first().is_none() {
            jumps.iter().for_each(|jump| self.replace(Slip::Sibling, 1.0, node, jump));
        }
        let is_last = node.parent().last() == Some(node) || !node.parent().is(Kind::Block);
        let is_in_branch = holders.iter().take(2).any(|&it| is_link(it));
        for jump in jumps.iter().filter(|_| node.is(Kind::Simple) && is_last && is_in_branch) {
            let joined = match self.is_python() {
                true => format!("{}; {jump}", node.text()),
                false => format!("{{ {}; {jump} }}", node.text().trim_end_matches(';')),
            };
            let part =
                self.insertion(Gap::After(node), jump).unwrap_or(Part::new(node.range(), joined));
            self.offer(Slip::Missing, 1.0, node, vec![part]);
        }
    }

    /// A branch that should never or always be taken, or should not hang on the one before.
    fn branch(&mut self, node: Node) {
        let Some(condition) = node.field("condition") else { return };
        let truths = match self.tree.dialect {
            Dialect::Python => ["False", "True"],
            Dialect::C => ["0", "1"],
            _ => ["false", "true"],
        };
        for (truth, weight) in truths.into_iter().zip([0.5, 0.3]) {
            self.replace(Slip::Surplus, weight, condition.bare(), truth);
        }
        let Some((keyword, token)) = node.tokens().next() else { return };
        let siblings = node.parent().children();
        let follows_if = siblings.windows(2).any(|pair| pair[1] == node && pair[0].is(Kind::If));
        let chained = if self.is_python() { "elif" } else { "else if" };
        let before = self.tree.text[..token.start].trim_end();
        if keyword == "elif" {
            self.rewrite(Slip::Sibling, 1.0, node, &token, "if");
        } else if before.ends_with("else") {
            self.rewrite(Slip::Sibling, 1.0, node, &(before.len() - "else".len()..token.end), "if");
        } else if follows_if && node.parent().is(Kind::Block) {
            self.rewrite(Slip::Sibling, 1.0, node, &token, chained);
        }
        let ends_in_jump =
            node.descendants().any(|it| matches!(it.kind(), Kind::Jump | Kind::Return));
        if keyword == "if" && node.field("alternative").is_none() && !ends_in_jump {
            // It can end only if its body changes something that it tests.
            let is_tested = |name: Node| {
                name.is(Kind::Name) && condition.descendants().any(|it| it.text() == name.text())
            };
            let mut inside = node.field("consequence").into_iter().flat_map(Node::descendants);
            let takes = |it: Node| {
                ["pop", "poll", "remove"].iter().any(|word| it.calls().starts_with(word))
            };
            match inside.any(|it| {
                is_tested(it) && it.is_target() || takes(it) && it.descendants().any(is_tested)
            }) {
                true => self.repair(Flaw::IfForWhile, 0.3, node, vec![Part::new(token, "while")]),
                false => self.rewrite(Slip::Sibling, 0.3, node, &token, "while"),
            }
        }
        if keyword == "if"
            && node.field("alternative").is_none()
            && node.parent().parent().is_loop()
        {
            let test = condition.bare().text();
            let stop = if self.is_python() {
                format!("if not ({test}): break")
            } else {
                format!("if (!({test})) break")
            };
            self.insert(0.5, node, Gap::Before(node), &stop);
        }
    }

    /// The statement after a branch, which should run only if the branch does not.
    fn otherwise(&mut self, branch: Node) {
        let siblings = branch.parent().children();
        let next = siblings.windows(2).find(|pair| pair[0] == branch).map(|pair| pair[1]);
        let is_open = branch.field("alternative").is_none();
        if let Some(next) = next.filter(|it| is_open && it.is(Kind::Simple)) {
            let keyword = if self.is_python() { "else:" } else { "else" };
            // The edit takes in the end of the branch, since no switch may come between the two.
            let range = branch.range().end - 1..next.range().start;
            let Some(between) = self.tree.text.get(range.clone()) else { return };
            self.rewrite(Slip::Missing, 1.0, next, &range, &format!("{between}{keyword} "));
        }
    }

    /// An assignment in one branch of a chain, which the others may lack.
    fn share(&mut self, chain: Node) {
        let is_own = |block: &Node| {
            block.is(Kind::Block) && block.ancestors().take_while(|&it| it != chain).all(is_link)
        };
        let blocks: Vec<_> = chain.descendants().filter(is_own).collect();
        for statement in blocks.iter().flat_map(|it| it.children()) {
            let Some(store) =
                statement.first().filter(|it| statement.is(Kind::Simple) && it.is(Kind::Assign))
            else {
                continue;
            };
            for first in
                blocks.iter().filter(|it| !it.contains(statement)).filter_map(|it| it.first())
            {
                self.insert(0.7, first, Gap::Before(first), store.text());
            }
        }
    }

    /// An element that a branch tests, and should mark as seen.
    fn marks(&mut self, node: Node) {
        let (Some(condition), Some(first)) =
            (node.field("condition"), body(node).and_then(Node::first))
        else {
            return;
        };
        // A branch that skips the rest has its work after it.
        let gap = if matches!(first.kind(), Kind::Jump | Kind::Return) {
            Gap::After(node)
        } else {
            Gap::Before(first)
        };
        for element in
            condition.descendants().filter(|it| it.is(Kind::Index) && !it.parent().is(Kind::Index))
        {
            let holds = self.names.type_of(element);
            let values = match self.tree.dialect {
                Dialect::Java if holds.base == Base::Truth => ["true", "false"],
                _ if holds.is_scalar() || !self.tree.dialect.is_typed() => ["1", "0"],
                _ => continue,
            };
            for value in values {
                self.insert(1.0, node, gap, &format!("{} = {value}", element.text()));
            }
        }
    }

    /// A line that is printed piece by piece and never ended: by an inner loop, or in each turn of an outer one.
    fn line_end(&mut self, node: Node) {
        let statement = match self.tree.dialect {
            Dialect::Python => "print()",
            Dialect::Cpp if node.text().contains("cout") => r"std::cout << '\n'",
            Dialect::C | Dialect::Cpp => r#"printf("\n")"#,
            Dialect::Java => "System.out.println()",
            Dialect::JavaScript => return,
        };
        if node.ancestors().any(Node::is_loop) {
            if is_print(node) {
                self.insert(3.0, node, Gap::After(node), statement);
            }
        } else if let Some(last) = body(node).and_then(Node::last).filter(|_| reads_input(node)) {
            self.insert(1.0, last, Gap::After(last), statement);
        }
    }

    /// Two numbers that are read together, of which either may be the larger.
    fn orders_a_pair(&mut self, read: Node) {
        let is_read =
            |it: &Node| it.is(Kind::Name) && it.is_target() && self.names.type_of(*it).is_number();
        let numbers: Vec<_> = read.descendants().filter(is_read).map(Node::text).collect();
        for pair in
            numbers.windows(2).filter(|_| self.tree.dialect == Dialect::Cpp && reads_input(read))
        {
            let swap = format!("if ({0} > {1}) std::swap({0}, {1})", pair[0], pair[1]);
            self.insert(1.0, read, Gap::After(read), &swap);
        }
    }

    /// A list that a loop should find in order.
    fn sorts(&mut self, node: Node) {
        if node.ancestors().any(Node::is_loop) {
            return;
        }
        let is_read =
            |name: &str| node.descendants().any(|it| it.is(Kind::Name) && it.text() == name);
        let (visible, has_sort) = (self.names.visible(node), self.tree.text.contains("<bits/"));
        for list in visible.into_iter().filter(|it| it.holds.depth == 1 && is_read(it.name.text()))
        {
            let name = list.name.text();
            let sort = match self.tree.dialect {
                Dialect::Python => format!("{name}.sort()"),
                Dialect::Java if list.holds.base != Base::Truth => {
                    format!("java.util.Arrays.sort({name})")
                }
                Dialect::Cpp if list.spelled().starts_with("vector") && has_sort => {
                    format!("sort({name}.begin(), {name}.end())")
                }
                _ => continue,
            };
            self.insert(0.3, node, Gap::Before(node), &sort);
        }
    }
}
