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

/// The files under `root`, and a roster to enter their verdicts in. It has no members unless the tree
/// plainly is a group's, or `is_group` says so. A problem is opened once. `warn` hears its caveats.
pub fn submissions(
    root: &Path,
    catalog: &Catalog,
    scope: Scope,
    is_group: bool,
    cancel: &Cancel,
    warn: fn(&Text),
) -> Result<(Vec<Submission>, Roster)> {
    let mut opened: Vec<(Choice, Result<Opened>)> = Vec::new();
    let mut open = |choice: &Choice| {
        if let Some((_, known)) = opened.iter().find(|(known, _)| known == choice) {
            return known.clone();
        }
        let problem = match choice {
            &Choice::Numbered(number) if catalog.by_number(number).is_none() => {
                warn(&words::not_known(number));
                Err(Failure::new(words::unknown_number()).help(words::add_problems()))
            }
            _ => catalog.open(choice, cancel),
        };
        problem.iter().flat_map(|it| it.caveats()).for_each(|caveat| warn(&caveat));
        opened.push((choice.clone(), problem.clone()));
        problem
    };
    let name = |choice: &Choice, problem: &Result<Opened>| {
        problem.as_ref().map_or_else(|_| choice.name(), |it| it.name().to_owned())
    };
    let (given, set) = match scope {
        Scope::Any => (None, None),
        Scope::One(name) => (Some(open(&catalog.named(name)?)?), None),
        Scope::Set(set) => (None, Some(set)),
    };
    let column = |choice: &Choice| {
        let name = name(choice, &open(choice));
        Column { label: choice.number().map_or(name.clone(), |it| it.to_string()), name }
    };
    let columns = set.map(|set| set.iter().map(column).collect());
    let (files, bare_folders) = discover::files(root, given.is_some())?;
    if files.is_empty() && (set.is_none() || bare_folders.is_empty()) {
        return Err(Failure::new(words::no_solutions(root.display())).help(words::what_counts()));
    }

    // The root's own name may be the one that tells the problem.
    let whole = dunce::canonicalize(root).unwrap_or_default();
    let root_name = Path::new(whole.file_name().unwrap_or_default());
    let told = |path: &Path| match infer::problem(&root_name.join(path), catalog) {
        Err(Unplaced::UnknownNumber(number)) if set.is_some() => Ok(Choice::Numbered(number)),
        told => told,
    };
    let (mut submissions, mut is_wanted) = (Vec::new(), Vec::new());
    for (path, found) in files {
        let told = given.is_none().then(|| told(&path));
        let choice = told.as_ref().and_then(|it| it.as_ref().ok());
        is_wanted.push(set.zip(choice).is_none_or(|(set, choice)| set.contains(choice)));
        let is_source = matches!(found, Found::Source);
        let choice =
            choice.filter(|_| is_wanted.last() == Some(&true) && (is_source || set.is_some()));
        let own = choice.map(|choice| (choice, open(choice)));
        let name = own.as_ref().map(|(choice, problem)| name(choice, problem));
        let name = name.or(given.as_ref().filter(|_| is_source).map(|it| it.name().to_owned()));
        let problem = match (found, own.map(|it| it.1).or(given.clone().map(Ok)), &told) {
            (Found::Unreadable(failure), ..) => Err(NoVerdict::Failed(failure)),
            (Found::Foreign, ..) if path.extension() == Some("cs".as_ref()) => {
                Err(left_out(run::no_csharp(), words::unpack_or_run()))
            }
            (Found::Foreign, ..) => Err(left_out(words::foreign(), words::unpack_or_run())),
            (Found::Empty, ..) => Err(left_out(words::empty(), words::ask_for_it())),
            (Found::Source, Some(problem), _) => problem.map_err(NoVerdict::Failed),
            (Found::Source, None, Some(Err(why))) => Err(unplaced(why)),
            (Found::Source, None, _) => Err(unplaced(&Unplaced::NoClue)),
        };
        submissions.push(Submission { path, member: None, name, problem });
    }

    let members = match scope {
        _ if is_group => everyone(&mut submissions, &bare_folders, root_name, catalog),
        // On one problem, the rows themselves say who solved it.
        Scope::One(_) => Vec::new(),
        _ => plain_members(&mut submissions, catalog),
    };
    let mut is_wanted = is_wanted.into_iter();
    submissions.retain(|_| is_wanted.next() == Some(true));
    let roster = Roster::new(members, columns.unwrap_or_else(|| columns_of(&submissions)));
    Ok((submissions, roster))
}

/// Gives files their members where it is known that the tree is a group's, and names them all.
fn everyone(
    submissions: &mut [Submission],
    bare_folders: &[PathBuf],
    root_name: &Path,
    catalog: &Catalog,
) -> Vec<String> {
    let files: Vec<_> = submissions.iter().map(|it| &*it.path).collect();
    let (owners, others) = infer::group(&files, bare_folders, root_name, catalog);
    let all = owners.iter().flatten().cloned().chain(others).collect();
    submissions.iter_mut().zip(owners).for_each(|(it, member)| it.member = member);
    all
}

/// The same where only the files with a problem can tell.
fn plain_members(submissions: &mut [Submission], catalog: &Catalog) -> Vec<String> {
    let mut placed: Vec<_> = submissions.iter_mut().filter(|it| it.problem.is_ok()).collect();
    let files = placed.iter().map(|it| (&*it.path, it.name.as_deref().unwrap_or_default()));
    let members = infer::members(&Vec::from_iter(files), catalog);
    placed.iter_mut().zip(&members).for_each(|(it, member)| it.member.clone_from(member));
    members.into_iter().flatten().collect()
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
