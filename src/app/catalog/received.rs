//! The problems that Competitive Companion has sent to the working folder.

use std::path::{Path, PathBuf};

use super::{Catalog, Choice};
use crate::problems::builtin;
use crate::problems::folder::Sent;

/// How far below its problem's folder a solution may be, as in `src/main/Main.java`.
const DEPTH: usize = 4;

impl Catalog {
    /// The folder with what was sent of this number. It may be the working folder itself.
    pub(super) fn received(&self, number: u32) -> Option<PathBuf> {
        let inbox = self.inbox.as_ref()?;
        let is_its = |folder: &PathBuf| Sent::of(folder).and_then(|it| it.number()) == Some(number);
        [inbox.join(number.to_string()), inbox.clone()].into_iter().find(is_its)
    }

    pub(super) fn all_received(&self) -> Vec<Choice> {
        let entries = self.inbox.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let folders = entries.map(|it| it.path()).chain(self.inbox.clone());
        folders.filter(|it| Sent::is_in(it)).map(|it| self.choice_for(&it)).collect()
    }

    /// The problem of a folder that was sent.
    pub fn choice_for(&self, folder: &Path) -> Choice {
        let whole = |path: &Path| dunce::canonicalize(path).unwrap_or(path.to_owned());
        let is_found = |number: &u32| {
            builtin::numbered(*number).is_some()
                || self.received(*number).is_some_and(|it| whole(&it) == whole(folder))
        };
        let number = Sent::of(folder).and_then(|it| it.number()).filter(is_found);
        number.and_then(|it| self.by_number(it)).unwrap_or_else(|| Choice::Folder(whole(folder)))
    }

    /// The problem that was sent to a folder around `file`, which is a whole path.
    pub fn around(&self, file: &Path) -> Option<Choice> {
        let folder = file.ancestors().skip(1).take(DEPTH).find(|it| Sent::is_in(it))?;
        Some(self.choice_for(folder))
    }
}
