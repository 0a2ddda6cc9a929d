//! What the page shows, and the jobs that wait. There is one desk, so a reload or a second tab
//! shows just what the first did.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::app::catalog::Choice;
use crate::app::infer::Unplaced;
use crate::base::cancel::Cancel;
use crate::base::event::Event;
use crate::base::locale::Text;
use crate::report::Report;
use crate::run::Language;

#[derive(Default)]
pub struct Desk {
    /// It rises with each change.
    pub version: u64,
    pub problem: Option<Choice>,
    /// Whether a file's path named it, and not the user.
    pub is_from_a_path: bool,
    /// It rises when what is known of the problem may have changed.
    pub edition: u64,
    /// By its path from the folder. None while the program is a pasted one.
    pub file: Option<PathBuf>,
    pub files: Vec<PathBuf>,
    pub language: Option<Language>,
    pub ignores_saves: bool,
    /// What the running job is doing.
    pub doing: Option<Event>,
    pub notice: Text,
    /// The last check, and the last run of the user's own input, as HTML.
    pub findings: Text,
    pub trial: Text,
    /// The last check's number with its report, once that is whole.
    pub report: Option<(u64, Arc<Report>)>,
    /// How many checks have ended.
    pub checks: u64,
    pub waiting: Vec<Job>,
    pub running: Option<Cancel>,
    /// How often the findings have been cleared. A check from before that has nothing more to show.
    pub round: u64,
}

pub struct Job {
    pub problem: Option<Choice>,
    pub program: Program,
    pub language: Option<Language>,
    /// Set for one run, in place of a check. If it is blank, an example is run.
    pub input: Option<String>,
}

pub enum Program {
    File(PathBuf),
    Pasted(String),
}

impl Desk {
    /// Stops the running job, which keeps what it has found, and drops those that wait.
    pub fn cancel(&mut self) {
        self.waiting.clear();
        self.running.iter().for_each(Cancel::cancel);
    }

    /// The same, and what was found goes too: it is of another program or problem.
    pub fn clear(&mut self) {
        self.cancel();
        (self.findings, self.trial, self.notice, self.report) = Default::default();
        self.round += 1;
    }

    /// Takes a file, and the problem that its path has `told`. A path with no clue is taken for a
    /// problem that the user chose, but not for the last file's.
    pub fn pick(&mut self, file: &Path, told: Result<Choice, Unplaced>) {
        self.clear();
        self.file = Some(file.to_owned());
        match told {
            Ok(problem) => (self.problem, self.is_from_a_path) = (Some(problem), true),
            Err(Unplaced::NoClue) if self.problem.is_some() && !self.is_from_a_path => {}
            Err(why) => {
                (self.problem, self.notice) =
                    (None, super::words::unplaced(file.display(), why.describe()))
            }
        }
    }

    /// A check takes the place of all else. A run waits for its turn, since times must be fair.
    pub fn ask(&mut self, program: Program, input: Option<String>) {
        match input {
            None => self.clear(),
            Some(_) => self.waiting.retain(|job| job.input.is_none()),
        }
        self.waiting.push(Job {
            problem: self.problem.clone(),
            program,
            language: self.language,
            input,
        });
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || !self.waiting.is_empty()
    }
}

#[derive(Default)]
pub struct Shared {
    desk: Mutex<Desk>,
    changed: Condvar,
}

impl Shared {
    pub fn look(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Desk) -> T) -> T {
        let mut desk = self.look();
        desk.version += 1;
        self.changed.notify_all();
        change(&mut desk)
    }

    /// The desk once it `is_ready`, or after `patience`.
    pub fn wait(
        &self,
        patience: Duration,
        is_ready: impl Fn(&Desk) -> bool,
    ) -> MutexGuard<'_, Desk> {
        let waited = self.changed.wait_timeout_while(self.look(), patience, |desk| !is_ready(desk));
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}
