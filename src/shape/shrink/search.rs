//! The search for the outlines that explain a text.
//!
//! A case follows a template, a list of [`Step`]s. A beam search grows templates on the first case
//! and prices them on the first few. The cheapest explains the text with the fewest and most usual
//! steps, and is kept if it uses up the whole text exactly, once or repeated.

use std::rc::Rc;

use super::MANY;
use super::document::{Document, TokenId};
use super::marks::Marker;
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

/// How many cases a template is priced on.
const PRICED_CASES: usize = 12;
/// How many cases from each end are looked into. Whole cases go first, so few are ever left.
const OUTER_CASES: usize = 6;
/// How many counts may be read in search of one more outline, besides one for each line.
const FUEL: usize = 200_000;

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

/// The readings of the text, likeliest first.
pub fn likeliest(document: Rc<Document>) -> impl Iterator<Item = Outline> {
    let mut search = OutlineSearch { document, fuel: 0, found: Vec::new() };
    if search.document.line_count() > 0 {
        search.grow(0, &[Repeat::Once, Repeat::ToTheEnd]);
        let counters = search.document.tokens_of(0).take(HEADER_WIDTH).map(Repeat::Counted);
        search.grow(1, &counters.collect::<Vec<_>>());
    }
    search.found.sort_by_key(|&(cost, ..)| cost);
    let mut found = std::mem::take(&mut search.found).into_iter();
    std::iter::from_fn(move || {
        search.fuel = FUEL + search.document.line_count();
        found.find_map(|(_, repeat, steps)| search.outline(&steps, repeat))
    })
}

struct OutlineSearch<'a> {
    document: Rc<Document<'a>>,
    fuel: usize,
    found: Vec<(usize, Repeat, Vec<Step>)>,
}

impl OutlineSearch<'_> {
    /// Tries templates whose first case is at line `start`.
    fn grow(&mut self, start: usize, repeats: &[Repeat]) {
        let mut beam = vec![Match::at(start)];
        for _ in 0..MOST_STEPS {
            let mut longer = Vec::new();
            for matched in &beam {
                let rows =
                    headers(&self.document, &matched.sections).flat_map(|(step, column, _)| {
                        Rule::ALL.map(|rule| Step::Rows { step, column, rule })
                    });
                let steps = [Step::Line, Step::Rest].into_iter().chain(rows);
                longer.extend(steps.filter_map(|step| self.take(matched.clone(), step)));
            }
            longer.sort_by_key(|matched| (matched.end < self.document.line_count(), matched.cost));
            let ended = longer.partition_point(|matched| matched.end == self.document.line_count());
            longer.truncate(ended + BEAM);
            longer.drain(ended.min(BEAM)..ended);
            for matched in &longer {
                repeats.iter().for_each(|&repeat| self.consider(matched, repeat));
            }
            beam = longer.split_off(ended.min(BEAM));
        }
    }

    /// Keeps a template that fits the first cases, at their mean cost.
    fn consider(&mut self, first: &Match, repeat: Repeat) {
        let document = &*self.document;
        let (mut cases, mut total, mut is_uneven) = (0, 0, false);
        let fitted = walk(document, repeat, PRICED_CASES, |start| {
            let matched = self.case(&first.steps, start)?;
            (cases, total) = (cases + 1, total + matched.cost);
            is_uneven |= matched.sections.iter().zip(&first.sections).any(|(this, that)| {
                let (line, other) = (this.lines.start, that.lines.start);
                this.kind == Kind::Line
                    && document.width(line) != document.width(other)
                    && counter_of(document, &matched, line).is_none()
            });
            Some(matched.end)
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

    /// The outline that a template gives, if it uses up the text.
    fn outline(&mut self, steps: &[Step], repeat: Repeat) -> Option<Outline> {
        let (document, fuel) = (&*self.document, &mut self.fuel);
        let (mut starts, mut firsts) = (Marker::new(document.line_count()), [0; MOST_STEPS]);
        let end = walk(document, repeat, usize::MAX, |start| {
            starts.mark(start);
            steps.iter().enumerate().try_fold(start, |line, (index, &step)| {
                if repeat != Repeat::Once && matches!(step, Step::Rows { .. }) {
                    *fuel = fuel.checked_sub(1)?;
                }
                firsts[index] = line;
                Some(step.section(document, line, |earlier| firsts[earlier])?.lines.end)
            })
        })?;
        starts.mark(end);
        let starts = Rc::new(starts.finish());
        let (count, front) = (starts.count() - 1, OUTER_CASES.min(starts.count() - 1));
        let outer = (0..front).chain(count.saturating_sub(OUTER_CASES).max(front)..count);
        let outer = outer.map(|case| Some(self.case(steps, starts.nth(case))?.sections));
        Some(Outline { repeat, outer_cases: outer.collect::<Option<_>>()?, starts })
    }

    /// How a template fits the case at line `start`.
    fn case(&self, steps: &[Step], start: usize) -> Option<Match> {
        steps.iter().try_fold(Match::at(start), |matched, &step| self.take(matched, step))
    }

    /// `matched` with one more step, if the text has room for it.
    fn take(&self, mut matched: Match, step: Step) -> Option<Match> {
        let (document, start) = (&*self.document, matched.end);
        let Section { lines, kind } =
            step.section(document, start, |earlier| matched.sections[earlier].lines.start)?;
        let length = lines.len();
        let ragged = !document.is_even(lines.clone()) && !document.count_themselves(lines.clone());
        matched.cost += cost::RAGGED * usize::from(ragged);
        matched.cost += match kind {
            Kind::Line => match counter_of(document, &matched, start) {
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
                let stops_short = length > 0
                    && lines.end < document.line_count()
                    && document.is_even(lines.end - 1..lines.end + 1);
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

impl Step {
    /// Its lines from `start` on, if the text has room. `first_line` is that of an earlier step.
    fn section(
        self,
        document: &Document,
        start: usize,
        first_line: impl Fn(usize) -> usize,
    ) -> Option<Section> {
        let left = document.line_count().checked_sub(start)?;
        let (length, kind) = match self {
            Self::Line => (1, Kind::Line),
            Self::Rest => (left.max(1), Kind::Rest),
            Self::Rows { step, column, rule } => {
                let token = document.tokens_of(first_line(step)).nth(column)?;
                (rule.of(document.count(token)?)?, Kind::Rows(token, rule))
            }
        };
        (length <= left).then(|| Section { lines: start..start + length, kind })
    }
}

/// Goes from case to case with `end_of`, and gives the line after the last one if they use up the
/// text or there are `most` of them.
fn walk(
    document: &Document,
    repeat: Repeat,
    most: usize,
    mut end_of: impl FnMut(usize) -> Option<usize>,
) -> Option<usize> {
    let lines = document.line_count();
    let (mut end, wanted) = match repeat {
        Repeat::Once => (0, Some(1)),
        Repeat::Counted(token) => (1, Some(document.count(token).filter(|&cases| cases < lines)?)),
        Repeat::ToTheEnd => (0, None),
    };
    let closes = |line| {
        let mut tokens = document.tokens_of(line);
        tokens.len() <= MANY
            && tokens.all(|token| document.value(token).is_none_or(|value| value <= 0))
    };
    for cases in 1..=wanted.unwrap_or(lines) {
        end = end_of(end)?;
        let done = match wanted {
            Some(wanted) => cases == wanted && end == lines,
            None => (end == lines && cases > 1) || (end + 1 == lines && closes(end)),
        };
        if done || cases == most {
            return Some(end);
        }
    }
    None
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
