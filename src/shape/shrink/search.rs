//! The search for the outlines that explain a text.
//!
//! A case follows a template, a list of [`Step`]s. A beam search grows templates on the first case
//! and keeps those that use up the text exactly, once or repeated. The cheapest explains the text
//! with the fewest and most usual steps.

use super::document::{Document, TokenId};
use super::outline::{HEADER_WIDTH, Kind, Outline, Repeat, Rule, Section, headers};

/// What each trait of a reading costs. Only their ratios matter.
mod cost {
    /// A line, or a run of rows, that a count explains.
    pub const COUNTED: usize = 10;
    pub const UNCOUNTED_LINE: usize = 30;
    pub const UNCOUNTED_REST: usize = 75;
    /// Rows of different widths that do not count their own items.
    pub const RAGGED: usize = 35;
    pub const COUNT_USED_AGAIN: usize = 6;
    /// Rows that end while the next line has the same width.
    pub const STOPS_SHORT: usize = 5;
    /// At most one row, which nearly any small number explains.
    pub const LONE_ROW: usize = 12;
    pub const ONE_FEWER: usize = 8;
    /// Twice the count, or one more than it.
    pub const RARE_RULE: usize = 25;
    /// Cases whose count is alone on the first line, and ones whose count is not.
    pub const COUNTED_CASES: usize = 22;
    pub const CASES_COUNTED_IN_A_HEADER: usize = 45;
    /// One case and a closing line, and several cases with no count.
    pub const CLOSED_CASE: usize = 28;
    pub const UNCOUNTED_CASES: usize = 40;
    /// A line whose width changes from case to case with no count to explain it.
    pub const UNEVEN_CASES: usize = 40;
}

/// How many unfinished templates are kept at each length.
const BEAM: usize = 48;
const MOST_STEPS: usize = 9;

/// How many sections the search may look at while repeating templates.
const FUEL: usize = 4_000_000;

#[derive(Clone, Copy)]
enum Step {
    Line,
    /// As many lines as a token on the line of an earlier step says.
    Rows {
        step: usize,
        column: usize,
        rule: Rule,
    },
    Rest,
}

/// A template, and how it fits one case.
#[derive(Clone)]
struct Match {
    steps: Vec<Step>,
    sections: Vec<Section>,
    /// The counts that explain something already.
    used: Vec<TokenId>,
    end: usize,
    cost: usize,
}

impl Match {
    fn at(end: usize) -> Self {
        Self { steps: Vec::new(), sections: Vec::new(), used: Vec::new(), end, cost: 0 }
    }
}

/// Up to `most` readings of the text, likeliest first.
pub fn likeliest(document: &Document, most: usize) -> Vec<Outline> {
    if document.lines.is_empty() {
        return Vec::new();
    }
    let mut search = OutlineSearch::new(document);
    search.grow(0, &[Repeat::Once, Repeat::ToTheEnd]);
    let counters: Vec<_> = document.tokens_of(0).take(HEADER_WIDTH).map(Repeat::Counted).collect();
    search.grow(1, &counters);

    let mut found = std::mem::take(&mut search.found);
    found.sort_by_key(|&(cost, ..)| cost);
    search.fuel = usize::MAX;
    let outlines = found.into_iter().filter_map(|(_, repeat, steps)| {
        let mut cases = Vec::new();
        search.repeat(&steps, repeat, |matched| cases.push(matched.sections))?;
        Some(Outline { repeat, cases })
    });
    outlines.take(most).collect()
}

struct OutlineSearch<'a> {
    document: &'a Document,
    /// For each line, how often the number of tokens has changed since the first.
    changes: Vec<usize>,
    /// For each line, how many up to it do not start with the count of their other tokens.
    uncounted: Vec<usize>,
    fuel: usize,
    found: Vec<(usize, Repeat, Vec<Step>)>,
}

impl<'a> OutlineSearch<'a> {
    fn new(document: &'a Document) -> Self {
        let changes = (0..document.lines.len()).scan(0, |changes, line| {
            *changes += usize::from(document.width(line) != document.width(line.saturating_sub(1)));
            Some(*changes)
        });
        let uncounted = (0..document.lines.len()).scan(0, |uncounted, line| {
            let first = document.tokens_of(line).next().and_then(|token| document.count(token));
            *uncounted += usize::from(first.is_none_or(|count| count != document.width(line) - 1));
            Some(*uncounted)
        });
        let (changes, uncounted) = (changes.collect(), uncounted.collect());
        Self { document, changes, uncounted, fuel: FUEL, found: Vec::new() }
    }

    /// Tries templates whose first case is at line `start`.
    fn grow(&mut self, start: usize, repeats: &[Repeat]) {
        let mut beam = vec![Match::at(start)];
        for _ in 0..MOST_STEPS {
            let mut longer = Vec::new();
            for matched in &beam {
                let rows =
                    headers(self.document, &matched.sections).flat_map(|(step, column, _)| {
                        Rule::ALL.map(|rule| Step::Rows { step, column, rule })
                    });
                let steps = [Step::Line, Step::Rest].into_iter().chain(rows);
                longer.extend(steps.filter_map(|step| self.take(matched.clone(), step)));
            }
            longer.sort_by_key(|matched| (matched.end < self.changes.len(), matched.cost));
            let ended = longer.partition_point(|matched| matched.end == self.changes.len());
            longer.truncate(ended + BEAM);
            longer.drain(ended.min(BEAM)..ended);
            for matched in &longer {
                repeats.iter().for_each(|&repeat| self.consider(matched, repeat));
            }
            beam = longer.split_off(ended.min(BEAM));
        }
    }

