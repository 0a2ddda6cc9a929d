//! The prose of the fishing problem, and a solution.

use crate::locale::Text;
use crate::problem::statement::{Sheet, Statement, commented};

impl Statement for super::Fishing {
    fn statement(&self) -> Sheet {
        Sheet::new(&Text::fixed(include_str!("task.en.md"), include_str!("task.ko.md")))
    }

    fn hint(&self) -> Text {
        Text::fixed(include_str!("hint.en.md"), include_str!("hint.ko.md"))
    }

    fn solution(&self) -> Text {
        commented(include_str!("solution.rs"))
    }
}
