//! `grade` for people: a row as each solution is judged, then the files that were not, and then
//! who solved what.

mod members;
mod reasons;
mod rows;

use reasons::Reasons;
use rows::{Columns, Row};

use super::style::BOLD;
use super::words;
use crate::app::grade::roster::Roster;
use crate::app::grade::{Graded, NoVerdict, Submission};
use crate::render::prose::tally;

#[derive(Default)]
pub struct GradeTable {
    /// None if no file is to be judged.
    columns: Option<Columns>,
    /// The terminal's width. A file or a pipe has none, and gets every path whole.
    screen: Option<usize>,
    open_flags: Vec<String>,
    accepted: usize,
    judged: usize,
    failed: Reasons,
    unplaced: Reasons,
}

impl GradeTable {
    pub fn new(submissions: &[Submission], screen: Option<usize>, open_flags: &[String]) -> Self {
        let placed = submissions.iter().filter_map(|Submission { path, problem, .. }| {
            Some((path.as_path(), problem.as_ref().ok()?.name()))
        });
        let columns = Columns::new(placed, screen);
        Self { columns, screen, open_flags: open_flags.to_vec(), ..Self::default() }
    }

    /// The titles, unless there will be no rows.
    pub fn head(&self) -> String {
        self.columns.as_ref().map(Columns::head).unwrap_or_default()
    }

    /// The row of a file with a verdict. Any other is kept for the foot.
    pub fn add(&mut self, Graded { path, problem, result, .. }: &Graded) -> String {
        let problem = problem.as_deref().unwrap_or_default();
        match result {
            Ok(report) => {
                self.judged += 1;
                self.accepted += usize::from(report.is_accepted());
                return self
                    .columns
                    .iter()
                    .map(|it| it.row(path, problem, Row::of(report)))
                    .collect();
            }
            Err(NoVerdict::LeftOut(why)) => self.unplaced.add(why, path, &self.open_flags),
            Err(NoVerdict::Failed(why)) => self.failed.add(why, path, &self.open_flags),
        }
        String::new()
    }

    /// The files with no verdict, the members, and the counts.
    pub fn foot(&self, roster: &Roster) -> String {
        let (failed, unplaced) = (self.failed.count(), self.unplaced.count());
        let parts = [
            self.failed.list(&words::failed_heading(), self.screen),
            self.unplaced.list(&words::unplaced_heading(), self.screen),
            members::grid(roster, self.screen),
            Some(tally(self.accepted, self.judged, failed, unplaced))
                .filter(|it| !it.is_empty())
                .map_or(String::new(), |it| format!("{BOLD}{it}{BOLD:#}\n")),
        ];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        let gap = if self.judged + failed > 0 { "\n" } else { "" };
        format!("{gap}{}", parts.join("\n"))
    }
}
