//! Reading and solving a built-in problem.

use std::io::{self, Read, Write};

use crate::failure::Result;
use crate::locale::Text;

/// The reader and the solver of a built-in problem.
pub trait Solve {
    /// Reads forgivingly within the solver's bounds, and solves.
    fn solve(&self, input: &mut dyn Read) -> Result<Noted<Box<dyn Answer>>>;

    /// Reads forgivingly, and gives the same input in the contest's exact layout.
    fn clean(&self, input: &[u8]) -> Result<Noted<String>>;

    /// Accepts only the contest's exact layout and bounds; the failure says what breaks them.
    fn validate(&self, input: &[u8]) -> Result<()>;

    /// The answer to `input`, as the contest prints it.
    fn answer(&self, input: &str) -> Result<String> {
        let mut text = Vec::new();
        let answer = self.solve(&mut input.as_bytes())?.value;
        answer.write_text(&mut text).expect("writing to memory cannot fail");
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

/// A value that was read, with remarks on what the reader passed over.
pub struct Noted<T> {
    pub value: T,
    pub notes: Vec<Text>,
}

impl<T> Noted<T> {
    /// Something made from the value, with the same remarks.
    pub fn try_map<U>(self, make: impl FnOnce(T) -> Result<U>) -> Result<Noted<U>> {
        Ok(Noted { value: make(self.value)?, notes: self.notes })
    }
}

/// A finished answer. It may be far too large to hold as text.
pub trait Answer {
    /// Writes it as the contest prints it.
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()>;

    /// Writes it as one line of JSON.
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()>;
}
