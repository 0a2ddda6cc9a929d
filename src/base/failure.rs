//! Why monun could not do a job: the cause, the place and what to do next.

use std::io;
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::base::locale::{Say, Text, words};

/// The result of anything that can end in a message to the user.
pub type Result<T> = std::result::Result<T, Failure>;

/// A job that could not be done, or an input that is not legal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    /// What is wrong.
    pub cause: Text,
    /// What to do about it.
    pub help: Option<Box<Text>>,
    /// Where in an input it is.
    pub place: Option<Box<Place>>,
    /// The file that the cause names, where a caller may need to know.
    pub file: Option<Box<Path>>,
    pub kind: Kind,
}

/// The sort of failure, for code to match on. Code never looks at the prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// The problem's files are to blame, so it would happen again on any machine.
    Problem,
    /// The same, for one test only, which may be left out.
    OneTest,
    /// Nobody is reading the output any more.
    ClosedPipe,
    Other,
}

/// A spot in an input text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    /// The file's name, once it is known.
    pub file: Option<String>,
    /// The line's number, from 1.
    pub line: u64,
    /// The column of the mark, in characters from 1.
    pub column: u64,
    /// The line, or the part of a long one around the mark.
    pub excerpt: String,
    /// The bytes of `excerpt` to underline.
    pub mark: Range<usize>,
}

impl Failure {
    /// A failure with a cause alone.
    pub fn new(cause: Text) -> Self {
        Self { cause, help: None, place: None, file: None, kind: Kind::Other }
    }

    /// `what` could not be read.
    pub fn reading(what: impl Say, error: &io::Error) -> Self {
        Self::new(cannot_read(what, reason(error)))
    }

    /// `what` could not be written.
    pub fn writing(what: impl Say, error: &io::Error) -> Self {
        let is_closed = error.kind() == io::ErrorKind::BrokenPipe;
        let kind = if is_closed { Kind::ClosedPipe } else { Kind::Other };
        Self::new(cannot_write(what, reason(error))).of_kind(kind)
    }

    /// A file that the user named could not be saved.
    pub fn saving(path: &Path, error: &io::Error) -> Self {
        match path.parent().filter(|_| error.kind() == io::ErrorKind::NotFound) {
            Some(folder) => Self::new(cannot_write(path.display(), no_folder(folder.display()))),
            None => Self::writing(path.display(), error),
        }
    }

    /// Adds what to do next.
    pub fn help(self, help: Text) -> Self {
        Self { help: Some(Box::new(help)), ..self }
    }

    /// Adds what to do next, unless it has that already.
    pub fn or_help(self, help: Text) -> Self {
        if self.help.is_some() { self } else { self.help(help) }
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn is_problems_fault(&self) -> bool {
        matches!(self.kind, Kind::Problem | Kind::OneTest)
    }

    /// Adds the spot in the input.
    pub fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    /// Records that the cause names `file`.
    pub fn naming(self, file: &Path) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// Names `file` as its place, unless the cause names it already.
    pub fn of_file(self, file: &Path) -> Self {
        if self.file.as_deref() == Some(file) {
            self
        } else {
            self.in_file(&file.to_string_lossy())
        }
    }

    /// Names the file that it is in.
    pub fn in_file(mut self, name: &str) -> Self {
        match &mut self.place {
            Some(place) => place.file = Some(name.to_owned()),
            None => self.cause = in_file(name, &self.cause),
        }
        self
    }
}

impl From<Text> for Failure {
    fn from(cause: Text) -> Self {
        Self::new(cause)
    }
}

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        match error {
            crate::Error::OutOfMemory => out_of_memory().into(),
            other => cannot_solve(other).into(),
        }
    }
}

/// The operating system's complaint in plain words.
pub fn reason(error: &io::Error) -> Text {
    match error.kind() {
        io::ErrorKind::NotFound => not_found(),
        io::ErrorKind::PermissionDenied => denied(),
        io::ErrorKind::IsADirectory => is_folder(),
        io::ErrorKind::NotADirectory => is_no_folder(),
        io::ErrorKind::ReadOnlyFilesystem => read_only(),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => disk_full(),
        _ => Text::from_fn(|_| error.to_string()),
    }
}

words! {
    in_file(name, why) => "{name}: {why}", "{name}: {why}";
    no_folder(folder) => "there is no folder {folder}", "{folder} 폴더가 없습니다";
    cannot_read(what, why) => "cannot read {what}: {why}", "{what}: 읽을 수 없습니다. {why}";
    cannot_write(what, why) => "cannot write {what}: {why}", "{what}: 쓸 수 없습니다. {why}";
    cannot_solve(why) => "cannot solve this input: {why}", "이 입력은 풀 수 없습니다: {why}";
    out_of_memory() => "there is not enough memory for this input", "이 입력을 풀기에는 메모리가 부족합니다";
    not_found() => "there is no such file or folder", "그런 파일이나 폴더가 없습니다";
    denied() => "permission denied", "권한이 없습니다";
    is_folder() => "it is a folder", "파일이 아니라 폴더입니다";
    is_no_folder() => "a part of the path is not a folder", "경로의 일부가 폴더가 아닙니다";
    read_only() => "the disk is read-only", "읽기 전용 디스크입니다";
    disk_full() => "the disk is full", "디스크가 가득 찼습니다";
}
