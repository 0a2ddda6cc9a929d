//! What `check` and `grade` share: their flags, their progress and their JSON.

mod args;
mod record;
mod words;

use std::time::Duration;

pub use args::{JudgingArgs, seconds};
pub use record::{Record, Unjudged};

use super::output::one_line;
use super::status;
use crate::failure::Result;
use crate::judge::{self, Judgement, Plan, Progress, Solution};
use crate::locale::Text;
use crate::problem::Problem;

/// The width of the progress bar.
const BAR: usize = 20;

/// Judges a solution, with a line on the terminal that says how far it has come.
pub fn check(problem: &dyn Problem, solution: &Solution, plan: &Plan) -> Result<Judgement> {
    let name = one_line(&solution.path.file_name().unwrap_or_default().to_string_lossy());
    status::during(Duration::from_millis(100), |status| {
        judge::check(problem, solution, plan, &|Progress { doing, share }| {
            status
                .say(|| format!("{name}: {}{}", doing.local(), share.map(bar).unwrap_or_default()));
        })
    })
}

/// The last line's count of solutions, in parts.
pub fn tally(accepted: usize, judged: usize, unjudged: usize) -> Vec<Text> {
    let parts =
        [(judged, words::accepted_of(accepted, judged)), (unjudged, words::failed_count(unjudged))];
    parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, text)| text).collect()
}

fn bar((done, total): (usize, usize)) -> String {
    let filled = BAR * done / total.max(1);
    format!(" {}{} {done}/{total}", "█".repeat(filled), "░".repeat(BAR - filled))
}
