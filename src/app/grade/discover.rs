//! Finding the solutions in a tree.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::app::watch::TOOLS_OWN;
use crate::base::failure::{Failure, Result};
use crate::run::Language;

/// Languages that monun does not know.
const OTHER_LANGUAGES: [&str; 12] =
    ["cs", "dart", "hs", "ipynb", "kts", "lua", "pas", "php", "rb", "scala", "swift", "ts"];
/// What else a student may hand a solution in as.
const WRAPPINGS: [&str; 12] =
    ["7z", "alz", "docx", "egg", "gz", "hwp", "hwpx", "pdf", "rar", "rtf", "txt", "zip"];

/// Something in the tree that the results must account for.
pub enum Found {
    Source,
    /// Probably a solution, in a form that cannot be judged.
    Foreign,
    /// A student's folder with no solution in it.
    Empty,
    Unreadable(Failure),
}

type Files = Vec<(PathBuf, Found)>;

/// What is under `root`, in order, by its path from there. Links to folders are not followed.
/// Among `hand_ins`, an archive or a document counts as a solution that cannot be judged, and so
/// does whatever else is directly under `root` and holds no solution: it may be a student's.
/// The folders in which nothing was found follow.
pub fn files(root: &Path, hand_ins: bool) -> Result<(Files, Vec<PathBuf>)> {
    let (mut found, mut bare) = (Vec::new(), Vec::new());
    visit(root, Path::new(""), hand_ins, &mut found, &mut bare).map_err(|error| {
        match root.is_file() {
            true => Failure::new(super::words::is_a_file(root.display()))
                .help(super::words::use_check()),
            false => Failure::reading(root.display(), &error).help(super::words::what_counts()),
        }
    })?;
    found.sort_by(|a, b| a.0.cmp(&b.0));
    Ok((found, bare))
}

fn visit(
    root: &Path,
    folder: &Path,
    hand_ins: bool,
    found: &mut Files,
    bare: &mut Vec<PathBuf>,
) -> io::Result<()> {
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let (path, name) = (folder.join(entry.file_name()), entry.file_name());
        let name = name.to_string_lossy();
        if name.starts_with('.') || TOOLS_OWN.contains(&&*name) {
            continue;
        }
        let unreadable = |error| {
            Found::Unreadable(
                Failure::reading(path.display(), &error).help(super::words::mend_or_remove()),
            )
        };
        let (is_hand_in, before) = (hand_ins && folder.as_os_str().is_empty(), found.len());
        let what = if entry.file_type()?.is_dir() {
            let error = visit(root, &path, hand_ins, found, bare).err();
            bare.extend((found.len() == before).then(|| path.clone()));
            error.map(unreadable).or((is_hand_in && found.len() == before).then_some(Found::Empty))
        } else if Language::of_path(&path).is_some() {
            // Reading a pipe or a device would never end.
            let about = fs::metadata(entry.path());
            Some(about.map_or_else(unreadable, |it| {
                if it.is_file() { Found::Source } else { Found::Foreign }
            }))
        } else {
            let name = name.to_lowercase();
            (!is_data(&name) && (is_hand_in || is_foreign(&name, hand_ins)))
                .then_some(Found::Foreign)
        };
        found.extend(what.map(|what| (path, what)));
    }
    Ok(())
}

fn is_foreign(name: &str, hand_ins: bool) -> bool {
    let Some((stem, extension)) = name.rsplit_once('.') else { return false };
    // Notepad saves `a.py` as `a.py.txt`.
    let is_source = hand_ins || Language::of_path(Path::new(stem)).is_some();
    OTHER_LANGUAGES.contains(&extension) || WRAPPINGS.contains(&extension) && is_source
}

/// An input, an answer, or the marks themselves.
fn is_data(name: &str) -> bool {
    ["input", "output", "counterexample"].iter().any(|word| name.contains(word))
        || [".in", ".out", ".ans", ".csv", ".json", ".jsonl"].iter().any(|end| name.ends_with(end))
}
