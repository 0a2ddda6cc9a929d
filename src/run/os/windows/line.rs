//! A command line and an environment, as `CreateProcessW` takes them.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::windows::ffi::OsStrExt;
use std::path::Path;
use std::{env, io, iter};

use crate::run::os::settings::{ANY_DIGITS, is_setting};
use crate::run::os::{Order, is_batch_file, windows_shell};

const QUOTE: u16 = b'"' as u16;
const BACKSLASH: u16 = b'\\' as u16;

/// `text` with a null after it.
pub fn wide(text: &OsStr) -> Vec<u16> {
    text.encode_wide().chain([0]).collect()
}

/// The program to start, and its command line.
pub fn command(arguments: &[OsString]) -> io::Result<(Vec<u16>, Vec<u16>)> {
    let shell = windows_shell();
    let script = match arguments {
        [program, script] if *program == shell => script.clone(),
        [program, ..] if is_batch_file(program.as_ref()) => batch_script(arguments)?,
        _ => {
            let words: Vec<_> = arguments.iter().map(|it| quoted(it)).collect();
            let line = words.join(&u16::from(b' ')).into_iter().chain([0]).collect();
            return Ok((wide(&arguments[0]), line));
        }
    };
    // With `/s`, cmd.exe takes off the outer quotes and leaves the rest as it is.
    let line =
        ["cmd.exe /d /v:off /s /c \"".as_ref(), &*script, "\"".as_ref()].join(OsStr::new(""));
    Ok((wide(shell.as_os_str()), wide(&line)))
}

/// One argument, by the rules of Microsoft's C runtime: backslashes are doubled only before a quote.
fn quoted(word: &OsStr) -> Vec<u16> {
    let (mut units, mut backslashes) = (vec![QUOTE], 0);
    for unit in word.encode_wide() {
        if unit == QUOTE {
            units.extend(iter::repeat_n(BACKSLASH, backslashes + 1));
        }
        backslashes = if unit == BACKSLASH { backslashes + 1 } else { 0 };
        units.push(unit);
    }
    units.extend(iter::repeat_n(BACKSLASH, backslashes).chain([QUOTE]));
    units
}

/// Quotes keep cmd.exe from reading anything in a word but the characters that are refused here.
fn batch_script(arguments: &[OsString]) -> io::Result<OsString> {
    if arguments.iter().any(|it| it.to_string_lossy().contains(['%', '"', '\r', '\n'])) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let quote = |word: &OsString| ["\"".as_ref(), &**word, "\"".as_ref()].join(OsStr::new(""));
    Ok(arguments.iter().map(quote).collect::<Vec<_>>().join(OsStr::new(" ")))
}

/// The variables of a process that starts in `folder`, sorted by name as Windows wants them.
pub fn environment(order: &Order, folder: &Path) -> Vec<u16> {
    let inherited =
        env::vars_os().filter(|(name, _)| !is_setting(&name.to_string_lossy().to_uppercase()));
    // Left alone, Python reads files in the system's code page.
    let python = [("PYTHONUTF8", "1"), ANY_DIGITS].map(|(name, value)| (name, Path::new(value)));
    let fixed = python.into_iter().chain([("TMP", folder), ("TEMP", folder)]);
    let fixed = fixed.map(|(name, value)| (name.into(), value.into()));
    let ordered = order.environment.iter().map(|(name, value)| (name.into(), value.clone()));
    let all = inherited.chain(fixed).chain(ordered);
    let sorted: BTreeMap<_, _> = all.map(|pair| (pair.0.to_ascii_uppercase(), pair)).collect();
    let entries = sorted.into_values().map(|(name, value)| [name, value].join(OsStr::new("=")));
    entries.flat_map(|entry| wide(&entry)).chain([0]).collect()
}
