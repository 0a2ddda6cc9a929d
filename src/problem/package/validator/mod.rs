//! Input validators that stand alone. Each is `reader.rs` and a problem's `validator.rs`, written
//! out as one program; here they are compiled only to be tested against `monun validate`.

#[cfg(test)]
pub mod reader;
#[cfg(test)]
mod tests;

use crate::problem::built_in::About;

/// The program whose rules are the function named for the problem.
pub fn source(about: &About) -> String {
    let rules = &about.validator[about.validator.find("pub fn").unwrap_or(0)..];
    let main = include_str!("main.rs.in").replace("RULES", about.name);
    [include_str!("reader.rs"), rules, &main].join("\n")
}
