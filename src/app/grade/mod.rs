//! Judging every solution in a tree.

mod discover;
mod words;

use std::path::{Path, PathBuf};

use discover::Found;

use super::catalog::{Catalog, Choice, Opened};
use super::infer::{self, Unplaced};
use super::{Report, Request};
use crate::cancel::Cancel;
use crate::event::OnEvent;
use crate::failure::{Failure, Result};
use crate::judge::Plan;
use crate::locale::Text;
use crate::run::{self, BuildOptions};

/// A file of the tree, by its path from the root.
pub struct Submission {
    pub path: PathBuf,
    pub problem: std::result::Result<Opened, NoVerdict>,
}

/// What came of a [`Submission`].
pub struct Graded {
    pub path: PathBuf,
    pub problem: Option<String>,
    pub result: std::result::Result<Report, NoVerdict>,
}

pub enum NoVerdict {
    /// It has no problem, or is in no known language. That is no failure.
    LeftOut(Text),
    Failed(Failure),
}

impl NoVerdict {
    pub fn cause(&self) -> &Text {
        let (Self::LeftOut(cause) | Self::Failed(Failure { cause, .. })) = self;
        cause
    }
}

/// The files under `root` with their problems: the one that is `named`, or else the one that each
/// path tells. A problem is opened once, and dropped with its last solution. `warn` hears its caveats.
pub fn submissions(
    root: &Path,
    catalog: &Catalog,
    named: Option<&str>,
    cancel: &Cancel,
    warn: fn(&Text),
) -> Result<Vec<Submission>> {
    let mut opened: Vec<(Choice, Result<Opened>)> = Vec::new();
    let mut open = |choice: Choice| {
        if let Some((_, known)) = opened.iter().find(|(known, _)| *known == choice) {
            return known.clone();
        }
        let problem = catalog.open(&choice, cancel);
        problem.iter().flat_map(|it| it.caveats()).for_each(|caveat| warn(&caveat));
        opened.push((choice, problem.clone()));
        problem
    };
    let given = named.map(|name| open(catalog.named(name)?)).transpose()?;
    let files = discover::files(root, given.is_some())?;
    if files.is_empty() {
        return Err(words::no_solutions(root.display()).into());
    }
    // The root's own name may be the one that tells the problem.
    let whole = root.canonicalize().unwrap_or_default();
    let root_name = Path::new(whole.file_name().unwrap_or_default());
    let submission = |(path, found): (PathBuf, Found)| {
        let problem = match (found, &given) {
            (Found::Unreadable(failure), _) => Err(NoVerdict::Failed(failure)),
            (Found::Foreign, _) if path.extension() == Some("cs".as_ref()) => {
                Err(NoVerdict::LeftOut(run::no_csharp()))
            }
            (Found::Foreign, _) => Err(NoVerdict::LeftOut(words::foreign())),
            (Found::Empty, _) => Err(NoVerdict::LeftOut(words::empty())),
            (Found::Source, Some(given)) => Ok(given.clone()),
            (Found::Source, None) => infer::problem(&root_name.join(&path), catalog)
                .map_err(|why| NoVerdict::LeftOut(unplaced(&why)))
                .and_then(|choice| open(choice).map_err(NoVerdict::Failed)),
        };
        Submission { path, problem }
    };
    Ok(files.into_iter().map(submission).collect())
}

/// The reason and the next step. Files are listed by it, so it names no number.
fn unplaced(why: &Unplaced) -> Text {
    match why {
        Unplaced::NoClue => words::or_name_it(why.describe()),
        Unplaced::UnknownNumber(_) => words::unknown_number(),
        Unplaced::SeveralNumbers => words::keep_one(why.describe()),
        Unplaced::OtherJudge(_) => words::or_give_its_folder(why.describe()),
    }
}

impl Submission {
    /// Once cancelled this fails at once, so that the results still account for every file.
    /// The last of `languages` that suits the file is used, and otherwise its extension decides.
    pub fn grade(
        self,
        root: &Path,
        languages: &[BuildOptions],
        plan: &Plan,
        cancel: &Cancel,
        on_event: OnEvent,
    ) -> Graded {
        let Self { path, problem } = self;
        let name = problem.as_ref().ok().map(|opened| opened.name().to_owned());
        let asked = languages.iter().rfind(|options| options.suits(&path));
        let result = problem.and_then(|opened| {
            let request = Request {
                problem: &*opened,
                solution: &root.join(&path),
                options: &asked.cloned().unwrap_or_default(),
                plan,
                saves: false,
                illustrates: false,
                tries_pypy: asked.is_none(),
            };
            let report = super::check(request, cancel, on_event).map_err(NoVerdict::Failed)?;
            Ok(Report { solution: path.clone(), ..report })
        });
        Graded { path, problem: name, result }
    }
}
