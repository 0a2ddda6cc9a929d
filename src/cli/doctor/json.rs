//! `monun doctor --json`. The keys are a contract: add to them, and never rename one.

use serde_json::{Value, json};

use super::Findings;
use crate::base::failure::Failure;
use crate::base::locale::Locale;
use crate::run::{self, Language};

pub(super) fn line(Findings { languages, sanitizers, wanted, cache, guards }: &Findings) -> String {
    let languages = languages.iter().map(|(language, found)| {
        let (path, version) = found.as_ref().ok().cloned().unzip();
        let help = found.as_ref().err().and_then(|failure| failure.help.as_ref());
        json!({
            "language": language.id(),
            "installed": found.is_ok(),
            "version": version,
            "path": path.map(|path| path.to_string_lossy()),
            "help": help.map(|help| help.get(Locale::English)),
        })
    });
    let working = sanitizers.iter().filter(|(_, works)| *works);
    let wanted = wanted
        .iter()
        .map(|(language, problems)| json!({ "language": language.id(), "problems": problems }));
    let record = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "languages": Value::from_iter(languages),
        "sanitizers": Value::from_iter(working.map(|(language, _)| language.id())),
        "would_add": Value::from_iter(wanted),
        "warm": run::has_residents(),
        "samplers": Value::from_iter(Language::ALL.into_iter().filter(|it| it.has_sampler()).map(Language::id)),
        "cache": {
            "path": cache.as_ref().ok().map(|folder| folder.to_string_lossy()),
            "error": cache.as_ref().err().map(|Failure { cause, .. }| cause.get(Locale::English)),
        },
        "guards": { "files": guards.files, "network": guards.network, "orphans": guards.orphans },
    });
    format!("{record}\n")
}
