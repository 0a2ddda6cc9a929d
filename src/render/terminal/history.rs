//! The history for people: an overview, and one problem's attempts.

use unicode_width::UnicodeWidthStr;

use super::style::{self, BOLD, FAINT};
use crate::app::catalog::Catalog;
use crate::app::history::{Entry, Record, Recurring, Subject};
use crate::base::locale::{Text, words};
use crate::base::shell::quoted;
use crate::base::typeset::{fitted, folded, grouped, one_line, padded, shortened};
use crate::render::prose::{cause, history as said, sign};

/// How many problems of each kind, and how many causes, an overview names.
const PROBLEMS: usize = 12;
const CAUSES: usize = 5;
/// How many of a problem's attempts are listed.
const ATTEMPTS: usize = 30;
const NAME_WIDTH: usize = 36;
/// How much of an input or an output stands on an attempt's line.
const GLIMPSE: usize = 24;

words! {
    overview_next() => "`monun history PROBLEM` lists its attempts, and with -o NOTE.md writes them up.",
        "`monun history 문제`로 시도 목록을 보고, -o NOTE.md를 붙이면 오답 노트를 만듭니다.";
    earlier(count) => "… {count} earlier ones; --json lists them all", "… 앞의 {count}개 생략 (--json으로 모두 볼 수 있습니다)";
    glimpse(input, expected, actual) => "input {input} · expected {expected} · yours {actual}", "입력 {input} · 정답 {expected} · 내 출력 {actual}";
    only_input(input) => "input {input}", "입력 {input}";
    write_up(problem) => "To write them up: monun history {problem} -o NOTE.md", "오답 노트 만들기: monun history {problem} -o NOTE.md";
}

pub fn overview(
    records: &[Record],
    causes: &[Recurring],
    catalog: &Catalog,
    width: usize,
) -> String {
    if records.is_empty() {
        return folded(said::empty().local(), 0, width);
    }
    let (solved, open): (Vec<_>, Vec<_>) = records.iter().partition(|it| it.is_solved);
    let row = |record: &&Record| {
        let subject = Subject::of(&record.problem, catalog);
        // A folder goes by its path, which is also how it is asked for.
        let name = subject.number.map_or(subject.key.clone(), |_| subject.name().local().into());
        let last = record.latest_verdict.name();
        let last = if record.is_solved { "" } else { last.local() };
        let day = said::date(record.latest).split(' ').next().unwrap_or_default().to_owned();
        let attempts = said::attempts(record.attempts).local().to_owned();
        vec![fitted(&one_line(&name), NAME_WIDTH), attempts, day, last.to_owned()]
    };
    let problems = |title: fn(String) -> Text, records: &[&Record]| {
        let rows: Vec<_> = records.iter().take(PROBLEMS).map(row).collect();
        list(&title(grouped(records.len() as u64)), &rows, records.len())
    };
    let recurring =
        causes.iter().take(CAUSES).map(|it| [cause::name(&it.cause), said::how_often(it)]);
    let recurring: Vec<_> =
        recurring.map(|it| it.iter().map(|it| one_line(it.local())).collect()).collect();
    let mut parts = vec![problems(said::solved, &solved), problems(said::open, &open)];
    parts.extend(
        (!causes.is_empty()).then(|| list(&said::recurring(), &recurring, recurring.len())),
    );
    parts.push(folded(overview_next().local(), 0, width));
    parts.join("\n")
}

/// The first `rows` of `count`, in columns under a title.
fn list(title: &Text, rows: &[Vec<String>], count: usize) -> String {
    let width = |at: usize| rows.iter().map(|row| row[at].width()).max().unwrap_or(0);
    let mut text = format!("{BOLD}{}{BOLD:#}\n", title.local());
    for row in rows {
        let cells = row.iter().enumerate().map(|(at, cell)| padded(cell, width(at) + 2));
        text += &format!("  {}\n", cells.collect::<String>().trim_end());
    }
    if count > rows.len() {
        let more = said::more(grouped((count - rows.len()) as u64));
        text += &format!("  {FAINT}{}{FAINT:#}\n", more.local());
    }
    text
}

pub fn attempts(subject: &Subject, entries: &[Entry], width: usize) -> String {
    let mut text = format!("{BOLD}{}{BOLD:#}\n", one_line(subject.name().local()));
    let (skipped, digits) =
        (entries.len().saturating_sub(ATTEMPTS), entries.len().to_string().len());
    if skipped > 0 {
        text += &format!("{FAINT}{}{FAINT:#}\n", earlier(grouped(skipped as u64)).local());
    }
    for (number, entry) in (1..).zip(entries).skip(skipped) {
        let (style, verdict) = (style::of_verdict(entry.verdict), entry.verdict.name());
        text += &format!(
            "{number:>digits$}  {}  {style}{} {}{style:#}  {}\n",
            said::date(entry.at),
            sign(entry.verdict),
            verdict.local(),
            one_line(&entry.file)
        );
        let brief = |text: &str| {
            shortened(&one_line(&text.trim_end().replace('\n', " / ")), GLIMPSE)
                .replace(' ', "\u{a0}")
        };
        let failure = entry.counterexample.as_ref().map(|it| match it.actual.trim() {
            "" => only_input(brief(&it.input)),
            actual => glimpse(brief(&it.input), brief(&it.expected), brief(actual)),
        });
        let usage = entry.verdict.is_pass().then(|| said::usage(entry));
        for line in [failure, said::cause(entry), usage].into_iter().flatten() {
            text += &folded(&one_line(line.local()), digits + 2, width);
        }
    }
    format!("{text}\n{}\n", one_line(write_up(quoted(subject.key.as_ref())).local()))
}
