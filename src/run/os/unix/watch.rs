//! Holding a started process to its limits, and leaving none of it behind.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};

use super::channel::readable;
use super::signals::ChildExits;
use super::{Usage, kernel};
use crate::run::Ending;
use crate::run::os::{Measured, Order};

/// How often a process is looked at. Most small tests are over before the first look.
const GLANCE: Duration = Duration::from_millis(20);
/// The same for a compiler, whose memory is large and so slow to add up.
const COMPILER_GLANCE: Duration = Duration::from_millis(200);
/// Between those looks its own CPU time is read when it may be up, but no more often than this.
const TICK: Duration = Duration::from_millis(1);

/// Waits for `child` to end or break a limit. There is no report if monun hangs up on `channel`.
pub fn to_the_end(
    child: Pid,
    order: &Order,
    exits: &ChildExits,
    channel: BorrowedFd,
) -> io::Result<Option<Measured>> {
    let mut watch = Watch { child, order, free: None, seen: Usage::default() };
    let watched = watch.until(channel, exits.as_fd(), |has_news| {
        if has_news {
            exits.take()?;
        }
        has_ended(child)
    });
    let seen = watch.seen;
    let (status, used) = kill_all(child);
    let stopped_for = match watched? {
        Watched::HungUp => return Ok(None),
        Watched::Broke(limit) => Some(limit),
        Watched::Ended => None,
    };
    let used = Usage {
        cpu: used.cpu.max(seen.cpu),
        resident_kib: used.resident_kib.max(seen.resident_kib),
    };
    let ending = stopped_for.or(broken_limit(order, &used)?).unwrap_or(match status.signal() {
        Some(libc::SIGXFSZ) => Ending::OutputLimit,
        Some(libc::SIGXCPU) => Ending::TimeLimit,
        Some(signal) => Ending::Signal(signal),
        None => Ending::Exit(status.code().unwrap_or(1)),
    });
    measured(ending, &used).map(Some)
}

pub(super) fn measured(ending: Ending, used: &Usage) -> io::Result<Measured> {
    let stderr_bytes = size(io::stderr())?;
    Ok(Measured { ending, cpu: used.cpu, peak_kib: used.resident_kib, stderr_bytes })
}

fn has_ended(child: Pid) -> io::Result<bool> {
    // It is left unreaped, so that its group's number is not given to a stranger.
    let ended = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    // macOS reports a child that has only stopped, too: its kernel tests the options against a
    // `WSTOPPED` of 0177, which has the bits of all the others.
    let status = waitid(WaitId::Pid(child), ended)?;
    Ok(status.is_some_and(|it| it.exited() || it.killed() || it.dumped()))
}

pub enum Watched {
    Ended,
    Broke(Ending),
    HungUp,
}

/// One run, and the limits that it is held to.
pub struct Watch<'a> {
    child: Pid,
    order: &'a Order,
    /// For a resident, the part of its CPU time that does not count. It times its own children.
    free: Option<Duration>,
    /// The most that the process and its descendants were seen to use together.
    seen: Usage,
}

impl<'a> Watch<'a> {
    pub fn of_resident(child: Pid, order: &'a Order, free: Duration) -> Self {
        Self { child, order, free: Some(free), seen: Usage::default() }
    }

    /// Watches until `is_over`, which is told whether `news` can be read.
    pub fn until(
        &mut self,
        channel: BorrowedFd,
        news: BorrowedFd,
        mut is_over: impl FnMut(bool) -> io::Result<bool>,
    ) -> io::Result<Watched> {
        let (started, limit) = (Instant::now(), self.order.limits.time);
        let deadline = limit.saturating_mul(2).saturating_add(Duration::from_secs(1));
        let glance = if self.order.confined { GLANCE } else { COMPILER_GLANCE };
        let (mut next_glance, mut waited) = (glance, Duration::ZERO);
        loop {
            let time_left = limit.saturating_sub(self.seen.cpu).max(TICK);
            let patience = next_glance.saturating_sub(started.elapsed()).min(time_left);
            match readable([channel, news], patience)? {
                [true, _] => return Ok(Watched::HungUp),
                [_, has_news] if is_over(has_news)? => return Ok(Watched::Ended),
                _ => {}
            }
            let own = kernel::cpu_time(self.child).saturating_sub(self.free.unwrap_or_default());
            self.seen.cpu = self.seen.cpu.max(own);
            let elapsed = started.elapsed();
            if elapsed >= next_glance {
                next_glance = elapsed + glance;
                let now = kernel::usage(self.child);
                self.seen.resident_kib = self.seen.resident_kib.max(now.resident_kib);
                if self.free.is_none() {
                    self.seen.cpu = self.seen.cpu.max(now.cpu);
                }
            }
            if let Some(limit) = broken_limit(self.order, &self.seen)? {
                return Ok(Watched::Broke(limit));
            }
            // Waiting for a core is the machine's doing, and is not held against the program.
            // A thread that ends takes its wait with it, so the longest so far is kept.
            if elapsed > deadline.saturating_add(waited) {
                waited = waited.max(kernel::kept_waiting(self.child));
            }
            // A wait that is still going on is not counted yet. Only the deadline bounds a
            // resident's children, whose CPU time is not watched.
            let is_queued = || self.free.is_none() && kernel::wants_a_core(self.child);
            if elapsed > deadline.saturating_add(waited) && !is_queued() {
                return Ok(Watched::Broke(Ending::Deadline));
            }
        }
    }
}

pub(super) fn broken_limit(order: &Order, used: &Usage) -> io::Result<Option<Ending>> {
    Ok(if size(io::stdout())?.max(size(io::stderr())?) > order.file_mb << 20 {
        Some(Ending::OutputLimit)
    } else if used.resident_kib > order.limits.memory_mb.saturating_mul(1024) {
        Some(Ending::MemoryLimit)
    } else {
        (used.cpu > order.limits.time).then_some(Ending::TimeLimit)
    })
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
