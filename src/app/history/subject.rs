//! A problem of the history, with what the sources now say of it.

use std::path::{Path, PathBuf};

use super::{Entry, History};
use crate::app::catalog::{Catalog, Choice};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::base::typeset::shown;
use crate::problem::Illustrate;
use crate::problem::story::Story;
use crate::problems::archive::Tier;
use crate::problems::builtin;

pub struct Subject {
    pub key: String,
    /// Its number on the original judge.
    pub number: Option<u32>,
    /// Empty if no source has it now.
    pub title: Text,
    pub tier: Option<Tier>,
}

impl Subject {
    pub fn of(key: &str, catalog: &Catalog) -> Self {
        let number = key.parse().ok();
        let folder = || Some(PathBuf::from(key)).filter(|it| it.is_dir()).map(Choice::Folder);
        let choice = number.map_or_else(folder, |number| catalog.by_number(number));
        let (title, tier) =
            choice.map(|it| catalog.label(&it)).map(|it| (it.title, it.tier)).unwrap_or_default();
        Self { key: key.to_owned(), number, title, tier }
    }

    /// The problem with attempts that a user's PROBLEM stands for. Its source may be gone.
    pub fn named(name: &str, history: &History, catalog: &Catalog) -> Result<Option<Self>> {
        let known =
            || Some(catalog.open(&catalog.named(name).ok()?, &Cancel::default()).ok()?.key());
        let path = dunce::canonicalize(name).ok().map(|it| it.to_string_lossy().into_owned());
        let keys = [Some(name.trim_end_matches('번').to_owned()), known(), path];
        let records = history.records()?;
        let key = keys.iter().flatten().find(|key| records.iter().any(|it| it.problem == **key));
        Ok(key.map(|key| Self::of(key, catalog)))
    }

    /// Its number and title, or the name of its folder. It names no other folder.
    pub fn name(&self) -> Text {
        let own = shown(Path::new(&self.key).file_name().unwrap_or_default().as_ref());
        Text::from_fn(|locale| match (self.number, self.title.get(locale)) {
            (_, "") => own.clone(),
            (Some(number), title) => format!("{number} {title}"),
            (None, title) => title.to_owned(),
        })
    }

    /// What the rules do with an attempt's counterexample, if the problem can show that.
    pub fn story(&self, entry: &Entry) -> Option<Story> {
        let problem = builtin::numbered(self.number?)?;
        let failure = entry.counterexample.as_ref().filter(|it| !it.is_cut)?;
        problem.story(&failure.input, &problem.title).ok()
    }
}
