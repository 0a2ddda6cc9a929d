//! Progress on a terminal, for an input that takes over a second to read and solve.

use std::io::{self, Read};
use std::time::Duration;

use super::input::Input;
use super::status::{self, Status};
use super::words;
use crate::failure::Result;

/// Lets `work` read `input`.
pub fn watch<T>(input: &Input, work: impl FnOnce(&mut dyn Read) -> T) -> Result<T> {
    let mut reader = input.open()?;
    if input.is_typed() {
        return Ok(work(&mut reader));
    }
    let len = input.len();
    Ok(status::during(Duration::from_secs(1), |status| {
        work(&mut Metered { reader, status, bytes: 0, len })
    }))
}

struct Metered<'a> {
    reader: Box<dyn Read>,
    status: &'a Status,
    /// How many have been read, and of how many if that is known.
    bytes: u64,
    len: Option<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let more = self.reader.read(buffer)?;
        self.bytes += more as u64;
        self.status.say(|| {
            let text = match self.len {
                _ if more == 0 => words::solving(),
                Some(len) => words::reading(format!("{} / {} MB", self.bytes >> 20, len >> 20)),
                None => words::reading(format!("{} MB", self.bytes >> 20)),
            };
            text.local().to_owned()
        });
        Ok(more)
    }
}
