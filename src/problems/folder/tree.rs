//! A folder of problem folders, looked up by number or title.
//!
//! It may hold thousands, so a number is tried as a name before the folder is listed, and titles
//! are kept in the cache.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rayon::prelude::*;

use super::layout;
use crate::base::cache::CacheEntry;
use crate::base::failure::{Failure, Result};
use crate::base::title;

/// Where a checkout keeps its numbered problems, from each folder that a user may name.
const NUMBERED: [&str; 2] = ["testcase/boj", "boj"];
/// Where a backup of the original judge keeps its statements.
const BACKED_UP: [&str; 2] = ["solved", "output/solved"];
/// The titles of fewer folders are read sooner than the cache is.
const WORTH_KEEPING: usize = 200;

/// A title's key, and the name of its folder.
type Titles = Vec<(String, String)>;

pub struct FolderTree {
    root: PathBuf,
    /// The folder that holds the problems' own.
    parent: PathBuf,
    names: OnceLock<Vec<String>>,
    kept_titles: OnceLock<Titles>,
    titles: OnceLock<Titles>,
}

impl FolderTree {
    pub fn open(root: &Path) -> Result<Self> {
        let numbered = NUMBERED.iter().map(|below| root.join(below)).find(|path| path.is_dir());
        let numbered = numbered.or_else(|| {
            BACKED_UP.iter().map(|below| root.join(below)).find(|path| holds_statements(path))
        });
        let parent = numbered.unwrap_or_else(|| root.to_owned());
        fs::read_dir(&parent).map_err(|error| Failure::reading(parent.display(), &error))?;
        let (names, kept_titles, titles) = Default::default();
        Ok(Self { root: root.to_owned(), parent, names, kept_titles, titles })
    }

    fn names(&self) -> &[String] {
        self.names.get_or_init(|| {
            let entries = fs::read_dir(&self.parent).into_iter().flatten().flatten();
            // The listing has each entry's type, so only a link needs a look of its own.
            let is_folder = |it: &fs::DirEntry| {
                it.file_type().is_ok_and(|kind| kind.is_dir() || it.path().is_dir())
            };
            let names =
                entries.filter(is_folder).filter_map(|it| it.file_name().into_string().ok());
            names.filter(|name| !name.starts_with('.')).collect()
        })
    }

    /// The folder named `1000` or, if there is just one, the like of `01000` or `1000. A+B`.
    pub fn by_number(&self, number: u32) -> Option<PathBuf> {
        let digits = number.to_string();
        Some(self.parent.join(&digits)).filter(|exact| exact.is_dir()).or_else(|| {
            let alike = self.names().iter().filter(|name| {
                name.trim_start_matches('0').starts_with(digits.trim_start_matches('0'))
                    && split_number(name).0 == Some(number)
            });
            only(alike).map(|name| self.parent.join(name))
        })
    }

    /// The number that stands for a folder of this tree.
    pub fn number_of(&self, folder: &Path) -> Option<u32> {
        let number = split_number(folder.file_name()?.to_str()?).0?;
        (self.by_number(number)? == folder).then_some(number)
    }

    /// The numbers in its folders' names. No folder is opened.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.names().iter().filter_map(|name| split_number(name).0)
    }

    /// Every problem's folder, in no order.
    pub fn folders(&self) -> impl Iterator<Item = PathBuf> {
        self.names().iter().map(|name| self.parent.join(name))
    }

    /// Every folder with this title, in its metadata or in its name. In a large tree, one that
    /// was given the title by an edit may be missed.
    pub fn by_title(&self, title: &str) -> Vec<PathBuf> {
        let key = title::key(title);
        let among = |titles: &Titles| {
            let alike = titles.iter().filter(|(known, _)| *known == key && !key.is_empty());
            alike.map(|(_, name)| self.parent.join(name)).collect::<Vec<_>>()
        };
        // A title may have been edited since it was kept, so the cache only says where to look.
        let kept = self.kept_titles.get_or_init(|| self.load_titles().unwrap_or_default());
        let hits = among(kept);
        if !kept.is_empty() && hits.iter().all(|hit| title::key(&title_of(hit)) == key) {
            return hits;
        }
        among(self.titles.get_or_init(|| self.read_titles()))
    }

    /// The folder at a path within the tree, such as `koi/2019/2/high/3`.
    pub fn by_path(&self, path: &str) -> Option<PathBuf> {
        let places = [self.root.join(path), self.root.join("testcase").join(path)];
        places.into_iter().find(|place| !path.is_empty() && place.is_dir())
    }

    /// Adding, removing or renaming a problem changes the folder's date, and so the entry.
    fn entry(&self) -> Option<CacheEntry> {
        let state = (
            dunce::canonicalize(&self.parent).ok()?,
            self.parent.metadata().ok()?.modified().ok()?,
        );
        CacheEntry::new([format!("titles {state:?}").as_bytes()], "titles")
    }

    fn load_titles(&self) -> Option<Titles> {
        self.entry()?.load()
    }

    fn read_titles(&self) -> Titles {
        let entry = self.entry();
        let keyed = |name: &String| (title::key(&title_of(&self.parent.join(name))), name.clone());
        let mut titles: Titles = self.names().par_iter().map(keyed).collect();
        titles.sort();
        if let Some(entry) = entry.filter(|_| titles.len() >= WORTH_KEEPING) {
            entry.save(&titles);
        }
        titles
    }
}

/// The title in a folder's metadata, or else in its name.
pub fn title_of(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    layout::title(folder).unwrap_or_else(|| split_number(&name).1.to_owned())
}

fn holds_statements(folder: &Path) -> bool {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten().take(10);
    entries.any(|entry| layout::statement::Summary::of(&entry.path()).is_some())
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The number that a name starts with, and the rest.
fn split_number(name: &str) -> (Option<u32>, &str) {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    match name[..name.len() - rest.len()].parse() {
        Ok(number) if !rest.starts_with(char::is_alphabetic) => {
            (Some(number), rest.trim_start_matches(['.', '-', '_', ' ']))
        }
        _ => (None, name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leading_number_is_split_from_the_title() {
        assert_eq!(split_number("01000. A+B"), (Some(1000), "A+B"));
        assert_eq!(split_number("2xn"), (None, "2xn"));
        assert_eq!(split_number("sum"), (None, "sum"));
    }
}
