//! What is true of the rows of one part, taken together, in every sample.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::board::BoardFacts;
use super::domain::Domain;
use super::facts::{Evidence, Facts, breadth};
use super::graph::GraphFacts;
use super::style::{Fill, Style};
use crate::base::rng::Rng;
use crate::shape::format::{FieldId, Format, Item, Parsed, Scope};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BlockFacts {
    /// Of the first variant only. Among queries, that is usually the one that adds an edge.
    pub graph: Option<GraphFacts>,
    pub board: Option<BoardFacts>,
    /// No two rows agree in their first `key_length` items.
    pub distinct_keys: Evidence,
    pub key_length: usize,
    /// No value occurs twice in the first two items of all the rows together.
    pub distinct_pairs: Evidence,
    pub mix: Mix,
}

/// How often each variant occurs in a block.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mix {
    /// The variant that most blocks start with, such as "push".
    opener: usize,
    /// The variant that may build something up: the opener if another depends on it, and else the
    /// first that has a value where some have none, as with "push 3" and "pop".
    builder: Option<usize>,
    /// By variant: whether it never outnumbers the opener so far, as "pop" must not.
    is_dependent: Vec<bool>,
    /// By variant: the header that gives its number, if all have one.
    quotas: Option<Vec<FieldId>>,
}

impl BlockFacts {
    pub fn learn(
        format: &Format,
        part: usize,
        parsed: &Parsed,
        domains: &[Domain],
        facts: &[Facts],
    ) -> Self {
        let mut block = Self { mix: Mix::learn(format, part, parsed), ..Self::default() };
        block.graph = graph(format, part, parsed, domains);
        let Some(items) = format.parts[part].plain_row() else { return block };
        let board =
            format.board(&format.parts[part]).filter(|&(field, _)| !facts[field].is_by_line);
        block.board = board
            .map(|(field, width)| BoardFacts::learn(format, parsed, field, width, &facts[field]));

        let tokens = items.iter().take_while(|item| item.length.is_none()).count();
        let choices = |item: &Item| {
            let words: BTreeSet<_> =
                parsed.occurrences[item.field].iter().map(|seen| seen.token).collect();
            if format.fields[item.field].is_number() {
                breadth(&domains[item.field])
            } else {
                words.len() as f64
            }
        };
        for length in 1..=tokens {
            let key = &items[..length];
            let evidence =
                Evidence::of_distinct(&keys(key, parsed), key.iter().map(choices).product());
            if evidence > block.distinct_keys {
                (block.distinct_keys, block.key_length) = (evidence, length);
            }
        }
        // Words of one length that never repeat are a list of keys, unless one holds a map's start.
        let is_list = |board: &BoardFacts| !facts[board.field].marks.iter().any(|it| it.is_single);
        block.board.take_if(|it| block.distinct_keys == Evidence::Strong && is_list(it));
        if tokens >= 2 && items[..2].iter().all(|item| format.fields[item.field].is_number()) {
            let pooled = pairs(items, parsed);
            if pooled.iter().any(|values| values.len() > 2) {
                block.distinct_pairs =
                    Evidence::of_distinct(&pooled, choices(&items[0]).max(choices(&items[1])));
            }
        }
        block
    }

    /// Whether the rows of `part` in another input keep the facts that cannot be chance.
    pub fn hold_in(
        &self,
        format: &Format,
        part: usize,
        parsed: &Parsed,
        domains: &[Domain],
        facts: &[Facts],
    ) -> bool {
        let rows = format.parts[part].plain_row();
        let has_distinct_keys = |items: &[Item]| {
            Evidence::of_distinct(&keys(&items[..self.key_length], parsed), 1.0)
                != Evidence::Refuted
        };
        let has_distinct_pairs =
            |items: &[Item]| Evidence::of_distinct(&pairs(items, parsed), 1.0) != Evidence::Refuted;
        let keeps_graph = |own: &GraphFacts| {
            graph(format, part, parsed, domains).is_some_and(|it| own.hold_in(&it))
        };
        let keeps_board = |own: &BoardFacts| own.hold_in(format, parsed, &facts[own.field]);
        self.graph.as_ref().is_none_or(keeps_graph)
            && self.board.as_ref().is_none_or(keeps_board)
            && (self.distinct_keys != Evidence::Strong || rows.is_none_or(has_distinct_keys))
            && (self.distinct_pairs != Evidence::Strong || rows.is_none_or(has_distinct_pairs))
            && self.mix.is_dependent.iter().enumerate().all(|(variant, &is_dependent)| {
                let mut blocks = parsed.cases.iter().map(|case| &case.variants[part]);
                !is_dependent || blocks.all(|rows| stays_behind(rows, variant, self.mix.opener))
            })
    }

