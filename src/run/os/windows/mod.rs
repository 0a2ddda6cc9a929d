//! Windows 10 and later.
//!
//! Each run starts inside a job object of its own, which counts what its processes use and ends them
//! all when its handle closes. Windows closes that handle however monun ends.

mod job;
mod launcher;
mod line;
mod scratch;
mod spawn;
mod tether;

use std::io;
use std::os::windows::process::CommandExt;
use std::process::Command;

pub(in crate::run) use launcher::Launcher;
pub use scratch::serve_if_launcher;
pub use tether::run_tethered;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, IDLE_PRIORITY_CLASS};

use super::Guards;
use crate::base::failure::Result;
use crate::run::Limits;

/// Keeps error dialogs from this process and all that it starts, and has the console obey escapes.
pub fn reset_inherited() {
    // SAFETY: the call only sets a mode of this process, which its children inherit.
    unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX)
    };
    crossterm::ansi_support::supports_ansi();
}

/// The guards in force here, or why nothing can be run.
pub fn guards() -> Result<Guards> {
    Launcher::take().map(|_| Guards { orphans: true, ..Guards::default() })
}

/// The stack that a runtime's first thread can count on. `port` gives a solution a deeper one.
pub fn stack_bytes(_: Limits) -> u64 {
    1 << 20
}

/// Gives a process a low priority, and a console that is not the user's.
pub fn in_background(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NO_WINDOW | IDLE_PRIORITY_CLASS)
}

/// The result of a call that gives zero when it fails.
fn checked(outcome: windows_sys::core::BOOL) -> io::Result<()> {
    if outcome == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
