//! `monun doctor`: what can be run on this machine, and under which guards.

mod words;

use std::thread;

use anstyle::{AnsiColor, Style};

use super::{Outcome, output};
use crate::cache;
use crate::failure::{Failure, Result};
use crate::locale::Text;
use crate::run::{self, Guards, Language};
use crate::typeset::printable;

#[derive(clap::Args)]
pub struct Args {}

/// A language that is missing is no failure: nobody needs all nine.
pub fn run(_: Args) -> Result<Outcome> {
    let Guards { files, network, orphans } = run::guards()?;
    let languages = thread::scope(|scope| {
        let asked = Language::ALL.map(|language| scope.spawn(move || language_line(language)));
        asked.map(|thread| thread.join().expect("asking for a version does not panic"))
    });
    let cache = match cache::writable_folder() {
        Ok(folder) => line(true, &folder.display().to_string()),
        Err(failure) => line(false, words::no_cache(failure.cause).local()),
    };
    let guard = |holds, yes: Text, no: Text| line(holds, if holds { yes } else { no }.local());
    let safety = [
        guard(files, words::files_guarded(), words::files_open()),
        guard(network, words::network_guarded(), words::network_open()),
        guard(orphans, words::orphans_killed(), words::orphans_survive()),
        format!("  {}\n", words::only_accidents().local()),
    ];
    let section = |title: Text, lines: String| {
        let bold = Style::new().bold();
        format!("{bold}{}{bold:#}\n{lines}", title.local())
    };
    let sections = [
        section(words::languages(), languages.concat()),
        section(words::cache(), cache),
        section(words::safety(), safety.concat()),
    ];
    output::print(&sections.join("\n"))?;
    Ok(Outcome::Done)
}

fn language_line(language: Language) -> String {
    let name = language.name();
    match run::installation(language) {
        Ok((path, version)) => line(true, &format!("{name:<8} {version:<9} {}", path.display())),
        Err(Failure { cause, help, .. }) => {
            let missing = words::missing(help.map_or(cause, |help| *help));
            line(false, &format!("{name:<8} {}", missing.local()))
        }
    }
}

fn line(good: bool, text: &str) -> String {
    let (colour, mark) = if good { (AnsiColor::Green, '✓') } else { (AnsiColor::Yellow, '✗') };
    let style = colour.on_default().bold();
    format!("  {style}{mark}{style:#} {}\n", printable(text))
}
