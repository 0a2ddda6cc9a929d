//! What the numbers of one case count, and how its other tokens fall into columns.

use std::ops::Range;
use std::rc::Rc;

use super::MANY;
use super::column::Column;
use super::document::{Document, TokenId, count, integer};
use super::marks::Marks;
use super::outline::{Kind, Outline, Repeat, Rule, Section, headers};

/// Two ends and a weight.
const EDGE_WIDTH: usize = 3;

/// Things that a number counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Lines(Range<usize>, Rule),
    /// Runs of lines, such as cases: each from one mark to the next.
    Blocks(Rc<Marks>),
    /// The tokens of each line, after its first `skip`.
    Items {
        lines: Range<usize>,
        skip: usize,
        rule: Rule,
    },
    /// The characters of the token at one place of each line.
    Characters {
        lines: Range<usize>,
        place: usize,
    },
}

impl Span {
    /// Whether it is the items of the lines from `line` on.
    fn lists(&self, line: usize) -> bool {
        matches!(self, Self::Items { lines, .. } if lines.start == line)
    }
}

/// A number that may count a span.
pub struct Link {
    pub count: TokenId,
    pub span: Span,
}

pub struct CaseStructure {
    /// The tokens that may count or bound what follows.
    pub headers: Vec<TokenId>,
    /// Links from headers to later lines.
    pub links: Vec<Link>,
    /// Links within one line, as in `3 a b c`.
    pub inline: Vec<Link>,
    /// The lines that nothing counts.
    pub rest: Option<Range<usize>>,
    /// All tokens but those that surely count something.
    pub columns: Vec<Rc<Column>>,
}

impl CaseStructure {
    /// The first and the last few cases of an outline.
    pub fn some_of(document: &Document, outline: &Outline) -> Vec<Self> {
        let cases = outline.outer_cases.iter();
        let mut cases: Vec<_> = cases.map(|sections| Self::new(document, sections)).collect();
        if let Repeat::Counted(counter) = outline.repeat {
            let mut first_line = Self::new(document, &[Section { lines: 0..1, kind: Kind::Line }]);
            first_line.columns.retain(|column| {
                column.words(document).all(|word| document.token_of(word) != counter)
            });
            cases.push(first_line);
        }
        cases
    }

    fn new(document: &Document, sections: &[Section]) -> Self {
        let (mut links, mut rest) = (Vec::new(), None);
        for (step, Section { lines, kind }) in sections.iter().enumerate() {
            match *kind {
                Kind::Rows(count, rule) => {
                    links.push(Link { count, span: Span::Lines(lines.clone(), rule) });
                }
                Kind::Rest => rest = Some(lines.clone()),
                Kind::Line => {}
            }
            let earlier: Vec<_> = headers(document, &sections[..step]).map(|(.., id)| id).collect();
            links.extend(widths(document, lines, &earlier));
        }
        // One line fits an inline count by chance too easily to outweigh any other reading.
        let is_explained = |line: usize| {
            let counts = |link: &Link| document.tokens_of(line).contains(&link.count);
            links.iter().any(|link| counts(link) || link.span.lists(line))
        };
        let (mut inline, mut columns) = (Vec::new(), Vec::new());
        for Section { lines, kind } in sections.iter().filter(|section| !section.lines.is_empty()) {
            // The edges of a star around vertex 1 look like lists of one item, or of one pair.
            let are_edges = matches!(kind, Kind::Rows(_, Rule::OneFewer))
                && document.is_even(lines.clone())
                && document.width(lines.start) <= EDGE_WIDTH;
            let is_open = !are_edges && (lines.len() != 1 || !is_explained(lines.start));
            let own = if is_open { inline_links(document, lines) } else { Vec::new() };
            let all = || links.iter().chain(&own);
            // A count stands on a line of its own section, or at one place of all the lines.
            let tokens = document.tokens_of(lines.start);
            let counts = all().map(|link| link.count).filter(|count| tokens.contains(count));
            let places: Vec<_> = counts.map(|count| count - tokens.start).collect();
            let is_list = all().any(|link| link.span.lists(lines.start));
            columns.extend(Column::all(document, lines, is_list, &places).into_iter().map(Rc::new));
            inline.extend(own);
        }
        inline.truncate(MANY);
        let headers = headers(document, sections).map(|(.., token)| token).collect();
        Self { headers, links, inline, rest, columns }
    }
}

/// The `earlier` numbers that count the items or the characters in each of `lines`.
fn widths(document: &Document, lines: &Range<usize>, earlier: &[TokenId]) -> Vec<Link> {
    let link = |things: usize, rule: Rule, span: Span| -> Vec<Link> {
        let fits =
            |&&count: &&TokenId| document.count(count).and_then(|n| rule.of(n)) == Some(things);
        earlier.iter().filter(fits).map(|&count| Link { count, span: span.clone() }).collect()
    };
    if lines.is_empty() || !document.is_even(lines.clone()) {
        return Vec::new();
    }
    let width = document.width(lines.start);
    if width == 1 {
        let mut lengths = document.rows(lines.clone()).map(|row| row.trim_ascii().chars().count());
        let length = lengths.next().filter(|&first| first > 1 && lengths.all(|it| it == first));
        let span = Span::Characters { lines: lines.clone(), place: 0 };
        return length.map_or(Vec::new(), |length| link(length, Rule::Same, span));
    }
    // A short row matches some count by some rule by chance, so rarer rules need longer rows.
    let rules = Rule::ALL.into_iter().filter(|&rule| match rule {
        Rule::Same => width > 0,
        Rule::OneFewer if lines.len() == 1 => width > 1,
        _ => width > 3,
    });
    let items = |rule| Span::Items { lines: lines.clone(), skip: 0, rule };
    let mut links = rules.map(|rule| link(width, rule, items(rule)));
    links.find(|links| !links.is_empty()).unwrap_or_default()
}

/// The first of the counts that stand at one place in each of `lines`, and count the rest of
/// their line.
fn inline_links(document: &Document, lines: &Range<usize>) -> Vec<Link> {
    let rows = || document.rows(lines.clone()).map(str::split_ascii_whitespace);
    let links = |place: usize, span: &dyn Fn(Range<usize>) -> Span| {
        let link = |line| Link {
            count: document.tokens_of(line).start + place,
            span: span(line..line + 1),
        };
        lines.clone().take(MANY).map(link).collect()
    };
    let are_strings =
        rows().all(|mut words| {
            words.next().and_then(count).zip(words.next()).is_some_and(|(count, word)| {
                count == word.chars().count() && integer(word).is_none()
            })
        });
    if are_strings {
        return links(0, &|lines| Span::Characters { lines, place: 1 });
    }
    let mut forms = (0..3).flat_map(|place| [Rule::Same, Rule::Twice].map(|rule| (place, rule)));
    let form = forms.find(|&(place, rule)| {
        rows().all(|mut words| {
            let things = words.nth(place).and_then(count).and_then(|count| rule.of(count));
            things.is_some_and(|things| words.take(things.saturating_add(1)).count() == things)
        })
    });
    form.map_or(Vec::new(), |(place, rule)| {
        links(place, &|lines| Span::Items { lines, skip: place + 1, rule })
    })
}
