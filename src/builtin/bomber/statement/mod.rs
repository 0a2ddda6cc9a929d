//! The prose of the bomber problem, and a solution.

use crate::builtin::shared::solution::commented;
use crate::locale::Text;
use crate::problem::{Statement, Task};
use crate::typeset::grouped;

impl Statement for super::Bomber {
    fn task(&self) -> Task {
        let (task, seconds) = (
            Text::fixed(include_str!("task.en.md"), include_str!("task.ko.md")),
            grouped(self.max_seconds),
        );
        Task::new(&Text::from_fn(|locale| task.get(locale).replace("{seconds}", &seconds)))
    }

    fn hint(&self) -> Text {
        Text::fixed(include_str!("hint.en.md"), include_str!("hint.ko.md"))
    }

    fn solution(&self) -> Text {
        commented(include_str!("solution.rs"))
    }
}
