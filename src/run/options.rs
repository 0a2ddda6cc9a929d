//! What the user asked for: a language, a standard of it, or a command.

use std::path::{Path, PathBuf};

use super::{Language, words};
use crate::base::failure::{Failure, Result};
use crate::base::locale::{Locale, Text};

/// How to turn a file into a program. The default goes by the file's extension.
#[derive(Clone, Debug, Default)]
pub struct BuildOptions {
    language: Option<Language>,
    pub(super) standard: Option<String>,
    pub(super) command: Option<String>,
    pub(super) profile: Profile,
    pub(super) includes: Vec<PathBuf>,
    pub(super) forks: bool,
}

/// What a build is for, which decides its flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Profile {
    /// A solution, as the original judge built it.
    #[default]
    Judge,
    /// The same for an edited solution, which the cache does not keep.
    Edited,
    /// A solution with many edits behind a switch. It is neither optimised nor kept.
    Switched,
    /// One of a problem's own programs, in the newest C++.
    Tool,
    /// A tool with testlib, whose C++ is optimised lightly: that builds a third sooner.
    TestlibTool,
    /// A tool that crashes on an overflow or an access out of range, in C, C++ and Rust. Its C++ is in
    /// the judge's standard, so it also exposes a tool that behaves differently in the newest.
    Sanitized,
    /// A solution that reports each fault with its line, in C, C++ and Rust.
    Checked,
    /// The same with the C++ library's debugging mode, which is too slow for a large input.
    CloselyChecked,
    /// A solution that keeps reporting which line it is on.
    Sampled,
}

impl Profile {
    pub(super) fn is_edited(self) -> bool {
        matches!(self, Self::Edited | Self::Switched)
    }

    /// Whether its compiler must refuse just what the judge's does.
    pub(super) fn is_as_judged(self) -> bool {
        self == Self::Judge || self.is_edited()
    }

    /// Whether it is for the ordinary runs of a problem's own programs.
    pub(super) fn is_tool(self) -> bool {
        matches!(self, Self::Tool | Self::TestlibTool)
    }

    pub(super) fn is_sanitized(self) -> bool {
        matches!(self, Self::Sanitized | Self::Checked | Self::CloselyChecked)
    }
}

impl BuildOptions {
    /// In this language, whatever the extension.
    pub fn of(language: Language) -> Self {
        Self { language: Some(language), ..Self::default() }
    }

    /// In the language that `name` stands for, such as `pypy`, `C++` or `cpp14`.
    pub fn named(name: &str) -> Result<Self> {
        let tag = name.to_ascii_lowercase();
        if let Some(language) = Language::named(&tag) {
            return Ok(Self::of(language));
        }
        if Language::CSharp.is_named(&tag) {
            return Err(no_csharp());
        }
        let (stem, digits) = tag.split_at(tag.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let language = Language::named(stem).filter(|it| it.facts().standards.contains(&digits));
        let language = language.ok_or_else(|| {
            let help = Locale::from_tag(name).map_or_else(choices, |_| words::maybe_a_locale());
            Failure::new(words::unknown_language(name)).help(help)
        })?;
        Ok(Self { standard: Some(digits.to_owned()), ..Self::of(language) })
    }

    /// By a command in which `{}` stands for the file.
    pub fn command(template: impl Into<String>) -> Self {
        Self { command: Some(template.into()), ..Self::default() }
    }

    pub fn profile(self, profile: Profile) -> Self {
        Self { profile, ..self }
    }

    /// With a resident inside, if it is C or C++. That may change what an unset variable holds, so it
    /// is not for a program whose output decides a verdict.
    pub fn forking(self, forks: bool) -> Self {
        Self { forks, ..self }
    }

    /// With these folders of C and C++ headers.
    pub fn includes(self, includes: &[PathBuf]) -> Self {
        Self { includes: includes.to_vec(), ..self }
    }

    /// Whether the language that was asked for is one that files with this extension are in.
    pub fn suits(&self, source: &Path) -> bool {
        self.language.is_some_and(|language| language.has_extension_of(source))
    }

    /// The language that `source` would be built in.
    pub fn language(&self, source: &Path) -> Option<Language> {
        match self.command {
            Some(_) => None,
            None => self.language.or_else(|| Language::of_path(source)),
        }
    }
}

/// Why `source` cannot be built by its extension.
pub(super) fn unknown_extension(source: &Path) -> Failure {
    if Language::CSharp.has_extension_of(source) {
        return no_csharp();
    }
    let is_data = source.extension().is_some_and(|it| it == "txt" || it == "in");
    let help = if is_data && Language::of_path(&source.with_extension("")).is_none() {
        words::maybe_an_input().tip("--input", words::give_as_input())
    } else {
        choices()
    };
    Failure::new(words::unknown_extension(source.display())).help(help).naming(source)
}

fn no_csharp() -> Failure {
    let help = words::instead_of_csharp();
    Failure::new(words::no_csharp()).help(help.tip("--run", words::or_mono()))
}

/// How to say what language a file is in.
fn choices() -> Text {
    let ids = Language::ALL.map(Language::id).join(", ");
    words::language_choices(ids).tip("--run", words::or_run())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_carry_a_standard() {
        let read =
            |name| BuildOptions::named(name).ok().map(|it| (it.language.unwrap(), it.standard));
        assert_eq!(read("C++20"), Some((Language::Cpp, Some("20".into()))));
        assert_eq!(read("c99"), Some((Language::C, Some("99".into()))));
        assert_eq!(read("rust2021"), Some((Language::Rust, Some("2021".into()))));
        assert_eq!(read("pypy3"), Some((Language::PyPy, None)));
        assert_eq!(read("python2"), None);
        assert_eq!(read("cpp19"), None);
    }
}
