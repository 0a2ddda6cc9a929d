//! Input validators that stand alone. Each is `reader.rs` and a problem's `validator.rs`, written
//! out as one program; here they are compiled only to be tested against `monun validate`.

#[cfg(test)]
mod reader;
#[cfg(test)]
mod tests;

use crate::builtin::BuiltIn;

/// The program whose rules are the function named for the problem.
pub fn source(problem: &BuiltIn) -> String {
    let main = include_str!("main.rs.in").replace("RULES", problem.name);
    [include_str!("reader.rs"), problem.validator, &main].join("\n")
}
