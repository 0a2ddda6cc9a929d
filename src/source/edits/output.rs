//! Edits of how an answer is printed: a missing separator, and letters in the wrong case.

use super::constants::contents;
use super::repairs::is_print;
use super::{Candidates, Slip};
use crate::source::Part;
use crate::source::syntax::{Dialect, Kind, Node};

impl Candidates<'_> {
    pub(super) fn output(&mut self, node: Node) {
        let Some(print) = node.first().filter(|_| node.is(Kind::Simple) && is_print(node)) else {
            return;
        };
        let (end, last) = (print.range().end, print.arguments().pop());
        let is_stream = print.operator() == "<<";
        let printed = if is_stream { print.last() } else { last };
        let Some(printed) = printed.filter(|it| !matches!(it.kind(), Kind::Text | Kind::Char))
        else {
            return;
        };
        if is_stream && printed.text() != "endl" {
            for separator in [" << ' '", r" << '\n'"] {
                self.rewrite(Slip::Text, 1.0, print, &(end..end), separator);
            }
        } else if self.is_python() && print.calls() == "print" && !print.text().contains("end") {
            for ending in [r#", end=" ""#, r#", end="""#] {
                self.rewrite(Slip::Text, 0.3, print, &(end - 1..end - 1), ending);
            }
        } else if self.tree.dialect == Dialect::Java && print.calls() == "print" {
            self.extend(Slip::Text, 1.0, printed, "+", r#"" ""#);
        }
        let symptoms = self.symptoms;
        let methods = match self.tree.dialect {
            Dialect::Python => ["upper", "lower"],
            Dialect::JavaScript | Dialect::Java => ["toUpperCase", "toLowerCase"],
            Dialect::C | Dialect::Cpp => return,
        };
        for method in methods.iter().filter(|_| symptoms.has_wrong_case()) {
            self.replace(Slip::Text, 2.0, printed, format!("({}).{method}()", printed.text()));
        }
    }

    /// Every word of the program in capitals, in small letters, or with one capital.
    pub(super) fn letter_case(&mut self) {
        let is_word = |it: &(_, &str)| {
            !it.1.is_empty()
                && it
                    .1
                    .trim_end_matches("\\n")
                    .chars()
                    .all(|it| it.is_ascii_alphabetic() || it == ' ')
        };
        let literals: Vec<_> = self
            .tree
            .of_kind(Kind::Text)
            .filter(|it| contents(*it).is_some_and(|it| is_word(&it)))
            .collect();
        let printed = literals.iter().copied().filter(|it| is_print(it.statement())).collect();
        let forms: [fn(&str) -> String; 3] = [str::to_uppercase, str::to_lowercase, |it| {
            it[..1].to_uppercase() + &it[1..].to_lowercase()
        }];
        for group in [printed, literals]
            .iter()
            .filter(|it| !it.is_empty() && self.symptoms.has_wrong_case())
            .collect::<Vec<_>>()
        {
            for form in forms {
                let part = |(range, word)| Part::new(range, form(word).replace("\\N", "\\n"));
                self.offer(
                    Slip::Text,
                    5.0,
                    group[0],
                    group.iter().filter_map(|it| contents(*it)).map(part).collect(),
                );
            }
        }
    }
}
