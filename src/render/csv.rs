//! `grade` for spreadsheets. It is the same in every language.

use crate::app::grade::Graded;
use crate::app::grade::roster::{Roster, Row, Standing};
use crate::base::locale::Locale;
use crate::base::typeset::{one_line, shown};
use crate::diagnose::Advice;
use crate::diagnose::lines::Pointer;
use crate::report::{Report, UnderPyPy};
use crate::run::Language;

/// A contract: add to them, and never rename or move one.
const COLUMNS: [&str; 14] = [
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
    "pypy",
    "lines",
    "cause",
    "member",
];

/// Excel reads a file as UTF-8 only if it starts with the byte order mark.
pub fn head() -> String {
    format!("\u{feff}{}\r\n", COLUMNS.join(","))
}

pub fn row(Graded { path, member, problem, result, .. }: &Graded) -> String {
    match result {
        Ok(report) => judged(report, member.as_deref()),
        Err(why) => record(&COLUMNS.map(|column| match column {
            "solution" => shown(path),
            "problem" => text(problem.as_deref()),
            "member" => text(member.as_deref()),
            "error" => text(why.cause().get(Locale::English).lines().next()),
            _ => String::new(),
        })),
    }
}

/// The row for a problem of the set that a member has no file for.
pub fn missing(member: &str, problem: &str) -> String {
    record(&COLUMNS.map(|column| match column {
        "problem" => problem.to_owned(),
        "member" => member.to_owned(),
        "error" => "no file".to_owned(),
        _ => String::new(),
    }))
}

/// The whole of the other form: a row for each member, and a column for each problem. The counts
/// have a column each, since a spreadsheet takes `1/3` for a date.
pub fn by_member(roster: &Roster) -> String {
    let labels = roster.problems.iter().map(|it| &*it.label);
    let titles = ["member"].into_iter().chain(labels).chain(["solved", "total"]);
    let cell = |standing| match standing {
        Standing::Missing => "missing",
        Standing::Unjudged => "not_judged",
        Standing::Judged(verdict) => verdict.id(),
    };
    let row = |Row { member, standings, solved }| {
        let counts = [solved, standings.len()].map(|it| it.to_string());
        let cells = [member].into_iter().chain(standings.into_iter().map(cell)).map(String::from);
        record(&Vec::from_iter(cells.chain(counts)))
    };
    let rows: String = roster.rows().into_iter().map(row).collect();
    format!("\u{feff}{}{rows}", record(&Vec::from_iter(titles.map(String::from))))
}

fn judged(report: &Report, member: Option<&str>) -> String {
    let Report { solution, problem, judgement, diagnosis, under_pypy, lines, .. } = report;
    record(&[
        shown(solution),
        problem.clone(),
        text(judgement.language.map(Language::id)),
        judgement.verdict.id().to_owned(),
        judgement.tally.tests.to_string(),
        judgement.tally.cpu.as_millis().to_string(),
        judgement.tally.peak_kib.to_string(),
        text(diagnosis.mistake()),
        text(diagnosis.advice().map(Advice::id)),
        String::new(),
        text(under_pypy.map(UnderPyPy::id)),
        lines.pointers.iter().map(pointer).collect::<Vec<_>>().join(" "),
        text(report.cause().map(|it| it.id)),
        text(member),
    ])
}

fn text(text: Option<&str>) -> String {
    text.unwrap_or_default().to_owned()
}

fn record(cells: &[String]) -> String {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    writer.write_record(cells.iter().map(|cell| inert(cell))).expect("memory takes any record");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

fn pointer(Pointer { line, clue, .. }: &Pointer) -> String {
    format!("{line}:{}", clue.id())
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
