//! The results for people: a row as each solution is judged, then the files that were not.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::{Entry, Fate, Printer, Row, Task, one_line, shown, words};
use crate::cli::judging;
use crate::cli::output::{self, printable};
use crate::failure::Result;
use crate::judge::{Advice, Judgement, Verdict};

const BOLD: Style = Style::new().bold();
/// A longer path pushes its own row out of line, and not the whole table off the screen.
const WIDEST_PATH: usize = 60;
/// The widths of the verdict, the time and the memory.
const FIXED_WIDTHS: [usize; 3] = [23, 7, 7];
/// How much of the reason for a missing verdict is shown.
const REASON_LINES: usize = 6;

#[derive(Default)]
pub struct Table {
    /// Those of the path and the problem.
    widths: [usize; 2],
    accepted: usize,
    judged: usize,
    failed: Reasons,
    unplaced: Reasons,
}

/// Paths, grouped by why they have no verdict.
#[derive(Default)]
struct Reasons(Vec<(String, Vec<String>)>);

impl Table {
    pub fn start(entries: &[Entry]) -> Result<Self> {
        let head = [
            words::solution(),
            words::problem(),
            words::verdict(),
            words::time(),
            words::memory(),
            words::mistake(),
        ];
        let head = head.map(|text| text.local().to_owned());
        let mut widths = [head[0].width(), head[1].width()];
        let mut any = false;
        for Entry { path, task } in entries {
            if let Task::Judge(problem) = task {
                widths[0] = widths[0].max(shown(path).width().min(WIDEST_PATH));
                widths[1] = widths[1].max(one_line(problem.name()).width());
                any = true;
            }
        }
        let table = Self { widths, ..Self::default() };
        if any {
            output::print(&format!("{BOLD}{}{BOLD:#}\n", table.line(&head, Style::new())))?;
        }
        Ok(table)
    }

    /// The figures go to the right of their columns, and the verdict is in `style`.
    fn line(&self, cells: &[String; 6], style: Style) -> String {
        let widths = self.widths.into_iter().chain(FIXED_WIDTHS).chain([0]);
        let cell = |(column, (text, width)): (usize, (&String, usize))| {
            let gap = " ".repeat(width.saturating_sub(text.width()));
            match column {
                2 => format!("{style}{text}{style:#}{gap}"),
                3 | 4 => gap + text,
                _ => format!("{text}{gap}"),
            }
        };
        let cells: Vec<String> = cells.iter().zip(widths).enumerate().map(cell).collect();
        cells.join("  ").trim_end().to_owned()
    }

    fn judged(&mut self, row: &Row, judgement: &Judgement) -> Result<()> {
        let accepted = judgement.verdict == Verdict::Accepted;
        self.judged += 1;
        self.accepted += usize::from(accepted);
        let (colour, mark) =
            if accepted { (AnsiColor::Green, '✓') } else { (AnsiColor::Red, '✗') };
        let figure = |text| if judgement.tests_run > 0 { text } else { String::new() };
        let mistake = judgement.mistake().or(judgement.advice.as_ref().map(Advice::id));
        let cells = [
            shown(&row.path),
            one_line(row.problem.as_deref().unwrap_or_default()),
            format!("{mark} {}", judgement.verdict.name().local()),
            figure(
                words::seconds(format!("{:.3}", judgement.cpu.as_secs_f64())).local().to_owned(),
            ),
            figure(format!("{} MB", judgement.peak_kib.div_ceil(1024))),
            mistake.unwrap_or_default().to_owned(),
        ];
        output::print(&(self.line(&cells, colour.on_default()) + "\n"))
    }
}

impl Printer for Table {
    fn row(&mut self, row: &Row) -> Result<()> {
        match &row.fate {
            Fate::Judged(judgement) => return self.judged(row, judgement),
            Fate::Unplaced(why) => self.unplaced.add(why.local(), row),
            Fate::Failed(failure) => {
                let help = failure.help.iter().map(|help| help.local());
                let lines: Vec<_> =
                    failure.cause.local().lines().take(REASON_LINES).chain(help).collect();
                self.failed.add(&lines.join("\n"), row);
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        let mut parts = Vec::new();
        let (failed, unplaced) = (self.failed.count(), self.unplaced.count());
        let mut summary = judging::tally(self.accepted, self.judged, failed);
        if failed > 0 {
            parts.push(self.failed.list(words::failed_heading().local()));
        }
        if unplaced > 0 {
            parts.push(self.unplaced.list(words::unplaced_heading().local()));
            summary.push(words::unplaced_count(unplaced));
        }
        let summary: Vec<_> = summary.iter().map(|part| part.local()).collect();
        parts.push(format!("{BOLD}{}{BOLD:#}\n", summary.join(", ")));
        let gap = if self.judged + failed > 0 { "\n" } else { "" };
        output::print(&format!("{gap}{}", parts.join("\n")))
    }
}

impl Reasons {
    fn add(&mut self, reason: &str, row: &Row) {
        match self.0.iter_mut().find(|(known, _)| known == reason) {
            Some((_, paths)) => paths.push(shown(&row.path)),
            None => self.0.push((reason.to_owned(), vec![shown(&row.path)])),
        }
    }

    fn count(&self) -> usize {
        self.0.iter().map(|(_, paths)| paths.len()).sum()
    }

    fn list(&self, heading: &str) -> String {
        let mut text = format!("{BOLD}{heading}{BOLD:#}\n");
        for (reason, paths) in &self.0 {
            text.extend(printable(reason).lines().map(|line| format!("  {line}\n")));
            text.extend(paths.iter().map(|path| format!("    {path}\n")));
        }
        text
    }
}
