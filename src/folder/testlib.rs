//! What the exit codes of validators and checkers mean: testlib's, in any language.

use super::tool::{AMPLE, Tool, quoting};
use super::words;
use crate::failure::Result;
use crate::problem::{Case, Comparison, Legality};
use crate::run::{Ending, Launch, Runner};

const WRONG_ANSWER: i32 = 1;
const WRONG_FORMAT: i32 = 2;
/// The output goes on past its end.
const DIRT: i32 = 4;
const UNEXPECTED_END: i32 = 8;

/// A validator refuses an input by any exit code but 0, or by an assertion that aborts it.
pub fn validate(validator: &Tool, input: &[u8]) -> Result<Legality> {
    let run = validator.program()?.run(Launch::new(input, AMPLE))?;
    match run.ending {
        Ending::Exit(0) => Ok(Legality::Legal),
        Ending::Exit(_) | Ending::Signal(_) => {
            let cause = words::refuses(validator.title());
            Ok(Legality::Illegal(quoting(cause, &run.stderr).into()))
        }
        _ => Err(validator.failed(&run, &words::an_input())),
    }
}

/// A checker is given the files of the input, the output and the answer, in that order.
pub fn check(checker: &Tool, case: &Case, output: &[u8]) -> Result<Comparison> {
    let (output, answer) =
        (without_final_spaces(output), without_final_spaces(case.expected.as_bytes()));
    let files = [("input", case.input.as_bytes()), ("output", &output), ("answer", &answer)];
    let arguments = &files.map(|(name, _)| name);
    let run =
        checker.program()?.run(Launch { arguments, files: &files, ..Launch::new(b"", AMPLE) })?;
    match run.ending {
        Ending::Exit(0) => Ok(Comparison::Right),
        Ending::Exit(WRONG_ANSWER) => Ok(Comparison::Wrong),
        Ending::Exit(WRONG_FORMAT | DIRT | UNEXPECTED_END) => Ok(Comparison::Spacing),
        _ => Err(checker.failed(&run, &words::an_output())),
    }
}

/// The folders' checkers are written for a judge that takes the whitespace off the end of each
/// line and of the whole text, the last newline too.
fn without_final_spaces(text: &[u8]) -> Vec<u8> {
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect::<Vec<_>>().join(&b'\n')
}

#[test]
fn a_checker_sees_no_whitespace_at_any_end() {
    assert_eq!(without_final_spaces(b" 31 \r\n\n3 5 2 \n\n"), b" 31\n\n3 5 2");
}
