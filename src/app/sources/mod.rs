//! The remembered sources of problems: adding, updating and removing them.

mod address;
mod git;
mod settings;
mod words;

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use address::Address;
use settings::{Home, Settings};

use super::catalog::{Catalog, Contents, Counts};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;

/// A tree of problem folders, an archive of solutions, or both.
#[derive(Clone)]
pub struct ProblemSource {
    pub name: String,
    /// Where its files are read.
    pub folder: PathBuf,
    /// Set if the folder is monun's own clone.
    url: Option<String>,
}

impl ProblemSource {
    /// Where it comes from, for people.
    pub fn address(&self) -> String {
        self.url.as_deref().map_or_else(|| self.folder.display().to_string(), address::shown)
    }

    pub fn open(&self) -> Result<Contents> {
        Contents::open(&self.name, &self.folder).map_err(|failure| match self.url {
            Some(_) if !self.folder.exists() => words::not_cloned(&self.name).into(),
            _ => words::out_of_reach(&self.name, failure.cause).into(),
        })
    }
}

/// The sources in their order, and what is amiss in their file. A user without a home folder has none.
pub fn remembered() -> Result<(Vec<ProblemSource>, Vec<Text>)> {
    let Some(home) = Home::find() else { return Ok(Default::default()) };
    Settings::read(&home).map(|settings| (settings.sources, settings.warnings))
}

/// Adds the remembered sources, and says why any is left out. A problem that is named by its path
/// needs none of them, so none may stop a command.
pub fn add_to(catalog: &mut Catalog) -> Vec<Text> {
    let (sources, mut warnings) = remembered()
        .unwrap_or_else(|failure| (Vec::new(), vec![words::without_sources(failure.cause)]));
    for source in sources {
        match source.open() {
            Ok(contents) => catalog.add(contents),
            Err(failure) => warnings.push(failure.cause),
        }
    }
    warnings
}

pub fn settings_file() -> Option<PathBuf> {
    Home::find().map(|home| home.file())
}

pub fn history_file() -> Option<PathBuf> {
    Home::find().map(|home| home.history())
}

/// Whether checks are to be recorded. Settings that cannot be read may say no.
pub fn keeps_history() -> Result<bool> {
    Home::find().map_or(Ok(false), |home| Ok(Settings::read(&home)?.keeps_history))
}

pub struct Added {
    pub source: ProblemSource,
    pub counts: Counts,
    /// False if it was among the sources already.
    pub is_new: bool,
}

pub enum Updated {
    Changed,
    Unchanged,
    /// A folder of the user's, which is read as it is.
    NotCloned,
}

/// The right to change the sources, which one process has at a time.
pub struct Editor {
    home: Home,
    _lock: File,
}

impl Editor {
    pub fn open() -> Result<Self> {
        let home = Home::find().ok_or_else(words::no_home)?;
        Ok(Self { _lock: home.lock()?, home })
    }

    pub fn sources(&self) -> Result<Vec<ProblemSource>> {
        Ok(Settings::read(&self.home)?.sources)
    }

    /// The settings change last, so they never name a clone that is not whole.
    pub fn add(&self, given: &Path, cancel: &Cancel) -> Result<Added> {
        let new = match Address::parse(given)? {
            Address::Folder(folder) => {
                let name = address::short_name(&folder.to_string_lossy()).to_owned();
                ProblemSource { name, folder, url: None }
            }
            Address::Git(url) => {
                let (name, folder) = (address::name(&url), self.home.clone_of(&url));
                ProblemSource { name, folder, url: Some(url) }
            }
        };
        let known = self.sources()?.into_iter().find(|known| match (&known.url, &new.url) {
            (Some(one), Some(other)) => address::is_same(one, other),
            _ => dunce::canonicalize(&known.folder).is_ok_and(|folder| folder == new.folder),
        });
        let (is_new, mut source) = (known.is_none(), known.unwrap_or(new));
        let count = |folder: &Path| {
            let contents = Contents::open(&source.name, folder)?;
            match contents.counts() {
                Counts { problems: 0, solved: 0 } => {
                    let mut cause = vec![words::holds_nothing(source.address())];
                    cause.extend(contents.left_out(None).into_iter().take(1));
                    Err(Failure::new(Text::lines(&cause)).help(words::what_to_add()))
                }
                counts => Ok(counts),
            }
        };
        let counts = match &source.url {
            Some(url) if !source.folder.exists() => git::clone(url, &source.folder, cancel, count)?,
            _ => count(&source.folder)?,
        };
        if is_new {
            // It is read again, since a clone takes long enough for an edit by hand.
            let mut settings = Settings::read(&self.home)?;
            let (stem, mut turn) = (source.name.clone(), 1);
            while settings.sources.iter().any(|other| other.name == source.name) {
                turn += 1;
                source.name = format!("{stem}-{turn}");
            }
            settings.add(&source)?;
            settings.write(&self.home)?;
        }
        Ok(Added { source, counts, is_new })
    }

    pub fn update(&self, source: &ProblemSource, cancel: &Cancel) -> Result<Updated> {
        let Some(url) = &source.url else { return source.open().map(|_| Updated::NotCloned) };
        let has_changed = match source.folder.exists() {
            true => git::update(url, &source.folder, cancel)?,
            false => git::clone(url, &source.folder, cancel, |_| Ok(true))?,
        };
        Ok(if has_changed { Updated::Changed } else { Updated::Unchanged })
    }

    /// Forgets a source, and deletes its clone unless the user has changed that. A folder that
    /// stays is returned.
    pub fn remove(&self, name: &str) -> Result<Option<PathBuf>> {
        let mut settings = Settings::read(&self.home)?;
        let Some(index) = settings.sources.iter().position(|source| source.name == name) else {
            let names: Vec<_> = settings.sources.iter().map(|source| &*source.name).collect();
            let help =
                if names.is_empty() { words::none_added() } else { words::names(names.join(", ")) };
            return Err(Failure::new(words::no_such_source(name)).help(help));
        };
        let ProblemSource { folder, url, .. } = settings.remove(index);
        settings.write(&self.home)?;
        let is_needed = settings.sources.iter().any(|other| other.folder.starts_with(&folder));
        if url.is_some() && !is_needed && git::is_untouched(&folder) {
            // Half a clone must never stand under a clone's name.
            let draft = folder.with_extension("part");
            let _ = fs::remove_dir_all(&draft);
            let _ = fs::rename(&folder, &draft).and_then(|()| fs::remove_dir_all(&draft));
        }
        Ok(folder.exists().then_some(folder))
    }
}
