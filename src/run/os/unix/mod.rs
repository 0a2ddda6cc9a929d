//! Linux and macOS.
//!
//! Here a launcher is monun itself, executed again, one for each thread that runs things, and kept
//! for the next run. There are three reasons for it. A child inherits its parent's peak memory, so
//! the parent has to be small. Orphans come to the launcher, which has no other children and so
//! can kill them all. And it outlives monun, however monun ends, for just long enough to clear up.

mod channel;
mod group;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod kernel;
mod launcher;
#[cfg(target_os = "linux")]
mod proc;
mod resident;
mod scratch;
mod serve;
#[cfg(target_os = "linux")]
mod shm;
mod tether;

use std::os::unix::process::CommandExt;
use std::process::Command;

pub(in crate::run) use launcher::Launcher;
use rustix::process::{Resource, getrlimit};
pub use serve::serve_if_launcher;
pub use tether::run_tethered;

use super::Guards;
use crate::base::failure::Result;
use crate::run::Limits;

/// Undoes what monun may inherit that would break every run. It must be called before any thread starts.
pub fn reset_inherited() {
    // SAFETY: the default action needs no handler. While the signal is ignored, no child can be
    // waited for, so every compiler would seem to fail.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    if std::env::var_os("TMPDIR").is_some_and(|folder| folder.is_empty()) {
        // SAFETY: this process has one thread.
        unsafe { std::env::remove_var("TMPDIR") };
    }
}

/// The guards in force here, or why nothing can be run.
pub fn guards() -> Result<Guards> {
    Launcher::take().map(|_| kernel::guards())
}

/// The stack that a run gets: its whole memory, as on the original judge, if the system allows.
/// Each thread reserves as much, hence the ceiling.
pub fn stack_bytes(limits: Limits) -> u64 {
    let wanted = limits.memory_mb.clamp(128, 1024) << 20;
    wanted.min(getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX))
}

/// Gives a process the lowest priority, and a group of its own, where the terminal's keys do not reach.
pub fn in_background(command: &mut Command) -> &mut Command {
    let lower = || {
        let _ = rustix::process::nice(19);
        Ok(())
    };
    // SAFETY: the closure only makes system calls.
    unsafe { command.process_group(0).pre_exec(lower) }
}
