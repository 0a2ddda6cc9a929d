//! `[PROBLEM] SOLUTION...`: telling the two apart, and the problem where none is named.

use std::path::{Path, PathBuf};

use super::{solution, words};
use crate::app::catalog::{Choice, Opened};
use crate::app::infer::{self, Unplaced};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::base::shell::quoted_path;
use crate::base::typeset::shown;
use crate::cli::choose::ProblemFlags;
use crate::cli::output;
use crate::run::Language;

/// The problem that the first of `words` names, if it does, and the words after that.
///
/// A name that stands for a problem is one even beside a file of that name, such as a compiled
/// `bomber`, unless nothing follows it.
pub fn split<'a>(
    command: &str,
    words: &'a [PathBuf],
    flags: &ProblemFlags,
) -> Result<(Option<Choice>, &'a [PathBuf])> {
    let Some((first, rest)) = words.split_first() else {
        return Err(Failure::new(words::nothing_named())
            .help(words::add_solution(format!("{command} bomber"))));
    };
    let is_file = first.exists() && !first.is_dir();
    let Some(name) = first.to_str().filter(|_| !(is_file && rest.is_empty())) else {
        return Ok((None, words));
    };
    match flags.choose(name) {
        Ok(_) if rest.is_empty() && !first.is_dir() => {
            let help = words::add_solution(format!("{command} {}", quoted_path(first)));
            Err(Failure::new(words::no_solution(name)).help(help))
        }
        Ok(_) if rest.is_empty() => Ok((None, words)),
        Ok(choice) => Ok((Some(choice), rest)),
        // `mine.py virus` has them the wrong way round, and the failure says so.
        Err(failure) if is_file && rest.iter().any(|it| is_only_a_problem(it, flags)) => {
            Err(failure)
        }
        Err(_) if is_file || Language::of_path(first).is_some() => Ok((None, words)),
        Err(failure) => Err(failure),
    }
}

fn is_only_a_problem(word: &Path, flags: &ProblemFlags) -> bool {
    !word.exists() && word.to_str().is_some_and(|name| flags.choose(name).is_ok())
}

/// The problem that the solution's path names, or why it names none.
pub fn by_path(
    solution: &Path,
    flags: &ProblemFlags,
) -> Result<std::result::Result<Choice, Unplaced>> {
    let has_reference = flags.program_flags().any(|(flag, _)| flag == "--reference");
    Ok(match infer::of_file(solution, &flags.with_programs()?) {
        Err(_) if has_reference => Ok(Choice::Custom),
        found => found,
    })
}

/// Why `check` cannot go on, and how to tell it the problem.
pub fn unplaced(solution: &Path, why: &Unplaced) -> Failure {
    let (problem, file) = (words::problem_word(), quoted_path(solution));
    let command = Text::from_fn(|it| format!("monun check {} {file}", problem.get(it)));
    let help = match why {
        Unplaced::UnknownNumber(_) => words::add_or_name(command),
        _ => words::name_it(command),
    };
    Failure::new(words::unplaced(shown(solution), why.describe())).help(help).naming(solution)
}

/// `[PROBLEM] SOLUTION [FILE]`, of a solution that exists.
pub fn with_input<'a>(
    command: &str,
    given: &'a [PathBuf],
    flags: &ProblemFlags,
) -> Result<(Option<Choice>, &'a Path, Option<PathBuf>)> {
    match split(command, given, flags)? {
        (named, [path, file @ ..]) if file.len() <= 1 => {
            solution::require(path).map(|()| (named, path.as_path(), file.first().cloned()))
        }
        _ => Err(Failure::new(words::too_many(command)).help(words::one_of_each(command))),
    }
}

/// The problem, if one is named or the path tells one. A program runs without one too.
pub fn optional_problem(
    named: Option<Choice>,
    path: &Path,
    flags: &ProblemFlags,
    cancel: &Cancel,
) -> Result<Option<Opened>> {
    if let Some(choice) = named {
        return flags.open(&choice, cancel).map(Some);
    }
    let opened = match by_path(path, flags)? {
        Ok(Choice::Custom) => return flags.open(&Choice::Custom, cancel).map(Some),
        Ok(choice) => flags.open(&choice, cancel).map_err(|failure| failure.cause),
        Err(why @ Unplaced::UnknownNumber(_)) => Err(words::add_problems(why.describe())),
        Err(_) => return Ok(None),
    };
    output::note(&match &opened {
        Ok(problem) => words::by_its_path(shown(path), problem.name()),
        Err(why) => words::without_problem(why),
    });
    Ok(opened.ok())
}
