//! Compiling a source in one standard after another, until one takes it.

use std::fs;
use std::path::PathBuf;

use super::compat::{self, Adapted};
use super::compiler::{Compiler, Refusal};
use super::prelude::Prelude;
use super::standards;
use super::steps::{self, Steps};
use crate::base::failure::Result;
use crate::run::os::Launcher;
use crate::run::{Language, Profile};

/// What GCC and Clang say, in lower case, when a prelude and not the source is at fault.
const PRELUDE_TROUBLE: [&str; 5] =
    ["precompiled", "pch", "ast file", "prelude.h: ", "internal compiler error"];

/// The standard that took a source, unless that was the first; or the words of its refusal.
pub(super) type Outcome = std::result::Result<Option<String>, String>;

/// Leaves the product in the launcher's folder, unless the source is refused. `folders` are
/// searched for headers.
pub(super) fn compile(
    compiler: &Compiler,
    steps: &Steps,
    folders: &[PathBuf],
    launcher: &mut Launcher,
) -> Result<Outcome> {
    steps.put_files(launcher)?;
    let Some(arguments) = &steps.compile else { return Ok(Ok(None)) };
    let Compiler { language, tools, options, .. } = *compiler;
    if language == Language::Java {
        // Before JDK 9, `javac` does not make the folder that it writes to.
        let _ = fs::create_dir(launcher.folder().join(&steps.product));
    }
    let (is_cpp, (name, text)) = (language == Language::Cpp, &steps.files[0]);
    let prelude = is_cpp.then(|| Prelude::of(text, folders, options.profile)).flatten();
    let may_be_lean = prelude == Some(Prelude::Standard) && !options.profile.is_as_judged();
    let mut beside_lean = may_be_lean.then(|| compat::beside_lean(text)).flatten();
    let linking = steps::linking(language, tools, options.profile);
    let mut tried = Vec::new();
    for standard in standards::all(language, tools, options) {
        if !standards::is_worth_a_try(language, &standard, &tried) {
            continue;
        }
        let more = [standards::flags(language, tools, &standard), linking.clone()].concat();
        let mut adapted = Adapted::new(text);
        let Refusal { words, is_final } = loop {
            launcher.put(name, adapted.text.as_bytes())?;
            let plain = [&arguments[..], &more, &adapted.flags()].concat();
            // Later tries are mostly of a source that no standard takes, and not worth a new prelude.
            let hastened = |prelude: &Prelude| {
                let common = steps::common_flags(language, tools, options);
                prelude.arguments(compiler, &[&common[..], &more].concat(), tried.is_empty())
            };
            if let Some(others) = beside_lean.take() {
                let lean = hastened(&Prelude::Lean).unwrap_or_else(compat::lean_flags);
                if let Ok(None) =
                    compiler.attempt(launcher, &[lean, others, plain.clone()].concat())
                {
                    return Ok(Ok(None));
                }
            }
            let first = prelude.as_ref().and_then(hastened);
            let quick =
                first.and_then(|it| compiler.attempt(launcher, &[&it[..], &plain].concat()).ok());
            let outcome = match quick {
                Some(None) => None,
                Some(Some(it)) if is_reliable(&it, options.profile, prelude.as_ref()) => Some(it),
                _ => compiler.attempt(launcher, &plain)?,
            };
            let Some(refusal) = outcome else {
                return Ok(Ok((!tried.is_empty()).then_some(standard)));
            };
            if refusal.is_final || !is_cpp || !adapted.adapt_to(tools, name, &refusal.words) {
                break refusal;
            }
        };
        tried.push((standard, words));
        if is_final {
            break;
        }
    }
    let said = standards::nearest(language, tried).unwrap_or_default();
    // The refusal of a switched build says which edits to leave out.
    let gap = (options.profile != Profile::Switched).then(|| compat::gap(language, tools, &said));
    gap.flatten().map_or(Ok(Err(said)), Err)
}

/// Whether a refusal with a prelude needs no plain build to confirm it. One that is shown to the
/// user always does.
fn is_reliable(refusal: &Refusal, profile: Profile, prelude: Option<&Prelude>) -> bool {
    let said = refusal.words.to_lowercase();
    let is_shown = profile == Profile::Judge || profile.is_tool();
    let blames_prelude = PRELUDE_TROUBLE.iter().any(|words| said.contains(words));
    !is_shown && !blames_prelude && matches!(prelude, Some(Prelude::Standard | Prelude::Listed(_)))
}
