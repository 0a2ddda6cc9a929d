//! One problem from several folders: each kind of part comes from the first that has it.

use std::path::{Path, PathBuf};

use super::layout::{self, Layout, Sent};
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::problem::ArchivedSolution;
use crate::run::Language;

/// The name of the problem that has no folder.
pub const CUSTOM: &str = "custom";

/// Where a problem's files are. The default is the problem that has none.
#[derive(Clone, Default)]
pub struct Places {
    /// The number that it was found by.
    pub number: Option<u32>,
    /// Problem folders, the foremost first.
    pub folders: Vec<PathBuf>,
    /// Its folders in archives, where people may keep the samples.
    pub archived: Vec<PathBuf>,
    /// The programs in those.
    pub solutions: Vec<ArchivedSolution>,
    /// Why other folders of archives that have its number are not used.
    pub left_out: Vec<Text>,
    /// The folder with what Competitive Companion has sent of it.
    pub received: Option<PathBuf>,
}

impl Places {
    pub fn folder(path: &Path) -> Self {
        Self { folders: vec![path.to_owned()], ..Self::default() }
    }

    /// The folder that messages name.
    pub(super) fn path(&self) -> Option<&PathBuf> {
        self.folders.first().or(self.archived.first())
    }

    /// Whether `file` is in one of its folders in archives, which is no problem folder as well.
    pub(super) fn is_archived(&self, file: &Path) -> bool {
        self.archived.iter().any(|it| file.starts_with(it) && !self.folders.contains(it))
    }

    /// Whether it is a judge's problem from a source, and not the user's own.
    pub(super) fn is_published(&self) -> bool {
        self.number.is_some() || self.received.is_some() || self.is_in_checkout()
    }

    /// Whether it is one of the original judge's.
    pub(super) fn is_on_the_judge(&self) -> bool {
        let is_in_boj = |it: &PathBuf| {
            dunce::canonicalize(it).is_ok_and(|it| it.with_file_name("").ends_with("testcase/boj"))
        };
        self.number.is_some() || self.folders.iter().any(is_in_boj)
    }

    pub(super) fn is_in_checkout(&self) -> bool {
        self.folders.iter().any(|folder| layout::checkout_of(folder).is_some())
    }

    /// The first folder's own name, even when its path is `.`.
    pub(super) fn name(&self) -> String {
        let Some(path) = self.folders.first() else {
            return self.number.map_or(CUSTOM.to_owned(), |number| number.to_string());
        };
        let whole = dunce::canonicalize(path).unwrap_or_default();
        let name = path.file_name().or(whole.file_name()).unwrap_or(path.as_os_str());
        name.to_string_lossy().into_owned()
    }

    pub(super) fn layout(&self) -> Result<Layout> {
        let mut layouts = self.folders.iter().map(|folder| Layout::read(folder));
        let first = layouts.next().transpose()?.unwrap_or_default();
        let mut layout = layouts.try_fold(first, |all, next| next.map(|it| combined(all, it)))?;
        for folder in &self.archived {
            if layout.files.iter().all(|file| file.answer.is_none()) {
                layout.files.extend(layout::answered_pairs(folder));
            }
        }
        // With a reference of its own, a check has no use for them.
        if layout.references.iter().all(|it| Language::of_path(&it.path).is_none()) {
            layout.warnings.extend(self.left_out.clone());
        }
        for folder in self.folders.iter().chain(&self.archived) {
            layout::statement::read(folder, &mut layout.settings);
        }
        if let Some(folder) = &self.received {
            Sent::read(folder)?.join(folder, &mut layout);
        }
        if self.folders.is_empty() {
            layout.warnings.extend(self.number.map(super::words::only_archived));
        }
        Ok(layout)
    }
}

fn combined(mut first: Layout, later: Layout) -> Layout {
    fn or<T>(first: &mut Vec<T>, later: Vec<T>) {
        if first.is_empty() {
            *first = later;
        }
    }
    let (settings, more) = (&mut first.settings, later.settings);
    // The way to compare outputs is one part, whether a checker or a rule gives it.
    if first.checkers.is_empty() && settings.rule == Default::default() {
        (first.checkers, settings.rule) = (later.checkers, more.rule);
        settings.special_judge |= more.special_judge;
    }
    settings.time = settings.time.or(more.time);
    settings.memory_mb = settings.memory_mb.or(more.memory_mb);
    settings.output_only |= more.output_only;
    or(&mut first.references, later.references);
    or(&mut first.generators, later.generators);
    or(&mut first.singles, later.singles);
    or(&mut first.files, later.files);
    or(&mut first.validators, later.validators);
    first
}
