//! A trace as a table: a row for each step, with what it changed and printed.

use unicode_width::UnicodeWidthStr;

use super::View;
use super::style::{BAD, BOLD, FAINT};
use crate::base::typeset::{self, one_line, padded, shortened};
use crate::render::prose::trace as words;
use crate::trace::{Step, Trace, Traced};

/// With more steps, only those that do something are listed; and of more such, the first and the last.
const MOST_ROWS: usize = 100;
const LAST_ROWS: usize = 30;
/// The most lines that one step takes.
const MOST_LINES: usize = 4;

pub fn trace(traced: &Traced, View { width, open_flags }: View) -> String {
    let (trace, parting) = (&traced.trace, traced.beside.as_ref().and_then(|it| it.parting));
    let mut rows: Vec<_> = trace.steps.iter().enumerate().collect();
    let is_marked = |at: usize| {
        parting.is_some_and(|it| it.0 == at) || trace.wrong.as_ref().is_some_and(|it| it.step == at)
    };
    if rows.len() > MOST_ROWS {
        rows.retain(|&(at, step)| {
            !deeds(trace, step).is_empty() || is_marked(at) || at + 1 == trace.steps.len()
        });
    }
    let hidden = (MOST_ROWS - LAST_ROWS)..rows.len().saturating_sub(LAST_ROWS);
    let lines: Vec<_> = trace.source.lines().collect();
    let code = |step: &Step| one_line(lines.get(step.line - 1).map_or("", |it| it.trim()));
    let heads = [words::step(), words::line(), words::code(), words::what_it_did()];
    let [step_width, line_width] = [0, 1].map(|at| heads[at].local().width().max(4));
    let code_width = rows
        .iter()
        .map(|it| code(it.1).width())
        .max()
        .unwrap_or(0)
        .clamp(4, (width * 2 / 5).max(4));
    let row = |cells: [&str; 4]| {
        let [step, line, code, deed] = cells;
        let row = format!(
            "{}  {}  {}  {deed}",
            padded(step, step_width),
            padded(line, line_width),
            padded(code, code_width)
        );
        row.trim_end().to_owned()
    };
    let room = width.saturating_sub(step_width + line_width + code_width + 6).max(16);

    let mut text = format!("{BOLD}{}{BOLD:#}\n", row(heads.each_ref().map(|it| it.local())));
    for (place, &(at, step)) in rows.iter().enumerate() {
        if place == hidden.start && !hidden.is_empty() {
            text += &format!("{FAINT}⋮{FAINT:#}\n");
        }
        if hidden.contains(&place) && !is_marked(at) {
            continue;
        }
        if let Some(skipped) = step.skipped {
            text += &format!("{FAINT}{}{FAINT:#}\n", words::skipped(skipped).local());
        }
        let mut deeds = typeset::wrap(&deeds(trace, step).join(", "), room, str::width);
        if deeds.len() > MOST_LINES {
            deeds.splice(MOST_LINES - 1.., ["…".to_owned()]);
        }
        let style = if is_marked(at) { BAD } else { anstyle::Style::new() };
        let first = deeds.first().map_or("", |it| it);
        let cells = [
            &*(at + 1).to_string(),
            &step.line.to_string(),
            &typeset::fitted(&code(step), code_width),
            first,
        ];
        text += &format!("{style}{}{style:#}\n", row(cells));
        text.extend(deeds.iter().skip(1).map(|it| row(["", "", "", it]) + "\n"));
    }
    let notes = words::notes(traced).into_iter().chain([words::draw_it().with_tips(open_flags)]);
    text.push('\n');
    text.extend(
        notes
            .filter(|it| !it.is_empty())
            .map(|it| typeset::folded(&typeset::printable(it.local()), 0, width) + "\n"),
    );
    text
}

fn deeds(trace: &Trace, step: &Step) -> Vec<String> {
    let changes = step.changes.iter().map(|it| format!("{} = {}", trace.target(it), it.value));
    let printed = (!step.printed.is_empty())
        .then(|| words::prints(format!("{:?}", shortened(&step.printed, 200))));
    changes.chain(printed.map(|it| it.local().to_owned())).map(|it| one_line(&it)).collect()
}
