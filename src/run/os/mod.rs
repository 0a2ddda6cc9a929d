//! All that depends on the operating system.
//!
//! Programs are started by a *launcher*: monun itself, executed again, one for each thread that
//! runs things, and kept for the next run. There are three reasons for it. A child inherits its
//! parent's peak memory, so the parent has to be small. Orphans come to the launcher, which has
//! no other children and so can kill them all. And it outlives monun, however monun ends, for
//! just long enough to clear up.

#[cfg(any(target_os = "linux", target_os = "macos"))]
#[path = "unix/mod.rs"]
mod system;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
#[path = "elsewhere.rs"]
mod system;

use std::ffi::OsString;
use std::time::Duration;

use serde::{Deserialize, Serialize};
pub(super) use system::{Launcher, describe_signal, is_executable, require_support, stack_bytes};
pub use system::{guards, reset_inherited, serve_if_launcher};

use super::{Ending, Limits};

/// One process to run.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Order {
    /// The program's absolute path, then its arguments.
    pub arguments: Vec<OsString>,
    /// Variables to add to the environment.
    pub environment: Vec<(String, OsString)>,
    pub limits: Limits,
    /// The most that it may write to one file or stream.
    pub file_mb: u64,
    /// Whether the [`Guards`] hold for it.
    pub confined: bool,
}

/// One run for a resident.
#[derive(Serialize, Deserialize)]
pub(super) struct Cue {
    pub line: String,
    pub time: Duration,
    /// The CPU time past that limit that the resident gets to stop the run by itself.
    pub stop_time: Duration,
}

/// What became of an [`Order`].
#[derive(Serialize, Deserialize)]
pub(super) struct Measured {
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_kib: u64,
    pub stderr_bytes: u64,
}

/// What a process printed to.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Output,
    Error,
}

/// What this machine keeps a solution from doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Guards {
    /// Writing outside its scratch folder.
    pub files: bool,
    /// Opening a TCP connection.
    pub network: bool,
    /// Leaving a detached child behind.
    pub orphans: bool,
}

/// Of the install commands for Debian and for macOS, the one to show here.
pub(super) fn choose_install((debian, macos): (&'static str, &'static str)) -> &'static str {
    if cfg!(target_os = "macos") { macos } else { debian }
}
