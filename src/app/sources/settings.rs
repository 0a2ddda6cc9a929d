//! The file that lists the sources, and may turn the history off. People edit it too, so a change keeps all else that is in it,
//! and a file that is not understood is never written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};
use toml_edit::{ArrayOfTables, Decor, Document, DocumentMut, Item, RawString, Table, value};

use super::{ProblemSource, address, words};
use crate::base::encoding;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;

const FILE: &str = "settings.toml";
/// Raise it only for a change that an older monun would misread.
const VERSION: i64 = 1;
const LIST: &str = "source";
const HISTORY: &str = "history";
const KEYS: [&str; 3] = ["version", HISTORY, LIST];
const SOURCE_KEYS: [&str; 3] = ["name", "path", "git"];
const EMPTY: &str = "# monun's sources of problems, the foremost first. Each [[source]] has a name, and\n\
                     # either a path or a git URL. `monun problems` changes this file, and so may you.\n\
                     version = 1\n";

/// Where the settings, the clones and the history are kept.
pub struct Home {
    settings: PathBuf,
    data: PathBuf,
}

impl Home {
    pub fn find() -> Option<Self> {
        let (settings, data) = match std::env::var_os("MONUN_CONFIG").filter(|it| !it.is_empty()) {
            Some(path) => std::path::absolute(path).map(|it| (it.clone(), it)).ok()?,
            None => {
                let base = etcetera::choose_base_strategy().ok()?;
                (base.config_dir().join("monun"), base.data_dir().join("monun"))
            }
        };
        Some(Self { settings, data })
    }

    pub fn file(&self) -> PathBuf {
        self.settings.join(FILE)
    }

    pub fn history(&self) -> PathBuf {
        self.data.join("history.sqlite")
    }

    /// It follows from the URL alone, so no edit of the settings can make it another folder.
    pub fn clone_of(&self, url: &str) -> PathBuf {
        let name = address::short_name(url).replace(|c: char| !c.is_alphanumeric(), "-");
        self.data.join("sources").join(format!("{name:.40}-{:.8x}", Sha256::digest(url)))
    }

