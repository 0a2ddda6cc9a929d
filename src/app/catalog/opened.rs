//! A problem that is ready to judge on.

use std::ops::Deref;
use std::sync::Arc;

use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::problem::Problem;
use crate::problems::builtin::BuiltIn;
use crate::problems::folder::Folder;

/// Its clones share the work that it has done.
#[derive(Clone)]
pub enum Opened {
    BuiltIn(&'static BuiltIn),
    Folder(Arc<Folder>),
}

impl Opened {
    /// What the history knows it by: its number, or else the whole path of its folder or reference.
    pub fn key(&self) -> String {
        match self {
            Self::BuiltIn(problem) => problem.number.to_string(),
            Self::Folder(folder) => folder.key(),
        }
    }

    /// The problem whose programs `cancel` stops, and no other job's `Cancel` does.
    pub fn under(&self, cancel: &Cancel) -> Result<Self> {
        let reopened = match self {
            Self::BuiltIn(_) => None,
            Self::Folder(folder) => folder.reopened(cancel)?,
        };
        Ok(reopened.map_or_else(|| self.clone(), |folder| Self::Folder(Arc::new(folder))))
    }
}

impl Deref for Opened {
    type Target = dyn Problem;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::BuiltIn(problem) => *problem,
            Self::Folder(folder) => &**folder,
        }
    }
}
