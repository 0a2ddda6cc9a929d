//! Pages that need no other file.

mod listing;
mod page;
mod player;
mod report;
mod words;

pub use page::Page;
pub use report::{Checked, reports};
