//! The results for programs and spreadsheets. Both are the same in every language.

use super::{Fate, Printer, Row, one_line, shown};
use crate::cli::judging::{Record, Unjudged};
use crate::cli::output;
use crate::failure::{Failure, Result};
use crate::judge::Advice;
use crate::locale::Locale;
use crate::run::Language;

impl Row {
    /// Why there is no verdict.
    fn error(&self) -> Option<&str> {
        match &self.fate {
            Fate::Judged(_) => None,
            Fate::Unplaced(cause) | Fate::Failed(Failure { cause, .. }) => {
                Some(cause.get(Locale::English))
            }
        }
    }
}

/// A line for each file: that of `check --json`, or one with a null verdict.
pub struct Json {
    pub seed: u64,
}

impl Printer for Json {
    fn row(&mut self, row: &Row) -> Result<()> {
        let problem = row.problem.as_deref();
        match &row.fate {
            Fate::Judged(judgement) => {
                let problem = problem.unwrap_or_default();
                output::json_line(&Record::new(problem, &row.path, judgement, self.seed))
            }
            Fate::Unplaced(why) => output::json_line(&Unjudged::left_out(&row.path, why)),
            Fate::Failed(failure) => {
                output::json_line(&Unjudged::failed(problem, &row.path, failure))
            }
        }
    }
}

pub struct Csv;

const COLUMNS: [&str; 10] = [
    "solution",
    "problem",
    "language",
    "verdict",
    "tests_run",
    "cpu_ms",
    "peak_kib",
    "mistake",
    "advice",
    "error",
];

impl Csv {
    /// Excel reads a file as UTF-8 only if it starts with the byte order mark.
    pub fn start() -> Result<Self> {
        output::stream(|out| write!(out, "\u{feff}{}\r\n", COLUMNS.join(","))).map(|()| Self)
    }
}

impl Printer for Csv {
    fn row(&mut self, row: &Row) -> Result<()> {
        let mut cells = vec![shown(&row.path), row.problem.clone().unwrap_or_default()];
        if let Fate::Judged(judgement) = &row.fate {
            let id = |id: Option<&str>| id.unwrap_or_default().to_owned();
            cells.extend([
                id(judgement.language.map(Language::id)),
                id(Some(judgement.verdict.id())),
                judgement.tests_run.to_string(),
                judgement.cpu.as_millis().to_string(),
                judgement.peak_kib.to_string(),
                id(judgement.mistake()),
                id(judgement.advice.as_ref().map(Advice::id)),
            ]);
        }
        cells.resize(COLUMNS.len() - 1, String::new());
        cells.push(row.error().and_then(|why| why.lines().next()).unwrap_or_default().to_owned());
        output::stream(|out| {
            let mut writer =
                csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
            writer.write_record(cells.iter().map(|cell| inert(cell)))?;
            writer.flush()
        })
    }
}

/// `text` with an apostrophe wherever a formula could start. In many countries a spreadsheet
/// starts a new cell at each semicolon, whatever the file meant.
fn inert(text: &str) -> String {
    let defused = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    one_line(text).split_inclusive(';').map(defused).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_start_a_formula() {
        for (text, cell) in [
            ("=1+1.py", "'=1+1.py"),
            (" @SUM(A1).py", "' @SUM(A1).py"),
            ("-2.py", "'-2.py"),
            ("a;+1.py", "a;'+1.py"),
            ("\t=1\r\n=2", "\\t=1\\r\\n=2"),
            ("김민수/a-b=c.py", "김민수/a-b=c.py"),
        ] {
            assert_eq!(inert(text), cell);
        }
    }
}
