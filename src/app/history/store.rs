//! The history's file: an SQLite database, whose transactions make it safe under checks that run at
//! once and under a kill.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Row, TransactionBehavior, params};
use sha2::{Digest, Sha256};

use super::{Counterexample, Entry, words};
use crate::app::sources;
use crate::base::failure::{Failure, Result};
use crate::base::locale::{Locale, Text};
use crate::judge::Verdict;
use crate::run::Language;

/// A change to `schema.sql` needs a higher one, and a step in `prepare` from each earlier one.
const VERSION: i32 = 1;
/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(20);
/// How many attempts are read at a time. Between two reads nothing is locked, so a listing that
/// waits on a pager holds no check up.
const BATCH: usize = 200;

pub struct History {
    database: Connection,
    file: PathBuf,
}

/// How one problem has gone.
pub struct Record {
    pub problem: String,
    pub attempts: u32,
    pub is_solved: bool,
    pub latest: Timestamp,
    pub latest_verdict: Verdict,
}

/// How often one cause was proved.
#[derive(Debug, PartialEq)]
pub struct Recurring {
    pub cause: String,
    pub problems: u32,
    pub attempts: u32,
}

impl History {
    /// The user's history. If there is none, it is an empty one and no file is made.
    pub fn open() -> Result<Self> {
        match sources::history_file().filter(|it| it.exists()) {
            Some(file) => Self::at(&file),
            None => Self::at(":memory:".as_ref()),
        }
    }

    pub(super) fn create() -> Result<Self> {
        let file = sources::history_file().ok_or_else(words::no_home)?;
        make_private(&file).map_err(|error| Failure::writing(file.display(), &error))?;
        Self::at(&file)
    }

    fn at(file: &Path) -> Result<Self> {
        let mut database = Connection::open(file).map_err(|error| unusable(file, &error))?;
        match prepare(&mut database).map_err(|error| unusable(file, &error))? {
            VERSION => Ok(Self { database, file: file.to_owned() }),
            other => Err(Failure::new(words::newer(file.display(), other)).help(words::upgrade())),
        }
    }

    fn query<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T> {
        work(&self.database).map_err(|error| unusable(&self.file, &error))
    }

