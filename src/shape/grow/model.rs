//! All that is known of a problem's inputs, and the plans that inputs are written from.

use serde::{Deserialize, Serialize};

use super::block::BlockFacts;
use super::domain::{Basis, Domain, Role};
use super::facts::{Evidence, Facts};
use super::pumps::Pumps;
use super::relations;
use super::style::{Fill, Window};
use super::testlib;
use super::validator::Validator;
use crate::shape::format::{Amount, FieldId, Format, Item, Notation, Parsed, Scope, Term, Variant};

/// The largest input that is made.
pub const MOST_BYTES: usize = 32 << 20;

/// The wanted value of each planned field, by field. The other entries mean nothing.
pub type CountPlan = Vec<i64>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct InputModel {
    pub format: Format,
    /// By field.
    pub domains: Vec<Domain>,
    pub facts: Vec<Facts>,
    /// By part.
    pub blocks: Vec<BlockFacts>,
    /// The number of cases in an input.
    pub cases: usize,
    /// The plan of a sample, which the other cases follow.
    pub small: CountPlan,
    /// Whether all the cases are as large as the first, with their lone numbers drawn anew.
    pub has_like_cases: bool,
    /// By field: a fill and a window in place of the style's. Empty if all follow the style.
    pub own_styles: Vec<(Fill, Window)>,
}

impl InputModel {
    pub fn learn(format: Format, parsed: &Parsed, validator: &Validator) -> Self {
        let domains = relations::domains(&format, parsed, validator);
        let facts = |(field, domain)| Facts {
            pumps: Pumps::learn(&format, parsed, field, validator),
            ..Facts::learn(&format, parsed, field, domain)
        };
        let facts: Vec<_> = domains.iter().enumerate().map(facts).collect();
        let block = |part| BlockFacts::learn(&format, part, parsed, &domains, &facts);
        let blocks = (0..format.parts.len()).map(block).collect();
        let (small, has_like_cases, own_styles) = Default::default();
        let mut model =
            Self { format, domains, facts, blocks, cases: 1, small, has_like_cases, own_styles };
        model.limit_edges();
        model.distrust_grouped_cases();
        model
    }

    /// Keeps a group from growing if it may really be the cases, counted in a longer first line.
    fn distrust_grouped_cases(&mut self) {
        for field in self.format.grouping().1.fields() {
            let domain = &mut self.domains[field];
            if domain.name.as_deref().is_none_or(testlib::names_case_count) {
                (domain.basis, domain.high) = (Basis::Distrusted, domain.least_seen.max(1));
            }
        }
    }

    /// Keeps each number of edges to what the facts of its graph allow.
    fn limit_edges(&mut self) {
        for (part, block) in self.format.parts.iter().zip(&self.blocks) {
            let rows = part.plain_row().and(part.rows);
            let edges = rows.filter(|rows| rows.plus == 0).and_then(Amount::lone_field);
            let Some((edges, graph)) = edges.zip(block.graph.as_ref()) else { continue };
            let Some(vertices) = graph.vertices.lone_field().filter(|&field| field < edges) else {
                continue;
            };
            if graph.is_connected {
                self.domains[edges].floors.push(Amount::of(vertices, graph.vertices.plus - 1));
            }
            if graph.simple == Evidence::Strong && !graph.has_loops {
                self.domains[edges].ceilings.push(Term::Pairs(vertices).plus(0));
            }
        }
    }

    pub fn planned(&self) -> Vec<FieldId> {
        (0..self.domains.len()).filter(|&field| self.domains[field].is_planned()).collect()
    }

    pub fn counts(&self) -> Vec<FieldId> {
        (0..self.domains.len()).filter(|&field| self.domains[field].role == Role::Count).collect()
    }

    /// The planned fields that may move without making the input smaller.
    pub fn scalars(&self) -> Vec<FieldId> {
        let mut fields = self.planned();
        fields.retain(|&field| self.domains[field].role == Role::Scalar || !self.has_lengths());
        fields
    }

    /// The field and the length of each word, shorter first, if a case has just two.
    pub fn two_words(&self, scope: &Scope) -> Option<[(FieldId, usize); 2]> {
        let word = |(field, it): (_, &Notation)| Some((field, it.word_length()?.length(scope)?));
        let mut words: Vec<_> = self.format.fields.iter().enumerate().filter_map(word).collect();
        words.sort_by_key(|&(field, length)| (length, std::cmp::Reverse(field)));
        words.try_into().ok()
    }

