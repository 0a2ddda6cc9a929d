//! What the commands do, apart from their arguments and from how results look.

pub mod catalog;
mod check;
pub mod companion;
pub mod export;
pub mod grade;
pub mod history;
pub mod infer;
pub mod once;
pub mod saved;
pub mod sources;
pub mod trace;
pub mod watch;

pub use check::{Part, Progress, Request, check};
