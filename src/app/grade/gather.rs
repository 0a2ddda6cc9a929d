//! The files of a tree, each with its problem and its member.

use std::path::{Path, PathBuf};

use super::discover::{self, Found};
use super::roster::{Column, Roster};
use super::words;
use crate::app::catalog::{Catalog, Choice, Opened};
use crate::app::infer::{self, Unplaced};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::run;

/// Which problems a tree is graded on.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// Whichever each path tells.
    Any,
    /// Every file is a solution to the problem of this name.
    One(&'a str),
    /// Those of the week. Files for others are passed over.
    Set(&'a [Choice]),
}

/// A file of the tree, by its path from the root.
pub struct Submission {
    pub path: PathBuf,
    pub member: Option<String>,
    /// The name of its problem, which may be known of a file that cannot be judged.
    pub name: Option<String>,
    pub problem: std::result::Result<Opened, NoVerdict>,
}

pub enum NoVerdict {
    /// It has no problem, or is in no known language. That is no failure.
    LeftOut(Failure),
    Failed(Failure),
}

impl NoVerdict {
    pub fn cause(&self) -> &Text {
        let (Self::LeftOut(failure) | Self::Failed(failure)) = self;
        &failure.cause
    }
}

/// Opens each problem once.
pub struct Opener<'a> {
    catalog: &'a Catalog,
    cancel: &'a Cancel,
    warn: fn(&Text),
    opened: Vec<(Choice, Result<Opened>)>,
}

impl<'a> Opener<'a> {
    /// `warn` hears each problem's caveats.
    pub fn new(catalog: &'a Catalog, cancel: &'a Cancel, warn: fn(&Text)) -> Self {
        Self { catalog, cancel, warn, opened: Vec::new() }
    }

    /// The problem, and its name in results.
    fn open(&mut self, choice: &Choice) -> (String, Result<Opened>) {
        let known = self.opened.iter().find(|it| it.0 == *choice).map(|it| it.1.clone());
        let problem = known.unwrap_or_else(|| {
            let problem = match *choice {
                Choice::Numbered(number) if self.catalog.by_number(number).is_none() => {
                    (self.warn)(&words::not_known(number));
                    Err(Failure::new(words::unknown_number()).help(words::add_problems()))
                }
                _ => self.catalog.open(choice, self.cancel),
            };
            problem.iter().flat_map(|it| it.caveats()).for_each(|it| (self.warn)(&it));
            self.opened.push((choice.clone(), problem.clone()));
            problem
        });
        (problem.as_ref().map_or_else(|_| choice.name(), |it| it.name().to_owned()), problem)
    }

    fn column(&mut self, choice: &Choice) -> Column {
        let (name, _) = self.open(choice);
        Column { label: choice.number().map_or(name.clone(), |it| it.to_string()), name }
    }

    fn submission(&mut self, path: PathBuf, found: Found, told: &Told) -> Submission {
        let (name, problem) = match (found, told) {
            (Found::Source, Ok(choice)) => {
                let (name, problem) = self.open(choice);
                (Some(name), problem.map_err(NoVerdict::Failed))
            }
            (Found::Source, Err(why)) => (None, Err(unplaced(why))),
            (Found::Unreadable(failure), _) => (None, Err(NoVerdict::Failed(failure))),
            (Found::Empty, _) => (None, Err(left_out(words::empty(), words::ask_for_it()))),
            (Found::Foreign, _) => {
                let is_csharp = path.extension() == Some("cs".as_ref());
                let cause = if is_csharp { run::no_csharp() } else { words::foreign() };
                (None, Err(left_out(cause, words::unpack_or_run())))
            }
        };
        Submission { path, member: None, name, problem }
    }
}

/// A file's problem, or why it has none.
type Told = std::result::Result<Choice, Unplaced>;

