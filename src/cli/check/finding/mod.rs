//! The smallest failing input on screen and on disk.

mod prose;
mod store;
mod words;

use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
pub use prose::paragraphs;
pub use store::{Saved, is_saved_input, save, saved};
use unicode_width::UnicodeWidthStr;

use super::args::quoted;
use super::columns;
use crate::cli::output::{self, printable};
use crate::judge::finding::{Cause, Finding};
use crate::locale::Text;
use crate::typeset::wrap;

const COMMAND: Style = AnsiColor::Cyan.on_default();

/// The finding's part of the report. Advice may follow it.
pub fn report(finding: &Finding, is_advised: bool) -> String {
    let title = match (&finding.cause, finding.stopped) {
        (Cause::Slow(_), _) => words::too_slow_on(),
        (Cause::Unsteady(_), _) => words::one_run(),
        (_, Some(_)) => words::smallest_so_far(),
        (_, None) => words::smallest(),
    };
    let mut parts = vec![columns::attempt(&title, &finding.smallest)];
    if let Cause::Unsteady(other) = &finding.cause {
        parts.push(columns::attempt(&words::another_run(other.verdict.name()), other));
    }
    parts.extend(
        paragraphs(finding, is_advised)
            .iter()
            .map(|text| wrapped(&printable(text.local()), output::columns())),
    );
    parts.extend(
        finding.original.iter().map(|original| columns::attempt(&words::original(), original)),
    );
    parts.join("\n")
}

/// How to run the saved inputs. `again` is the command that checks the solution.
pub fn commands(Saved { smallest, original }: &Saved, again: &str) -> String {
    let command = |label: Text, path: &PathBuf| {
        let path = printable(&quoted(&path.to_string_lossy()));
        format!("{}\n  {COMMAND}{again} --input {path}{COMMAND:#}\n", label.local())
    };
    let original = original.as_ref().map(|path| command(words::run_original(), path));
    command(words::run_again(), smallest) + &original.unwrap_or_default()
}

/// `text` in lines that fit the screen. An indented line is left as it is.
fn wrapped(text: &str, columns: usize) -> String {
    let lines = text.lines().flat_map(|line| match line.starts_with(' ') {
        true => vec![line.to_owned()],
        false => wrap(line, columns, UnicodeWidthStr::width),
    });
    lines.map(|line| line + "\n").collect()
}

#[test]
fn prose_is_wrapped_by_its_width_on_screen_and_tables_are_not() {
    let (hangul, row) = ("가나다라마바사아자차 ".repeat(4), format!("  {}", "1 ".repeat(50)));
    let lines = wrapped(&format!("{}\n{row}", hangul.trim_end()), 80);
    assert_eq!(lines.lines().map(UnicodeWidthStr::width).collect::<Vec<_>>(), [62, 20, 102]);
}
