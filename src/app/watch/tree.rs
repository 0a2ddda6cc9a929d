//! Noticing saves anywhere under a folder.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::run::Language;

/// Folders that tools fill, besides the hidden ones.
pub const TOOLS_OWN: [&str; 5] =
    ["__MACOSX", "__pycache__", "node_modules", "site-packages", "CMakeFiles"];
/// The folder may be a whole home folder. Its shallowest entries are looked at, up to this many.
const MOST_ENTRIES: usize = 20_000;

/// The length and the date of each source and header, by its path from the root. No link is followed.
#[derive(Default, PartialEq)]
pub struct Tree(BTreeMap<PathBuf, (u64, Option<SystemTime>)>);

impl Tree {
    pub fn look(root: &Path) -> Self {
        let (mut files, mut folders, mut room) =
            (BTreeMap::new(), VecDeque::from([PathBuf::new()]), MOST_ENTRIES);
        while let Some(folder) = folders.pop_front().filter(|_| room > 0) {
            for entry in fs::read_dir(root.join(&folder)).into_iter().flatten().flatten().take(room)
            {
                room -= 1;
                let (name, Ok(kind)) = (entry.file_name(), entry.file_type()) else { continue };
                let is_ours = name
                    .to_str()
                    .is_some_and(|it| !it.starts_with('.') && !TOOLS_OWN.contains(&it));
                let path = folder.join(name);
                if is_ours && kind.is_dir() {
                    folders.push_back(path);
                } else if is_ours && kind.is_file() && (is_source(&path) || is_header(&path)) {
                    files.extend(
                        entry.metadata().ok().map(|it| (path, (it.len(), it.modified().ok()))),
                    );
                }
            }
        }
        Self(files)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(|it| &**it).filter(|it| is_source(it))
    }

    /// The solution that was saved since `before`. Of several it is only ever `current`: many files
    /// at once are a pull or an unpacked archive, which may be anyone's code.
    pub fn saved<'a>(&'a self, before: &Self, current: Option<&'a Path>) -> Option<&'a Path> {
        let changed =
            self.0.iter().filter(|&(path, state)| state.0 > 0 && before.0.get(path) != Some(state));
        let changed: Vec<_> = changed.map(|(path, _)| &**path).collect();
        let is_c = |it: &&Path| matches!(Language::of_path(it), Some(Language::C | Language::Cpp));
        match changed[..] {
            [header] if is_header(header) => current.filter(is_c),
            [source] => Some(source),
            _ => current.filter(|it| changed.contains(it)),
        }
    }
}

fn is_source(path: &Path) -> bool {
    Language::of_path(path).is_some()
}

fn is_header(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "h" || it == "hpp")
}

#[test]
fn one_saved_file_is_followed_and_a_crowd_is_not() {
    let root = tempfile::tempdir().unwrap();
    let saved = |names: &[&str], current: &str| {
        let before = Tree::look(root.path());
        for path in names.iter().map(|it| root.path().join(it)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, fs::read_to_string(&path).unwrap_or_default() + "x").unwrap();
        }
        Tree::look(root.path()).saved(&before, Some(current.as_ref())).map(Path::to_owned)
    };
    assert_eq!(saved(&["1/a.py", "1/a.txt", ".git/b.py"], "z.c"), Some("1/a.py".into()));
    assert_eq!(saved(&["1/a.py", "b.c"], "z.c"), None);
    assert_eq!(saved(&["1/a.py", "b.c"], "b.c"), Some("b.c".into()));
    assert_eq!([saved(&["b.h"], "b.c"), saved(&["b.h"], "1/a.py")], [Some("b.c".into()), None]);
}
