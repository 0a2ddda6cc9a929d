//! Parses the arguments in the user's language. clap's own headings and complaints are English, so
//! for Korean they are replaced.

mod words;

use std::error::Error as _;
use std::ffi::OsString;
use std::io::Write;

use clap::Parser;
use clap::builder::{IntoResettable, Resettable, StyledStr, Styles};
use clap::error::{ContextKind, ErrorKind};

use super::{given, output};
use crate::base::failure::{Failure, Result};
use crate::base::locale::{Locale, Text};

/// The process's arguments. If they ask for the help or the version, it prints that and exits.
pub fn parse<T: Parser>() -> Result<T> {
    // On Windows no shell expands `*.py`.
    let arguments: Vec<OsString> = wild::args_os().collect();
    if let Some(locale) = asked_locale(&arguments) {
        locale.choose();
    }
    let mut command = T::command();
    let matches = command.try_get_matches_from_mut(arguments);
    let error = match matches.and_then(|given| Ok((T::from_arg_matches(&given)?, given))) {
        Ok((parsed, given)) => {
            given::keep(command, given);
            return Ok(parsed);
        }
        Err(error) if error.kind() == ErrorKind::MissingSubcommand => no_command::<T>(),
        Err(error) => error,
    };
    if let Some(failure) = complaint(&error).filter(|_| Locale::current() == Locale::Korean) {
        return Err(failure);
    }
    let text = translated(&error.render().ansi().to_string());
    match error.use_stderr() {
        true => drop(anstream::stderr().write_all(text.as_bytes())),
        false => output::print(&text)?,
    }
    std::process::exit(error.exit_code())
}

/// What `monun` alone gives, which is its help.
fn no_command<T: Parser>() -> clap::Error {
    T::command().try_get_matches_from(["monun"]).expect_err("a command is required")
}

/// The end of a help page: commands to try.
pub fn examples(commands: &[&str]) -> String {
    let style = *Styles::default().get_header();
    let lines: String = commands.iter().map(|command| format!("\n  monun {command}")).collect();
    format!("{style}{}{style:#}{lines}", words::examples().local())
}

fn translated(text: &str) -> String {
    let replace = |text: String, own: &Text| text.replace(own.get(Locale::English), own.local());
    words::CLAPS_OWN.iter().fold(text.to_owned(), replace)
}

/// The usual mistakes on a command line, in our own words.
fn complaint(error: &clap::Error) -> Option<Failure> {
    let said = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (said(ContextKind::InvalidArg), said(ContextKind::InvalidValue));
    let prior = said(ContextKind::PriorArg);
    let cause = match error.kind() {
        ErrorKind::MissingRequiredArgument => words::missing(argument),
        ErrorKind::UnknownArgument => words::unknown(argument),
        ErrorKind::InvalidSubcommand => words::no_command(said(ContextKind::InvalidSubcommand)),
        ErrorKind::ArgumentConflict if prior == argument => words::repeated(argument),
        ErrorKind::ArgumentConflict => words::conflict(argument, prior),
        ErrorKind::TooManyValues => words::takes_no_value(argument),
        ErrorKind::InvalidValue if value.is_empty() => words::no_value(argument),
        ErrorKind::InvalidValue => words::bad_value(argument, value, said(ContextKind::ValidValue)),
        ErrorKind::ValueValidation => words::bad_value(argument, value, error.source()?),
        _ => return None,
    };
    let similar = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(said);
    let help = match (similar.iter().find(|it| !it.is_empty()), said(ContextKind::Usage)) {
        // Of several, the likeliest is the last.
        (Some(words), _) => words::similar(words.rsplit(", ").next().unwrap_or(words)),
        (None, usage) if usage.is_empty() => words::see_help(),
        (None, usage) => words::with_usage(words::see_help(), translated(&usage)),
    };
    Some(Failure::new(cause).help(help))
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

pub fn whole_number(text: &str) -> std::result::Result<u64, String> {
    text.parse().map_err(|_| words::give_a_whole_number().local().to_owned())
}

/// Lets a [`Text`] stand wherever clap takes help.
impl IntoResettable<StyledStr> for Text {
    fn into_resettable(self) -> Resettable<StyledStr> {
        Resettable::Value(self.local().to_owned().into())
    }
}
