//! Remarks on the right answer to an input.

use super::{Remarks, words};
use crate::base::typeset::one_line;

/// A longer line is the answer to one input, and no kind of answer.
const LONGEST_WORD: usize = 24;

pub fn of_answer(answer: &str, remarks: &mut Remarks) {
    let lines: Vec<_> = answer.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
    remarks.add(lines.is_empty(), 1, words::answer_is_empty);
    for line in &lines {
        let is_word = !line.contains(|c: char| c.is_ascii_digit()) && line.len() <= LONGEST_WORD;
        let is_edge = ["-1", "0", "1"].contains(line);
        remarks.add(is_word || is_edge, if *line == "1" { 3 } else { 2 }, || {
            words::answer_is(one_line(line))
        });
    }
    for rare in ["-1", "0"] {
        remarks.add(lines.iter().any(|&it| it != rare), 4, || words::answer_is_not(rare));
    }
    for word in answer.split_whitespace() {
        let digits = word.strip_prefix('-').unwrap_or(word);
        if digits.starts_with(|c: char| c != '0') && digits.bytes().all(|it| it.is_ascii_digit()) {
            remarks.add(word != digits, 2, words::answer_is_negative);
            remarks.add(word.parse::<i32>().is_err(), 1, || words::answer_outgrows(32));
            remarks.add(word.parse::<i64>().is_err(), 2, || words::answer_outgrows(64));
        }
    }
}
