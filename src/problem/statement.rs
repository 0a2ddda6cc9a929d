//! What `monun explain` prints of a problem.

use crate::locale::Text;

/// A problem's prose, in [our markup](crate::markup).
pub trait Statement: Sync {
    fn task(&self) -> Task;

    /// The idea, the traps and the cost.
    fn hint(&self) -> Text;

    /// A standalone Rust program, with its comments in each language.
    fn solution(&self) -> Text;
}

/// The three parts of a task, without their headings.
pub struct Task {
    pub background: Text,
    /// The input's layout and the contest's bounds.
    pub input: Text,
    pub output: Text,
}

impl Task {
    /// The parts of a file that separates them with lines of `---`.
    pub fn new(file: &Text) -> Self {
        let part = |index| {
            Text::from_fn(|locale| {
                let lines: Vec<_> = file.get(locale).lines().collect();
                let part = lines.split(|&line| line == "---").nth(index).unwrap_or_default();
                part.join("\n").trim().to_owned()
            })
        };
        Self { background: part(0), input: part(1), output: part(2) }
    }
}
