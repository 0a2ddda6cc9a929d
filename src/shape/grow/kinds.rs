//! The kinds of input that are made, and which of them a problem gets.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::domain::{Basis, Domain, Role};
use super::facts::Evidence;
use super::largest::{Largest, MEDIUM_COUNT};
use super::model::{CountPlan, InputModel};
use super::style::{Fill, Style, Tree, Window};
use super::trial::{TRIAL_SEEDS, Trial, with};
use super::validator::Validator;
use crate::shape::format::{Amount, FieldId};

/// The kind that has every count at its least.
pub const LEAST: &str = "least";
/// The kind that has as many cases as the statement allows.
pub const MANY_CASES: &str = "many-cases";
/// The kind that a search made for one solution.
pub const AIMED: &str = "aimed";
/// The kinds that the problem's own generator makes.
pub const STRETCHED: [&str; 4] = ["stretched", "stretched-2", "stretched-3", "stretched-4"];
/// Each costs every accepted solution a full-size run.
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
    /// The shorter of two words has two letters.
    ShortWord,
}

/// What a format must have for a kind to make sense.
#[derive(Clone, Copy)]
pub enum Need {
    Nothing,
    Graph,
    /// A tree whose edges need not come in the order of their first ends.
    Tree,
    Maze,
    Ranges,
    List,
    /// A word of its own length, which is no row of a list or a board.
    Word,
    /// A word with a structure, or two words.
    Nesting,
    Repeats,
}

/// Each kind's name, need, extent, fill and tree, the most valuable first. A fill of `None` is
/// whichever the validator accepts.
pub const KINDS: [(&str, Need, Extent, Option<Fill>, Tree); 22] = [
    ("largest", Need::Nothing, Extent::Largest, None, Tree::Random),
    ("path", Need::Graph, Extent::Largest, None, Tree::Path),
    ("deep", Need::Tree, Extent::Largest, None, Tree::Deep),
    ("nested", Need::Nesting, Extent::ShortWord, Some(Fill::Nested), Tree::Random),
    ("repeated", Need::Repeats, Extent::Largest, Some(Fill::Repeated), Tree::Random),
    ("layers", Need::Graph, Extent::Largest, Some(Fill::Equal), Tree::Layers),
    ("widest-ranges", Need::Ranges, Extent::Largest, Some(Fill::Wide), Tree::Random),
    ("snake", Need::Maze, Extent::Largest, Some(Fill::Snake), Tree::Random),
    ("empty", Need::Maze, Extent::Largest, Some(Fill::Common), Tree::Random),
    ("full", Need::Maze, Extent::Largest, Some(Fill::Uncommon), Tree::Random),
    ("top", Need::Nothing, Extent::Largest, Some(Fill::Top), Tree::Path),
    (LEAST, Need::Nothing, Extent::Least, Some(Fill::Bottom), Tree::Random),
    ("sorted", Need::List, Extent::Largest, Some(Fill::Ascending), Tree::Random),
    ("reversed", Need::List, Extent::Largest, Some(Fill::Descending), Tree::Random),
    ("star", Need::Graph, Extent::Largest, None, Tree::Star),
    ("bottom", Need::Nothing, Extent::LowScalars, Some(Fill::Bottom), Tree::Random),
    ("wide", Need::Nothing, Extent::Wide, None, Tree::Random),
    ("tall", Need::Nothing, Extent::Tall, None, Tree::Random),
    ("inverse-snake", Need::Maze, Extent::Largest, Some(Fill::InverseSnake), Tree::Random),
    ("random", Need::Nothing, Extent::AnyScalars, None, Tree::Random),
    ("mirrored", Need::Word, Extent::Largest, Some(Fill::Mirrored), Tree::Random),
    ("equal", Need::List, Extent::Largest, Some(Fill::Equal), Tree::Random),
];

/// How to write one kind of input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    pub name: String,
    pub(super) extent: Extent,
    pub(super) plan: CountPlan,
    pub(super) style: Style,
    /// By field, or empty.
    pub(super) own_styles: Vec<(Fill, Window)>,
    /// The number of cases, if all are to follow the plan.
    pub(super) cases: Option<usize>,
}

impl Recipe {
    pub(super) fn new(name: &str, extent: Extent, plan: CountPlan, style: Style) -> Self {
        Self { name: name.to_owned(), extent, plan, style, own_styles: Vec::new(), cases: None }
    }

    /// `model`, set to write this kind.
    pub(super) fn model(&self, model: &InputModel) -> InputModel {
        let (cases, has_like_cases) = (self.cases.unwrap_or(model.cases), self.cases.is_some());
        InputModel { cases, has_like_cases, own_styles: self.own_styles.clone(), ..model.clone() }
    }
}