    /// Keeps a template that uses up the text, at the mean cost of its cases.
    fn consider(&mut self, first: &Match, repeat: Repeat) {
        let document = self.document;
        let (mut cases, mut total, mut is_uneven) = (0, 0, false);
        let fitted = self.repeat(&first.steps, repeat, |matched| {
            (cases, total) = (cases + 1, total + matched.cost);
            is_uneven |= matched.sections.iter().zip(&first.sections).any(|(this, that)| {
                let (line, other) = (this.lines.start, that.lines.start);
                this.kind == Kind::Line
                    && document.width(line) != document.width(other)
                    && counter_of(document, &matched, line).is_none()
            });
        });
        let extra = match repeat {
            Repeat::Once => 0,
            // One line to a case is what `Rows` and `Rest` say.
            _ if first.steps.len() == 1 => return,
            Repeat::Counted(_) if document.width(0) == 1 => cost::COUNTED_CASES,
            Repeat::Counted(_) => cost::CASES_COUNTED_IN_A_HEADER,
            Repeat::ToTheEnd if cases == 1 => cost::CLOSED_CASE,
            Repeat::ToTheEnd => cost::UNCOUNTED_CASES,
        };
        if fitted.is_some() {
            let cost = total / cases + extra + cost::UNEVEN_CASES * usize::from(is_uneven);
            self.found.push((cost, repeat, first.steps.clone()));
        }
    }

    /// Gives `each` at least one case, if the template uses up the text.
    fn repeat(
        &mut self,
        steps: &[Step],
        repeat: Repeat,
        mut each: impl FnMut(Match),
    ) -> Option<()> {
        let lines = self.changes.len();
        let (mut end, wanted) = match repeat {
            Repeat::Once => (0, Some(1)),
            Repeat::Counted(token) => (1, Some(self.document.count(token)?)),
            Repeat::ToTheEnd => (0, None),
        };
        for cases in 1..=wanted.unwrap_or(lines) {
            if repeat != Repeat::Once {
                self.fuel = self.fuel.checked_sub(steps.len())?;
            }
            let matched =
                steps.iter().try_fold(Match::at(end), |matched, &step| self.take(matched, step))?;
            end = matched.end;
            each(matched);
            let done = match wanted {
                Some(wanted) => cases == wanted && end == lines,
                None => (end == lines && cases > 1) || (end + 1 == lines && self.closes(end)),
            };
            if done {
                return Some(());
            }
        }
        None
    }

    fn closes(&self, line: usize) -> bool {
        self.document
            .tokens_of(line)
            .all(|token| self.document.value(token).is_none_or(|value| value <= 0))
    }

    /// `fit` with one more step, if the text has room for it.
    fn take(&self, mut matched: Match, step: Step) -> Option<Match> {
        let (start, left) = (matched.end, self.changes.len().checked_sub(matched.end)?);
        let (length, kind) = match step {
            Step::Line => (1, Kind::Line),
            Step::Rest => (left.max(1), Kind::Rest),
            Step::Rows { step, column, rule } => {
                let token =
                    self.document.tokens_of(matched.sections[step].lines.start).nth(column)?;
                (rule.of(self.document.count(token)?)?, Kind::Rows(token, rule))
            }
        };
        if length > left {
            return None;
        }
        let lines = start..start + length;
        let before = start.checked_sub(1).map_or(0, |line| self.uncounted[line]);
        let ragged = length > 1
            && self.changes[start] != self.changes[lines.end - 1]
            && self.uncounted[lines.end - 1] > before;
        matched.cost += cost::RAGGED * usize::from(ragged);
        matched.cost += match kind {
            Kind::Line => match counter_of(self.document, &matched, start) {
                Some(counter) => {
                    matched.used.push(counter);
                    cost::COUNTED
                }
                None => cost::UNCOUNTED_LINE,
            },
            Kind::Rest => cost::UNCOUNTED_REST,
            Kind::Rows(token, rule) => {
                let again = matched.used.contains(&token);
                matched.used.push(token);
                let stops_short =
                    length > 0 && self.changes.get(lines.end) == Some(&self.changes[lines.end - 1]);
                cost::COUNTED
                    + rule_cost(rule)
                    + cost::COUNT_USED_AGAIN * usize::from(again)
                    + cost::STOPS_SHORT * usize::from(stops_short)
                    + cost::LONE_ROW * usize::from(length <= 1)
            }
        };
        matched.end = lines.end;
        matched.steps.push(step);
        matched.sections.push(Section { lines, kind });
        Some(matched)
    }
}

/// The earlier token that counts the items or the characters of a line, an unused one if possible.
fn counter_of(document: &Document, matched: &Match, line: usize) -> Option<TokenId> {
    let tokens = document.tokens_of(line);
    let things = match tokens.len() {
        1 if document.value(tokens.start).is_none() => document.word(tokens.start).len(),
        width => width,
    };
    let earlier = headers(document, &matched.sections).map(|(.., token)| token);
    earlier
        .filter(|&token| token < tokens.start && document.count(token) == Some(things))
        .min_by_key(|token| matched.used.contains(token))
}

fn rule_cost(rule: Rule) -> usize {
    match rule {
        Rule::Same => 0,
        Rule::OneFewer => cost::ONE_FEWER,
        Rule::Twice | Rule::OneMore => cost::RARE_RULE,
    }
}
