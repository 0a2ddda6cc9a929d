//! What the terminal, the note and the page all say of past attempts.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::cause;
use crate::app::history::{Entry, Recurring};
use crate::base::locale::{Text, words};
use crate::base::typeset::grouped;

/// The day and the minute, by this machine's clock.
pub fn date(at: Timestamp) -> String {
    TimeZone::system().to_datetime(at).strftime("%Y-%m-%d %H:%M").to_string()
}

/// The proved cause, with its lines.
pub fn cause(entry: &Entry) -> Option<Text> {
    let name = cause::name(entry.cause.as_ref()?);
    let lines: Vec<_> = entry.lines.iter().map(usize::to_string).collect();
    Some(match &lines[..] {
        [] => name,
        [line] => on_line(name, line),
        lines => on_lines(name, lines.join(", ")),
    })
}

pub fn usage(entry: &Entry) -> Text {
    used(entry.cpu_ms, entry.peak_kib.div_ceil(1024))
}

pub fn attempts(count: u32) -> Text {
    if count == 1 { one_attempt() } else { many_attempts(grouped(count.into())) }
}

pub fn how_often(it: &Recurring) -> Text {
    let problems =
        if it.problems == 1 { one_problem() } else { many_problems(grouped(it.problems.into())) };
    often(problems, attempts(it.attempts))
}

words! {
    on_line(cause, line) => "{cause}, on line {line}", "{cause}, {line}행";
    on_lines(cause, lines) => "{cause}, on lines {lines}", "{cause}, {lines}행";
    used(ms, mb) => "{ms} ms, {mb} MB", "{ms} ms, {mb} MB";
    one_attempt() => "1 attempt", "시도 1번";
    many_attempts(count) => "{count} attempts", "시도 {count}번";
    one_problem() => "1 problem", "문제 1개";
    many_problems(count) => "{count} problems", "문제 {count}개";
    often(problems, attempts) => "{problems}, {attempts}", "{problems}, {attempts}";
    solved(count) => "Solved: {count}", "푼 문제 {count}개";
    open(count) => "Still open: {count}", "아직 못 푼 문제 {count}개";
    recurring() => "The causes that come back most", "자주 나오는 원인";
    more(count) => "… and {count} more", "… 외 {count}개";
    empty() => "No attempts yet. Each check of your own is recorded here.", "아직 기록이 없습니다. 채점할 때마다 여기에 기록됩니다.";
    is_cut() => "It is long, so only its start is shown.", "길어서 앞부분만 보여 줍니다.";
}
