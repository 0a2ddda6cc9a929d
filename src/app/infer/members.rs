//! Whose each file is, in a tree that holds a folder for each member of a group.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Name, Sign};
use crate::app::catalog::Catalog;
use crate::base::typeset::shown;

/// The words of a folder that sorts solutions by something other than their author.
const SORTING: &str = "boj bj baekjoon 백준 week day 주 주차 일차 회차 src main solutions \
                       unrated bronze silver gold platinum diamond ruby 브론즈 실버 골드 플래티넘 \
                       cpp python java kotlin javascript rust docs images img assets";

/// The member of each of `files`, which are paths from the root with their problems.
///
/// Folders named for topics look just the same, so there are no members unless two share a problem.
pub fn members(files: &[(&Path, &str)], catalog: &Catalog) -> Vec<Option<String>> {
    let members = owners(files.iter().map(|(path, _)| path.parent().unwrap_or(path)), catalog);
    let mut first_to_solve = HashMap::new();
    let is_shared = files.iter().zip(&members).any(|((_, problem), member)| {
        member
            .as_ref()
            .is_some_and(|member| *first_to_solve.entry(problem).or_insert(member) != member)
    });
    members.into_iter().map(|member| member.filter(|_| is_shared)).collect()
}

/// In a tree that is known to be a group's: the member of each of `files`, and those of the folders
/// that have none. A file that has a problem and is in no member's folder goes by its own name, as
/// in `1753/kim.py`.
pub fn group(
    files: &[(&Path, bool)],
    bare_folders: &[PathBuf],
    root_name: &Path,
    catalog: &Catalog,
) -> (Vec<Option<String>>, Vec<String>) {
    let parents = files.iter().map(|(path, _)| path.parent().unwrap_or(path));
    let mut members = owners(parents.chain(bare_folders.iter().map(|it| &**it)), catalog);
    let others = members.split_off(files.len()).into_iter().flatten().collect();
    for (member, (path, _)) in
        members.iter_mut().zip(files).filter(|(_, (_, has_problem))| *has_problem)
    {
        member.get_or_insert_with(|| signed(path, catalog).unwrap_or(shown(root_name)));
    }
    (members, others)
}

/// For each of `folders`, the first name in it that sorts nothing else, below any that all share.
/// If they share every such name, it is the first.
fn owners<'a>(folders: impl Iterator<Item = &'a Path>, catalog: &Catalog) -> Vec<Option<String>> {
    let is_a_persons = |folder: &String| !sorts(&Name::new(folder), catalog);
    let names =
        |path: &Path| Vec::from_iter(path.iter().map(|it| shown(it.as_ref())).filter(is_a_persons));
    let folders: Vec<_> = folders.map(names).collect();
    let at = |depth| folders.iter().map(move |names: &Vec<String>| names.get(depth));
    let first = |depth| at(depth).flatten().next();
    let parts_ways = |&depth: &usize| at(depth).flatten().any(|name| Some(name) != first(depth));
    let depth = (0..).take_while(|&depth| first(depth).is_some()).find(parts_ways);
    at(depth.unwrap_or(0)).map(|name| name.cloned()).collect()
}

/// What a file's name holds besides its problem.
fn signed(file: &Path, catalog: &Catalog) -> Option<String> {
    let stem = shown(file.file_stem()?.as_ref());
    let is_own =
        |part: &&str| !sorts(&Name::new(part), catalog) && catalog.by_title(part).is_none();
    let parts: Vec<_> = stem.split(['_', '-', ' ', '.']).filter(is_own).collect();
    (!parts.is_empty() && catalog.by_title(&stem).is_none()).then(|| parts.join(" "))
}

/// Whether a folder is named for a problem, a week, a tier or the like.
fn sorts(name: &Name, catalog: &Catalog) -> bool {
    // A student's id is a number too, but a longer one.
    let is_count = |word: &str| word.len() <= 4 && word.parse::<u32>().is_ok();
    let is_sorting =
        |word: &String| is_count(word) || SORTING.split_whitespace().any(|it| it == word);
    name.numbers(Sign::Marked).next().is_some()
        || name.numbers(Sign::Bare).any(|number| catalog.by_number(number).is_some())
        || name.words.iter().all(is_sorting)
        || name.titled(&Catalog::default()).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(paths: &[&str]) -> String {
        let files: Vec<_> = paths.iter().map(|path| (Path::new(path), "bomber")).collect();
        let members = members(&files, &Catalog::default());
        members.iter().map(|it| it.as_deref().unwrap_or("-")).collect::<Vec<_>>().join(" ")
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
        let found = |files: &[&str], bare: &[&str]| {
            let (files, bare) = (
                Vec::from_iter(files.iter().map(|it| (Path::new(it), true))),
                Vec::from_iter(bare.iter().map(PathBuf::from)),
            );
            let (owners, others) = group(&files, &bare, "study".as_ref(), &Catalog::default());
            Vec::from_iter(owners.into_iter().flatten().chain(others)).join(",")
        };
        assert_eq!(found(&["week 1/kim/2178.py"], &["week 1/lee", "docs", "week 2"]), "kim,lee");
        assert_eq!(found(&["kim/bfs/2178.py", "lee_2178.py"], &[]), "kim,lee");
        assert_eq!(found(&["2178/김민수.py", "BOJ_2178_lee.c", "2178.c"], &[]), "김민수,lee,study");
    }

    #[test]
    fn one_persons_tree_has_no_members() {
        assert_eq!(found(&["Python/백준/Gold/16918.py", "Java/백준/Silver/16918.java"]), "- -");
        assert_eq!(found(&["kim/16918.py", "kim/16918.c"]), "- -");
        let topics = [(Path::new("bfs/24513.py"), "virus"), (Path::new("dp/7573.py"), "fishing")];
        assert_eq!(members(&topics, &Catalog::default()), [None, None]);
    }
}
