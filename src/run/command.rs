//! The command of `--run`.

use std::ffi::OsString;
use std::path::Path;

use super::{os, toolchain, words};
use crate::failure::{Failure, Result};

/// The words that start `source`, an absolute path. A command that needs a shell gets one, with
/// the path as an argument, so that no file name is ever read as code.
pub(super) fn arguments(template: &str, source: &Path) -> Result<Vec<OsString>> {
    if !template.contains("{}") {
        return Err(Failure::new(words::no_gap()).help(words::run_example()));
    }
    let Parsed { words, script, needs_shell } = parse(template)?;
    let fill = |word: &String| {
        word.split("{}").map(OsString::from).collect::<Vec<_>>().join(source.as_os_str())
    };
    let mut arguments: Vec<OsString> = words.iter().map(fill).collect();
    let first = arguments.first().map(|word| word.to_string_lossy()).unwrap_or_default();
    if needs_shell || first.contains('=') && !first.starts_with('/') {
        return Ok(vec!["/bin/sh".into(), "-c".into(), script.into(), "sh".into(), source.into()]);
    }
    let program = match first.contains('/') {
        true => std::path::absolute(&arguments[0]).ok().filter(|it| os::is_executable(it)),
        false => toolchain::on_path(&first),
    };
    let missing = || Failure::new(words::no_such_command(first)).help(words::install_or_path());
    arguments[0] = program.ok_or_else(missing)?.into();
    Ok(arguments)
}

/// A command read both ways.
#[derive(Default)]
struct Parsed {
    /// Split as a shell would split it, with each `{}` still there.
    words: Vec<String>,
    /// For a shell, with `$1` for each `{}`.
    script: String,
    needs_shell: bool,
}

fn parse(template: &str) -> Result<Parsed> {
    let mut parsed = Parsed::default();
    let (mut word, mut quote) = (None::<String>, None);
    let mut characters = template.chars().peekable();
    while let Some(c) = characters.next() {
        if c == '{' && characters.next_if_eq(&'}').is_some() {
            word.get_or_insert_default().push_str("{}");
            parsed.script.push_str(match quote {
                None => "\"${1}\"",
                Some('"') => "${1}",
                Some(_) => "'\"${1}\"'",
            });
            continue;
        }
        parsed.script.push(c);
        parsed.needs_shell |= match quote {
            None => "|&;<>()$`\\~*?\n".contains(c),
            Some('"') => "$`\\".contains(c),
            Some(_) => false,
        };
        match (quote, c) {
            (None | Some('"'), '\\') => parsed.script.extend(characters.next()),
            (None, '"' | '\'') => {
                quote = Some(c);
                word.get_or_insert_default();
            }
            (None, _) if c.is_whitespace() => parsed.words.extend(word.take()),
            _ if quote == Some(c) => quote = None,
            _ => word.get_or_insert_default().push(c),
        }
    }
    parsed.words.extend(word);
    match quote {
        Some(_) => Err(Failure::new(words::open_quote()).help(words::run_example())),
        None => Ok(parsed),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_one_word_however_the_gap_is_quoted() {
        let path = "/a b/it's $(here) \"x\".rb";
        for template in [
            "printf %s {}",
            "printf '%s' \"{}\"",
            "true && printf %s {}",
            "true; printf %s '{}'",
            "A=1 printf %s \"{}\"",
        ] {
            let words = arguments(template, Path::new(path)).unwrap();
            let output = std::process::Command::new(&words[0]).args(&words[1..]).output().unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stdout), path, "{template}");
        }
    }

    #[test]
    fn a_command_that_cannot_work_is_refused() {
        for template in ["", "cat", "cat '{}", "no-such-interpreter {}", "./no/such {}"] {
            assert!(arguments(template, Path::new("/a")).is_err(), "{template}");
        }
    }
}
