//! One line on a terminal that says what the judge is doing.

use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::output::printable;
use crate::judge::Progress;

const BAR: usize = 20;

/// It draws on standard error if that is a terminal, and wipes itself when it is dropped.
pub struct Line(ProgressBar);

impl Line {
    pub fn new(solution: &Path) -> Self {
        let style = ProgressStyle::with_template("{spinner} {wide_msg}");
        let name = solution.file_name().unwrap_or_default().to_string_lossy();
        let bar = ProgressBar::new_spinner().with_style(style.expect("the template is sound"));
        bar.set_prefix(printable(&name));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    pub fn show(&self, Progress { doing, share }: Progress) {
        let share = share.map_or_else(String::new, |(done, total)| {
            let filled = BAR * done / total.max(1);
            format!(" {}{} {done}/{total}", "█".repeat(filled), "░".repeat(BAR - filled))
        });
        self.0.set_message(format!("{}: {}{share}", self.0.prefix(), doing.local()));
    }
}

impl Drop for Line {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
