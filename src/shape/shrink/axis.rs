//! The directions in which an input can get shorter.

use std::ops::Range;
use std::rc::Rc;

use super::case::{CaseStructure, Link, Span};
use super::column::Column;
use super::document::{Document, TokenId};
use super::outline::{Outline, Repeat, Rule};
use super::{Guessing, MANY};

/// A line this short has as many tokens as some count says by chance alone.
const SHORT_LINE: usize = 3;

/// Counts of one value, and all that must get shorter with them.
#[derive(Default)]
pub struct Axis {
    pub length: usize,
    pub counts: Vec<TokenId>,
    pub spans: Vec<Span>,
    /// Columns whose values may be positions along the axis, such as the ends of edges.
    pub labels: Vec<Rc<Column>>,
}

impl Axis {
    /// The axis along which whole cases go.
    pub fn of_cases(outline: &Outline) -> Option<Self> {
        let counts = match outline.repeat {
            Repeat::Once => return None,
            Repeat::Counted(count) => vec![count],
            Repeat::ToTheEnd => Vec::new(),
        };
        let spans = vec![Span::Blocks(outline.starts.clone())];
        Some(Self { length: outline.starts.count() - 1, counts, spans, labels: Vec::new() })
    }

    /// The axes within one case.
    pub fn within(document: &Document, case: &CaseStructure, guessing: Guessing) -> Vec<Self> {
        let mut axes = Vec::new();
        for &count in &case.headers {
            // Counts of one value cannot be told apart, but moving all of them at once is safe.
            let same = |&other: &TokenId| document.count(other) == document.count(count);
            let equals: Vec<_> = case.headers.iter().copied().filter(same).collect();
            if guessing == Guessing::Bold {
                let readings = readings(case.links.iter().filter(|link| link.count == count));
                axes.extend(
                    readings.into_iter().map(|spans| Self::new(document, case, vec![count], spans)),
                );
            }
            if equals[0] == count && (guessing == Guessing::Careful || equals.len() > 1) {
                let links = case.links.iter().filter(|link| equals.contains(&link.count));
                let mut spans: Vec<_> = links.map(|link| link.span.clone()).collect();
                spans.dedup();
                let axis = Self::new(document, case, equals, spans);
                axes.extend(
                    Some(axis).filter(|axis| guessing == Guessing::Bold || !axis.is_doubtful()),
                );
            }
        }
        // A number that counts nothing is an axis only as a bound on labels.
        axes.retain(|axis| {
            !axis.spans.is_empty() || axis.labels.iter().any(|column| column.size > 1)
        });
        let inline = |link: &Link| Self {
            labels: Vec::new(),
            ..Self::new(document, case, vec![link.count], vec![link.span.clone()])
        };
        axes.extend(case.inline.iter().map(inline));
        let rest = case.rest.clone();
        axes.extend(rest.map(|lines| Self::uncounted(lines.len(), Span::Lines(lines, Rule::Same))));
        axes
    }

    /// Lines and tokens with no regard for counts, for formats that no outline explains.
    pub fn blind(document: &Document) -> Vec<Self> {
        let lines = document.line_count();
        let items = |line: usize| Span::Items { lines: line..line + 1, skip: 0, rule: Rule::Same };
        let wide = (0..lines.min(MANY / 8)).filter(|&line| document.width(line) > 1);
        std::iter::once(Self::uncounted(lines, Span::Lines(0..lines, Rule::Same)))
            .chain(wide.map(|line| Self::uncounted(document.width(line), items(line))))
            .collect()
    }

    fn uncounted(length: usize, span: Span) -> Self {
        Self { length, spans: vec![span], ..Self::default() }
    }

    fn new(
        document: &Document,
        case: &CaseStructure,
        counts: Vec<TokenId>,
        spans: Vec<Span>,
    ) -> Self {
        let length = document.count(counts[0]).unwrap_or(0);
        let is_label = |column: &&Rc<Column>| {
            column.bounds.is_some_and(|(low, high)| low >= -1 && high <= length as i64)
                && !counts.contains(&column.first)
        };
        Self {
            length,
            labels: case.columns.iter().filter(is_label).cloned().collect(),
            counts,
            spans,
        }
    }

    /// How much of the text it runs through.
    pub fn bytes(&self, document: &Document) -> usize {
        let bytes = self.spans.iter().map(|span| match span {
            Span::Blocks(_) => document.text.len(),
            Span::Lines(lines, _) | Span::Items { lines, .. } | Span::Characters { lines, .. } => {
                document.line_bytes(lines.clone()).len()
            }
        });
        bytes.sum()
    }

    /// Its lines, if they look like the edges of a tree: one fewer than it counts, and each
    /// starting with two labels.
    pub fn edges(&self) -> Option<&Range<usize>> {
        self.spans.iter().find_map(|span| {
            let Span::Lines(lines, Rule::OneFewer) = span else { return None };
            let has_end = |place| {
                self.labels
                    .iter()
                    .any(|column| column.lines == *lines && column.place == Some(place))
            };
            (has_end(0) && has_end(1)).then_some(lines)
        })
    }

    /// Three rows of three numbers may be a square, or three points in space.
    fn is_doubtful(&self) -> bool {
        let has_items = self.spans.iter().any(|span| matches!(span, Span::Items { .. }));
        self.length <= SHORT_LINE && self.spans.len() > 1 && has_items
    }
}

/// What one count may really count: its lines for sure, with all, none or one of the widths that
/// fit it, or with all but one.
fn readings<'a>(links: impl Iterator<Item = &'a Link>) -> Vec<Vec<Span>> {
    let spans = links.map(|link| link.span.clone());
    let (lines, widths): (Vec<_>, Vec<_>) = spans.partition(|span| matches!(span, Span::Lines(..)));
    let mut choices = vec![widths.clone()];
    if !widths.is_empty() {
        choices.push(Vec::new());
    }
    for index in 0..widths.len() {
        if widths.len() > 1 {
            choices.push(vec![widths[index].clone()]);
        }
        if widths.len() > 2 {
            choices.push([&widths[..index], &widths[index + 1..]].concat());
        }
    }
    choices.into_iter().map(|widths| [lines.clone(), widths].concat()).collect()
}
