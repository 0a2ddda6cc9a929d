//! `grade` for people: a row as each solution is judged, then the files that were not.

use std::path::Path;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::report::tally;
use super::words;
use crate::app::grade::{Graded, NoVerdict, Submission};
use crate::app::{Report, UnderPyPy};
use crate::diagnose::Advice;
use crate::judge::Verdict;
use crate::typeset::{one_line, printable, shown};

const BOLD: Style = Style::new().bold();
/// A longer path pushes its own row out of line, and not the whole table off the screen.
const WIDEST_PATH: usize = 60;
/// The widths of the verdict, the time and the memory.
const FIXED_WIDTHS: [usize; 3] = [23, 7, 7];
/// How much of the reason for a missing verdict is shown.
const REASON_LINES: usize = 6;

#[derive(Default)]
pub struct GradeTable {
    /// Those of the path and the problem, if any file is to be judged.
    widths: Option<[usize; 2]>,
    accepted: usize,
    judged: usize,
    failed: Reasons,
    unplaced: Reasons,
}

/// Paths, grouped by why they have no verdict.
#[derive(Default)]
struct Reasons(Vec<(String, Vec<String>)>);

impl GradeTable {
    pub fn new(submissions: &[Submission]) -> Self {
        let widths = submissions.iter().filter_map(|Submission { path, problem }| {
            let name = one_line(problem.as_ref().ok()?.name());
            Some([shown(path).width().min(WIDEST_PATH), name.width()])
        });
        let wider = |most: [usize; 2], next: [usize; 2]| [0, 1].map(|at| most[at].max(next[at]));
        let [solution, problem, ..] = titles();
        let least = [solution.width(), problem.width()];
        Self { widths: widths.reduce(wider).map(|most| wider(most, least)), ..Self::default() }
    }

    /// The titles, unless there will be no rows.
    pub fn head(&self) -> String {
        let line = self.widths.map(|_| self.line(&titles(), Style::new()));
        line.map(|line| format!("{BOLD}{line}{BOLD:#}\n")).unwrap_or_default()
    }

    /// The figures go to the right of their columns, and the verdict is in `style`.
    fn line(&self, cells: &[String; 6], style: Style) -> String {
        let widths = self.widths.into_iter().flatten().chain(FIXED_WIDTHS).chain([0]);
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

    /// The row of a file with a verdict. Any other is kept for the foot.
    pub fn add(&mut self, Graded { path, result, .. }: &Graded) -> String {
        match result {
            Ok(report) => return self.row(report),
            Err(NoVerdict::LeftOut(why)) => self.unplaced.add(why.local(), path),
            Err(NoVerdict::Failed(failure)) => {
                let help = failure.help.iter().map(|help| help.local());
                let lines: Vec<_> =
                    failure.cause.local().lines().take(REASON_LINES).chain(help).collect();
                self.failed.add(&lines.join("\n"), path);
            }
        }
        String::new()
    }

    fn row(&mut self, report: &Report) -> String {
        let Report { judgement, diagnosis, .. } = report;
        self.judged += 1;
        self.accepted += usize::from(report.is_accepted());
        let (colour, mark) =
            if report.is_accepted() { (AnsiColor::Green, '✓') } else { (AnsiColor::Red, '✗') };
        let tally = judgement.tally;
        let figure = |text| if tally.tests > 0 { text } else { String::new() };
        let mistake = diagnosis.mistake().or(diagnosis.advice().map(Advice::id));
        let pypy = report.under_pypy.map(|tried| match tried {
            UnderPyPy::NotInstalled => words::no_pypy(),
            UnderPyPy::Judged(Verdict::Accepted) => words::only_under_pypy(),
            UnderPyPy::Judged(verdict) => words::under_pypy(verdict.name()),
        });
        let line = report.lines.pointers.first().map(|first| words::at_line(first.line));
        let remarks = mistake.into_iter().chain(line.iter().chain(&pypy).map(|text| text.local()));
        let cells = [
            shown(&report.solution),
            one_line(&report.problem),
            format!("{mark} {}", judgement.verdict.name().local()),
            figure(words::seconds(format!("{:.3}", tally.cpu.as_secs_f64())).local().to_owned()),
            figure(format!("{} MB", tally.peak_kib.div_ceil(1024))),
            remarks.collect::<Vec<_>>().join(" "),
        ];
        self.line(&cells, colour.on_default()) + "\n"
    }

    /// The files with no verdict, and the counts.
    pub fn foot(&self) -> String {
        let (failed, unplaced) = (self.failed.count(), self.unplaced.count());
        let mut parts = Vec::new();
        parts.extend((failed > 0).then(|| self.failed.list(words::failed_heading().local())));
        parts.extend((unplaced > 0).then(|| self.unplaced.list(words::unplaced_heading().local())));
        parts.push(format!(
            "{BOLD}{}{BOLD:#}\n",
            tally(self.accepted, self.judged, failed, unplaced)
        ));
        let gap = if self.judged + failed > 0 { "\n" } else { "" };
        format!("{gap}{}", parts.join("\n"))
    }
}

fn titles() -> [String; 6] {
    let titles = [
        words::solution,
        words::problem,
        words::verdict,
        words::time,
        words::memory,
        words::mistake,
    ];
    titles.map(|title| title().local().to_owned())
}

impl Reasons {
    fn add(&mut self, reason: &str, path: &Path) {
        match self.0.iter_mut().find(|(known, _)| known == reason) {
            Some((_, paths)) => paths.push(shown(path)),
            None => self.0.push((reason.to_owned(), vec![shown(path)])),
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
