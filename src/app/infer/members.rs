//! Whose each file is, in a tree that holds a folder for each member of a group.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Name, Sign};
use crate::app::catalog::{Catalog, Choice};
use crate::base::locale::Locale;
use crate::base::title;
use crate::base::typeset::shown;

/// The words of a folder that sorts solutions by something other than their author, or holds none.
const SORTING: &str = "boj bj baekjoon 백준 week day 주 주차 일차 회차 월 src main solutions \
                       unrated bronze silver gold platinum diamond ruby 브론즈 실버 골드 플래티넘 \
                       cpp python java kotlin javascript rust \
                       docs images img assets notes scripts template templates";
/// Words that make a name a week's or a month's if a number stands beside them, whatever else it holds.
const PERIODS: [&str; 6] = ["week", "day", "주차", "일차", "회차", "월"];
/// What people add to a file's name to tell their own tries apart.
const TRIES: [&str; 8] = ["v", "ver", "sol", "solution", "final", "fix", "retry", "풀이"];

/// A file by its path from the root, with its problem if it has one.
pub type Placed<'a> = (&'a Path, Option<&'a Choice>);

/// The member of each of `files`, and the members of the folders that hold none.
///
/// Folders named for topics look just like members'. So unless it is known that the tree is a
/// group's, whose root then has a `group_name`, there are no members unless two share a problem.
pub fn members(
    files: &[Placed],
    bare_folders: &[PathBuf],
    group_name: Option<&Path>,
    catalog: &Catalog,
) -> (Vec<Option<String>>, Vec<String>) {
    let parents = files.iter().map(|&(path, problem)| (path.parent().unwrap_or(path), problem));
    let folders = parents.chain(bare_folders.iter().map(|it| (&**it, None)));
    let folders: Vec<_> =
        folders.map(|(path, problem)| Folder::new(path, problem, catalog)).collect();
    let Some(group_name) = group_name else {
        let depth = shared_depth(&folders);
        let member = |it: &Folder| it.names.get(depth?).filter(|_| it.problem.is_some()).cloned();
        return (folders[..files.len()].iter().map(member).collect(), Vec::new());
    };
    let depth = shared_depth(&folders).unwrap_or_else(|| parting_depth(&folders));
    // An idle member's folder stands beside a busy one's.
    let is_among_members = |it: &Folder| {
        depth == 0
            || folders.iter().any(|other| {
                other.names.get(..depth) == it.names.get(..depth) && other.problem.is_some()
            })
            || folders.iter().all(|other| other.problem.is_none())
    };
    let member = |it: &Folder| it.names.get(depth).filter(|_| is_among_members(it)).cloned();
    let mut members: Vec<_> = folders.iter().map(member).collect();
    let idle = members.split_off(files.len()).into_iter().flatten().collect();
    for (member, &(path, problem)) in members.iter_mut().zip(files).filter(|it| it.1.1.is_some()) {
        member.get_or_insert_with(|| signed(path, problem, catalog).unwrap_or(shown(group_name)));
    }
    (members, idle)
}

/// The names in a folder's path that could be a person's, and the problem of a file in it.
struct Folder<'a> {
    names: Vec<String>,
    problem: Option<&'a Choice>,
}

impl<'a> Folder<'a> {
    fn new(path: &Path, problem: Option<&'a Choice>, catalog: &Catalog) -> Self {
        let names = path.iter().map(|it| shown(it.as_ref()));
        Self {
            names: names.filter(|it| !sorts(&Name::new(it), problem, catalog)).collect(),
            problem,
        }
    }
}

/// The first depth at which two names have a problem in common. Members do, and weeks and topics do not.
fn shared_depth(folders: &[Folder]) -> Option<usize> {
    let deepest = folders.iter().map(|it| it.names.len()).max()?;
    (0..deepest).find(|&depth| {
        let mut first_to_solve = HashMap::new();
        let mut solved =
            folders.iter().filter_map(|it| Some((it.problem?.name(), it.names.get(depth)?)));
        solved.any(|(problem, name)| *first_to_solve.entry(problem).or_insert(name) != name)
    })
}

/// The first depth with two names, or else the top.
fn parting_depth(folders: &[Folder]) -> usize {
    let at = |depth| folders.iter().filter_map(move |it: &Folder| it.names.get(depth));
    let mut depths = (0..).take_while(|&depth| at(depth).next().is_some());
    depths.find(|&depth| at(depth).any(|name| Some(name) != at(depth).next())).unwrap_or(0)
}

/// What a file's name holds besides its problem, as in `1753/kim_v2.py`.
fn signed(file: &Path, problem: Option<&Choice>, catalog: &Catalog) -> Option<String> {
    let stem = shown(file.file_stem()?.as_ref());
    let is_own = |part: &&str| {
        let name = Name::new(part);
        !sorts(&name, problem, catalog)
            && !name.words.iter().all(|it| TRIES.contains(&&**it) || is_count(it))
    };
    let parts: Vec<_> = stem.split(['_', '-', ' ', '.']).filter(is_own).collect();
    let is_title = problem.is_some() && catalog.by_title(&parts.concat()).as_ref() == problem;
    (!parts.is_empty() && !is_title).then(|| parts.join(" "))
}

