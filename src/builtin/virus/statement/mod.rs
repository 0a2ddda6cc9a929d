//! The prose of the virus problem, and a solution.

use crate::builtin::shared::solution::commented;
use crate::locale::Text;
use crate::problem::{Statement, Task};

impl Statement for super::Virus {
    fn task(&self) -> Task {
        Task::new(&Text::fixed(include_str!("task.en.md"), include_str!("task.ko.md")))
    }

    fn hint(&self) -> Text {
        Text::fixed(include_str!("hint.en.md"), include_str!("hint.ko.md"))
    }

    fn solution(&self) -> Text {
        commented(include_str!("solution.rs"))
    }
}
