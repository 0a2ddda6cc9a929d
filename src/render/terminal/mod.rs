//! Text for a terminal. Its styles are dropped later if they are not wanted.

mod code;
mod columns;
mod grades;
pub mod history;
pub mod markup;
pub mod once;
mod progress;
mod report;
pub mod statement;
pub mod story;
mod style;
mod trace;
mod watching;
mod words;

pub use grades::GradeTable;
pub use progress::progress;
pub use report::{View, diagnosis, lines, summary, verdict};
pub use trace::trace;
pub use watching::{blank_screen, standing};

use crate::base::typeset::SCREEN;

/// The terminal's columns and lines. One that does not know them, as a serial line, reports zeros.
pub fn size() -> (u16, u16) {
    let known = crossterm::terminal::size().ok().filter(|&(columns, lines)| columns.min(lines) > 0);
    known.unwrap_or((SCREEN as u16, 24))
}
