//! The list of built-in problems.

use super::generate::Generate;
use super::mistake::Mistakes;
use super::shrink::Shrink;
use super::solve::Solve;
use super::statement::Statement;
use super::story::Story;
use super::{bomber, fishing, title, virus};
use crate::locale::{Locale, Text};
use crate::run::Limits;

/// Every built-in problem.
pub static ALL: [&dyn BuiltIn; 4] =
    [&virus::VIRUS, &bomber::BOMBER, &bomber::BOMBER2, &fishing::FISHING];

/// A problem that monun knows by heart. Each part is one file in the problem's folder.
pub trait BuiltIn: Solve + Generate + Shrink + Mistakes + Story + Statement + Sync {
    /// Its names and limits.
    fn about(&self) -> &About;
}

/// The names and limits of a built-in problem.
pub struct About {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its number on the original judge.
    pub number: u32,
    /// Its title; the Korean one is the original judge's.
    pub title: Text,
    /// Its limits, before a language's allowance.
    pub limits: Limits,
    /// A small legal input of our own.
    pub example: &'static str,
    /// The source of its [standalone validator](super::package::validator)'s rules.
    pub validator: &'static str,
}

/// The built-in problem with this name, number or title.
pub fn find(name: &str) -> Option<&'static dyn BuiltIn> {
    let number = name.trim_end_matches('번').parse().ok();
    titled(name).or_else(|| ALL.into_iter().find(|problem| Some(problem.about().number) == number))
}

/// The built-in problem with this name or title.
pub fn titled(title: &str) -> Option<&'static dyn BuiltIn> {
    let key = title::key(title);
    ALL.into_iter().find(|problem| {
        let About { name, title, .. } = problem.about();
        let known = [name, title.get(Locale::Korean), title.get(Locale::English)];
        known.into_iter().any(|known| title::key(known) == key)
    })
}