    /// Waits for any other change to end. The lock goes with the file, however the process ends.
    pub fn lock(&self) -> Result<File> {
        fs::create_dir_all(&self.settings)
            .and_then(|()| File::create(self.settings.join(".lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(|error| Failure::writing(self.settings.display(), &error))
    }
}

pub struct Settings {
    document: DocumentMut,
    pub sources: Vec<ProblemSource>,
    pub keeps_history: bool,
    /// One for each key that means nothing here.
    pub warnings: Vec<Text>,
}

impl Settings {
    pub fn read(home: &Home) -> Result<Self> {
        let file = home.file();
        let bytes = match fs::read(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && !file.is_symlink() => {
                Vec::new()
            }
            read => read.map_err(|error| Failure::reading(file.display(), &error))?,
        };
        Self::parse(&bytes, home).map_err(|why| {
            Failure::new(why).in_file(&file.to_string_lossy()).help(words::left_alone())
        })
    }

    fn parse(bytes: &[u8], home: &Home) -> std::result::Result<Self, Text> {
        let text = encoding::decode(bytes).map_err(|it| encoding::not_text(it.line))?;
        let text = if text.trim().is_empty() { EMPTY } else { &text };
        let document = Document::parse(text).map_err(|error| {
            words::bad_toml(line_of(error.span(), text), error.message().trim())
        })?;
        // A key that is missing may be there, mistyped.
        let with_keys = |why, table, known| {
            unknown_keys(table, known, text).into_iter().fold(why, words::after)
        };
        match document.get("version").and_then(Item::as_integer) {
            Some(VERSION) => {}
            Some(newer @ VERSION..) => return Err(words::newer(newer, VERSION)),
            _ => return Err(with_keys(words::no_version(VERSION), document.as_table(), &KEYS[..])),
        }
        let tables =
            document.get(LIST).map(|it| it.as_array_of_tables().ok_or_else(words::no_list));
        let mut sources = Vec::<ProblemSource>::new();
        let mut history = Vec::from_iter(document.get(HISTORY));
        let mut unknown = unknown_keys(&document, &KEYS, text);
        for table in tables.transpose()?.into_iter().flatten() {
            let source = source(table, home).ok_or_else(|| {
                with_keys(words::bad_source(sources.len() + 1), table, &SOURCE_KEYS)
            })?;
            unknown.extend(unknown_keys(table, &SOURCE_KEYS, text));
            // A line that is added at the end of the file lands in the last source's table.
            history.extend(table.get(HISTORY));
            if sources.iter().any(|other| other.name == source.name) {
                return Err(words::same_name(&source.name));
            }
            sources.push(source);
        }
        let history: Option<Vec<_>> = history.into_iter().map(Item::as_bool).collect();
        let keeps_history = !history.ok_or_else(words::bad_history)?.contains(&false);
        let warnings =
            unknown.into_iter().map(|it| words::in_settings(home.file().display(), it)).collect();
        Ok(Self { document: document.into_mut(), sources, keeps_history, warnings })
    }

    pub fn add(&mut self, source: &ProblemSource) -> Result<()> {
        let path =
            || source.folder.to_str().ok_or_else(|| words::odd_path(source.folder.display()));
        let mut table = Table::new();
        table["name"] = value(&source.name);
        match &source.url {
            Some(url) => table["git"] = value(url),
            None => table["path"] = value(path()?),
        }
        self.list().push(table);
        self.sources.push(source.clone());
        Ok(())
    }

    /// The comments in and above its table stay, ahead of the next source or at the end.
    pub fn remove(&mut self, index: usize) -> ProblemSource {
        let kept = self.list().get(index).map_or_else(String::new, comments);
        self.list().remove(index);
        if !self.keeps_history {
            self.document.entry(HISTORY).or_insert(value(false));
        }
        if !kept.is_empty() {
            match self.list().get_mut(index).map(Table::decor_mut) {
                Some(next) => next.set_prefix(format!("\n{kept}{}", raw(next.prefix()))),
                None => {
                    let end = format!("\n{kept}{}", raw(Some(self.document.trailing())));
                    self.document.set_trailing(end);
                }
            }
        }
        self.sources.remove(index)
    }

    fn list(&mut self) -> &mut ArrayOfTables {
        let list = self.document.entry(LIST).or_insert_with(toml_edit::array);
        list.as_array_of_tables_mut().expect("parsing has seen that it is one")
    }

    /// Replaces the file whole. A link to it, as from a folder of dotfiles, stays a link.
    pub fn write(&self, home: &Home) -> Result<()> {
        let file = dunce::canonicalize(home.file()).unwrap_or_else(|_| home.file());
        let write = || {
            let mut draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(&file))?;
            match file.metadata().map(|old| old.permissions()) {
                Ok(old) if old.readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
                // Some file systems keep no permissions.
                Ok(old) => drop(draft.as_file().set_permissions(old)),
                Err(_) => {}
            }
            draft.write_all(self.document.to_string().as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(&file).map(drop).map_err(|failed| failed.error)
        };
        write().map_err(|error| Failure::writing(file.display(), &error))
    }
}

fn line_of(span: Option<Range<usize>>, text: &str) -> usize {
    1 + text.bytes().take(span.unwrap_or_default().start).filter(|&byte| byte == b'\n').count()
}

fn unknown_keys(table: &Table, known: &[&str], text: &str) -> Vec<Text> {
    let unknown = table.iter().filter(|(name, _)| !known.contains(name) && *name != HISTORY);
    let keys = unknown.filter_map(|(name, _)| table.key(name));
    keys.map(|key| words::unknown_key(line_of(key.span(), text), key.get(), known.join(", ")))
        .collect()
}

fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

/// The comments above and beside a table's header and keys, each on a line.
fn comments(table: &Table) -> String {
    let of_pairs = table.iter().flat_map(|(name, item)| {
        [table.key(name).map(|it| it.leaf_decor()), item.as_value().map(|it| it.decor())]
    });
    let decors: Vec<&Decor> = [table.decor()].into_iter().chain(of_pairs.flatten()).collect();
    let lines =
        decors.iter().flat_map(|it| [it.prefix(), it.suffix()]).flat_map(|it| raw(it).lines());
    lines.map(str::trim).filter(|it| !it.is_empty()).flat_map(|it| [it, "\n"]).collect()
}

fn source(table: &Table, home: &Home) -> Option<ProblemSource> {
    let text = |key| table.get(key)?.as_str().filter(|text| !text.is_empty());
    let (folder, url) = match (table.contains_key("path"), table.contains_key("git")) {
        (true, false) => (home.settings.join(expanded(text("path")?)), None),
        (false, true) => (home.clone_of(text("git")?), text("git").map(str::to_owned)),
        _ => return None,
    };
    Some(ProblemSource { name: text("name")?.to_owned(), folder, url })
}

/// With the home folder for `~`, as a shell would have it.
fn expanded(path: &str) -> PathBuf {
    let below = Path::new(path).strip_prefix("~").ok();
    below.and_then(|it| Some(etcetera::home_dir().ok()?.join(it))).unwrap_or_else(|| path.into())
}
