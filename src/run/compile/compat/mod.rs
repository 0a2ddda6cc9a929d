//! What makes a newer GCC, or Clang with libc++, take the C and C++ that the judge's GCC 11 takes.

mod gaps;
mod rewrite;

use std::collections::HashSet;
use std::ffi::OsString;

pub(super) use gaps::gap;

use crate::run::Language;
use crate::run::os::split;
use crate::run::syntax::headers;
use crate::run::syntax::tokens::tokens;
use crate::run::toolchain::Toolchain;

/// The folder of a build that holds [`HEADERS`]. It is searched before the compiler's own.
pub(super) const FOLDER: &str = "monun-include";
const STANDARD: &str = include_str!("stdc++.h");
const LEAN: &str = include_str!("lean.h");
const EXTENSIONS: &str = include_str!("extensions.h");
const HEADERS: [(&str, &str); 6] = [
    ("bits/stdc++.h", STANDARD),
    ("monun/lean.h", LEAN),
    ("malloc.h", include_str!("malloc.h")),
    ("monun/extensions.h", EXTENSIONS),
    ("monun/arrays.h", include_str!("arrays.h")),
    ("monun/gets.h", include_str!("gets.h")),
];

/// From version 14 on, GCC needs this to only warn of old C.
const GCC_C: &str = "-fpermissive";
/// Clang takes these for errors, even under `-w`, where the judge's compiler warns.
const CLANG_C: &str = "-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-type";
/// The same for C++, and what libc++ drops from C++17 on while GCC's library keeps it.
const CLANG_CPP: &str = "-Wno-c++11-narrowing -Wno-register -Wno-parentheses -Wno-non-pod-varargs \
    -Wno-reserved-user-defined-literal -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION";

/// Standard headers, and others that they include in the judge's library and not in every later one.
const BROUGHT_ALONG: [(&str, &str); 6] = [
    ("algorithm functional regex valarray", "array cstdlib functional tuple unordered_map vector"),
    ("iomanip map memory tuple unordered_map unordered_set", "array tuple utility"),
    (
        "bitset complex fstream iomanip ios iostream istream iterator ostream regex sstream string",
        "cerrno clocale cstdint string",
    ),
    ("algorithm array functional regex valarray", "utility"),
    ("iomanip regex", "sstream"),
    ("regex", "algorithm cstring iterator map memory stack"),
];
/// Headers that the lean one leaves out, and the names that call for them.
const BESIDE_LEAN: [(&str, &str); 7] = [
    ("bitset", "bitset"),
    ("chrono", "chrono"),
    ("iomanip", "setprecision setw setfill"),
    ("list", "list"),
    ("random", "mt19937 mt19937_64 random_device"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("unordered_set", "unordered_set unordered_multiset"),
];
/// Any other name that it lacks only costs a refusal. But the functions of `<complex>` also take
/// plain numbers, and so compete with a source's own.
const NOT_LEAN: &str = "complex arg conj imag norm polar proj real ranges views";
/// How GCC and Clang say that a name is unknown, and how libc++ refuses a signed `__gcd`.
const UNKNOWN_NAME: [&str; 12] = [
    "not declared",
    "not been declared",
    "does not name a",
    "is not a member of",
    "incomplete type",
    "undeclared identifier",
    "unknown type name",
    "no member named",
    "no template named",
    "no type named",
    "undefined template",
    "__gcd",
];
/// What GCC 13 and 14 say when `#pragma GCC target` comes before their allocator's header.
const TARGET_MISMATCH: &str = "target specific option mismatch";

/// The files that each build gets.
pub(super) fn files() -> impl Iterator<Item = (String, String)> {
    HEADERS.into_iter().map(|(name, text)| (format!("{FOLDER}/{name}"), text.to_owned()))
}

/// Our `<bits/stdc++.h>` as one file that needs no [`FOLDER`], which lasts no longer than a build.
pub(super) fn standard_header(is_lean: bool) -> String {
    if is_lean { LEAN } else { STANDARD }
        .replace("include_next", "include")
        .replace("#include <monun/extensions.h>\n", EXTENSIONS)
}

/// The flags that put the lean header in the place of the whole one.
pub(super) fn lean_flags() -> Vec<OsString> {
    including(["monun/lean.h"])
}

/// The flags that add to the lean header what `source` seems to need. None if it needs the whole.
pub(super) fn beside_lean(source: &str) -> Option<Vec<OsString>> {
    let words: HashSet<_> = source.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let names_any = |names: &str| names.split(' ').any(|it| words.contains(it));
    let wanted = BESIDE_LEAN.into_iter().filter(|(_, names)| names_any(names));
    (!names_any(NOT_LEAN)).then(|| including(wanted.map(|(header, _)| header)))
}

/// The flags that make this compiler as lenient as the judge's.
pub(super) fn flags(language: Language, tools: &Toolchain) -> Vec<OsString> {
    match (language, tools.is_clang()) {
        (Language::C, false) => split(GCC_C),
        (Language::C, true) => split(CLANG_C),
        (_, true) => split(CLANG_CPP),
        (_, false) => Vec::new(),
    }
}

/// The flags that declare `gets` for C that calls it, and has no function of its own by that name.
pub(super) fn declarations(language: Language, text: &str) -> Vec<OsString> {
    let words: Vec<_> = tokens(text).collect();
    let mut uses = words.windows(3).filter(|it| it[1..] == ["gets", "("]).peekable();
    let is_own = |it: &[&str]| ["int", "long", "char", "void", "*"].contains(&it[0]);
    let is_called = language == Language::C && uses.peek().is_some() && !uses.any(is_own);
    if is_called { including(["monun/gets.h"]) } else { Vec::new() }
}

fn including<'a>(headers: impl IntoIterator<Item = &'a str>) -> Vec<OsString> {
    headers.into_iter().flat_map(|header| ["-include".into(), header.into()]).collect()
}

