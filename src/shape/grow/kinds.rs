//! The kinds of input that are made, and which of them a problem gets.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::amount::{Amount, FieldId};
use super::domain::{Basis, Role};
use super::drafting::{DRAFT_SEEDS, Drafting, with};
use super::model::{CountPlan, InputModel};
use super::oracle::Oracle;
use super::peak::{MEDIUM_COUNT, Peak};
use super::style::{Fill, Style, Tree};

/// More would not be run in the time that growing has.
const MOST_KINDS: usize = 12;

/// Which plan a kind follows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Extent {
    Largest,
    /// The largest counts, with the scalars at their least.
    LowScalars,
    /// The largest counts, with the scalars drawn at random.
    AnyScalars,
    Least,
    /// A board of the fewest rows and the most columns.
    Wide,
    Tall,
}

/// What a format must have for a kind to make sense.
#[derive(Clone, Copy)]
pub enum Need {
    Nothing,
    Graph,
    Maze,
    Ranges,
    List,
}

/// Each kind's name, need, extent, fill and tree, the most valuable first. A fill of `None` is
/// whichever the validator accepts.
pub const KINDS: [(&str, Need, Extent, Option<Fill>, Tree); 17] = [
    ("largest", Need::Nothing, Extent::Largest, None, Tree::Random),
    ("path", Need::Graph, Extent::Largest, None, Tree::Path),
    ("widest-ranges", Need::Ranges, Extent::Largest, Some(Fill::Wide), Tree::Random),
    ("snake", Need::Maze, Extent::Largest, Some(Fill::Snake), Tree::Random),
    ("empty", Need::Maze, Extent::Largest, Some(Fill::Common), Tree::Random),
    ("full", Need::Maze, Extent::Largest, Some(Fill::Uncommon), Tree::Random),
    ("top", Need::Nothing, Extent::Largest, Some(Fill::Top), Tree::Path),
    (super::LEAST, Need::Nothing, Extent::Least, Some(Fill::Bottom), Tree::Random),
    ("sorted", Need::List, Extent::Largest, Some(Fill::Ascending), Tree::Random),
    ("reversed", Need::List, Extent::Largest, Some(Fill::Descending), Tree::Random),
    ("star", Need::Graph, Extent::Largest, None, Tree::Star),
    ("bottom", Need::Nothing, Extent::LowScalars, Some(Fill::Bottom), Tree::Random),
    ("wide", Need::Nothing, Extent::Wide, None, Tree::Random),
    ("tall", Need::Nothing, Extent::Tall, None, Tree::Random),
    ("inverse-snake", Need::Maze, Extent::Largest, Some(Fill::InverseSnake), Tree::Random),
    ("random", Need::Nothing, Extent::AnyScalars, None, Tree::Random),
    ("equal", Need::List, Extent::Largest, Some(Fill::Equal), Tree::Random),
];

/// A kind that the validator accepted for this problem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GrownKind {
    pub name: String,
    pub extent: Extent,
    pub plan: CountPlan,
    pub style: Style,
}

/// The kinds that are legal at a medium size and differ from one another there.
pub fn settle(peak: &Peak, least: &CountPlan, oracle: &Oracle) -> Vec<GrownKind> {
    let model = &peak.model;
    let drafting = Drafting { model, style: peak.style, oracle };
    let (mut kinds, mut texts) = (Vec::new(), HashSet::new());
    for (name, need, extent, fill, tree) in KINDS {
        if !has(model, need) || kinds.len() == MOST_KINDS {
            continue;
        }
        let Some(plan) = plan(extent, peak, least, drafting) else { continue };
        let medium = model.capped(&plan, MEDIUM_COUNT);
        let mut fills = vec![fill.unwrap_or(peak.style.fill)];
        fills.extend((extent == Extent::Least).then_some(peak.style.fill));
        let styles = fills.into_iter().flat_map(|fill| {
            [peak.style.is_strict, true].map(|is_strict| Style { fill, tree, is_strict })
        });
        let accepted = |style| {
            Some((style, Drafting { style, ..drafting }.run(&medium, DRAFT_SEEDS).legal()?.text))
        };
        let found = styles.into_iter().find_map(accepted);
        // The first kind is the peak itself, which is known to be legal.
        let found =
            if kinds.is_empty() { Some((peak.style, found.unwrap_or_default().1)) } else { found };
        let Some((style, text)) = found else { continue };
        // Scalars are drawn only when an input is made, so the text here does not show them.
        let draws_scalars = extent == Extent::AnyScalars
            && scalars(model).iter().any(|&field| plan[field] != least[field]);
        if texts.insert(text) || draws_scalars {
            kinds.push(GrownKind { name: name.to_owned(), extent, plan, style });
        }
    }
    kinds
}

