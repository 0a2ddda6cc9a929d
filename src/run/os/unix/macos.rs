//! macOS, which has no Landlock and no subreapers: a process is known by its group alone.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

use crate::run::os::watch::Usage;
use crate::run::os::{Guards, Order};

pub const UTF8_LOCALE: &str = "en_US.UTF-8";
pub const MAXRSS_PER_KIB: u64 = 1024;

pub fn own_program() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// A nameless regular file.
pub fn stream() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn adopt_orphans() {}

pub fn die_with_parent() {}

/// Confines nothing.
pub struct Sandbox;

impl Sandbox {
    pub fn around(_: &Path) -> Self {
        Self
    }

    pub fn start(&self, _: &Order, spawn: impl Fn(Self) -> io::Result<Pid>) -> io::Result<Pid> {
        spawn(Self)
    }

    pub fn enter(self) -> io::Result<()> {
        Ok(())
    }
}

pub fn guards() -> Guards {
    Guards::default()
}

/// Orphans go to the system, so none is ever left for this process to reap.
pub fn descendants() -> Vec<Pid> {
    Vec::new()
}

pub fn has_one_child() -> bool {
    true
}

/// The CPU time of one process's threads.
pub fn cpu_time(process: Pid) -> Duration {
    duration(task(process.as_raw_pid()).map_or(0, |it| it.pti_total_user + it.pti_total_system))
}

/// What the group that `child` leads uses now. The system does not say which pages its members
/// share, so the memory is that of the largest.
pub fn usage(child: Pid) -> Usage {
    let mut members: [libc::pid_t; 256] = [0; 256];
    let room = size_of_val(&members) as libc::c_int;
    // SAFETY: the call writes at most `room` bytes to the buffer.
    unsafe { libc::proc_listpgrppids(child.as_raw_pid(), members.as_mut_ptr().cast(), room) };
    let mut usage = Usage::default();
    for task in members.into_iter().filter(|&id| id > 0).filter_map(task) {
        usage.cpu += duration(task.pti_total_user + task.pti_total_system);
        usage.resident_kib = usage.resident_kib.max(task.pti_resident_size / 1024);
    }
    usage
}

fn task(id: libc::pid_t) -> Option<libc::proc_taskinfo> {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: all zeroes is a valid `proc_taskinfo`, and the call writes at most `size` bytes.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let written =
            libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        (written == size).then_some(task)
    }
}

/// The kernel counts in ticks, which are nanoseconds on Intel but not on Apple silicon.
fn duration(ticks: u64) -> Duration {
    unsafe extern "C" {
        fn mach_timebase_info(fraction: *mut [u32; 2]) -> libc::c_int;
    }
    let mut fraction = [1, 1];
    // SAFETY: the call fills in two 32-bit numbers, a numerator and a denominator.
    unsafe { mach_timebase_info(&mut fraction) };
    Duration::from_nanos(ticks * u64::from(fraction[0]) / u64::from(fraction[1].max(1)))
}

/// The system does not say how long a process has waited for a core.
pub fn longest_wait(_: Pid) -> Duration {
    Duration::ZERO
}

pub fn wants_a_core(_: Pid) -> bool {
    false
}

/// macOS does not count a process's calls of `write`.
pub fn writes() -> u64 {
    0
}
