//! Which file in a folder does what. Nothing is built or run here.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::metadata::Metadata;
use super::tool::ToolFile;
use crate::failure::{Failure, Result};
use crate::run::Language;

/// Sources in languages that monun cannot build, known so that a message can name them.
const OTHER_SOURCES: [&str; 5] = ["cs", "rb", "swift", "hs", "pas"];

/// The parts of a problem, each list in the order of its names.
#[derive(Default)]
pub struct Layout {
    pub metadata: Metadata,
    pub references: Vec<ToolFile>,
    pub generators: Vec<ToolFile>,
    /// Programs that print one fixed input.
    pub singles: Vec<Stored<ToolFile>>,
    pub files: Vec<Stored<PathBuf>>,
    pub validator: Option<ToolFile>,
    pub checker: Option<ToolFile>,
}

/// An input that never changes, and the file with its answer.
pub struct Stored<T> {
    pub name: String,
    pub input: T,
    pub answer: Option<PathBuf>,
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self> {
        let metadata = Metadata::read(folder)?;
        let files = list(folder, Path::is_file)?;
        let mut layout = Self::default();
        for (name, path) in &files {
            let tag = metadata.codes.get(name).cloned();
            let extension = path.extension().unwrap_or_default();
            let is_source = tag.is_some()
                || Language::of_path(path).is_some()
                || OTHER_SOURCES.iter().any(|&other| extension == other);
            let source = ToolFile { path: path.clone(), tag };
            let stem = path.file_stem().unwrap_or_default();
            if !is_source {
                if is_input(name) {
                    let answer = answer_names(name).find_map(|name| files.get(&name)).cloned();
                    layout.files.push(Stored { name: name.clone(), input: source.path, answer });
                }
            } else if name.starts_with("correct") {
                layout.references.push(source);
            } else if name.starts_with("generator") {
                layout.generators.push(source);
            } else if name.starts_with("singlegen") {
                let answer = files.get(&format!("{name}.out")).cloned();
                layout.singles.push(Stored { name: name.clone(), input: source, answer });
            } else if stem == "validator" && layout.validator.is_none() {
                layout.validator = Some(source);
            } else if stem == "checker" && layout.checker.is_none() {
                layout.checker = Some(source);
            }
        }
        Ok(Self { metadata, ..layout })
    }
}

/// The entries of `folder` that are `wanted` and not hidden, by name.
pub fn list(folder: &Path, wanted: fn(&Path) -> bool) -> Result<BTreeMap<String, PathBuf>> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    Ok(entries
        .map_err(|error| Failure::reading(folder.display(), &error))?
        .into_iter()
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .filter(|(name, path)| !name.starts_with('.') && wanted(path))
        .collect())
}

/// Where `.in` or `.input` stands in `name` as a word of its own, unlike in `notes.info`.
fn input_mark(name: &str) -> Option<usize> {
    name.match_indices(".in").map(|(at, _)| at).find(|&at| {
        let rest = &name[at + ".in".len()..];
        !rest.strip_prefix("put").unwrap_or(rest).starts_with(char::is_alphabetic)
    })
}

fn is_input(name: &str) -> bool {
    let is_answer = name.split('.').skip(1).any(|part| ["out", "output", "ans"].contains(&part));
    !is_answer && (name.starts_with("testcase") || input_mark(name).is_some())
}

fn answer_names(name: &str) -> impl Iterator<Item = String> {
    input_mark(name).into_iter().flat_map(move |at| {
        [".out", ".ans"].map(|mark| [&name[..at], mark, &name[at + ".in".len()..]].concat())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inputs_are_told_from_answers_and_other_files() {
        for name in ["1.in", "sample.in.txt", "testcase_1.txt", "a.in.3", "a.input", "a.info.in"] {
            assert!(is_input(name), "{name}");
        }
        for name in ["1.out", "testcase_1.out.txt", "1.in.ans", "notes.info", "a.ini", "README"] {
            assert!(!is_input(name), "{name}");
        }
    }

    #[test]
    fn an_answer_is_named_after_its_input() {
        let names = |name| answer_names(name).collect::<Vec<_>>();
        assert_eq!(names("t.in.txt"), ["t.out.txt", "t.ans.txt"]);
        assert_eq!(names("a.info.in"), ["a.info.out", "a.info.ans"]);
        assert_eq!(names("a.input")[0], "a.output");
        assert!(names("testcase_1.txt").is_empty());
    }
}
