//! Languages, building, and one process under limits. It knows no problem.
//!
//! [`build`] turns a source file and a [`Recipe`] into a [`Program`], which any number of threads
//! can run at once. Compilers and programs alike are started by a launcher (see `platform`), which
//! holds them to their limits and clears up after them.

mod build;
mod cache;
mod command;
mod ending;
mod java;
mod language;
mod platform;
mod program;
mod recipe;
mod source;
mod steps;
mod toolchain;
mod words;

use std::time::Duration;

pub use build::{Built, build};
pub use cache::{cache_folder, check_cache};
pub use ending::Ending;
pub use language::Language;
pub use platform::{Guards, guards, interrupted, serve_if_launcher};
pub use program::{Program, Run};
pub use recipe::Recipe;
pub use toolchain::installation;

/// The CPU time and the memory that a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
}

impl Limits {
    pub const fn new(seconds: u64, memory_mb: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory_mb }
    }
}
