//! The problems and the files that the page can name. It can reach no others.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::words;
use crate::app::catalog::search::Label;
use crate::app::catalog::{Catalog, Choice};
use crate::app::infer::{self, Unplaced};
use crate::base::failure::{Failure, Result};
use crate::source::Source;

pub type OpenCatalog = Box<dyn Fn() -> Result<Catalog> + Send + Sync>;

pub struct Library {
    /// DIR as it was typed, which is how messages name its files.
    typed: PathBuf,
    pub folder: PathBuf,
    open: OpenCatalog,
    problems: Mutex<Arc<Problems>>,
}

/// The sources as they were when a page was last loaded.
pub struct Problems {
    pub catalog: Catalog,
    labels: OnceLock<Vec<Label>>,
}

impl Library {
    pub fn new(typed: &Path, open: OpenCatalog) -> Result<Self> {
        let folder = std::fs::read_dir(typed).and_then(|_| dunce::canonicalize(typed));
        let folder = folder
            .map_err(|it| Failure::reading(typed.display(), &it).help(words::name_a_folder()))?;
        let problems = Mutex::new(Problems::of(open()?, &folder));
        Ok(Self {
            typed: typed.strip_prefix(".").unwrap_or(typed).to_owned(),
            folder,
            open,
            problems,
        })
    }

    pub fn problems(&self) -> Arc<Problems> {
        self.problems.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Reads the sources again, for one that has been added. If that fails, the old ones stay.
    pub fn refresh(&self) {
        if let Ok(catalog) = (self.open)() {
            *self.problems.lock().unwrap_or_else(PoisonError::into_inner) =
                Problems::of(catalog, &self.folder);
        }
    }

    /// A file of the folder. It may have been swapped for a link since it was listed.
    pub fn read(&self, file: &Path) -> Result<Source> {
        match dunce::canonicalize(self.folder.join(file)) {
            Ok(whole) if !whole.starts_with(&self.folder) => {
                Err(words::no_such_file(file.display()).into())
            }
            _ => Source::read(&self.typed.join(file)),
        }
    }

    /// The problem that a file's path names.
    pub fn problem_of(&self, file: &Path) -> std::result::Result<Choice, Unplaced> {
        infer::of_file_from(&self.folder, file, &self.problems().catalog)
    }
}

impl Problems {
    fn of(mut catalog: Catalog, folder: &Path) -> Arc<Self> {
        catalog.inbox = Some(folder.to_owned());
        Arc::new(Self { catalog, labels: OnceLock::new() })
    }

    pub fn labels(&self) -> &[Label] {
        self.labels.get_or_init(|| self.catalog.labels())
    }

    /// The listed problem with this [name](Choice::name). On the command line a name may be any path.
    pub fn named(&self, name: &str) -> Result<Choice> {
        let listed =
            || self.labels().iter().map(|it| &it.choice).find(|it| it.name() == name).cloned();
        let numbered = name.parse().ok().and_then(|it| self.catalog.by_number(it));
        numbered.or_else(listed).ok_or_else(|| words::no_such_problem(name).into())
    }
}
