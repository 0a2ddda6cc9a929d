//! The launcher's side of a resident, a process that stays for many runs. `run::warm` has the protocol.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::Pid;

use super::group::{self, Group};
use super::kernel;
use crate::run::os::watch::{Usage, Watched, watch};
use crate::run::os::{Measured, Order, PIPES, WarmRequest};
use crate::run::{Ending, Limits};

/// The CPU time that a resident may take to get ready, and in all of its runs.
const READY_TIME: Duration = Duration::from_secs(10);
const LIFETIME: Duration = Duration::from_secs(3600);
/// A warm run's memory is not quite a cold one's, so it may use only this percentage of the limit.
const MEMORY_PERCENT: u64 = 75;

pub struct Resident {
    process: Pid,
    requests: PipeWriter,
    replies: PipeReader,
}

/// What came of a request: nothing if only a cold run can tell, and the resident if it can take another.
pub type Outcome = (Option<Measured>, Option<Resident>);

impl Resident {
    /// Has `start` start the order's process, and waits until that is ready.
    pub fn start(
        order: &Order,
        start: impl FnOnce(&Order) -> io::Result<Pid>,
        channel: BorrowedFd,
    ) -> io::Result<Self> {
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        let lasting = |time| Order { limits: Limits { time, ..order.limits }, ..order.clone() };
        let mut whole = lasting(LIFETIME);
        let pipes = [their_requests.as_fd(), their_replies.as_fd()];
        pipes.iter().try_for_each(|pipe| fcntl_setfd(pipe, FdFlags::empty()))?;
        let pipes = pipes.map(|pipe| pipe.as_raw_fd().to_string());
        match whole.environment.iter_mut().find(|(name, _)| name == PIPES) {
            Some((_, value)) => *value = pipes.join(" ").into(),
            None => whole.arguments.extend(pipes.map(Into::into)),
        }
        let resident = Self { process: start(&whole)?, requests, replies };
        drop((their_requests, their_replies));
        match resident.listen(&lasting(READY_TIME), Duration::ZERO, channel)? {
            (Watched::Ended, line) if line == "ready\n" => Ok(resident),
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    /// Has it run the program once, under the order's memory limit.
    pub fn run_warm(
        mut self,
        order: &Order,
        request: &WarmRequest,
        channel: BorrowedFd,
    ) -> io::Result<Outcome> {
        let memory_mb = order.limits.memory_mb.saturating_mul(MEMORY_PERCENT) / 100;
        let order = Order { limits: Limits { time: request.time, memory_mb }, ..order.clone() };
        let before = kernel::cpu_time(self.process);
        self.requests.write_all(request.line.as_bytes())?;
        let (watched, line) = self.listen(&order, before + request.stop_time, channel)?;
        let reply = match watched {
            Watched::Ended => Reply::read(&line),
            Watched::Broke(limit @ (Ending::TimeLimit | Ending::Deadline)) => {
                Reply { ending: Some(limit), ..Reply::default() }
            }
            Watched::Broke(_) | Watched::GivenUp => Reply::default(),
        };
        let Reply { ending, is_reusable, mut used } = reply;
        used.cpu += kernel::cpu_time(self.process).saturating_sub(before);
        let broken = used.breach(&order, group::written()?);
        // The time of a process that the program started is not known, and it must not stay.
        let is_plain = kernel::has_one_child() && broken.is_none_or(|it| it == Ending::TimeLimit);
        let measured = ending.filter(|_| is_plain).map(|ending| group::measured(ending, &used));
        Ok((measured.transpose()?, (is_reusable && is_plain).then_some(self)))
    }

    /// Watches it until it says something or ends. The first `uncounted` of its CPU time does not count.
    fn listen(
        &self,
        order: &Order,
        uncounted: Duration,
        channel: BorrowedFd,
    ) -> io::Result<(Watched, String)> {
        let (mut line, mut length) = ([0; 128], 0);
        let is_over = |is_readable| {
            if is_readable {
                length = (&self.replies).read(&mut line)?;
            }
            Ok(is_readable)
        };
        let (child, events) = (self.process, self.replies.as_fd());
        let watched = watch(
            &mut Group { child, uncounted: Some(uncounted), channel, events, is_over },
            order,
        )?
        .0;
        Ok((watched, String::from_utf8_lossy(&line[..length]).into_owned()))
    }
}

impl Drop for Resident {
    fn drop(&mut self) {
        group::kill_all(self.process);
    }
}

/// What a resident says of a run. The default is what its silence means.
#[derive(Default)]
struct Reply {
    ending: Option<Ending>,
    is_reusable: bool,
    used: Usage,
}

impl Reply {
    fn read(line: &str) -> Self {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [ending, state, micros, maxrss] = words[..] else { return Self::default() };
        let (Ok(micros), Ok(maxrss)) = (micros.parse(), maxrss.parse::<u64>()) else {
            return Self::default();
        };
        let late = (ending == "late").then_some(Ending::TimeLimit);
        let own = |code: i32| if code < 0 { Ending::Signal(-code) } else { Ending::Exit(code) };
        Self {
            ending: late.or(ending.parse().ok().map(own)),
            is_reusable: state == "fit",
            used: Usage {
                cpu: Duration::from_micros(micros),
                resident_kib: maxrss / kernel::MAXRSS_PER_KIB,
            },
        }
    }
}
