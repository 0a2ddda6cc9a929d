//! Languages, building, and one process under limits. It knows no problem.

use std::time::Duration;

/// The CPU time and the memory that a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
}

impl Limits {
    pub const fn new(seconds: u64, memory_mb: u64) -> Self {
        Self { time: Duration::from_secs(seconds), memory_mb }
    }
}

/// Does the launcher's work and gives its exit code, if this process was started as one.
pub fn serve_if_launcher() -> Option<std::process::ExitCode> {
    None
}
