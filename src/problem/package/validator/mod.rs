//! Input validators that stand alone. Each is `reader.rs` and one file of rules, written out as
//! one program; here they are compiled only to be tested against `monun validate`.

#[cfg(test)]
mod bomber;
#[cfg(test)]
mod fishing;
#[cfg(test)]
mod reader;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod virus;

const RULES: [&str; 3] =
    [include_str!("virus.rs"), include_str!("bomber.rs"), include_str!("fishing.rs")];

/// The program whose rules are the function named for the problem.
pub fn source(name: &str) -> String {
    let rules = RULES.into_iter().find(|rules| rules.contains(&format!("pub fn {name}(")));
    let rules = rules.expect("every built-in problem has rules");
    let rules = &rules[rules.find("pub fn").unwrap_or(0)..];
    let main = include_str!("main.rs.in").replace("RULES", name);
    [include_str!("reader.rs"), rules, &main].join("\n")
}
