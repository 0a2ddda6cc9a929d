//! Signals: Ctrl-C for monun, a child's end for the launcher, and their names for people.

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, IntoRawFd};
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::words;
use crate::failure::{Result, reason};
use crate::locale::Text;

static RUNG: AtomicBool = AtomicBool::new(false);
static CLAPPER: AtomicI32 = AtomicI32::new(-1);
static CTRL_C: OnceLock<io::Result<Bell>> = OnceLock::new();

/// Turns a signal into something to wait for beside a socket. A process has at most one.
pub(super) struct Bell(UnixStream);

extern "C" fn ring(_: libc::c_int) {
    // One byte at a time never fills the socket, so the write succeeds and leaves errno alone.
    if !RUNG.swap(true, SeqCst) {
        // SAFETY: `write` may be called in a handler, and the descriptor is never closed.
        unsafe { libc::write(CLAPPER.load(SeqCst), [0u8].as_ptr().cast(), 1) };
    }
}

impl Bell {
    pub fn hang(signal: libc::c_int, flags: libc::c_int) -> io::Result<Self> {
        let (bell, clapper) = UnixStream::pair()?;
        CLAPPER.store(clapper.into_raw_fd(), SeqCst);
        // SAFETY: all zeroes is a valid `sigaction`, and `ring` does only what a handler may.
        let status = unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = ring as *const () as usize;
            action.sa_flags = flags | libc::SA_RESTART;
            libc::sigaction(signal, &action, std::ptr::null_mut())
        };
        if status == 0 { Ok(Self(bell)) } else { Err(io::Error::last_os_error()) }
    }

    /// Waits until it rings, `socket` has news or the time is up, and tells whether `socket` has.
    pub fn wait(&self, socket: BorrowedFd, patience: Option<Duration>) -> io::Result<bool> {
        let mut sources =
            [socket, self.0.as_fd()].map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN));
        let patience = patience.and_then(|time| Timespec::try_from(time).ok());
        match poll(&mut sources, patience.as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => Ok(!sources[0].revents().is_empty()),
            Err(error) => Err(error.into()),
        }
    }

    /// Makes it ready to ring again. Only for a process of one thread.
    pub fn reset(&self) -> io::Result<()> {
        if RUNG.load(SeqCst) {
            (&self.0).read_exact(&mut [0])?;
            RUNG.store(false, SeqCst);
        }
        Ok(())
    }
}

/// The bell that the first Ctrl-C rings. The second one ends the process.
pub(super) fn ctrl_c() -> Result<&'static Bell> {
    let bell = CTRL_C.get_or_init(|| Bell::hang(libc::SIGINT, libc::SA_RESETHAND));
    bell.as_ref().map_err(|error| words::no_launcher(reason(error)).into())
}

/// Gets ready to run programs, from which point Ctrl-C is caught.
pub fn prepare() -> Result<()> {
    ctrl_c().and_then(|_| unless_interrupted())
}

/// Whether Ctrl-C has been pressed. From then on every build and every run fails at once.
pub fn interrupted() -> bool {
    RUNG.load(SeqCst)
}

pub fn unless_interrupted() -> Result<()> {
    if interrupted() { Err(words::interrupted().into()) } else { Ok(()) }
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
