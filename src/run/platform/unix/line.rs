//! The line between monun and a launcher: one JSON value for each message, in strict turns.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The first argument of a launcher. The second is the descriptor of its end of the line.
pub const LAUNCHER_FLAG: &str = "--internal-launcher";

/// What a launcher says: a value, or the system's number for what went wrong.
pub type Reply<T> = Result<T, i32>;

/// A launcher's first words: the path of its scratch folder.
pub type Greeting = Reply<OsString>;

pub struct Line(BufReader<UnixStream>);

impl Line {
    pub fn new(socket: UnixStream) -> Self {
        Self(BufReader::new(socket))
    }

    pub fn send(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut bytes = serde_json::to_vec(message)?;
        bytes.push(b'\n');
        self.0.get_mut().write_all(&bytes)
    }

    /// The next message. It is an error if the other end has hung up.
    pub fn receive<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let mut bytes = Vec::new();
        self.0.read_until(b'\n', &mut bytes)?;
        Ok(serde_json::from_slice(&bytes)?)
    }

    /// Tells the other end to stop, even if a copy of the socket lives on in some child.
    pub fn hang_up(&self) {
        let _ = self.0.get_ref().shutdown(Shutdown::Both);
    }

    pub fn socket(&self) -> BorrowedFd<'_> {
        self.0.get_ref().as_fd()
    }
}
