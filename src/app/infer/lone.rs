//! The problem of a file that is named by itself, with no root to say where its path starts.

use std::path::{Component, Path, PathBuf};

use super::{Name, Sign, THIS_JUDGE, Unplaced};
use crate::app::catalog::{Catalog, Choice};

/// The problem that `grade` would find for `file` from the working folder, or else from the nearest
/// folder above that plainly names one. The home folder's name is a person's, and is never asked.
pub fn of_file(file: &Path, catalog: &Catalog) -> Result<Choice, Unplaced> {
    of_file_from(&std::env::current_dir().unwrap_or_default(), file, catalog)
}

/// The same with `here` as the working folder.
pub fn of_file_from(here: &Path, file: &Path, catalog: &Catalog) -> Result<Choice, Unplaced> {
    let home = std::env::home_dir().and_then(|home| dunce::canonicalize(home).ok());
    let file = &resolved(&here.join(file));
    catalog.around(file).map_or_else(|| among(file, here, home.as_deref(), catalog), Ok)
}

/// `path` without `.` and `..`. Links stay: their names are the ones that the user chose.
fn resolved(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
    }
    plain
}

fn among(
    file: &Path,
    here: &Path,
    home: Option<&Path>,
    catalog: &Catalog,
) -> Result<Choice, Unplaced> {
    let is_asked = |folder: &&Path| home.is_none_or(|home| !home.starts_with(folder));
    let folders: Vec<&Path> = file.ancestors().skip(1).take_while(is_asked).collect();
    let names: Vec<_> = [file].iter().chain(&folders).filter_map(|it| it.file_name()).collect();
    // Another site's numbers look like this one's, however far up its name is.
    let is_a_site = |name: &Name| {
        name.other_judge().is_some() || name.words.iter().any(|it| THIS_JUDGE.contains(&&**it))
    };
    let site = names.iter().position(|name| is_a_site(&Name::new(&name.to_string_lossy())));
    let working = folders.iter().position(|&folder| folder == here).map(|at| at + 1);
    let nearest = match working {
        Some(at) => at,
        None if file.starts_with(here) && here.parent().is_some() => folders.len(),
        None => 1,
    };
    let first = nearest.max(site.unwrap_or(0)).min(names.len().saturating_sub(1));
    // Further up, a date or a common word is far more likely than a problem's number or title.
    let is_plain = |name: &Name| {
        name.numbers(Sign::Marked).next().is_some() || name.titled(&Catalog::default()).is_some()
    };
    let tops = (first..names.len())
        .filter(|&top| top == first || is_plain(&Name::new(&names[top].to_string_lossy())));
    let paths = tops.map(|top| names[..=top].iter().rev().collect::<PathBuf>());
    let mut answers = paths.map(|path| super::problem(&path, catalog));
    answers.find(|it| !matches!(it, Err(Unplaced::NoClue))).unwrap_or(Err(Unplaced::NoClue))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn placed(here: &str, file: &str) -> Result<&'static str, Unplaced> {
        let (here, home) = (Path::new(here), Path::new("/home/16919"));
        match among(&resolved(&here.join(file)), here, Some(home), &Catalog::default())? {
            Choice::BuiltIn(problem) => Ok(problem.name),
            _ => unreachable!("there are no folders"),
        }
    }

    #[test]
    fn the_nearest_folders_that_tell_a_problem_decide() {
        for (here, file, problem) in [
            ("/home/16919/16918", "mine.py", "bomber"),
            ("/home/16919/16918/src/main", "Main.java", "bomber"),
            ("/home/16919/16918", "../7573/a.c", "fishing"),
            ("/home/16919/1225/week", "봄버맨.py", "bomber"),
            ("/home/16919", "virus.py", "virus"),
            ("/home/16919", "24513/kim_7573.py", "virus"),
            ("/", "/mnt/1225/study/fishing.c", "fishing"),
            ("/home/16919/programmers/백준/gold", "고기잡이.py", "fishing"),
        ] {
            assert_eq!(placed(here, file), Ok(problem), "{here} {file}");
        }
    }

    #[test]
    fn the_home_folder_a_stray_number_above_and_another_sites_problems_tell_none() {
        assert_eq!(placed("/home/16919/work", "mine.py"), Err(Unplaced::NoClue));
        assert_eq!(placed("/home/16919", "mine.py"), Err(Unplaced::NoClue));
        assert_eq!(placed("/work/backup_7573/bfs", "mine.py"), Err(Unplaced::NoClue));
        assert_eq!(placed("/work/2606", "virus.py"), Err(Unplaced::UnknownNumber(2606)));
        let elsewhere = Err(Unplaced::OtherJudge("프로그래머스".to_owned()));
        assert_eq!(placed("/work/프로그래머스/1/12906. 같은 숫자는 싫어", "a.py"), elsewhere);
    }
}
