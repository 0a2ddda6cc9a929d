//! Problems that were searched for, as rows for people and as lines of JSON.

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::app::catalog::search::{Label, Standing};
use crate::app::catalog::{Catalog, Choice};
use crate::base::failure::Result;
use crate::base::locale::{Locale, Text, words};
use crate::base::typeset::one_line;
use crate::problem::Coverage;

const GOOD: Style = AnsiColor::Green.on_default();
const FAINT: Style = Style::new().dimmed();
/// A title keeps this many columns however narrow the screen is.
const NARROWEST: usize = 12;
const GAP: &str = "  ";

words! {
    full() => "grown tests", "큰 테스트 생성";
    generated() => "random tests", "무작위 테스트";
    stored() => "stored tests only", "저장된 테스트만";
    samples() => "samples only", "예제만 있음";
    interactive() => "interactive", "인터랙티브";
    no_inputs() => "your inputs only", "내 입력으로만";
    no_reference() => "needs a reference", "정답 코드 없음";
    no_checker() => "needs a checker", "체커 없음";
    unreadable() => "cannot be read", "읽을 수 없음";
}

pub struct Hit<'a> {
    pub label: &'a Label,
    pub standing: Result<Standing>,
    pub is_solved: bool,
}

impl<'a> Hit<'a> {
    /// `solved` has the keys of the problems that are.
    pub fn of(label: &'a Label, catalog: &Catalog, solved: &HashSet<String>) -> Self {
        let Label { choice, .. } = label;
        Self {
            label,
            standing: catalog.standing(choice),
            is_solved: solved.contains(&choice.key()),
        }
    }

    /// How well it can be judged.
    pub fn tests(&self) -> Text {
        self.standing.as_ref().map_or_else(|_| unreadable(), |it| coverage(it.coverage))
    }
}

/// The keys are a contract: add to them, and never rename one.
#[derive(Serialize)]
struct Record<'a> {
    problem: String,
    number: Option<u32>,
    title: &'a str,
    tier: Option<String>,
    tags: &'a [String],
    built_in: bool,
    /// A built-in problem's kinds of input.
    kinds: Vec<&'static str>,
    time_limit_ms: Option<u128>,
    memory_limit_mb: Option<u64>,
    tests: Option<&'static str>,
    can_judge: bool,
    archived_reference: bool,
    error: Option<&'a str>,
    solved: bool,
}

pub fn json(Hit { label, standing, is_solved }: &Hit) -> String {
    let built_in = if let Choice::BuiltIn(problem) = label.choice { Some(problem) } else { None };
    let known = standing.as_ref().ok();
    super::json::line(&Record {
        problem: label.choice.name(),
        number: label.choice.number(),
        title: label.title.get(Locale::Korean),
        tier: label.tier.map(|tier| tier.to_string()),
        tags: &label.tags,
        built_in: built_in.is_some(),
        kinds: built_in.iter().flat_map(|it| it.generator.kinds()).map(|kind| kind.name).collect(),
        time_limit_ms: known.and_then(|it| it.time).map(|time| time.as_millis()),
        memory_limit_mb: known.and_then(|it| it.memory_mb),
        tests: known.map(|it| it.coverage.id()),
        can_judge: known.is_some_and(|it| it.coverage.is_enough()),
        archived_reference: known.is_some_and(|it| it.uses_archive),
        error: standing.as_ref().err().map(|failure| failure.cause.get(Locale::English)),
        solved: *is_solved,
    })
}

/// The number, the title, the tier and how well it can be judged, within `columns` if it may be.
pub fn table(hits: &[Hit], columns: usize) -> String {
    let has_marks = hits.iter().any(|it| it.is_solved);
    let cells = |hit @ Hit { label, is_solved, .. }: &Hit| {
        let tier = label.tier.map(|tier| tier.to_string()).unwrap_or_default();
        let name = label.choice.number().map_or_else(|| "-".to_owned(), |it| it.to_string());
        let mark = if *is_solved {
            "✓ "
        } else if has_marks {
            "  "
        } else {
            ""
        };
        [
            mark.to_owned() + &name,
            one_line(label.title.local()),
            tier,
            hit.tests().local().to_owned(),
        ]
    };
    let rows: Vec<_> = hits.iter().map(cells).collect();
    let mut widths =
        [0, 1, 2, 3].map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
    let others = widths[0] + widths[2] + widths[3] + 3 * GAP.len();
    widths[1] = widths[1].min(columns.saturating_sub(others).max(NARROWEST));
    let line = |(row, Hit { standing, .. }): (&[String; 4], &Hit)| {
        let is_enough = standing.as_ref().is_ok_and(|it| it.coverage.is_enough());
        let style = if is_enough { GOOD } else { FAINT };
        let shown =
            (0..3).filter(|&at| widths[at] > 0).map(|at| fitted(&row[at], widths[at]) + GAP);
        format!("{}{style}{}{style:#}\n", shown.collect::<String>(), row[3])
    };
    rows.iter().zip(hits).map(line).collect()
}

fn coverage(coverage: Coverage) -> Text {
    match coverage {
        Coverage::Full => full(),
        Coverage::Generated => generated(),
        Coverage::Stored => stored(),
        Coverage::Samples => samples(),
        Coverage::NoInputs => no_inputs(),
        Coverage::NoReference => no_reference(),
        Coverage::NoChecker => no_checker(),
        Coverage::Interactive => interactive(),
    }
}

/// `text` in exactly `width` columns.
fn fitted(text: &str, width: usize) -> String {
    let mut shown = text.to_owned();
    if shown.width() > width {
        while shown.width() >= width && shown.pop().is_some() {}
        shown.push('…');
    }
    let padding = " ".repeat(width.saturating_sub(shown.width()));
    shown + &padding
}
