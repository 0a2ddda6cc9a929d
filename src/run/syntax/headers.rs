//! The headers that C and C++ sources include.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::run::{BuildOptions, Language};
use crate::source::Source;

pub const STANDARD: &str = "bits/stdc++.h";
pub const TESTLIB: &str = "testlib.h";
/// The usual headers of C.
const OF_C: &str = "assert ctype float inttypes limits math memory stdarg stdbool stddef stdint stdio \
                    stdlib string time unistd";
/// The usual ones of C++, beside those that are a `c` and one of C's.
const OF_CPP: &str = "algorithm array bitset chrono complex deque fstream functional iomanip iostream \
                      iterator limits list map memory numeric queue random set sstream stack string \
                      tuple type_traits unordered_map unordered_set utility vector";

/// Whether this is one of the usual headers that come with every compiler.
pub fn is_standard(name: &str) -> bool {
    let of_c = name.strip_suffix(".h").or(name.strip_prefix('c'));
    name == STANDARD || is_of_cpp(name) || OF_C.split_whitespace().any(|it| Some(it) == of_c)
}

/// Whether it is one of those, and has no twin in C.
pub fn is_of_cpp(name: &str) -> bool {
    OF_CPP.split_whitespace().any(|it| it == name)
}

/// The headers beside `source` that it includes, however indirectly.
pub fn headers_of(source: &Source, options: &BuildOptions) -> Vec<PathBuf> {
    let is_c = options.language(&source.path).is_some_and(Language::is_c_or_cpp);
    let text = source.text().ok().filter(|_| is_c).unwrap_or_default();
    included(text, &[source.path.with_file_name("")]).into_keys().collect()
}

/// The headers in `folders` that C or C++ source includes, however indirectly, with their text.
pub fn included(text: &str, folders: &[PathBuf]) -> BTreeMap<PathBuf, String> {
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
            let Ok(path) = dunce::canonicalize(folder.join(name)) else { continue };
            if path.is_file()
                && !found.contains_key(&path)
                && let Ok(source) = Source::read(&path)
                && let Ok(header) = source.text()
            {
                found.insert(path.clone(), header.to_owned());
                add_headers(header, path.parent(), folders, found);
            }
        }
    }
}

/// The file that a line includes, if it is such a directive.
pub fn included_name(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    rest.trim_start().strip_prefix(['"', '<'])?.split(['"', '>']).next()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn headers_are_followed_through_a_cycle() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a.h"), "# include <b.h>\n").unwrap();
        fs::write(folder.path().join("b.h"), "#include\"./a.h\"\n#include <vector>\n").unwrap();
        let found = included("#include \"a.h\" // mine\n", &[folder.path().to_owned()]);
        let names: Vec<_> = found.keys().map(|path| path.file_name().unwrap()).collect();
        assert_eq!(names, ["a.h", "b.h"]);
    }
}
