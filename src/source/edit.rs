//! A change to a source's text.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::flaw::Flaw;

/// One stretch of text, and what takes its place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Part {
    pub range: Range<usize>,
    pub text: String,
}

impl Part {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Edit {
    pub parts: Vec<Part>,
    /// The line to point at.
    pub line: usize,
    /// Those of the edits that are made along with it.
    pub other_lines: Vec<usize>,
    /// The first line of the statement that must run for the edit to matter.
    pub statement: usize,
    /// How likely it is to be the fix, before any test. Only its ratio to others means anything.
    pub odds: f64,
    /// What it mends, if that has a name.
    pub flaw: Option<Flaw>,
}

impl Edit {
    /// All of `edits` at once, pointing where the first does.
    pub fn together(edits: &[&Edit]) -> Option<Self> {
        let parts = edits.iter().flat_map(|edit| edit.parts.clone()).collect();
        let other_lines =
            edits.iter().flat_map(|it| [&[it.line], &it.other_lines[..]].concat()).collect();
        Some(Self { parts, other_lines, ..(*edits.first()?).clone() })
    }

    /// The line to point at, and the others in which it mends something.
    pub fn lines(&self, text: &str) -> Vec<usize> {
        let replaces = self.parts.iter().all(|it| !it.range.is_empty() && !it.text.is_empty());
        let line = |part: &Part| 1 + text[..part.range.start].matches('\n').count();
        let others = self.parts.iter().filter(|_| replaces && self.parts.len() > 1).map(line);
        let others: BTreeSet<_> =
            others.chain(self.other_lines.clone()).filter(|&it| it != self.line).collect();
        [self.line].into_iter().chain(others).collect()
    }

    /// Whether lines come or go in one place at most, so that the others can be found again.
    pub fn is_in_one_place(&self, text: &str) -> bool {
        self.parts.len() == 1 || self.apply(text).lines().count() == text.lines().count()
    }

    /// The whole source with the edit made. A line that it leaves empty goes.
    pub fn apply(&self, text: &str) -> String {
        let whole_line = |Part { range, text: new }: &Part| {
            let start = text[..range.start].rfind('\n')?;
            let after = text[range.end..].split('\n').next()?;
            let is_empty =
                [&text[start..range.start], new, after].iter().all(|it| it.trim().is_empty());
            is_empty.then(|| Part::new(start..range.end, ""))
        };
        let parts = self.parts.iter().map(|part| whole_line(part).unwrap_or(part.clone()));
        splice(text, 0..text.len(), parts.collect())
    }
}

/// Text to put into a source, by its place.
#[derive(Default)]
pub(super) struct Insertions(BTreeMap<usize, String>);

impl Insertions {
    /// After what has been put in the same place.
    pub fn put(&mut self, at: usize, text: &str) {
        self.0.entry(at).or_default().push_str(text);
    }

    pub fn put_first(&mut self, at: usize, text: &str) {
        self.0.entry(at).or_default().insert_str(0, text);
    }

    pub fn apply(self, text: &str) -> String {
        let parts = self.0.into_iter().map(|(at, text)| Part::new(at..at, text)).collect();
        splice(text, 0..text.len(), parts)
    }
}

/// The text in `within`, with the parts that lie there. Of two that overlap, the first counts.
pub(super) fn splice(text: &str, within: Range<usize>, mut parts: Vec<Part>) -> String {
    parts.sort_by_key(|part| (part.range.start, part.range.end));
    parts.dedup();
    let (mut spliced, mut at) = (String::new(), within.start);
    for Part { range, text: new } in &parts {
        if at <= range.start && range.end <= within.end {
            spliced.extend([&text[at..range.start], new]);
            at = range.end;
        }
    }
    spliced + &text[at..within.end]
}

#[test]
fn a_deleted_statement_takes_its_line_along_only_when_it_is_alone_there() {
    let deleted = |text: &str| {
        let at = text.find("b;").unwrap();
        let parts = vec![Part::new(at..at + 2, "")];
        Edit { parts, ..Edit::default() }.apply(text)
    };
    assert_eq!(deleted("a;\n  b;\nc;"), "a;\nc;");
    assert_eq!(deleted("a;\n  b;"), "a;");
    assert_eq!(deleted("a;\n  b; // 합\nc;"), "a;\n   // 합\nc;");
}