/// The files under `root`, and a roster to enter their verdicts in. It has no members unless the tree
/// plainly is a group's, or `is_group` says so.
pub fn submissions(
    root: &Path,
    scope: Scope,
    is_group: bool,
    mut opener: Opener,
) -> Result<(Vec<Submission>, Roster)> {
    let catalog = opener.catalog;
    let (given, set) = match scope {
        Scope::Any => (None, None),
        Scope::One(name) => (Some(catalog.named(name)?), None),
        Scope::Set(set) => (None, Some(set)),
    };
    given.as_ref().map(|it| opener.open(it).1).transpose()?;
    let columns = set.map(|set| set.iter().map(|it| opener.column(it)).collect());
    let (files, bare_folders) = discover::files(root, given.is_some())?;
    if files.is_empty() && (set.is_none() || bare_folders.is_empty()) {
        return Err(Failure::new(words::no_solutions(root.display())).help(words::what_counts()));
    }

    // The root's own name may be the one that tells the problem.
    let whole = dunce::canonicalize(root).unwrap_or_default();
    let root_name = Path::new(whole.file_name().unwrap_or_default());
    let tell = |path: &Path| match given
        .clone()
        .map_or_else(|| infer::problem(&root_name.join(path), catalog), Ok)
    {
        Err(Unplaced::UnknownNumber(number)) if set.is_some() => Ok(Choice::Numbered(number)),
        told => told,
    };
    let told: Vec<Told> = files.iter().map(|(path, _)| tell(path)).collect();
    // Members are found among all the files, so that one who did only last week's is listed.
    let placed = files.iter().zip(&told).map(|((path, found), told)| {
        // On one problem, the rows themselves say who solved it.
        let counts = is_group || given.is_none() && matches!(found, Found::Source);
        (&**path, told.as_ref().ok().filter(|_| counts))
    });
    let (owners, idle) = infer::members(
        &Vec::from_iter(placed),
        &bare_folders,
        is_group.then_some(root_name),
        catalog,
    );
    let members: Vec<_> = owners.iter().flatten().cloned().chain(idle).collect();

    let mut submissions = Vec::new();
    for (((path, found), told), member) in files.into_iter().zip(told).zip(owners) {
        if told.as_ref().ok().zip(set).is_some_and(|(choice, set)| !set.contains(choice)) {
            continue;
        }
        // A member's file that cannot be judged is not a missing one.
        let handed_in = told.as_ref().ok().filter(|_| is_group && !matches!(found, Found::Empty));
        let own = opener.submission(path, found, &told);
        let name = own.name.or_else(|| handed_in.map(|choice| opener.open(choice).0));
        submissions.push(Submission { member, name, ..own });
    }
    let roster = Roster::new(members, columns.unwrap_or_else(|| columns_of(&submissions)));
    Ok((submissions, roster))
}

/// The problems that members have files for: numbers in their order, and then names.
fn columns_of(submissions: &[Submission]) -> Vec<Column> {
    let owned = submissions.iter().filter(|it| it.member.is_some());
    let mut names: Vec<_> = owned.filter_map(|it| it.name.clone()).collect();
    names.sort_by_cached_key(|name| (name.parse().unwrap_or(u64::MAX), name.clone()));
    names.dedup();
    names.into_iter().map(|name| Column { label: name.clone(), name }).collect()
}

/// Files are listed by their reason, so it names no number.
fn unplaced(why: &Unplaced) -> NoVerdict {
    match why {
        Unplaced::NoClue => left_out(why.describe(), words::name_it()),
        Unplaced::UnknownNumber(_) => left_out(words::unknown_number(), words::add_problems()),
        Unplaced::SeveralNumbers => left_out(why.describe(), words::keep_one()),
        Unplaced::OtherJudge(_) => left_out(why.describe(), words::give_its_folder()),
    }
}

fn left_out(cause: Text, help: Text) -> NoVerdict {
    NoVerdict::LeftOut(Failure::new(cause).help(help))
}
