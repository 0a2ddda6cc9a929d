//! What every part of a diagnosis starts from.

use crate::base::cancel::Cancel;
use crate::base::event::OnEvent;
use crate::judge::{Failed, Judge, Plan, Solution};
use crate::source::{Dialect, Tree};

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
}