    /// The same source with the same verdict is one attempt. It keeps its place, and takes the
    /// new findings unless they say less, as those of an interrupted check do.
    pub(super) fn add(&self, entry: &Entry) -> Result<()> {
        const ADD: &str = "
            INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (problem, digest) DO UPDATE SET
                (cause, lines, cpu_ms, peak_kib, input, expected, actual, is_cut, reason_en, reason_ko, message) =
                (?5, ?6, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
            WHERE (?5 IS NOT NULL, ?15 != '') >= (cause IS NOT NULL, reason_en != '')";
        let Entry { problem, source, verdict, reason, counterexample: failure, .. } = entry;
        let language = entry.language.map(Language::id);
        let digest = Sha256::digest([verdict.id(), language.unwrap_or(""), source].join("\n"));
        let lines: Vec<_> = entry.lines.iter().map(usize::to_string).collect();
        let values = params![
            problem,
            &digest[..],
            entry.at.as_second(),
            verdict.id(),
            entry.cause,
            lines.join(" "),
            entry.file,
            language,
            entry.cpu_ms,
            entry.peak_kib,
            failure.as_ref().map(|it| &it.input),
            failure.as_ref().map(|it| &it.expected),
            failure.as_ref().map(|it| &it.actual),
            failure.as_ref().is_some_and(|it| it.is_cut),
            reason.get(Locale::English),
            reason.get(Locale::Korean),
            entry.message,
            source,
        ];
        self.query(|it| it.execute(ADD, values)).map(drop)
    }

    /// Gives `take` each attempt at one problem or at all, oldest first.
    pub fn each(
        &self,
        problem: Option<&str>,
        mut take: impl FnMut(Entry) -> Result<()>,
    ) -> Result<()> {
        let ids: Vec<i64> = match problem {
            Some(key) => {
                self.rows("SELECT id FROM attempts WHERE problem = ? ORDER BY id", [key], |it| {
                    it.get(0)
                })
            }
            None => self.rows("SELECT id FROM attempts ORDER BY id", [], |it| it.get(0)),
        }?;
        for ids in ids.chunks(BATCH) {
            let batch =
                "SELECT * FROM attempts WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id";
            self.rows(batch, [format!("{ids:?}")], entry)?.into_iter().try_for_each(&mut take)?;
        }
        Ok(())
    }

    pub fn attempts(&self, problem: &str) -> Result<Vec<Entry>> {
        let mut all = Vec::new();
        self.each(Some(problem), |entry| {
            all.push(entry);
            Ok(())
        })?;
        Ok(all)
    }

    /// Each problem that was tried, the latest first.
    pub fn records(&self) -> Result<Vec<Record>> {
        // Beside a lone `max`, SQLite takes plain columns from the row that has the maximum.
        let records =
            "SELECT problem, count(*), total(verdict = 'accepted') > 0, at, verdict, max(id)
                       FROM attempts GROUP BY problem ORDER BY 6 DESC";
        self.rows(records, [], |row| {
            Ok(Record {
                problem: row.get(0)?,
                attempts: row.get(1)?,
                is_solved: row.get(2)?,
                latest: time(row.get(3)?),
                latest_verdict: row.get(4)?,
            })
        })
    }

    /// The keys of the problems that have an accepted attempt.
    pub fn solved(&self) -> Result<HashSet<String>> {
        Ok(self.records()?.into_iter().filter(|it| it.is_solved).map(|it| it.problem).collect())
    }

    /// The proved causes, first those that came back in the most problems.
    pub fn causes(&self) -> Result<Vec<Recurring>> {
        let causes = "SELECT cause, count(DISTINCT problem), count(*) FROM attempts
                      WHERE cause IS NOT NULL GROUP BY cause ORDER BY 2 DESC, 3 DESC, 1";
        self.rows(causes, [], |row| {
            Ok(Recurring { cause: row.get(0)?, problems: row.get(1)?, attempts: row.get(2)? })
        })
    }

    /// Erases a problem's attempts, and says how many there were.
    pub fn forget(&self, problem: &str) -> Result<usize> {
        self.query(|it| it.execute("DELETE FROM attempts WHERE problem = ?", [problem]))
    }

    /// Deletes the file, so it works on a damaged one too.
    pub fn forget_all() -> Result<()> {
        let Some(file) = sources::history_file() else { return Ok(()) };
        for path in [file.with_extension("sqlite-journal"), file] {
            match fs::remove_file(&path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    return Err(Failure::writing(path.display(), &error));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn rows<T>(
        &self,
        query: &str,
        values: impl rusqlite::Params,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.query(|it| it.prepare(query)?.query_map(values, read)?.collect())
    }
}

/// Makes the tables of a new file, and gives the file's version.
fn prepare(database: &mut Connection) -> rusqlite::Result<i32> {
    let version = |it: &Connection| it.pragma_query_value(None, "user_version", |row| row.get(0));
    database.busy_timeout(PATIENCE)?;
    // What is forgotten is overwritten, and not only marked as free.
    database.pragma_update(None, "secure_delete", true)?;
    if version(database)? == 0 {
        let first = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if version(&first)? == 0 {
            first.execute_batch(include_str!("schema.sql"))?;
        }
        first.commit()?;
    }
    version(database)
}

/// Makes the file if it is missing, for its owner alone: a class may share a machine.
fn make_private(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

fn unusable(file: &Path, error: &rusqlite::Error) -> Failure {
    Failure::new(words::unusable(file.display(), error)).help(words::start_again())
}

fn time(seconds: i64) -> Timestamp {
    Timestamp::from_second(seconds).unwrap_or_default()
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    let failure = |input| -> rusqlite::Result<_> {
        let (expected, actual) = (row.get("expected")?, row.get("actual")?);
        Ok(Counterexample { input, expected, actual, is_cut: row.get("is_cut")? })
    };
    let (language, lines): (Option<String>, String) = (row.get("language")?, row.get("lines")?);
    let (english, korean): (String, String) = (row.get("reason_en")?, row.get("reason_ko")?);
    Ok(Entry {
        problem: row.get("problem")?,
        at: time(row.get("at")?),
        file: row.get("file")?,
        language: Language::ALL.into_iter().find(|it| Some(it.id()) == language.as_deref()),
        source: row.get("source")?,
        verdict: row.get("verdict")?,
        cpu_ms: row.get("cpu_ms")?,
        peak_kib: row.get("peak_kib")?,
        counterexample: row.get::<_, Option<String>>("input")?.map(failure).transpose()?,
        cause: row.get("cause")?,
        lines: lines.split(' ').filter_map(|it| it.parse().ok()).collect(),
        reason: Text::from_fn(|it| if it == Locale::Korean { &korean } else { &english }.clone()),
        message: row.get("message")?,
    })
}

impl FromSql for Verdict {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let id = value.as_str()?;
        Self::ALL.into_iter().find(|it| it.id() == id).ok_or(FromSqlError::InvalidType)
    }
}

#[cfg(test)]
#[path = "tests.rs"]
mod tests;
