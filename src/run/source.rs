//! Source files as people keep them.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use super::words;
use crate::encoding;
use crate::failure::{Failure, Result};

/// No source is this large, and a file named by mistake may be endless.
const MOST_MB: u64 = 16;

/// A source file as text, which is what a judge's web form would have received.
pub(super) fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((MOST_MB << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::reading(path.display(), &error))?;
    if bytes.len() as u64 > MOST_MB << 20 {
        return Err(words::source_too_large(path.display(), MOST_MB).into());
    }
    Ok(decode(&bytes))
}

/// The text with plain line ends. Bytes that fit no encoding are most likely in a comment.
fn decode(bytes: &[u8]) -> String {
    let text = encoding::file(bytes).unwrap_or_else(|| UTF_8.decode(bytes).0);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Python source whose `# coding:` line, which may no longer be true, is an empty comment.
pub(super) fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "#\n" } else { line }).collect()
}

/// The headers in `folders` that C or C++ source includes, however indirectly, with their text.
pub(super) fn headers(text: &str, folders: &[PathBuf]) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    add_headers(text, None, folders, &mut found);
    found
}

fn add_headers(
    text: &str,
    beside: Option<&Path>,
    folders: &[PathBuf],
    found: &mut BTreeMap<PathBuf, String>,
) {
    for name in text.lines().filter_map(included_name) {
        for folder in beside.into_iter().chain(folders.iter().map(PathBuf::as_path)) {
            let Ok(path) = fs::canonicalize(folder.join(name)) else { continue };
            if path.is_file()
                && !found.contains_key(&path)
                && let Ok(header) = read(&path)
            {
                found.insert(path.clone(), header.clone());
                add_headers(&header, path.parent(), folders, found);
            }
        }
    }
}

fn included_name(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    rest.trim_start().strip_prefix(['"', '<'])?.split(['"', '>']).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let saved = "// 똠방각하\r\nx\r\n";
        let utf16 = format!("\u{feff}{saved}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let with_mark = format!("\u{feff}{saved}").into_bytes();
        let cp949 = encoding_rs::EUC_KR.encode(saved).0.into_owned();
        for bytes in [saved.into(), with_mark, cp949, utf16] {
            assert_eq!(decode(&bytes), "// 똠방각하\nx\n");
        }
    }

    #[test]
    fn a_coding_line_goes_and_line_numbers_stay() {
        let text = "#!/bin/python\n# -*- coding: cp949 -*-\n# coding: x\n";
        assert_eq!(without_coding_line(text), "#!/bin/python\n#\n# coding: x\n");
    }

    #[test]
    fn headers_are_followed_through_a_cycle() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.h"), "# include <b.h>\n").unwrap();
        fs::write(folder.path().join("b.h"), "#include\"./a.h\"\n#include <vector>\n").unwrap();
        let found = headers("#include \"a.h\" // mine\n", &[folder.path().to_owned()]);
        let names: Vec<_> = found.keys().map(|path| path.file_name().unwrap()).collect();
        assert_eq!(names, ["a.h", "b.h"]);
    }
}
