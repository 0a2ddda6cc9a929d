//! The compilers that would let more problems be judged.

use rayon::prelude::*;

use super::{Catalog, Choice};
use crate::base::cancel::Cancel;
use crate::problems::folder::Folder;
use crate::run::Language;

impl Catalog {
    /// Each missing language, with the problems that have a reference in it and none that runs here.
    pub fn wanted_languages(&self) -> Vec<(Language, Vec<String>)> {
        let wanted = |choice: &Choice| {
            let is_folder = !matches!(choice, Choice::BuiltIn(_));
            let open = || Folder::open(&self.places(choice), &self.parts, &Cancel::default());
            Some((is_folder.then(open)?.ok()?.wanted_languages(), choice.name()))
        };
        let all: Vec<_> = self.labels().par_iter().filter_map(|it| wanted(&it.choice)).collect();
        let problems = |language| {
            let own = all.iter().filter(|(languages, _)| languages.contains(&language));
            (language, own.map(|(_, name)| name.clone()).collect::<Vec<_>>())
        };
        let languages = Language::ALL.into_iter().chain([Language::CSharp]);
        languages.map(problems).filter(|(_, problems)| !problems.is_empty()).collect()
    }
}
