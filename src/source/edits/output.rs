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

    /// Every word that the program prints, or that it has, in capitals, in small letters or with one capital.
    pub(super) fn letter_case(&mut self) {
        let (tree, symptoms) = (self.tree, self.symptoms);
        let is_word = |word: &str| {
            !word.is_empty()
                && word
                    .trim_end_matches("\\n")
                    .chars()
                    .all(|it| it.is_ascii_alphabetic() || it == ' ')
        };
        let literals = tree.of_kind(Kind::Text).filter(|_| symptoms.has_wrong_case());
        let words: Vec<_> = literals
            .filter_map(|it| Some((it, contents(it).filter(|it| is_word(it.1))?)))
            .collect();
        let forms: [fn(&str) -> String; 3] = [str::to_uppercase, str::to_lowercase, |it| {
            it[..1].to_uppercase() + &it[1..].to_lowercase()
        }];
        for (form, only_printed) in forms.into_iter().flat_map(|it| [(it, true), (it, false)]) {
            let chosen = words.iter().filter(|it| !only_printed || is_print(it.0.statement()));
            let changed = chosen.filter_map(|(literal, (range, word))| {
                let new = form(word).replace("\\N", "\\n");
                (new != *word).then(|| (*literal, Part::new(range.clone(), new)))
            });
            let (literals, parts): (Vec<_>, Vec<_>) = changed.unzip();
            if let Some(&first) = literals.first() {
                self.offer(Slip::Text, 5.0, first, parts);
            }
        }
    }
}
