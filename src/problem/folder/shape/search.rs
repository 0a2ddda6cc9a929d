//! The search for the outlines that explain a text.
//!
//! A case follows a template, a list of [`Step`]s. A beam search grows templates on the first case
//! and keeps those that use up the text exactly, once or repeated. The cheapest explains the text
//! with the fewest and most usual steps. The scale of costs is a line: 10 where a count explains
//! it, and 30 where none does.

use super::outline::{HEADER_WIDTH, Kind, Outline, Repeat, Rule, Section, headers};
use super::sheet::{Sheet, TokenId};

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
struct Fit {
    steps: Vec<Step>,
    sections: Vec<Section>,
    /// The counts that explain something already.
    used: Vec<TokenId>,
    end: usize,
    cost: usize,
}

impl Fit {
    fn at(end: usize) -> Self {
        Self { steps: Vec::new(), sections: Vec::new(), used: Vec::new(), end, cost: 0 }
    }
}

/// Up to `most` readings of the text, likeliest first.
pub fn likeliest(sheet: &Sheet, most: usize) -> Vec<Outline> {
    if sheet.lines.is_empty() {
        return Vec::new();
    }
    let mut search = Search::new(sheet);
    search.grow(0, &[Repeat::Once, Repeat::ToTheEnd]);
    let counters: Vec<_> = sheet.tokens_of(0).take(HEADER_WIDTH).map(Repeat::Counted).collect();
    search.grow(1, &counters);

    let mut found = std::mem::take(&mut search.found);
    found.sort_by_key(|&(cost, ..)| cost);
    search.fuel = usize::MAX;
    let outlines = found.into_iter().filter_map(|(_, repeat, steps)| {
        let mut cases = Vec::new();
        search.repeat(&steps, repeat, |fit| cases.push(fit.sections))?;
        Some(Outline { repeat, cases })
    });
    outlines.take(most).collect()
}

struct Search<'a> {
    sheet: &'a Sheet,
    /// For each line, how often the number of tokens has changed since the first.
    changes: Vec<usize>,
    /// For each line, how many up to it do not start with the count of their other tokens.
    uncounted: Vec<usize>,
    fuel: usize,
    found: Vec<(usize, Repeat, Vec<Step>)>,
}

impl<'a> Search<'a> {
    fn new(sheet: &'a Sheet) -> Self {
        let changes = (0..sheet.lines.len()).scan(0, |changes, line| {
            *changes += usize::from(sheet.width(line) != sheet.width(line.saturating_sub(1)));
            Some(*changes)
        });
        let uncounted = (0..sheet.lines.len()).scan(0, |uncounted, line| {
            let first = sheet.tokens_of(line).next().and_then(|token| sheet.count(token));
            *uncounted += usize::from(first.is_none_or(|count| count != sheet.width(line) - 1));
            Some(*uncounted)
        });
        let (changes, uncounted) = (changes.collect(), uncounted.collect());
        Self { sheet, changes, uncounted, fuel: FUEL, found: Vec::new() }
    }

    /// Tries templates whose first case is at line `start`.
    fn grow(&mut self, start: usize, repeats: &[Repeat]) {
        let mut beam = vec![Fit::at(start)];
        for _ in 0..MOST_STEPS {
            let mut longer = Vec::new();
            for fit in &beam {
                let rows = headers(self.sheet, &fit.sections).flat_map(|(step, column, _)| {
                    Rule::ALL.map(|rule| Step::Rows { step, column, rule })
                });
                let steps = [Step::Line, Step::Rest].into_iter().chain(rows);
                longer.extend(steps.filter_map(|step| self.take(fit.clone(), step)));
            }
            longer.sort_by_key(|fit| (fit.end < self.changes.len(), fit.cost));
            let ended = longer.partition_point(|fit| fit.end == self.changes.len());
            longer.truncate(ended + BEAM);
            longer.drain(ended.min(BEAM)..ended);
            for fit in &longer {
                repeats.iter().for_each(|&repeat| self.consider(fit, repeat));
            }
            beam = longer.split_off(ended.min(BEAM));
        }
    }

