//! What every part of a diagnosis starts from.

use crate::base::cancel::Cancel;
use crate::base::event::OnEvent;
use crate::base::failure::Result;
use crate::judge::{Failed, Judge, Plan, Solution};
use crate::run::{self, Built, Program};
use crate::source::{Dialect, Outside, Source, Tree};

/// A solution, and the test that it failed.
#[derive(Clone, Copy)]
pub struct Rejected<'a> {
    pub judge: Judge<'a>,
    pub solution: &'a Solution,
    pub plan: &'a Plan,
    pub failed: &'a Failed,
    pub cancel: &'a Cancel,
    pub on_event: OnEvent<'a>,
}

impl Rejected<'_> {
    /// None for a language that has no syntax trees here.
    pub(super) fn dialect(&self) -> Option<Dialect> {
        self.judge.language()?.dialect()
    }

    pub(super) fn parse(&self) -> Option<Tree> {
        Tree::parse(self.dialect()?, self.solution.source.text().ok()?)
    }

    /// Builds `text` in the solution's place. A change may reach code that never ran before, so it
    /// is not built if the source can reach files, processes or the network.
    pub fn build_changed(self, text: String) -> Result<Option<Program>> {
        let Self { solution, cancel, .. } = self;
        let tree = self.parse();
        let Some(outside) = tree.as_ref().map(Outside::of).filter(|it| it.first_use().is_none())
        else {
            return Ok(None);
        };
        let source = Source::new(&solution.source.path, outside.checked(text));
        let Built::Program(program) = run::build(&source, &solution.options, cancel)? else {
            return Ok(None);
        };
        Ok(Some(program))
    }
}
