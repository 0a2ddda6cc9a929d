//! `monun doctor`: what can be run on this machine, and under which guards.

mod json;
mod words;

use std::path::{Path, PathBuf};
use std::thread;

use anstyle::{AnsiColor, Style};

use super::choose::TreeArg;
use super::{Outcome, output};
use crate::base::cache;
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::base::typeset::printable;
use crate::diagnose::lines::sanitizers_work;
use crate::run::{self, Guards, Language};

/// The JSON has them all.
const LISTED_PROBLEMS: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, help = words::json_help())]
    json: bool,
    #[command(flatten)]
    tree: TreeArg,
}

/// What this machine has.
struct Findings {
    /// Each language's compiler and its version, or what to install.
    languages: [(Language, Result<(&'static Path, String)>); Language::ALL.len()],
    /// Whether the sanitizers work, for those of C and C++ that are installed.
    sanitizers: Vec<(Language, bool)>,
    /// The missing languages that references are in, and those problems.
    wanted: Vec<(Language, Vec<String>)>,
    cache: Result<PathBuf>,
    guards: Guards,
}

/// A language that is missing is no failure: nobody needs all nine.
pub fn run(args: Args) -> Result<Outcome> {
    let guards = run::guards()?;
    let languages = thread::scope(|scope| {
        let asked = Language::ALL.map(|it| scope.spawn(move || (it, run::installation(it))));
        asked.map(|thread| thread.join().expect("asking for a version does not panic"))
    });
    let compiled = [Language::C, Language::Cpp].into_iter().filter(|it| it.is_installed());
    let sanitizers = compiled.map(|it| (it, sanitizers_work(it, &Cancel::default()))).collect();
    // A source that cannot be read does not stop the look at this machine.
    let wanted = args.tree.catalog().map_or(Vec::new(), |it| it.wanted_languages());
    let findings =
        Findings { languages, sanitizers, wanted, cache: cache::writable_folder(), guards };
    if args.json {
        output::exactly(&json::line(&findings))
    } else {
        output::print(&text(findings))
    }?;
    Ok(Outcome::Done)
}

fn text(Findings { languages, sanitizers, wanted, cache, guards }: Findings) -> String {
    let Guards { files, network, orphans } = guards;
    let cache = match cache {
        Ok(folder) => line(true, &folder.display().to_string()),
        Err(failure) => line(false, words::no_cache(failure.cause).local()),
    };
    let guard = |holds, yes: Text, no: Text| line(holds, if holds { yes } else { no }.local());
    let sampled = Language::ALL.into_iter().filter(|it| it.has_sampler());
    let speed = [
        guard(run::has_residents(), words::launches_warm(), words::launches_cold()),
        line(
            true,
            words::slow_lines(sampled.map(Language::name).collect::<Vec<_>>().join(", ")).local(),
        ),
    ];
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
        section(words::languages(), languages.map(language_line).concat() + &wanted_lines(&wanted)),
        section(words::sanitizers(), sanitizer_lines(&sanitizers)),
        section(words::speed(), speed.concat()),
        section(words::cache(), cache),
        section(words::safety(), safety.concat()),
    ];
    sections.join("\n")
}

fn language_line((language, found): (Language, Result<(&Path, String)>)) -> String {
    let name = language.name();
    match found {
        Ok((path, version)) => line(true, &format!("{name:<8} {version:<9} {}", path.display())),
        Err(Failure { cause, help, .. }) => {
            let missing = words::missing(help.map_or(cause, |help| *help));
            line(false, &format!("{name:<8} {}", missing.local()))
        }
    }
}

fn wanted_lines(wanted: &[(Language, Vec<String>)]) -> String {
    let each = |(language, problems): &(Language, Vec<String>)| {
        let more = if problems.len() > LISTED_PROBLEMS { ", …" } else { "" };
        let listed = problems[..problems.len().min(LISTED_PROBLEMS)].join(", ") + more;
        let said = words::would_add(problems.len(), listed, language.install_command());
        line(false, &format!("{:<8} {}", language.name(), said.local()))
    };
    wanted.iter().map(each).collect()
}

fn sanitizer_lines(sanitizers: &[(Language, bool)]) -> String {
    if sanitizers.is_empty() {
        return line(false, words::no_compiler().local());
    }
    let each = |&(language, works): &(Language, bool)| {
        let said = match works {
            true => words::sanitizers_work(),
            false if cfg!(windows) => words::sanitizers_missing(words::none_for_mingw()),
            false => words::sanitizers_missing(words::install_sanitizers()),
        };
        line(works, &format!("{:<8} {}", language.name(), said.local()))
    };
    sanitizers.iter().map(each).collect()
}

fn line(good: bool, text: &str) -> String {
    let (colour, mark) = if good { (AnsiColor::Green, '✓') } else { (AnsiColor::Yellow, '✗') };
    let style = colour.on_default().bold();
    format!("  {style}{mark}{style:#} {}\n", printable(text))
}
