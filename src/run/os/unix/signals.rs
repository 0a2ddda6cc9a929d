//! Signals: a child's end for the launcher, and their names for people.

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use super::channel::readable;
use super::words;
use crate::locale::Text;

/// `SIGCHLD` as something to wait for beside a socket.
pub(super) struct ChildExits(UnixStream);

impl ChildExits {
    pub fn catch() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        signal_hook::low_level::pipe::register(libc::SIGCHLD, writer)?;
        Ok(Self(reader))
    }

    /// Waits until a child ends, `socket` has news or the time is up, and tells whether `socket` has.
    pub fn wait(&self, socket: BorrowedFd, patience: Duration) -> io::Result<bool> {
        let [has_news, has_exit] = readable([socket, self.0.as_fd()], patience)?;
        if has_exit {
            let _ = (&self.0).read(&mut [0; 64])?;
        }
        Ok(has_news)
    }
}

pub fn describe_signal(number: i32) -> Text {
    match number {
        libc::SIGSEGV => words::segfault(),
        libc::SIGBUS => words::bus_error(),
        libc::SIGABRT => words::aborted(),
        libc::SIGFPE => words::arithmetic(),
        libc::SIGILL => words::illegal("SIGILL"),
        libc::SIGTRAP => words::illegal("SIGTRAP"),
        libc::SIGKILL => words::killed(),
        _ => words::other_signal(number),
    }
}