/// A student's id is a number too, but a longer one.
fn is_count(word: &str) -> bool {
    word.len() <= 4 && word.parse::<u32>().is_ok()
}

/// Whether a folder is named for a problem, a week, a tier or the like. `problem` is that of a file
/// in it. Any other number may be a person's, as in `minsu1004`.
fn sorts(name: &Name, problem: Option<&Choice>, catalog: &Catalog) -> bool {
    let is_sorting =
        |word: &String| is_count(word) || SORTING.split_whitespace().any(|it| it == word);
    let is_period = |pair: &[String]| {
        pair.iter().any(|it| is_count(it)) && pair.iter().any(|it| PERIODS.contains(&&**it))
    };
    let is_problems = |number| {
        let title = |it| title::key(catalog.label(&it).title.get(Locale::Korean));
        let has_title =
            |title: String| !title.is_empty() && title::key(&name.text).contains(&title);
        problem.and_then(Choice::number) == Some(number)
            || catalog.by_number(number).map(title).is_some_and(has_title)
    };
    name.numbers(Sign::Marked).next().is_some()
        || name.numbers(Sign::Bare).chain(name.numbers(Sign::Year)).any(is_problems)
        || name.words.iter().all(is_sorting)
        || name.words.windows(2).any(is_period)
        || name.titled(&Catalog::default()).is_some()
        || problem.is_some() && catalog.by_title(&name.text).as_ref() == problem
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::app::infer::problem;

    /// The members of `files` and then of the `bare` folders, with `-` for none.
    fn all(files: &[&str], bare: &[&str], group_name: Option<&str>) -> String {
        let catalog = &Catalog::default();
        let problems: Vec<_> = files.iter().map(|it| problem(it.as_ref(), catalog).ok()).collect();
        let files: Vec<_> =
            files.iter().map(Path::new).zip(problems.iter().map(Option::as_ref)).collect();
        let bare: Vec<_> = bare.iter().map(PathBuf::from).collect();
        let (owners, idle) = members(&files, &bare, group_name.map(Path::new), catalog);
        Vec::from_iter(owners.into_iter().map(|it| it.unwrap_or("-".into())).chain(idle)).join(" ")
    }

    fn found(files: &[&str]) -> String {
        all(files, &[], None)
    }

    #[test]
    fn a_member_is_found_above_or_below_what_else_sorts_the_files() {
        for paths in [
            ["kim/16918.py", "lee/백준/Silver/16918. 봄버맨/봄버맨.py"],
            ["study/kim/bfs/16918.py", "study/lee/16918.py"],
            ["week 1/kim/16918.py", "2주차/lee/16918.py"],
            ["16918/kim/src/Main.java", "봄버맨/lee/a.py"],
        ] {
            assert_eq!(found(&paths), "kim lee", "{paths:?}");
        }
        assert_eq!(found(&["16918.py", "20231234/16918.c", "go/16918.c"]), "- 20231234 go");
    }

    #[test]
    fn a_known_group_has_its_idle_members_and_may_sign_its_files() {
        for (files, bare, expected) in [
            (&["week 1/kim/2178.py"][..], &["week 1/lee", "docs", "week 2"][..], "kim lee"),
            (&["kim/bfs/2178.py", "lee_2178.py"], &[], "kim lee"),
            (&["2178/김민수.py", "BOJ_2178_lee_v2.c", "2178.c"], &[], "김민수 lee study"),
            (&["1주차_DFS/kim/2178.py", "12월/lee/7576.py"], &[], "kim lee"),
            (&["그래프/kim/2178.py", "그래프/lee/2178.py", "DP/han/7576.py"], &[], "kim lee han"),
            (
                &["all/kim/2178.py", "all/lee/2178.py", "bin/up.py"],
                &["all/han", "etc/old"],
                "kim lee - han",
            ),
            (
                &["minsu7576/2178.py", "bfs_2178/jh1225/a.py"],
                &["park7573", "7576_토마토"],
                "minsu7576 jh1225 park7573",
            ),
        ] {
            assert_eq!(all(files, bare, Some("study")), expected, "{files:?}");
        }
    }

    #[test]
    fn one_persons_tree_has_no_members() {
        assert_eq!(found(&["Python/백준/Gold/16918.py", "Java/백준/Silver/16918.java"]), "- -");
        assert_eq!(found(&["kim/16918.py", "kim/16918.c"]), "- -");
        assert_eq!(found(&["bfs/24513.py", "dp/7573.py"]), "- -");
    }
}
