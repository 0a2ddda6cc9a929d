//! A folder of problem folders, looked up by number or title.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::layout;
use crate::failure::Result;
use crate::title;

/// Where a checkout keeps its numbered problems, from each folder that a user may name.
const NUMBERED: [&str; 2] = ["testcase/boj", "boj"];

pub struct FolderTree {
    root: PathBuf,
    folders: BTreeMap<String, PathBuf>,
    /// Made on first use, since it reads a file in every folder.
    titles: OnceLock<HashMap<String, Vec<PathBuf>>>,
}

impl FolderTree {
    pub fn open(root: &Path) -> Result<Self> {
        let numbered = NUMBERED.iter().map(|below| root.join(below)).find(|path| path.is_dir());
        let folders = layout::list(numbered.as_deref().unwrap_or(root), Path::is_dir)?;
        Ok(Self {
            root: root.to_owned(),
            folders: folders.into_iter().collect(),
            titles: OnceLock::new(),
        })
    }

    /// The folder named `1000` or, if there is just one, the like of `01000` or `1000. A+B`.
    pub fn by_number(&self, number: u32) -> Option<&Path> {
        let alike = self.folders.iter().filter(|(name, _)| split_number(name).0 == Some(number));
        let exact = self.folders.get(&number.to_string());
        exact.or_else(|| only(alike.map(|(_, path)| path))).map(PathBuf::as_path)
    }

    /// Every folder with this title, in its metadata or in its name.
    pub fn by_title(&self, title: &str) -> &[PathBuf] {
        let titles = self.titles.get_or_init(|| self.read_titles());
        titles.get(&title::key(title)).map_or(&[], Vec::as_slice)
    }

    /// The folder at a path within the tree, such as `koi/2019/2/high/3`.
    pub fn by_path(&self, path: &str) -> Option<PathBuf> {
        let places = [self.root.join(path), self.root.join("testcase").join(path)];
        places.into_iter().find(|place| !path.is_empty() && place.is_dir())
    }

    fn read_titles(&self) -> HashMap<String, Vec<PathBuf>> {
        let mut titles = HashMap::<_, Vec<_>>::new();
        for (name, path) in &self.folders {
            let title = layout::title(path);
            let key = title::key(title.as_deref().unwrap_or(split_number(name).1));
            if !key.is_empty() {
                titles.entry(key).or_default().push(path.clone());
            }
        }
        titles
    }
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
