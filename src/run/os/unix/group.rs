//! A started process and its descendants: watching them, and leaving none of them behind.

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitIdStatus, kill_process, kill_process_group, waitid,
};

use super::channel::readable;
use super::kernel;
use crate::run::Ending;
use crate::run::os::watch::{ProcessTree, Usage, Watched, watch};
use crate::run::os::{Measured, Order};

/// Waits for `child` to end or break a limit. There is no report if monun hangs up on `channel`.
pub fn finish(
    child: Pid,
    order: &Order,
    mut exits: &UnixStream,
    channel: BorrowedFd,
) -> io::Result<Option<Measured>> {
    let (events, earlier_writes) = (exits.as_fd(), kernel::writes());
    let is_over = |is_readable| {
        if is_readable {
            let _signals = exits.read(&mut [0; 64])?;
        }
        Ok(ending(child)?.is_some())
    };
    let watched = watch(&mut Group { child, uncounted: None, channel, events, is_over }, order);
    let (status, used) = kill_all(child);
    let (stopped_for, used) = match watched? {
        (Watched::GivenUp, _) => return Ok(None),
        (Watched::Broke(limit), seen) => (Some(limit), used.max(seen)),
        (Watched::Ended, seen) => (None, used.max(seen)),
    };
    let ending = stopped_for.or(used.breach(order, written()?)).unwrap_or(match status.signal() {
        Some(libc::SIGXFSZ) => Ending::OutputLimit,
        Some(libc::SIGXCPU) => Ending::TimeLimit,
        Some(signal) => Ending::Signal(signal),
        None => Ending::Exit(status.code().unwrap_or(1)),
    });
    // The program shares this process's place in the input.
    let (writes, read_bytes) =
        (kernel::writes().saturating_sub(earlier_writes), rustix::fs::tell(io::stdin())?);
    Ok(Some(Measured { writes, read_bytes, ..measured(ending, &used)? }))
}

pub(super) fn measured(ending: Ending, used: &Usage) -> io::Result<Measured> {
    let stderr_bytes = size(io::stderr())?;
    Ok(Measured {
        ending,
        cpu: used.cpu,
        peak_kib: used.resident_kib,
        stderr_bytes,
        writes: 0,
        read_bytes: 0,
    })
}

/// How `child` ended, if it has.
pub(super) fn ending(child: Pid) -> io::Result<Option<WaitIdStatus>> {
    // It is left unreaped, so that its group's number is not given to a stranger.
    let ended = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    // macOS reports a child that has only stopped, too: its kernel tests the options against a
    // `WSTOPPED` of 0177, which has the bits of all the others.
    let status = waitid(WaitId::Pid(child), ended)?;
    Ok(status.filter(|it| it.exited() || it.killed() || it.dumped()))
}

/// The process group that `child` leads, and those that have left it.
pub struct Group<'a, F> {
    pub child: Pid,
    /// For a resident, the part of its CPU time that does not count. It times its own children.
    pub uncounted: Option<Duration>,
    /// monun hangs up on this to give the run up.
    pub channel: BorrowedFd<'a>,
    pub events: BorrowedFd<'a>,
    /// Whether the run is over. It is told whether `events` can be read.
    pub is_over: F,
}

impl<F: FnMut(bool) -> io::Result<bool>> ProcessTree for Group<'_, F> {
    fn wait(&mut self, patience: Duration) -> io::Result<Option<Watched>> {
        Ok(match readable([self.channel, self.events], patience)? {
            [true, _] => Some(Watched::GivenUp),
            [_, is_readable] => (self.is_over)(is_readable)?.then_some(Watched::Ended),
        })
    }

    fn cpu(&self) -> Duration {
        kernel::cpu_time(self.child).saturating_sub(self.uncounted.unwrap_or_default())
    }

    fn usage(&self) -> Usage {
        let all = kernel::usage(self.child);
        if self.uncounted.is_some() { Usage { cpu: Duration::ZERO, ..all } } else { all }
    }

    fn written(&self) -> io::Result<u64> {
        written()
    }

    fn longest_wait(&self) -> Duration {
        kernel::longest_wait(self.child)
    }

    /// Only the deadline bounds a resident's children, whose CPU time is not watched.
    fn wants_a_core(&self) -> bool {
        self.uncounted.is_none() && kernel::wants_a_core(self.child)
    }
}

/// The longer of the two streams. The kernel itself bounds other files.
pub(super) fn written() -> io::Result<u64> {
    Ok(size(io::stdout())?.max(size(io::stderr())?))
}

fn size(stream: impl AsFd) -> io::Result<u64> {
    Ok(rustix::fs::fstat(stream)?.st_size as u64)
}

/// Kills and reaps `child` and all that it started. It gives the child's status, and what they
/// all used: the sum of their times and the highest of their peaks.
pub(super) fn kill_all(child: Pid) -> (ExitStatus, Usage) {
    let mut used = Usage::default();
    let _ = kill_process_group(child, Signal::KILL);
    let _ = kill_process(child, Signal::KILL);
    let status = reap(child.as_raw_pid(), 0, &mut used).1;
    loop {
        match reap(-1, libc::WNOHANG, &mut used).0 {
            ..0 => return (status, used),
            // Some are alive. Each is ours to reap, or will be once its parent is dead.
            0 => {
                let killed = kernel::descendants().into_iter();
                if killed.filter(|&it| kill_process(it, Signal::KILL).is_ok()).count() == 0 {
                    return (status, used);
                }
                std::thread::sleep(Duration::from_millis(1));
            }
            _ => {}
        }
    }
}

/// `wait4`, which adds what the process used to `used`.
fn reap(which: libc::pid_t, flags: libc::c_int, used: &mut Usage) -> (libc::pid_t, ExitStatus) {
    let mut status = 0;
    // SAFETY: all zeroes is a valid `rusage`, and both pointers are to live values.
    let (reaped, usage) = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        (libc::wait4(which, &mut status, flags, &mut usage), usage)
    };
    if reaped > 0 {
        for time in [usage.ru_utime, usage.ru_stime] {
            used.cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        }
        used.resident_kib = used.resident_kib.max(usage.ru_maxrss as u64 / kernel::MAXRSS_PER_KIB);
    }
    (reaped, ExitStatus::from_raw(status))
}
