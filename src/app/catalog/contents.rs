//! What one root holds.

use std::path::{Path, PathBuf};

use super::Choice;
use crate::base::failure::Result;
use crate::problems::archive::Archive;
use crate::problems::folder::{self, FolderTree};

/// The problem folders and the archived solutions of one source.
pub struct Contents {
    pub(super) name: String,
    pub(super) tree: FolderTree,
    pub(super) archive: Archive,
}

#[derive(Clone, Copy)]
pub struct Counts {
    /// Problem folders.
    pub problems: usize,
    /// Problems that are in the archive.
    pub solved: usize,
}

impl Contents {
    pub fn open(name: &str, root: &Path) -> Result<Self> {
        Ok(Self { name: name.into(), tree: FolderTree::open(root)?, archive: Archive::open(root) })
    }

    pub fn counts(&self) -> Counts {
        let problems = self.tree.folders().filter(|it| folder::holds_a_problem(it)).count();
        Counts { problems, solved: self.archive.numbers().count() }
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        self.tree.numbers().chain(self.archive.numbers())
    }

    pub(super) fn has(&self, number: u32) -> bool {
        self.archive.entries(number).next().is_some() || self.tree.by_number(number).is_some()
    }

    /// What a folder of the tree stands for. One without a number may be anything, such as `docs`.
    pub(super) fn choice(&self, folder: PathBuf) -> Option<Choice> {
        let numbered = self.tree.number_of(&folder).map(Choice::Numbered);
        numbered.or_else(|| folder::holds_a_problem(&folder).then_some(Choice::Folder(folder)))
    }

    pub(super) fn titled(&self, title: &str) -> impl Iterator<Item = Choice> {
        let folders = self.tree.by_title(title).into_iter().filter_map(|it| self.choice(it));
        folders.chain(self.archive.titled(title).map(Choice::Numbered))
    }
}
