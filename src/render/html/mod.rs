//! Pages that need no other file, and the local page, which is made of the same parts.

pub mod desk;
mod listing;
mod page;
mod player;
mod report;
mod trace;
mod words;

pub use page::{Page, trace_page};
pub use report::{Checked, players, reports};
