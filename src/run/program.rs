//! A built program, and one run of it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::ending::OUTPUT_MB;
use super::os::{Launcher, Measured, Order, Stream};
use super::steps::Start;
use super::{Ending, Language, Launch, Run, Runner};
use crate::cancel::Cancel;
use crate::failure::Result;

/// How much of the end of standard error a [`Run`] keeps.
const STDERR_KEPT: usize = 4 << 10;
/// How much of it is searched for a complaint about memory, which a long trace may follow.
const STDERR_SEARCHED: u64 = 256 << 10;

/// A built program, which starts a new process for each run.
pub struct Program {
    language: Option<Language>,
    start: Start,
    product: PathBuf,
    alias: Option<Alias>,
    /// The launcher whose folder holds the product, if the cache could not take it.
    _home: Option<Box<Launcher>>,
    cancel: Cancel,
}

/// The name that a source was built under, and the one that its owner knows.
pub(super) struct Alias {
    pub ours: String,
    pub theirs: String,
}

impl Alias {
    /// `text` with their name wherever it has ours, alone or inside `folder`.
    pub fn restore(&self, text: &str, folder: &Path) -> String {
        let full = folder.join(&self.ours).display().to_string();
        let text = text.replace(&full, &self.ours).replace(&format!("./{}", self.ours), &self.ours);
        text.replace(&self.ours, &self.theirs)
    }
}

impl Program {
    pub(super) fn new(
        language: Language,
        start: Start,
        product: PathBuf,
        alias: Alias,
        home: Option<Launcher>,
        cancel: &Cancel,
    ) -> Self {
        Self {
            language: Some(language),
            start,
            product,
            alias: Some(alias),
            _home: home.map(Box::new),
            cancel: cancel.clone(),
        }
    }

    pub(super) fn of_command(arguments: Vec<OsString>, cancel: &Cancel) -> Self {
        let start = Start::Command(arguments);
        Self {
            language: None,
            start,
            product: PathBuf::new(),
            alias: None,
            _home: None,
            cancel: cancel.clone(),
        }
    }

    fn lacked_memory(&self, last_words: &[u8]) -> bool {
        let said = String::from_utf8_lossy(last_words);
        let complaints = self.language.map_or(&[][..], |language| language.facts().out_of_memory);
        complaints.iter().any(|complaint| said.contains(complaint))
    }
}

impl Runner for Program {
    fn language(&self) -> Option<Language> {
        self.language
    }

    fn run(&self, Launch { input, limits, arguments, files, message_file }: Launch) -> Result<Run> {
        let mut launcher = Launcher::take()?;
        for (name, contents) in files {
            launcher.put(name, contents)?;
        }
        let mut command = self.start.arguments(&self.product, limits);
        command.extend(arguments.iter().map(OsString::from));
        let order = Order {
            arguments: command,
            // For a sanitized build. Contest programs never free their memory.
            environment: vec![("ASAN_OPTIONS".to_owned(), "detect_leaks=0".into())],
            limits,
            file_mb: OUTPUT_MB,
            confined: true,
        };
        let Measured { mut ending, cpu, peak_kib, stderr_bytes } =
            launcher.run(&order, input, &self.cancel)?;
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
        let mut stderr = String::from_utf8_lossy(tail(&stderr, STDERR_KEPT)).into_owned();
        if let (Some(alias), Some(folder)) = (&self.alias, self.product.parent()) {
            stderr = alias.restore(&stderr, folder);
        }
        Ok(Run { ending, stdout, stderr, cpu, peak_kib })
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

    #[test]
    fn every_spelling_of_our_name_becomes_theirs() {
        let alias = Alias { ours: "Main.java".into(), theirs: "week 1/Main.java".into() };
        let text = alias.restore("/x/Main.java:1 ./Main.java:2 (Main.java:3)", Path::new("/x"));
        assert_eq!(text, "week 1/Main.java:1 week 1/Main.java:2 (week 1/Main.java:3)");
    }
}
