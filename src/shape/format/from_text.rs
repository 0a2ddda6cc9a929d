//! Finds the likeliest outlines of one text.
//!
//! A case follows a template, which is a list of [`Step`]s. A beam search extends templates on the
//! first case, and works out their cost on the first few. Fewer and more usual steps cost less. A
//! template gives an outline if it uses up the whole text exactly, once or repeated.

use std::borrow::Cow;
use std::rc::Rc;

use super::amount::Amount;
use super::cases::Cases;
use super::document::{Document, TokenId};
use super::outline::{HEADER_WIDTH, Kind, Outline, Section, headers};
use super::positions::PositionsBuilder;

/// What each feature of a template costs. Only their ratios matter.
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
    pub const RARE_AMOUNT: usize = 25;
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

/// How many cases the cost of a template is averaged over.
const COSTED_CASES: usize = 12;
/// How many cases at each end get their sections. Shrinking drops whole cases first, so few are left.
const OUTER_CASES: usize = 6;
/// How many counts may be read in search of one more outline, besides one for each line.
const MOST_READS: usize = 200_000;
/// A line with more tokens does not close the input.
const CLOSING_WIDTH: usize = 128;

/// A section of a template. Its count is given as an earlier step and a column of that step's line.
type Step = Kind<(usize, usize)>;

/// A template, and how it fits one case.
#[derive(Clone, Default)]
struct Match {
    steps: Vec<Step>,
    sections: Vec<Section>,
    /// The counts that explain something already.
    used: Vec<TokenId>,
    end: usize,
    cost: usize,
}

/// The outlines of the text, likeliest first.
pub fn outlines(document: Rc<Document>) -> impl Iterator<Item = Outline> {
    let mut search = OutlineSearch { document, reads_left: 0, found: Vec::new() };
    if search.document.line_count() > 0 {
        search.explore(0, &[Cases::One, Cases::ToEnd]);
        let counters = search.document.tokens_of(0).take(HEADER_WIDTH).map(Cases::Counted);
        search.explore(1, &counters.collect::<Vec<_>>());
    }
    search.found.sort_by_key(|&(cost, ..)| cost);
    let mut found = std::mem::take(&mut search.found).into_iter();
    std::iter::from_fn(move || {
        search.reads_left = MOST_READS + search.document.line_count();
        found.find_map(|(_, repeat, steps)| search.outline(&steps, repeat))
    })
}

struct OutlineSearch<'a> {
    document: Rc<Document<'a>>,
    reads_left: usize,
    found: Vec<(usize, Cases, Vec<Step>)>,
}

