//! A built program, and one run of it.

use std::ffi::OsString;
use std::path::Path;

use super::alias::Alias;
use super::ending::OUTPUT_MB;
use super::os::{Launcher, Measured, Order, Stream};
use super::product::Product;
use super::steps::Start;
use super::{Crash, Ending, Language, Launch, Limits, Run, Runner, environment};
use crate::cancel::Cancel;
use crate::failure::Result;

/// How much of the end of standard error a [`Run`] keeps.
const STDERR_KEPT: usize = 4 << 10;
/// How much of it is searched for an error, which a long trace may follow.
const STDERR_SEARCHED: u64 = 256 << 10;
/// Many solutions that the original judge accepted open these without the first slash.
const STREAMS: [&str; 2] = ["dev/stdin", "dev/stdout"];

/// A built program, which starts a new process for each run.
pub struct Program {
    start: Start,
    /// None for a command of the user's.
    origin: Option<Box<Origin>>,
    cancel: Cancel,
}

/// What a program was built from, and into.
pub(super) struct Origin {
    pub language: Language,
    pub source: String,
    pub alias: Alias,
    pub product: Product,
}

impl Program {
    pub(super) fn new(start: Start, origin: Option<Origin>, cancel: &Cancel) -> Self {
        Self { start, origin: origin.map(Box::new), cancel: cancel.clone() }
    }

    fn order(&self, limits: Limits, arguments: &[&str]) -> Order {
        let product = self.origin.as_ref().map_or(Path::new(""), |it| &it.product.path);
        let mut command = self.start.arguments(product, limits);
        command.extend(arguments.iter().map(OsString::from));
        let language = self.language();
        let memory_mb = language.map_or(limits.memory_mb, |it| it.ceiling_mb(limits.memory_mb));
        Order {
            arguments: command,
            environment: environment::of_run(language, limits),
            limits: Limits { memory_mb, ..limits },
            file_mb: OUTPUT_MB,
            confined: true,
        }
    }

    fn lacked_memory(&self, last_words: &[u8]) -> bool {
        let said = String::from_utf8_lossy(last_words);
        let complaints = self.language().map_or(&[][..], |language| language.facts().out_of_memory);
        complaints.iter().any(|complaint| said.contains(complaint))
    }
}

impl Runner for Program {
    fn language(&self) -> Option<Language> {
        self.origin.as_ref().map(|origin| origin.language)
    }

    fn run(&self, Launch { input, limits, arguments, files, message_file }: Launch) -> Result<Run> {
        let mut launcher = Launcher::take()?;
        for (name, contents) in files {
            launcher.put(name, contents)?;
        }
        for name in STREAMS {
            launcher.link(name, &Path::new("/").join(name))?;
        }
        let measured = launcher.run(&self.order(limits, arguments), input, &self.cancel);
        self.origin.iter().try_for_each(|origin| origin.product.require_unchanged())?;
        let Measured { mut ending, cpu, peak_kib, stderr_bytes } = measured?;
        let stdout = launcher.read(Stream::Output, 0..OUTPUT_MB << 20)?;
        let searched = stderr_bytes.saturating_sub(STDERR_SEARCHED)..stderr_bytes;
        let mut stderr = launcher.read(Stream::Error, searched)?;
        stderr.extend(
            message_file
                .and_then(|name| std::fs::read(launcher.folder().join(name)).ok())
                .unwrap_or_default(),
        );
        if matches!(ending, Ending::Exit(1..) | Ending::Signal(_))
            && [&stderr[..], tail(&stdout, STDERR_KEPT)]
                .into_iter()
                .any(|it| self.lacked_memory(it))
        {
            ending = Ending::MemoryLimit;
        }
        let end = String::from_utf8_lossy(tail(&stderr, STDERR_KEPT));
        let (stderr, crash) = match self.origin.as_deref() {
            Some(Origin { language, source, alias, .. }) => {
                let crash =
                    Crash::read(*language, &String::from_utf8_lossy(&stderr), alias, source);
                (alias.restore(&end), crash.map(Box::new))
            }
            None => (end.into_owned(), None),
        };
        Ok(Run { ending, stdout, stderr, crash, cpu, peak_kib })
    }
}

/// At most the last `most` bytes, from the start of a line where there is one.
fn tail(bytes: &[u8], most: usize) -> &[u8] {
    let Some(cut) = bytes.len().checked_sub(most + 1) else { return bytes };
    let line = bytes[cut..bytes.len() - 1].iter().position(|&byte| byte == b'\n');
    &bytes[cut + line.unwrap_or(0) + 1..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tail_starts_at_a_line_where_it_can() {
        assert_eq!(tail(b"one\ntwo\n", 8), b"one\ntwo\n");
        assert_eq!(tail(b"one\ntwo\n", 6), b"two\n");
        assert_eq!(tail(b"one\ntwo\n", 4), b"two\n");
        assert_eq!(tail(b"one\ntwo\n", 3), b"wo\n");
    }
}
