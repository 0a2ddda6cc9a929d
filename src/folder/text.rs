//! Files as people keep them, turned into the text that programs are given.

use std::path::Path;

use super::words;
use crate::encoding;
use crate::failure::{Failure, Result};

/// The text, with `\n` for each `\r\n`.
pub fn decode(bytes: &[u8]) -> Option<String> {
    Some(encoding::data(bytes)?.replace("\r\n", "\n"))
}

/// A stored input or answer. Its spacing is kept: in a problem that we do not know, it may matter.
pub fn read(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).map_err(|error| Failure::reading(path.display(), &error))?;
    decode(&bytes).ok_or_else(|| Failure::new(words::no_text()).in_file(&path.to_string_lossy()))
}

/// `text` with no space at the end of a line, and one newline after its last.
pub fn trimmed(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_from_windows_read_as_plain_text() {
        assert_eq!(decode(b"\xef\xbb\xbf1 2\r\n").unwrap(), "1 2\n");
        assert_eq!(decode(b"\xff\xfe1\0\r\0\n\0").unwrap(), "1\n");
        assert_eq!(decode(b"\xb0\xa1\r\n").unwrap(), "가\n");
        assert_eq!(decode(b"\x80\xff\xff"), None);
    }

    #[test]
    fn trimming_keeps_leading_spaces_and_inner_blank_lines() {
        assert_eq!(trimmed(" a \n\nb\t\n\n"), " a\n\nb\n");
        assert_eq!(trimmed("\n"), "");
    }
}
