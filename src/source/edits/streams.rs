//! Edits of how C and C++ read a line and print a real number.

use super::gaps::Gap;
use super::{Candidates, Slip};
use crate::source::syntax::{Kind, Node};

/// Enough decimals for a statement that allows an error.
const MANY_DECIMALS: usize = 10;

impl Candidates<'_> {
    pub(super) fn streams(&mut self, node: Node) {
        let (&[stream, value], Kind::Binary) = (&node.children()[..], node.kind()) else { return };
        let (statement, symptoms) = (node.statement(), self.symptoms);
        let is_string =
            self.names.resolve(value).is_some_and(|it| it.spelled().ends_with("string"));
        if stream.text().ends_with("cin") && is_string && node.parent().operator() != ">>" {
            let line = format!("getline({} >> std::ws, {})", stream.text(), value.text());
            self.replace(Slip::Sibling, 2.0, node, line);
        }
        let decimals = symptoms.misprints.iter().filter_map(|(printed, right)| {
            let decimals = right.split_once('.').map_or(0, |it| it.1.len());
            (right.parse::<f64>().is_ok() && (decimals > 0 || printed.contains("e+")))
                .then_some(decimals)
        });
        if let Some(decimals) = decimals.max().filter(|_| stream.text().ends_with("cout")) {
            for decimals in [decimals, MANY_DECIMALS] {
                let setting = format!("std::cout << std::fixed; std::cout.precision({decimals})");
                self.insert(5.0, statement, Gap::Before(statement), &setting);
            }
        }
    }
}