    /// Keeps a template that uses up the text, at the mean cost of its cases.
    fn consider(&mut self, first: &Fit, repeat: Repeat) {
        let sheet = self.sheet;
        let (mut cases, mut total, mut wavers) = (0, 0, false);
        let fitted = self.repeat(&first.steps, repeat, |fit| {
            (cases, total) = (cases + 1, total + fit.cost);
            wavers |= fit.sections.iter().zip(&first.sections).any(|(this, that)| {
                let (line, other) = (this.lines.start, that.lines.start);
                this.kind == Kind::Line
                    && sheet.width(line) != sheet.width(other)
                    && counter_of(sheet, &fit, line).is_none()
            });
        });
        let extra = match repeat {
            Repeat::Once => 0,
            // One line to a case is what `Rows` and `Rest` say.
            _ if first.steps.len() == 1 => return,
            Repeat::Counted(_) if sheet.width(0) == 1 => 22,
            Repeat::Counted(_) => 45,
            Repeat::ToTheEnd if cases == 1 => 28,
            Repeat::ToTheEnd => 40,
        };
        if fitted.is_some() {
            let cost = total / cases + extra + 40 * usize::from(wavers);
            self.found.push((cost, repeat, first.steps.clone()));
        }
    }

    /// Gives `each` at least one case, if the template uses up the text.
    fn repeat(&mut self, steps: &[Step], repeat: Repeat, mut each: impl FnMut(Fit)) -> Option<()> {
        let lines = self.changes.len();
        let (mut end, wanted) = match repeat {
            Repeat::Once => (0, Some(1)),
            Repeat::Counted(token) => (1, Some(self.sheet.count(token)?)),
            Repeat::ToTheEnd => (0, None),
        };
        for cases in 1..=wanted.unwrap_or(lines) {
            if repeat != Repeat::Once {
                self.fuel = self.fuel.checked_sub(steps.len())?;
            }
            let fit = steps.iter().try_fold(Fit::at(end), |fit, &step| self.take(fit, step))?;
            end = fit.end;
            each(fit);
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
        self.sheet
            .tokens_of(line)
            .all(|token| self.sheet.value(token).is_none_or(|value| value <= 0))
    }

    /// `fit` with one more step, if the text has room for it.
    fn take(&self, mut fit: Fit, step: Step) -> Option<Fit> {
        let (start, left) = (fit.end, self.changes.len().checked_sub(fit.end)?);
        let (length, kind) = match step {
            Step::Line => (1, Kind::Line),
            Step::Rest => (left.max(1), Kind::Rest),
            Step::Rows { step, column, rule } => {
                let token = self.sheet.tokens_of(fit.sections[step].lines.start).nth(column)?;
                (rule.of(self.sheet.count(token)?)?, Kind::Rows(token, rule))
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
        fit.cost += 35 * usize::from(ragged);
        fit.cost += match kind {
            Kind::Line => match counter_of(self.sheet, &fit, start) {
                Some(counter) => {
                    fit.used.push(counter);
                    10
                }
                None => 30,
            },
            Kind::Rest => 75,
            Kind::Rows(token, rule) => {
                let again = fit.used.contains(&token);
                fit.used.push(token);
                let stops_short =
                    length > 0 && self.changes.get(lines.end) == Some(&self.changes[lines.end - 1]);
                10 + rule_cost(rule)
                    + 6 * usize::from(again)
                    + 5 * usize::from(stops_short)
                    + 12 * usize::from(length <= 1)
            }
        };
        fit.end = lines.end;
        fit.steps.push(step);
        fit.sections.push(Section { lines, kind });
        Some(fit)
    }
}

/// The earlier token that counts the items or the characters of a line, an unused one if possible.
fn counter_of(sheet: &Sheet, fit: &Fit, line: usize) -> Option<TokenId> {
    let tokens = sheet.tokens_of(line);
    let things = match tokens.len() {
        1 if sheet.value(tokens.start).is_none() => sheet.word(tokens.start).len(),
        width => width,
    };
    let earlier = headers(sheet, &fit.sections).map(|(.., token)| token);
    earlier
        .filter(|&token| token < tokens.start && sheet.count(token) == Some(things))
        .min_by_key(|token| fit.used.contains(token))
}

fn rule_cost(rule: Rule) -> usize {
    match rule {
        Rule::Same => 0,
        Rule::OneFewer => 8,
        Rule::Twice | Rule::OneMore => 25,
    }
}