/// The least legal plan.
pub fn least(peak: &Peak, oracle: &Oracle) -> CountPlan {
    let model = &peak.model;
    let drafting = Drafting { model, style: peak.style, oracle };
    let limit = |field: FieldId| {
        let domain = &model.domains[field];
        // Validators often allow an empty list where the statement does not say.
        let least = if domain.role == Role::Count { domain.least_seen.min(1) } else { domain.low };
        domain.round_up(if domain.basis == Basis::Stated { least.max(domain.low) } else { least })
    };
    let mut plan = model.small.clone();
    let lowest = model
        .planned()
        .into_iter()
        .fold(plan.clone(), |plan, field| with(&plan, field, limit(field)));
    if drafting.is_legal(&lowest) {
        return model.resolve(&lowest).values;
    }
    for field in model.planned().into_iter().rev() {
        plan[field] = drafting.lower(&plan, field, limit(field));
    }
    model.resolve(&plan).values
}

/// The planned fields that may move without making the input smaller.
pub fn scalars(model: &InputModel) -> Vec<FieldId> {
    let mut fields = model.planned();
    fields.retain(|&field| model.domains[field].role == Role::Scalar || !model.has_lengths());
    fields
}

fn plan(extent: Extent, peak: &Peak, least: &CountPlan, drafting: Drafting) -> Option<CountPlan> {
    let model = &peak.model;
    match extent {
        Extent::Largest | Extent::AnyScalars => Some(peak.plan.clone()),
        Extent::Least => Some(least.clone()),
        Extent::LowScalars => Some(
            scalars(model)
                .into_iter()
                .fold(peak.plan.clone(), |plan, field| with(&plan, field, least[field])),
        ),
        Extent::Wide | Extent::Tall => {
            let (rows, columns) = sides(model)?;
            let (long, short) =
                if extent == Extent::Wide { (columns, rows) } else { (rows, columns) };
            let shorts = [least[short], least[short] + 1, model.small[short]];
            let plan = shorts
                .into_iter()
                .map(|value| with(&peak.plan, short, value))
                .find(|plan| drafting.is_legal(plan))?;
            let domain = &model.domains[long];
            let limit = if domain.basis == Basis::Seen {
                plan[long].saturating_mul(peak.plan[short])
            } else {
                domain.high
            };
            Some(with(
                &plan,
                long,
                drafting.raise(&plan, long, limit, &[plan[long].saturating_add(1)]),
            ))
        }
    }
}

/// The fields that give the rows and the columns of the first board that need not be square.
fn sides(model: &InputModel) -> Option<(FieldId, FieldId)> {
    model.format.parts.iter().find_map(|part| {
        let columns = model.format.board(part)?.1.lone_field()?;
        let rows = part.rows.into_iter().flat_map(Amount::fields).next()?;
        (rows != columns).then_some((rows, columns))
    })
}

fn has(model: &InputModel, need: Need) -> bool {
    let mut parts = model.format.parts.iter().zip(&model.blocks);
    match need {
        Need::Nothing => true,
        Need::Graph => {
            let has_parents = model
                .domains
                .iter()
                .flat_map(|domain| &domain.ceilings)
                .any(|limit| limit.uses_index());
            has_parents || parts.any(|(_, block)| block.graph.is_some())
        }
        Need::Maze => parts
            .filter_map(|(_, block)| block.board.as_ref())
            .any(|board| board.is_maze(&model.facts[board.field])),
        Need::Ranges => parts.any(|(part, block)| {
            part.rows.is_some()
                && block.graph.as_ref().is_none_or(|graph| !graph.is_connected)
                && part.items().any(|item| model.domains[item.field].starts_range)
        }),
        Need::List => {
            !has(model, Need::Maze)
                && (model.has_lengths() || parts.any(|(part, _)| part.rows.is_some()))
        }
    }
}