impl OutlineSearch<'_> {
    /// Tries templates whose first case is at line `start`.
    fn explore(&mut self, start: usize, repeats: &[Cases]) {
        let mut beam = vec![Match { end: start, ..Match::default() }];
        for _ in 0..MOST_STEPS {
            let mut longer = Vec::new();
            for matched in &beam {
                let counts = headers(&self.document, &matched.sections);
                let rows = counts.flat_map(|(step, column, _)| {
                    Amount::OF_N.map(|amount| Step::Rows((step, column), amount))
                });
                let steps = [Step::Line, Step::Rest].into_iter().chain(rows);
                longer.extend(steps.filter_map(|step| {
                    let section = self.next_section(matched, step)?;
                    Some(self.with(matched.clone(), step, section))
                }));
            }
            longer.sort_by_key(|matched| (matched.end < self.document.line_count(), matched.cost));
            let ended = longer.partition_point(|matched| matched.end == self.document.line_count());
            longer.truncate(ended + BEAM);
            longer.drain(ended.min(BEAM)..ended);
            for matched in &longer {
                repeats.iter().for_each(|repeat| self.consider(matched, repeat));
            }
            beam = longer.split_off(ended.min(BEAM));
        }
    }

    /// Keeps a template that fits the first cases, at their mean cost.
    fn consider(&mut self, first: &Match, repeat: &Cases) {
        // Cases of one line each are already covered by `Rows` and `Rest`.
        if *repeat != Cases::One && first.steps.len() == 1 {
            return;
        }
        let document = &*self.document;
        let (mut cases, mut total, mut is_uneven) = (0, 0, false);
        let fitted = walk(document, repeat, COSTED_CASES, |start| {
            let matched = match cases {
                0 => Cow::Borrowed(first),
                _ => Cow::Owned(self.case(&first.steps, start)?),
            };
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
            Cases::One => 0,
            Cases::Counted(_) if document.width(0) == 1 => cost::COUNTED_CASES,
            Cases::Counted(_) => cost::CASES_COUNTED_IN_A_HEADER,
            _ if cases == 1 => cost::CLOSED_CASE,
            _ => cost::UNCOUNTED_CASES,
        };
        if fitted.is_some() {
            let cost = total / cases + extra + cost::UNEVEN_CASES * usize::from(is_uneven);
            self.found.push((cost, repeat.clone(), first.steps.clone()));
        }
    }

    /// The outline that a template gives, if it uses up the text.
    fn outline(&mut self, steps: &[Step], repeat: Cases) -> Option<Outline> {
        let (document, reads_left) = (&*self.document, &mut self.reads_left);
        let (mut starts, mut firsts) =
            (PositionsBuilder::new(document.line_count()), [0; MOST_STEPS]);
        let end = walk(document, &repeat, usize::MAX, |start| {
            starts.insert(start);
            steps.iter().enumerate().try_fold(start, |line, (index, &step)| {
                if repeat != Cases::One && matches!(step, Step::Rows(..)) {
                    *reads_left = reads_left.checked_sub(1)?;
                }
                firsts[index] = line;
                Some(step.section(document, line, |earlier| firsts[earlier])?.lines.end)
            })
        })?;
        starts.insert(end);
        let starts = Rc::new(starts.finish());
        let (count, front) = (starts.count() - 1, OUTER_CASES.min(starts.count() - 1));
        let outer = (0..front).chain(count.saturating_sub(OUTER_CASES).max(front)..count);
        let outer = outer.map(|case| Some(self.case(steps, starts.nth(case))?.sections));
        Some(Outline { cases: repeat, outer_cases: outer.collect::<Option<_>>()?, starts })
    }

    /// How a template fits the case at line `start`.
    fn case(&self, steps: &[Step], start: usize) -> Option<Match> {
        let empty = Match { end: start, ..Match::default() };
        steps.iter().try_fold(empty, |matched, &step| {
            let section = self.next_section(&matched, step)?;
            Some(self.with(matched, step, section))
        })
    }

    /// What one more step would take, if the text has room for it.
    fn next_section(&self, matched: &Match, step: Step) -> Option<Section> {
        step.section(&self.document, matched.end, |earlier| matched.sections[earlier].lines.start)
    }

    /// `matched` with one more step.
    fn with(&self, mut matched: Match, step: Step, Section { lines, kind }: Section) -> Match {
        let (document, start) = (&*self.document, matched.end);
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
            Kind::Rows(token, amount) => {
                let again = matched.used.contains(&token);
                matched.used.push(token);
                let stops_short = length > 0
                    && lines.end < document.line_count()
                    && document.is_even(lines.end - 1..lines.end + 1);
                cost::COUNTED
                    + amount_cost(amount)
                    + cost::COUNT_USED_AGAIN * usize::from(again)
                    + cost::STOPS_SHORT * usize::from(stops_short)
                    + cost::LONE_ROW * usize::from(length <= 1)
            }
        };
        matched.end = lines.end;
        matched.steps.push(step);
        matched.sections.push(Section { lines, kind });
        matched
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
            Self::Rows((step, column), amount) => {
                let token = document.tokens_of(first_line(step)).nth(column)?;
                (amount.given(document.count(token)?)?, Kind::Rows(token, amount))
            }
        };
        (length <= left).then(|| Section { lines: start..start + length, kind })
    }
}

/// Like [`Cases::walk`], but gives the line after the last case. One text does not show which line
/// closes an input, so here [`Cases::ToEnd`] may leave any last line that has no positive number.
fn walk(
    document: &Document,
    repeat: &Cases,
    most: usize,
    mut read_case: impl FnMut(usize) -> Option<usize>,
) -> Option<usize> {
    let (lines, is_uncounted, mut end) = (document.line_count(), *repeat == Cases::ToEnd, 0);
    let closes = |line| {
        let mut tokens = document.tokens_of(line);
        tokens.len() <= CLOSING_WIDTH && tokens.all(|token| document.value(token) <= Some(0))
    };
    let cases = repeat.walk(document, most, |start| {
        end = read_case(start)?;
        Some(if is_uncounted && end + 1 == lines && closes(end) { lines } else { end })
    })?;
    // One case with no count and no closing line is `Cases::One`.
    (cases > usize::from(is_uncounted && end == lines)).then_some(end)
}

/// The earlier token that counts the items or the characters of a line, an unused one if possible.
fn counter_of(document: &Document, matched: &Match, line: usize) -> Option<TokenId> {
    let tokens = document.tokens_of(line);
    let is_word =
        || document.count(tokens.start).is_none() && document.value(tokens.start).is_none();
    let things = match tokens.len() {
        1 if is_word() => document.word(tokens.start).len(),
        width => width,
    };
    let earlier = headers(document, &matched.sections).map(|(.., token)| token);
    earlier
        .filter(|&token| token < tokens.start && document.count(token) == Some(things))
        .min_by_key(|token| matched.used.contains(token))
}

fn amount_cost(amount: Amount) -> usize {
    match amount {
        Amount::N => 0,
        Amount::N_MINUS_1 => cost::ONE_FEWER,
        _ => cost::RARE_AMOUNT,
    }
}
