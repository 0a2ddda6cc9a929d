//! What the search for lines found.

use serde::{Deserialize, Serialize};

use super::edits::Fix;
use crate::base::budget::Stop;
use crate::diagnose::steps::{Endless, Steps};
use crate::run::Fault;
use crate::source::{Source, Use};

/// More lines than this would no longer tell a reader where to start.
const MOST_POINTERS: usize = 3;

#[derive(Default, Serialize, Deserialize)]
pub struct Lines {
    /// Likeliest first, and no line twice.
    pub pointers: Vec<Pointer>,
    /// Why the search ended before it had tried everything.
    pub stopped: Option<Stop>,
    /// How many edits were tried, if that was all of them and none mends the program.
    pub tried_in_vain: Option<usize>,
    /// What in the source kept every edit from being run.
    pub barred_by: Option<Use>,
    /// The most natural fix, if the user asked to see it.
    pub revealed: Option<Fix>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pointer {
    /// Its number, from 1.
    pub line: usize,
    /// That line of the source, as it was when it was judged.
    pub text: String,
    pub clue: Clue,
    /// What else was seen on a line that an edit mends.
    pub also: Option<Clue>,
}

/// What makes a line worth a look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Clue {
    /// An edit there passes everything.
    Edit(Fix),
    /// A loop there never ends.
    Endless(Endless),
    /// The steps that are taken there grow with the input.
    Counted(Steps),
    /// The runtime's trace starts there.
    Crash,
    /// The run passes the memory limit there.
    OutOfMemory,
    /// A checked build does something there that its language forbids.
    Sanitizer(Fault, SeenOn),
    /// This share of a slow run's samples fall there. Rough ones may belong to the loop around it.
    Hot { percent: usize, is_rough: bool },
}

/// The runs that a fault was seen on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SeenOn {
    /// It was seen on the failing input, and on no test that passed.
    FailureOnly,
    /// That line has a fault on tests that passed too, so it may be harmless.
    PassesToo,
    /// Every test passed, and this one has the fault.
    Accepted { test: String },
}

impl Clue {
    /// The name of its kind for programs.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Edit(_) => "edit",
            Self::Endless(_) => "loop",
            Self::Counted(_) => "hot",
            Self::Crash => "crash",
            Self::OutOfMemory => "memory",
            Self::Sanitizer(..) => "sanitizer",
            Self::Hot { .. } => "hot",
        }
    }
}

impl Lines {
    /// Adds a pointer after the others, if there is room and the line is new and in the source.
    pub fn point(&mut self, source: &Source, line: usize, clue: Clue) {
        let text = line.checked_sub(1).and_then(|index| source.text().ok()?.lines().nth(index));
        let has_room = self.pointers.len() < MOST_POINTERS;
        if let Some(known) = self.pointers.iter_mut().find(|pointer| pointer.line == line) {
            if matches!(
                (&known.clue, &clue),
                (Clue::Edit(_), Clue::Sanitizer(..) | Clue::Endless(_))
            ) {
                known.also = Some(clue);
            }
        } else if let Some(text) = text.filter(|_| has_room) {
            self.pointers.push(Pointer { line, text: text.to_owned(), clue, also: None });
        }
    }
}

#[test]
fn the_first_three_lines_that_exist_are_kept_in_order_and_each_once() {
    let source = Source::new("a.py".as_ref(), "a\nb\nc\nd\n".to_owned());
    let mut lines = Lines::default();
    for line in [0, 5, 4, 4, 1, 2, 3] {
        lines.point(&source, line, Clue::Crash);
    }
    let kept: Vec<_> = lines.pointers.iter().map(|it| (it.line, &*it.text)).collect();
    assert_eq!(kept, [(4, "d"), (1, "a"), (2, "b")]);
}