    /// The graph, if the rows must be made as one rather than drawn like any others.
    pub fn graph(&self, style: Style, scope: &Scope) -> Option<&GraphFacts> {
        self.graph.as_ref().filter(|graph| graph.applies(style, scope))
    }
}

fn graph(format: &Format, part: usize, parsed: &Parsed, domains: &[Domain]) -> Option<GraphFacts> {
    let part = &format.parts[part];
    part.rows.and_then(|_| GraphFacts::learn(&part.variants[0].items, domains, parsed))
}

/// The first two tokens of all rows, by case.
fn pairs<'a>(items: &[Item], parsed: &Parsed<'a>) -> Vec<Vec<&'a str>> {
    keys(&items[..2], parsed).iter().map(|rows| rows.concat()).collect()
}

/// The tokens of `items`, by case and by row.
fn keys<'a>(items: &[Item], parsed: &Parsed<'a>) -> Vec<Vec<Vec<&'a str>>> {
    let mut rows = (0..)
        .map(|row| items.iter().map(|item| parsed.occurrences[item.field][row].token).collect());
    parsed.by_case(items[0].field).map(|case| rows.by_ref().take(case.len()).collect()).collect()
}

/// Whether `variant` never outnumbers `opener` in the rows so far.
fn stays_behind(rows: &[usize], variant: usize, opener: usize) -> bool {
    let mut lead = 0;
    rows.iter().all(|&row| {
        lead += i32::from(row == opener) - i32::from(row == variant);
        lead >= 0
    })
}

impl Mix {
    fn learn(format: &Format, part: usize, parsed: &Parsed) -> Self {
        let variants = 0..format.parts[part].variants.len();
        let blocks = || parsed.cases.iter().map(|case| &case.variants[part]);
        let openings =
            |variant: &usize| blocks().filter(|rows| rows.first() == Some(variant)).count();
        let opener = variants.clone().max_by_key(openings).unwrap_or(0);
        let is_dependent = |variant: usize| {
            variant != opener && blocks().all(|rows| stays_behind(rows, variant, opener))
        };
        let quota = |variant: usize| {
            format.parts[part].rows?.fields().find(|&header| {
                parsed.cases.iter().all(|case| {
                    let rows = case.variants[part].iter().filter(|&&row| row == variant);
                    case.scope.values[header] == rows.count() as i64
                })
            })
        };
        let quotas = variants
            .clone()
            .map(quota)
            .collect::<Option<Vec<_>>>()
            .filter(|quotas| quotas.len() > 1);
        let is_dependent: Vec<_> = variants.clone().map(is_dependent).collect();
        let is_bare = |variant: &usize| format.parts[part].variants[*variant].items.is_empty();
        let with_value = variants.clone().find(|it| !is_bare(it));
        let builder = match is_dependent.contains(&true) {
            true => Some(opener),
            false => with_value.filter(|_| variants.clone().any(|it| is_bare(&it))),
        };
        Self { opener, builder, is_dependent, quotas }
    }

    /// The variant of each of `rows` rows. A strict order is all openers but for one of each other.
    pub fn order(&self, rows: usize, style: Style, scope: &Scope, rng: &mut Rng) -> Vec<usize> {
        let variants = self.is_dependent.len();
        if variants == 1 {
            return vec![0; rows];
        }
        if let Some(quotas) = &self.quotas {
            let repeated = |(variant, &quota): (usize, &FieldId)| {
                std::iter::repeat_n(variant, scope.values[quota].max(0) as usize)
            };
            let mut order: Vec<_> =
                quotas.iter().enumerate().flat_map(repeated).take(rows).collect();
            rng.shuffle(&mut order);
            return order;
        }
        // It leads in the first half, so that whatever it builds grows large. One kind stays mixed.
        let is_mixed = style.fill == Fill::Random && !self.is_dependent.contains(&true);
        let builder = self.builder.filter(|_| !is_mixed || style.favourite.is_some());
        let favourite = style.favourite.map(|it| usize::from(it) % variants);
        let mut stock = 0;
        let choose = |row: usize| {
            // The last rows show every variant, since statements often promise that a certain one occurs.
            let wanted = match rows - 1 - row {
                left if left < variants => variants - 1 - left,
                _ if style.is_strict => self.opener,
                _ => match builder.filter(|_| row < rows / 2).or(favourite) {
                    Some(variant) => variant,
                    None => rng.below(variants),
                },
            };
            let variant =
                if self.is_dependent[wanted] && stock == 0 { self.opener } else { wanted };
            stock += i64::from(variant == self.opener) - i64::from(self.is_dependent[variant]);
            variant
        };
        (0..rows).map(choose).collect()
    }
}
