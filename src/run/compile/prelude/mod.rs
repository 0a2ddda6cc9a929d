//! Precompiled headers: the standard ones and `testlib.h` would otherwise take most of every build.
//!
//! A source has a *prelude* only if it includes them before anything that could reach into a
//! header, such as a pragma. The prelude is compiled with the source's own flags and put in front
//! of it with `-include`. The source is not changed: its own `#include` then meets the headers' guards.
//!
//! No build waits for a header to be precompiled. It goes without, and `later` makes the header once
//! the command has its result.

mod later;
mod make;
mod split;

use std::fs;
use std::path::PathBuf;

pub use later::{precompile_if_asked, precompile_later, precompile_until};

use super::compat;
use crate::run::Profile;
use crate::run::syntax::headers::{self, STANDARD, TESTLIB};
use crate::run::syntax::tokens::tokens;

/// The header that a source starts with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Prelude {
    Standard,
    /// The usual part of that. It takes sources with names that clash in the whole, so it is never
    /// used where the judge's refusal matters.
    Lean,
    /// The lines with which a solution includes other standard headers, in its own order.
    Listed(String),
    /// With its text.
    Testlib(String),
}

impl Prelude {
    /// That of C++ `source`. `folders` are searched for headers: its own first, then those named.
    pub fn of(source: &str, folders: &[PathBuf], profile: Profile) -> Option<Self> {
        // Such a macro can at most break the header, which only the judge's build has to show.
        let is_harmless = |token: &&str| profile != Profile::Judge && defines_own_macro(token);
        let start = tokens(source).filter(|it| !it.starts_with("#line ") && !is_for_msvc(it));
        let mut start = start.peekable();
        let has_macros = start.peek().is_some_and(is_harmless);
        let mut headers = start.skip_while(is_harmless).map_while(|token| {
            let name = headers::included_name(token)?;
            let is_quoted = token.contains(&format!("\"{name}\""));
            let searched = folders.iter().skip(usize::from(!is_quoted));
            Some((name, searched.map(|folder| folder.join(name)).find(|path| path.is_file())))
        });
        match headers.next()? {
            (STANDARD, None) => Some(Self::Standard),
            (TESTLIB, Some(path)) if !has_macros => {
                let text = fs::read_to_string(path).ok()?;
                // Away from its folder, it would not find the headers that it includes in quotes.
                let has_neighbours =
                    |line: &str| headers::included_name(line).is_some() && line.contains('"');
                let text = text.trim_start_matches('\u{feff}');
                (!text.lines().any(has_neighbours)).then(|| Self::Testlib(without_overview(text)))
            }
            // A problem's own programs are built once, and each lists other headers.
            _ if has_macros || profile.is_tool() || profile == Profile::Sanitized => None,
            first => {
                let all = [first].into_iter().chain(headers);
                let standard =
                    all.take_while(|(name, local)| local.is_none() && headers::is_standard(name));
                let names: Vec<_> = standard.map(|(name, _)| name).collect();
                let text = names.iter().map(|name| format!("#include <{name}>\n")).collect();
                // Those of C are read in no time.
                let is_worth_it = names.iter().any(|name| headers::is_of_cpp(name));
                (is_worth_it && !names.contains(&STANDARD)).then_some(Self::Listed(text))
            }
        }
    }

    /// The header to precompile. With testlib, it needs the library.
    fn text(&self) -> Option<String> {
        Some(match self {
            Self::Standard | Self::Lean => compat::standard_header(*self == Self::Lean),
            Self::Listed(text) => text.clone(),
            Self::Testlib(text) => split::split(text)?.interface,
        })
    }
}

/// testlib without its record of each named value that is read, which is nearly half of a validator's
/// time. Only `--testOverviewLogFileName` would print that.
fn without_overview(testlib: &str) -> String {
    const START: &str = "bool isVariableNameBoundsAnalyzable(const std::string &variableName) {";
    testlib.replacen(START, &format!("{START} return false;"), 1)
}

/// Whether a directive only silences Visual C++.
fn is_for_msvc(directive: &str) -> bool {
    ["#define _CRT_SECURE_NO_", "#pragma warning"].iter().any(|it| directive.starts_with(it))
}

/// Whether a directive defines a macro that no standard header asks about.
fn defines_own_macro(directive: &str) -> bool {
    let name = directive.strip_prefix("#define ").map(str::trim_start);
    name.is_some_and(|name| !name.starts_with('_') && !name.starts_with("NDEBUG"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_header_that_comes_first_is_a_prelude() {
        for (before, counts) in [
            ("", true),
            ("// 풀이\n/* a\n b */\n#line 1 \"a\"\n  ", true),
            ("#define _GLIBCXX_DEBUG\n", false),
            ("#pragma GCC optimize(\"O3\")\n", false),
            ("#include \"mine.h\"\n", false),
            ("#if 0\n", false),
            ("// joined \\\n", false),
            ("/*\n", false),
            ("int n;\n", false),
        ] {
            let source = format!("{before}#include<bits/stdc++.h>\n");
            let prelude = Prelude::of(&source, &[], Profile::Judge);
            assert_eq!(prelude, counts.then_some(Prelude::Standard), "{before}");
        }
    }

    #[test]
    fn a_list_of_standard_headers_ends_at_anything_else() {
        let of = |source: &str, profile| Prelude::of(source, &[], profile);
        let listed = Some(Prelude::Listed("#include <cstdio>\n#include <map>\n".to_owned()));
        for next in ["#define int long", "#include <unknown>", "#pragma GCC optimize(2)", "int n;"]
        {
            let source =
                format!("#include<cstdio> // io\n#include <map>\n{next}\n#include <set>\n");
            assert_eq!(of(&source, Profile::Judge), listed, "{next}");
            assert_eq!(
                of(&format!("#define _CRT_SECURE_NO_WARNINGS\n{source}"), Profile::Judge),
                listed
            );
            assert_eq!(of(&format!("#define max(a, b) a\n{source}"), Profile::Checked), None);
            assert_eq!(of(&source, Profile::Tool), None);
        }
        assert_eq!(of("#include <stdio.h>\n#include <cmath>\n", Profile::Judge), None);
    }

    #[test]
    fn a_copy_may_define_its_own_macros_first() {
        let of = |macro_name, profile| {
            let source = format!("#define {macro_name} 1\n#include <bits/stdc++.h>\n");
            Prelude::of(&source, &[], profile).is_some()
        };
        assert!(of("MOD", Profile::Switched) && !of("MOD", Profile::Judge));
        assert!(!of("NDEBUG", Profile::Checked) && !of("_GLIBCXX_DEBUG", Profile::Checked));
    }

    #[test]
    fn a_header_is_the_one_that_the_compiler_would_find() {
        let desks = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let folders = desks.each_ref().map(|desk| desk.path().to_owned());
        fs::write(folders[0].join(TESTLIB), "int own;").unwrap();
        fs::write(folders[1].join(TESTLIB), "int named;").unwrap();
        fs::create_dir(folders[0].join("bits")).unwrap();
        fs::write(folders[0].join(STANDARD), "").unwrap();
        let of = |name| Prelude::of(&format!("#include {name}\n"), &folders, Profile::Judge);
        assert_eq!(of("\"testlib.h\""), Some(Prelude::Testlib("int own;".into())));
        assert_eq!(of("<testlib.h>"), Some(Prelude::Testlib("int named;".into())));
        assert_eq!(of("\"bits/stdc++.h\""), None);
        assert_eq!(of("<bits/stdc++.h>"), Some(Prelude::Standard));
    }
}