    /// The first one or two lone numbers that name vertices of a graph, such as a start and a goal.
    pub fn terminals(&self) -> Vec<FieldId> {
        let graph = self.blocks.iter().find_map(|block| block.graph.as_ref());
        let vertices = graph.and_then(|it| it.vertices.lone_field());
        let labels = self.format.headers().into_iter().filter(|&field| {
            let domain = &self.domains[field];
            !domain.is_planned() && domain.capped_by().any(|it| Some(it) == vertices)
        });
        labels.take(2).collect()
    }

    /// Whether any field decides how long the input is.
    pub fn has_lengths(&self) -> bool {
        (0..self.domains.len()).any(|field| self.format.is_length(field))
    }

    /// `plan` with no count above `cap`.
    pub fn capped(&self, plan: &CountPlan, cap: i64) -> CountPlan {
        let mut plan = plan.clone();
        for field in self.counts() {
            plan[field] = plan[field].min(cap.max(self.small[field]));
        }
        plan
    }

    /// The values that `plan` comes to, once each is within the limits that the earlier ones set.
    pub fn resolve(&self, plan: &CountPlan) -> Scope {
        let mut scope = Scope { values: plan.clone(), index: 0 };
        for (field, domain) in
            self.domains.iter().enumerate().filter(|(_, domain)| domain.is_planned())
        {
            let value = domain.round_down(plan[field].min(domain.ceiling(&scope)));
            let floor = domain.floor(&scope);
            scope.values[field] = if value < floor { domain.round_up(floor) } else { value };
        }
        scope
    }

    /// Whether `plan` stays within [`MOST_BYTES`] even with every value at its longest.
    pub fn fits(&self, plan: &CountPlan) -> bool {
        self.bytes(plan) <= MOST_BYTES as f64
    }

    /// `plan` with each field cut to `sixteenths` of its binary digits, though not below `least`.
    pub fn scaled(&self, plan: &CountPlan, least: &CountPlan, sixteenths: u32) -> CountPlan {
        let mut plan = plan.clone();
        for field in self.planned() {
            let cut = plan[field].max(1).ilog2() * (16 - sixteenths) / 16;
            plan[field] = (plan[field] >> cut).max(least[field].min(plan[field]));
        }
        plan
    }

    /// The length of one case of `plan`, with every value at its longest.
    pub fn bytes(&self, plan: &CountPlan) -> f64 {
        let mut scope = self.resolve(plan);
        for (field, domain) in
            self.domains.iter().enumerate().filter(|(_, domain)| !domain.is_planned())
        {
            let (low, high) = domain.range(&Scope { index: MOST_BYTES as i64, ..scope.clone() });
            scope.values[field] =
                if low.saturating_neg() > high / 10 { low.min(-high) } else { high };
        }
        let mut bytes = 0.0;
        let (lead, times) = self.format.grouping();
        for (number, part) in self.format.parts.iter().enumerate() {
            let repeats = if number < lead { 1 } else { times.value(&scope).max(0) };
            let rows = part.rows.map_or(1, |rows| rows.value(&scope)).max(0);
            scope.index = rows / 2;
            let widths = part.variants.iter().map(|variant| self.row_bytes(variant, &scope));
            bytes += repeats as f64 * rows.max(1) as f64 * widths.fold(1.0, f64::max);
        }
        bytes
    }

    fn row_bytes(&self, variant: &Variant, scope: &Scope) -> f64 {
        let item_bytes = |item: &Item| {
            let token = match &self.format.fields[item.field] {
                Notation::Word { length, .. } => length.value(scope).max(0) as usize,
                Notation::Choice(words) => words.iter().map(String::len).max().unwrap_or(0),
                notation => {
                    let mut token = String::new();
                    notation.print(scope.values[item.field], &mut token);
                    token.len()
                }
            };
            (token as f64 + 1.0) * item.length.map_or(1, |length| length.value(scope)).max(0) as f64
        };
        let keyword = variant.keyword.as_ref().map_or(0, |keyword| keyword.len() + 1);
        keyword as f64 + variant.items.iter().map(item_bytes).sum::<f64>()
    }
}
