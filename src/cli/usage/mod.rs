//! Parses the arguments in the user's language. clap's own headings and complaints are English, so
//! for Korean they are replaced.

mod words;

use std::error::Error as _;
use std::ffi::OsString;

use clap::builder::{IntoResettable, Resettable, StyledStr, Styles};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, Parser};

use crate::failure::{Failure, Result};
use crate::locale::{Locale, Text};

/// The process's arguments. If they ask for the help or the version, it prints that and exits.
pub fn parse<T: Parser>() -> Result<T> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if let Some(locale) = asked_locale(&arguments) {
        locale.choose();
    }
    if Locale::current() == Locale::English {
        return Ok(T::parse_from(arguments));
    }
    let version = flag("version", 'V', ArgAction::Version, words::version());
    let command =
        T::command().disable_version_flag(true).disable_help_subcommand(true).arg(version);
    let command = translated(command).mut_subcommands(translated);
    // clap's `help` command is English, so `monun help check` becomes `monun check --help`.
    if arguments.get(1).is_some_and(|word| word == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    let parsed =
        command.try_get_matches_from(arguments).and_then(|matches| T::from_arg_matches(&matches));
    parsed.map_err(|error| complaint(&error).unwrap_or_else(|| error.exit()))
}

fn flag(name: &'static str, letter: char, action: ArgAction, help: Text) -> Arg {
    Arg::new(name).long(name).short(letter).action(action).help(help)
}

fn translated(command: Command) -> Command {
    let (style, usage) = (*Styles::default().get_usage(), words::USAGE.local());
    command
        .help_template(format!(
            "{{about-with-newline}}\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}"
        ))
        .subcommand_help_heading(words::COMMANDS.local())
        .disable_help_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, words::help()).help_heading(None))
        .mut_args(|arg| match arg.get_help_heading() {
            Some(_) => arg,
            None if arg.is_positional() => arg.help_heading(words::ARGUMENTS.local()),
            None => arg.help_heading(words::OPTIONS.local()),
        })
}

/// The usual mistakes on a command line, in our own words.
fn complaint(error: &clap::Error) -> Option<Failure> {
    let said = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (said(ContextKind::InvalidArg), said(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::MissingRequiredArgument => words::missing(argument),
        ErrorKind::UnknownArgument => words::unknown(argument),
        ErrorKind::InvalidSubcommand => words::unknown(said(ContextKind::InvalidSubcommand)),
        ErrorKind::ArgumentConflict => words::conflict(argument, said(ContextKind::PriorArg)),
        ErrorKind::InvalidValue if value.is_empty() => words::no_value(argument),
        ErrorKind::InvalidValue => words::bad_value(argument, value, said(ContextKind::ValidValue)),
        ErrorKind::ValueValidation => words::bad_value(argument, value, error.source()?),
        _ => return None,
    };
    let mut similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(said).into_iter();
    Some(
        Failure::new(cause)
            .help(similar.find(|it| !it.is_empty()).map_or_else(words::see_help, words::similar)),
    )
}

/// `--locale` is looked up ahead of the parser, whose own help is in that language.
fn asked_locale(arguments: &[OsString]) -> Option<Locale> {
    let mut words =
        arguments.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--");
    while let Some(word) = words.next() {
        match word.strip_prefix("--locale") {
            Some("") => return Locale::from_tag(words.next()?),
            Some(rest) => return Locale::from_tag(rest.strip_prefix('=')?),
            None => {}
        }
    }
    None
}

pub fn locale(tag: &str) -> std::result::Result<Locale, String> {
    Locale::from_tag(tag).ok_or_else(|| words::unknown_locale().local().to_owned())
}

/// Lets a [`Text`] stand wherever clap takes help.
impl IntoResettable<StyledStr> for Text {
    fn into_resettable(self) -> Resettable<StyledStr> {
        Resettable::Value(self.local().to_owned().into())
    }
}
