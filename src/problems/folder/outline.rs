//! What can be said of a problem without building anything.

use std::path::Path;
use std::time::Duration;

use super::tools::{Input, Tool, size};
use super::{Folder, words};
use crate::base::locale::Text;
use crate::problem::Coverage;
use crate::run::Language;

impl Folder {
    /// Its number on the original judge.
    pub fn number(&self) -> Option<u32> {
        let tools = self.tools();
        tools.places.number.or(tools.name.parse().ok().filter(|_| tools.is_on_the_judge))
    }

    /// Its number, or else the whole path of its folder or its reference.
    pub fn key(&self) -> String {
        let place = self.tools().places.path().map(|it| &**it).or(self.own_reference());
        let whole = || Some(dunce::canonicalize(place?).ok()?.to_string_lossy().into_owned());
        self.number().map(|it| it.to_string()).or_else(whole).unwrap_or(self.tools().name.clone())
    }

    /// The time, and the memory in MB, where the problem states them.
    pub fn stated_limits(&self) -> (Option<Duration>, Option<u64>) {
        (self.tools().settings.time, self.tools().settings.memory_mb)
    }

    /// The problem's own reference, one that runs here if there is such.
    pub fn own_reference(&self) -> Option<&Path> {
        let tool = self.tools().runnable_references().next().or(self.tools().references.first());
        tool.map(|tool| &*tool.file.path)
    }

    /// Whether an archived solution in a language of this machine is to give the answers.
    pub fn uses_archive(&self) -> bool {
        let mut languages = self.candidates().iter().filter_map(|it| Language::of_path(&it.path));
        languages.any(Language::is_installed)
    }

    /// The languages of its references, if no program here can give its answers.
    pub fn wanted_languages(&self) -> Vec<Language> {
        let tools = self.tools();
        let is_answered = tools.runnable_references().next().is_some() || self.uses_archive();
        tools.references.iter().filter(|_| !is_answered).filter_map(Tool::language).collect()
    }

    pub fn coverage(&self) -> Coverage {
        let tools = self.tools();
        let has_reference = tools.runnable_references().next().is_some() || self.uses_archive();
        let has_answers = tools.files.iter().any(|it| it.answer.is_some())
            || tools.singles.iter().any(|it| it.answer.is_some());
        let has_inputs = tools.files.len() + tools.singles.len() + tools.generators.len() > 0;
        let stored = || match self.suite.has_only_samples(has_reference) {
            true => Coverage::Samples,
            false => Coverage::Stored,
        };
        match () {
            _ if tools.is_interactive() => Coverage::Interactive,
            _ if tools.require_checker().is_err() => Coverage::NoChecker,
            _ if !has_reference && has_answers => stored(),
            _ if !has_reference => Coverage::NoReference,
            _ if tools.settings.output_only => Coverage::Full,
            _ if !has_inputs => Coverage::NoInputs,
            _ if !tools.validators.is_empty() => Coverage::Full,
            _ if !tools.generators.is_empty() => Coverage::Generated,
            _ => stored(),
        }
    }

    pub(super) fn warnings(&self) -> Vec<Text> {
        let (tools, oracle) = (self.tools(), &self.suite.oracle);
        let mut warnings = Vec::new();
        if !oracle.has_reference() {
            warnings.extend(self.unanswered());
            // No reference can tell whether it should be empty.
            let mut answers = tools.files.iter().filter_map(|file| file.answer.as_ref());
            let empty = answers.find(|it| size(it) == 0).filter(|_| tools.checkers.is_empty());
            warnings.extend(empty.map(|it| words::empty_answer(it.display())));
        }
        // With that flag the limit is not measured, so all of this is its tip.
        let measured = oracle.time_multiplier().map(|it| words::measured_limit(&tools.name, it));
        warnings.extend(measured.map(|it| Text::default().tip("--time-limit", it)));
        [warnings, tools.warnings.clone()].concat()
    }

    /// Says that inputs are left out for want of an answer, if others have one.
    fn unanswered(&self) -> Option<Text> {
        let tools = self.tools();
        let (answered, unanswered): (Vec<Input>, Vec<_>) =
            tools.inputs(0).into_iter().partition(|input| input.answer().is_some());
        let left_out = unanswered.first().filter(|_| !answered.is_empty())?;
        let caveat = words::answers_only(&tools.name, answered.len(), left_out.name());
        Some(match tools.references.is_empty() {
            true => caveat,
            false => words::with_cause(caveat, self.suite.oracle.no_reference().cause),
        })
    }
}
