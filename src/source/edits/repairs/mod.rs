//! The classic faults of idea, each as an edit that carries its [name](crate::source::Flaw). They go
//! by the shape of the code, and know nothing of the problem.

mod braces;
mod cases;
mod heaps;
mod marks;
mod passes;
mod printing;
mod reading;
mod remainders;
mod sets;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod ties;

pub use printing::is_print;

use super::Candidates;
use crate::source::syntax::{Kind, Node};

const READERS: [&str; 12] = [
    "input",
    "readline",
    "scanf",
    "getline",
    "gets",
    "getchar",
    "readLine",
    "next",
    "nextInt",
    "nextLong",
    "nextLine",
    "nextToken",
];

impl Candidates<'_> {
    pub(super) fn repairs(&mut self, node: Node) {
        if node.is_broken() {
            return;
        }
        if node.is(Kind::While) || node.is(Kind::Function) {
            self.marks_ahead(node);
        }
        if node.is_loop() || node.is(Kind::Function) {
            self.resets(node);
        }
        match node.kind() {
            Kind::While => {
                self.marks_of_its_own(node);
                self.stale_entries(node);
            }
            Kind::For | Kind::ForEach => {
                self.in_place(node);
                self.loop_order(node);
                self.backwards(node);
            }
            Kind::Simple => {
                self.undo(node);
                self.base_case(node);
                self.one_way(node);
            }
            Kind::Block => {
                self.reading(node);
                self.special_cases(node);
            }
            Kind::Declaration => {
                self.unhide(node);
                self.duplicates(node);
            }
            Kind::Call => self.as_numbers(node),
            _ => {}
        }
        self.ties(node);
    }
}

/// Whether something in `node` reads the input.
pub fn reads_input(node: Node) -> bool {
    node.descendants().any(|it| {
        READERS.contains(&it.calls()) || it.operator() == ">>" && it.text().contains("cin")
    })
}

/// The name of the array, if `node` is an element with all its indices.
fn array_of(node: Node<'_>) -> Option<Node<'_>> {
    let is_inner = node.parent().is(Kind::Index) && node.parent().first() == Some(node);
    let chain = std::iter::successors(Some(node), |it| it.first().filter(|_| it.is(Kind::Index)));
    chain.last().filter(|it| node.is(Kind::Index) && !is_inner && it.is(Kind::Name))
}

/// Whether `node` is an element of the array `name`.
fn is_in(node: Node, name: &str) -> bool {
    array_of(node).is_some_and(|it| it.text() == name)
}

/// Whether `call` is of the function that it stands in.
fn is_recursive(call: Node) -> bool {
    let function = call.ancestors().find(|it| it.is(Kind::Function));
    function.and_then(Node::function_name) == Some(call.calls())
}
