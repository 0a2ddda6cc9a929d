//! A problem as an ICPC package in the `legacy` format, which DOMjudge and Kattis load.

mod builtin;
mod draft;
mod folder;
mod latex;
mod settings;
mod validator;
mod words;

use std::path::Path;

use draft::Draft;

use super::catalog::Opened;
use crate::base::cancel::Cancel;
use crate::base::event::OnEvent;
use crate::base::failure::Result;
use crate::base::locale::Text;

pub struct Exported {
    pub secret_tests: usize,
    pub warnings: Vec<Text>,
}

/// Writes every file or none. `title` is for a problem that is not built in.
pub fn write(
    problem: &Opened,
    title: &str,
    place: &Path,
    cancel: &Cancel,
    on_event: OnEvent,
) -> Result<Exported> {
    let mut draft = Draft::new(place);
    let warnings = match problem {
        Opened::BuiltIn(problem) => builtin::write(problem, &mut draft).map(|()| Vec::new()),
        Opened::Folder(problem) => folder::write(problem, title, &mut draft, on_event),
    }?;
    cancel.check()?;
    let secret_tests = draft.secret_tests;
    draft.finish();
    Ok(Exported { secret_tests, warnings })
}
