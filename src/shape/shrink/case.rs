//! What the numbers of one case count, and how its other tokens fall into columns.

use std::collections::HashSet;
use std::ops::Range;
use std::rc::Rc;

use super::MANY;
use super::document::{Document, TokenId};
use super::outline::{HEADER_WIDTH, Kind, Outline, Repeat, Rule, Section, headers};

/// How many cases from each end are looked into. Whole cases go first, so few are ever left.
const CASES: usize = 6;

/// Things that a number counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Lines(Range<usize>, Rule),
    /// Runs of lines, such as cases.
    Blocks(Vec<Range<usize>>),
    /// The tokens of each line, after its first `skip`.
    Items {
        lines: Range<usize>,
        skip: usize,
        rule: Rule,
    },
    /// The characters of each token.
    Characters(Vec<TokenId>),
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

/// Tokens that play one part, such as the first of each row.
pub struct Column {
    pub tokens: Vec<TokenId>,
    /// Its place within its rows.
    pub place: usize,
    /// The range of its values, if all are integers.
    pub bounds: Option<(i64, i64)>,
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
        let near_an_end = |index: usize| index < CASES || index + CASES >= outline.cases.len();
        let cases = outline.cases.iter().enumerate().filter(|&(index, _)| near_an_end(index));
        let mut cases: Vec<_> = cases.map(|(_, sections)| Self::new(document, sections)).collect();
        if let Repeat::Counted(counter) = outline.repeat {
            let mut first_line = Self::new(document, &[Section { lines: 0..1, kind: Kind::Line }]);
            first_line.columns.retain(|column| !column.tokens.contains(&counter));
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
        let open = sections.iter().map(|section| &section.lines);
        let open = open.filter(|lines| lines.len() != 1 || !is_explained(lines.start));
        let mut inline: Vec<_> = open.flat_map(|lines| inline_links(document, lines)).collect();
        let counts: HashSet<_> = links.iter().chain(&inline).map(|link| link.count).collect();
        let columns = sections.iter().flat_map(|section| {
            let is_list =
                links.iter().chain(&inline).any(|link| link.span.lists(section.lines.start));
            columns(document, section, is_list, &counts)
        });
        let columns = columns.map(Rc::new).collect();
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
    let Some(width) = alike(lines.clone().map(|line| document.width(line))) else {
        return Vec::new();
    };
    if width == 1 {
        let words: Vec<_> = lines.clone().map(|line| document.tokens_of(line).start).collect();
        let length = alike(words.iter().map(|&word| document.length(word))).filter(|&n| n > 1);
        return length
            .map_or(Vec::new(), |length| link(length, Rule::Same, Span::Characters(words)));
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

/// The counts that stand at one place in each of `lines`, and count the rest of their line.
fn inline_links(document: &Document, lines: &Range<usize>) -> Vec<Link> {
    let items = |line: usize, place: usize, rule: Rule| {
        let count = document.tokens_of(line).nth(place)?;
        let span = Span::Items { lines: line..line + 1, skip: place + 1, rule };
        let fits = rule.of(document.count(count)?)? == document.width(line) - place - 1;
        fits.then_some(Link { count, span })
    };
    let characters = |line: usize| {
        let (count, word) = (document.tokens_of(line).next()?, document.tokens_of(line).nth(1)?);
        let fits =
            document.count(count)? == document.length(word) && document.value(word).is_none();
        fits.then(|| Link { count, span: Span::Characters(vec![word]) })
    };
    let forms = (0..3).flat_map(|place| [Rule::Same, Rule::Twice].map(|rule| (place, rule)));
    let mut lists =
        forms.map(|(place, rule)| lines.clone().map(|line| items(line, place, rule)).collect());
    let strings: Option<Vec<_>> = lines.clone().map(characters).collect();
    strings.or_else(|| lists.find_map(|links: Option<Vec<_>>| links)).unwrap_or_default()
}

/// A list is one column. Short rows have one for each place.
fn columns(
    document: &Document,
    section: &Section,
    is_list: bool,
    counts: &HashSet<TokenId>,
) -> Vec<Column> {
    let whole = is_list || section.lines.clone().any(|line| document.width(line) > HEADER_WIDTH);
    let mut places = vec![Vec::new(); if whole { 1 } else { HEADER_WIDTH }];
    for line in section.lines.clone() {
        for (place, token) in document.tokens_of(line).enumerate() {
            if !counts.contains(&token) {
                places[if whole { 0 } else { place }].push(token);
            }
        }
    }
    let filled = places.into_iter().enumerate().filter(|(_, tokens)| !tokens.is_empty());
    filled
        .map(|(place, tokens)| {
            let bounds = tokens.iter().try_fold((i64::MAX, i64::MIN), |(low, high), &token| {
                document.value(token).map(|value| (low.min(value), high.max(value)))
            });
            Column { tokens, place, bounds }
        })
        .collect()
}

/// The value that all items have.
fn alike(mut items: impl Iterator<Item = usize>) -> Option<usize> {
    items.next().filter(|&first| items.all(|item| item == first))
}