/// The kinds that are legal at a medium size and differ from one another there.
pub fn legal_kinds(largest: &Largest, least: &CountPlan, validator: &Validator) -> Vec<Recipe> {
    let model = &largest.model;
    let trial = Trial { model, style: largest.style, validator };
    let (mut kinds, mut texts) = (Vec::new(), HashSet::new());
    for (name, need, extent, fill, tree) in KINDS {
        if !has(model, need) || kinds.len() == MOST_KINDS {
            continue;
        }
        let Some(plan) = plan(extent, largest, least, trial) else { continue };
        let medium = model.capped(&plan, MEDIUM_COUNT);
        let mut fills = vec![fill.unwrap_or(largest.style.fill)];
        fills.extend((extent == Extent::Least).then_some(largest.style.fill));
        let styles = fills.into_iter().flat_map(|fill| {
            [largest.style.is_strict, true].map(|is_strict| Style {
                fill,
                tree,
                is_strict,
                ..Style::default()
            })
        });
        let accepted =
            |style| Some((style, Trial { style, ..trial }.run(&medium, TRIAL_SEEDS).legal()?.text));
        let found = styles.into_iter().find_map(accepted);
        // The first kind is the largest plan in its own style, which is known to be legal.
        let found = if kinds.is_empty() {
            Some((largest.style, found.unwrap_or_default().1))
        } else {
            found
        };
        let Some((style, text)) = found else { continue };
        // Scalars are drawn only when an input is made, so the text here does not show them.
        let draws_scalars = extent == Extent::AnyScalars
            && model.scalars().iter().any(|&field| plan[field] != least[field]);
        if texts.insert(text) || draws_scalars {
            kinds.push(Recipe::new(name, extent, plan, style));
        }
    }
    kinds
}

/// The least legal plan.
pub fn least(largest: &Largest, validator: &Validator) -> CountPlan {
    let model = &largest.model;
    let trial = Trial { model, style: largest.style, validator };
    let limit = |field: FieldId| {
        let domain = &model.domains[field];
        // Validators often allow an empty list where the statement does not say.
        let least = if domain.role == Role::Count { domain.least_seen.min(1) } else { domain.low };
        domain.round_up(if domain.basis == Basis::Stated { least.max(domain.low) } else { least })
    };
    let mut plan = model.small.clone();
    let mut lowest = plan.clone();
    model.planned().into_iter().for_each(|field| lowest[field] = limit(field));
    if trial.is_legal(&lowest) {
        return model.resolve(&lowest).values;
    }
    for field in model.planned().into_iter().rev() {
        plan[field] = trial.lower(&plan, field, limit(field));
    }
    model.resolve(&plan).values
}

fn plan(extent: Extent, largest: &Largest, least: &CountPlan, trial: Trial) -> Option<CountPlan> {
    let model = &largest.model;
    match extent {
        Extent::Largest | Extent::AnyScalars => Some(largest.plan.clone()),
        Extent::Least => Some(least.clone()),
        Extent::LowScalars => {
            let lower = |plan, field| with(&plan, field, least[field]);
            Some(model.scalars().into_iter().fold(largest.plan.clone(), lower))
        }
        Extent::ShortWord => {
            let short = model.two_words(&model.resolve(&largest.plan)).map(|[short, _]| short.0);
            let length =
                short.and_then(|it| model.format.fields[it].word_length()?.fields().next());
            let lower = |field: FieldId| with(&largest.plan, field, least[field].max(2));
            Some(length.map_or_else(|| largest.plan.clone(), lower))
        }
        Extent::Wide | Extent::Tall => {
            let (rows, columns) = sides(model)?;
            let (long, short) =
                if extent == Extent::Wide { (columns, rows) } else { (rows, columns) };
            let shorts = [least[short], least[short] + 1, model.small[short]];
            let plan = shorts
                .into_iter()
                .map(|value| with(&largest.plan, short, value))
                .find(|plan| trial.is_legal(plan))?;
            let domain = &model.domains[long];
            let limit = if domain.basis == Basis::Seen {
                plan[long].saturating_mul(largest.plan[short])
            } else {
                domain.high
            };
            let highest = trial.raise(&plan, long, limit, &[plan[long].saturating_add(1)]);
            Some(with(&plan, long, highest))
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
        Need::Nesting => {
            model.facts.iter().any(|facts| facts.pumps.nesting.is_some())
                || model.two_words(&model.resolve(&model.small)).is_some()
        }
        Need::Repeats => model.facts.iter().any(|facts| facts.pumps.repeat.is_some()),
        Need::Word => parts.any(|(part, _)| {
            let is_word = |field: FieldId| model.format.fields[field].word_length().is_some();
            part.rows.is_none() && part.items().any(|it| it.length.is_none() && is_word(it.field))
        }),
        Need::Graph => {
            model.domains.iter().any(Domain::is_below_index)
                || parts.any(|(_, block)| block.graph.is_some())
        }
        Need::Tree => parts.filter_map(|(_, block)| block.graph.as_ref()).any(|graph| {
            graph.is_tree() && model.facts[graph.ends[0]].ascending == Evidence::Refuted
        }),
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
