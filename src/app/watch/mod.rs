//! Checking solutions again each time that they are saved.

mod files;
mod tree;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use files::Files;
pub use tree::{TOOLS_OWN, Tree};

use super::saved;
use crate::base::cancel::Cancel;
use crate::judge::Plan;
use crate::problems::folder;
use crate::report::Report;
use crate::run::{self, BuildOptions};
use crate::source::Source;

/// How often the files are looked at.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Solutions, and the files that their last checks went by.
pub struct Watch {
    watched: Vec<Watched>,
    options: BuildOptions,
    /// The inputs and the problem's programs that the user named.
    others: Vec<PathBuf>,
    /// Whether a save of one solution makes all of them due.
    pub is_joint: bool,
}

struct Watched {
    solution: PathBuf,
    files: Files,
    is_due: bool,
}

impl Watch {
    pub fn new(solutions: &[&Path], options: &BuildOptions, others: Vec<PathBuf>) -> Self {
        let due =
            |path: &&Path| Watched { solution: path.into(), files: Files::default(), is_due: true };
        Self {
            watched: solutions.iter().map(due).collect(),
            options: options.clone(),
            others,
            is_joint: false,
        }
    }

    /// The places of the solutions that have not been checked as they now are.
    pub fn due(&self) -> Vec<usize> {
        (0..self.watched.len()).filter(|&at| self.watched[at].is_due).collect()
    }

    /// Waits until some solution is due, and returns false if `quit` comes first.
    pub fn wait(&mut self, quit: &Cancel) -> bool {
        loop {
            self.watched.iter().for_each(|it| it.files.wait_for_save(quit));
            self.watched.iter_mut().for_each(|it| it.is_due |= it.files.have_changed());
            if quit.is_cancelled() {
                return false;
            } else if self.watched.iter().any(|it| it.is_due) {
                break;
            }
            thread::sleep(POLL_INTERVAL);
        }
        for it in self.watched.iter_mut().filter(|it| it.is_due || self.is_joint) {
            it.files = it.files.with(files_of(&it.solution, &self.options, &self.others));
            it.is_due = true;
        }
        true
    }

    /// Lets `work` check those that are due. Its first `Cancel` is set on `quit` or on a save, and
    /// its second on a save alone. After a save they stay due.
    pub fn round<T>(&mut self, quit: &Cancel, work: impl FnOnce(&Cancel, &Cancel) -> T) -> T {
        let (cancel, outdated) = (&Cancel::default(), &Cancel::default());
        let done = thread::scope(|scope| {
            // Dropping the sender ends the thread, however the round ends.
            let (_checking, done) = mpsc::channel::<()>();
            let watched = &self.watched;
            scope.spawn(move || {
                while done.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    if watched.iter().any(|it| it.files.have_changed()) {
                        outdated.cancel();
                    }
                    if outdated.is_cancelled() || quit.is_cancelled() {
                        return cancel.cancel();
                    }
                }
            });
            work(cancel, outdated)
        });
        self.watched.iter_mut().for_each(|it| it.is_due &= outdated.is_cancelled());
        done
    }
}

/// The solution, its own headers, the `others`, and the answers beside those.
fn files_of(solution: &Path, options: &BuildOptions, others: &[PathBuf]) -> Vec<PathBuf> {
    let source = solution.is_file().then(|| Source::read(solution).ok()).flatten();
    let mut files = source.map(|source| run::headers_of(&source, options)).unwrap_or_default();
    files.extend(others.iter().filter_map(|input| folder::answer_beside(input)));
    [&[solution.to_owned()], others, &files].concat()
}

/// The test that each solution failed last, which its next check tries first.
#[derive(Default)]
pub struct LastFailures(Mutex<HashMap<PathBuf, String>>);

impl LastFailures {
    pub fn note(&self, report: &Report) {
        let test = report.judgement.failed.as_ref().map(|failed| failed.test.clone());
        // A saved counterexample comes first anyway, and the test that it came from is still to pass.
        let test = test.filter(|it| report.own_inputs || !saved::is_saved_input(it.as_ref()));
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.extend(test.map(|test| (report.solution.clone(), test)));
    }

    pub fn plan_for(&self, solution: &Path, plan: &Plan) -> Plan {
        let all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Plan { first: all.get(solution).cloned(), ..plan.clone() }
    }
}
