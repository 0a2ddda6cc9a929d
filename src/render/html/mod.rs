//! Pages that need no other file.

mod listing;
mod page;
mod player;
mod report;
mod trace;
mod words;

pub use page::{Page, trace_page};
pub use report::{Checked, reports};