/// A C++ source as the compiler gets it. It is changed only after the compiler has refused it.
pub(super) struct Adapted {
    pub text: String,
    /// Headers that are included ahead of it.
    headers: Vec<&'static str>,
}

impl Adapted {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), headers: Vec::new() }
    }

    pub fn flags(&self) -> Vec<OsString> {
        including(self.headers.iter().copied())
    }

    /// Adapts it to what the compiler `said` of the file `name`, and tells whether anything changed.
    pub fn adapt_to(&mut self, tools: &Toolchain, name: &str, said: &str) -> bool {
        let complains = |words: &str| errors(said).any(|error| error.contains(words));
        let included: Vec<_> = self.text.lines().filter_map(headers::included_name).collect();
        let mut wanted = Vec::new();
        if UNKNOWN_NAME.into_iter().any(complains) && !included.contains(&"bits/stdc++.h") {
            let rows = BROUGHT_ALONG.iter();
            let rows = rows.filter(|(own, _)| own.split(' ').any(|it| included.contains(&it)));
            wanted.extend(rows.flat_map(|(_, others)| others.split(' ')));
            wanted.extend(tools.is_clang().then_some("monun/extensions.h"));
            wanted.retain(|header| !included.contains(header));
        }
        wanted.extend(complains(TARGET_MISMATCH).then_some("memory"));
        let rewritten =
            tools.is_clang().then(|| rewrite::for_clang(&self.text, name, said)).flatten();
        let mut has_changed = rewritten.is_some();
        if let Some(text) = rewritten {
            wanted.extend(text.contains(rewrite::FILL).then_some("monun/arrays.h"));
            self.text = text;
        }
        for header in wanted {
            if !self.headers.contains(&header) {
                self.headers.push(header);
                has_changed = true;
            }
        }
        has_changed
    }
}

/// The lines in which a compiler reports an error, as opposed to its notes and the code that it quotes.
pub(super) fn errors(said: &str) -> impl Iterator<Item = &str> {
    said.lines().filter(|line| line.contains("error: ") && !line.starts_with(' '))
}

#[test]
fn the_lean_header_gets_what_a_source_names_unless_its_meaning_could_change() {
    assert_eq!(beside_lean("int normal, lists;"), Some(Vec::new()));
    assert_eq!(beside_lean("cout<<setw(2);"), Some(split("-include iomanip")));
    assert_eq!(beside_lean("long norm(long);"), None);
}
