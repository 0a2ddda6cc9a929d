//! All that depends on the operating system.
//!
//! Programs are started by a [`Launcher`], which has a scratch folder for them and leaves nothing
//! of them behind, however monun ends. Each system has its own; all hold a run to its limits with
//! the loop in `watch`.

mod files;
mod settings;
#[cfg(any(target_os = "linux", target_os = "macos"))]
#[path = "unix/mod.rs"]
mod system;
#[cfg(windows)]
#[path = "windows/mod.rs"]
mod system;
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
#[path = "elsewhere.rs"]
mod system;
mod watch;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
pub(super) use settings::clear_settings;
pub(super) use system::{Launcher, in_background, stack_bytes};
pub use system::{guards, reset_inherited, run_tethered, serve_if_launcher};

use super::{Ending, Limits, words};
use crate::base::failure::{Failure, reason};
use crate::base::locale::Text;

/// Names and values for the environment of a process.
pub(super) type Variables = Vec<(String, OsString)>;

/// If a resident's order has this variable, its pipes are named there and not in its arguments.
pub(super) const PIPES: &str = "MONUN_RESIDENT";

/// One process to run.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Order {
    /// The program's absolute path, then its arguments.
    pub arguments: Vec<OsString>,
    /// Variables to add to the environment.
    pub environment: Variables,
    pub limits: Limits,
    /// The most that it may write to one file or stream.
    pub file_mb: u64,
    /// Whether the [`Guards`] hold for it.
    pub confined: bool,
    /// Whether it may need semaphores or shared memory.
    pub shares_memory: bool,
}

/// Asks a resident runtime for one run. `run::warm` has the protocol.
#[derive(Serialize, Deserialize)]
pub(super) struct WarmRequest {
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
    /// Its calls of `write`, and how far it read its input. Each is 0 where the system does not say.
    pub writes: u64,
    pub read_bytes: u64,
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

pub(super) fn variables<'a, V: Into<OsString>>(
    all: impl IntoIterator<Item = (&'a str, V)>,
) -> Variables {
    all.into_iter().map(|(name, value)| (name.to_owned(), value.into())).collect()
}

/// The arguments in `flags`, which has one space between them and no quotes.
pub(super) fn split(flags: &str) -> Vec<OsString> {
    flags.split(' ').map(OsString::from).collect()
}

/// cmd.exe. A launcher gives it a lone argument as its script.
pub(super) fn windows_shell() -> PathBuf {
    Path::new(&std::env::var_os("SystemRoot").unwrap_or_default()).join(r"System32\cmd.exe")
}

pub(super) fn is_batch_file(program: &Path) -> bool {
    let extension = program.extension().unwrap_or_default().to_ascii_lowercase();
    cfg!(windows) && (extension == "bat" || extension == "cmd")
}

fn scratch_failure(path: &Path, error: &io::Error) -> Failure {
    Failure::writing(path.display(), error).help(move_scratch())
}

pub(super) fn move_scratch() -> Text {
    words::move_scratch(if cfg!(windows) { "TMP" } else { "TMPDIR" })
}

fn no_launcher(error: &io::Error) -> Failure {
    words::no_launcher(reason(error)).into()
}

fn cannot_start(order: &Order, error: &io::Error) -> Failure {
    words::cannot_start(order.arguments[0].display(), reason(error)).into()
}
