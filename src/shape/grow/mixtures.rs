//! Recipes drawn at random, in which each field has a style of its own: equal weights on a long path,
//! or a text of two letters with a short pattern. A search compares them at a medium size.

use super::Grower;
use super::kinds::{AIMED, Extent, Recipe};
use super::largest::Largest;
use super::style::{Fill, Style, Tree, Window};
use super::trial::{TRIAL_SEEDS, Trial};
use super::validator::{Validate, Validator};
use super::write::write;
use crate::base::rng::Rng;
use crate::shape::format::{Cases, FieldId};

/// Enough for a square or an exponent to stand out, and little enough to run at once.
const MEDIUM_BYTES: f64 = 2000.0;
/// For a square that the solution's other work still hides.
const LONGER_BYTES: f64 = 16_000.0;
/// A lone number may be looped over, so it keeps at most this many sixteenths of its digits.
const MEDIUM_DIGITS: u32 = 11;
/// How far above its least a count of a small input may go.
const SMALL_COUNTS: [i64; 6] = [1, 2, 3, 5, 8, 14];
/// The same for a varied input.
const VARIED_COUNT: i64 = 48;
const SMALL_BYTES: f64 = 4000.0;
const MOST_SMALL_CASES: usize = 3;

const FILLS: [Fill; 16] = {
    use Fill::*;
    [
        Random, Random, Random, Random, Top, Bottom, Equal, Ascending, Descending, Extremes,
        Periodic, OneOdd, Nested, Repeated, Common, Snake,
    ]
};
const WINDOWS: [Window; 9] = {
    use Window::*;
    [Whole, Whole, Whole, Low(1), Low(2), Low(5), High(1), High(3), Zero(2)]
};
const TREES: [Tree; 5] = [Tree::Random, Tree::Random, Tree::Path, Tree::Star, Tree::Layers];

/// What often defeats a solution, and is in no kind that every solution gets.
const PATTERNS: [(Fill, Window); 9] = [
    (Fill::Extremes, Window::Whole),
    (Fill::OneOdd, Window::Low(1)),
    (Fill::Mirrored, Window::Whole),
    (Fill::Random, Window::Low(1)),
    (Fill::Periodic, Window::Whole),
    (Fill::Ascending, Window::Low(1)),
    (Fill::Random, Window::High(3)),
    (Fill::Valley, Window::Whole),
    (Fill::Peak, Window::Whole),
];

impl Grower {
    /// Recipes in which all fields follow one pattern.
    pub fn patterns(&self) -> impl Iterator<Item = Recipe> {
        let Largest { model, plan, style, .. } = &self.largest;
        let styles = PATTERNS.into_iter().map(|(fill, window)| Style { fill, window, ..*style });
        // Each edge of a bundle is shorter than the last, so each puts its end in a queue again.
        let bundled = Style { fill: Fill::Descending, tree: Tree::Bundled, ..*style };
        let has_graph = model.blocks.iter().any(|block| block.graph.is_some());
        let styles = has_graph.then_some(bundled).into_iter().chain(styles);
        styles.map(|style| Recipe::new(AIMED, Extent::Largest, plan.clone(), style))
    }

    pub fn mixture(&self, rng: &mut Rng) -> Recipe {
        let model = &self.largest.model;
        let mut recipe =
            Recipe::new(AIMED, Extent::Largest, self.largest.plan.clone(), self.style(rng));
        let shared = (rng.pick(&FILLS), rng.pick(&WINDOWS));
        recipe.own_styles = vec![shared; model.domains.len()];
        for field in 0..model.domains.len() {
            if rng.percent(40) {
                self.redraw(&mut recipe, field, rng);
            }
        }
        recipe
    }

    /// `recipe` with one of its choices made anew.
    pub fn nearby(&self, recipe: &Recipe, rng: &mut Rng) -> Recipe {
        let mut recipe = Recipe { name: AIMED.to_owned(), ..recipe.clone() };
        let fields = self.largest.model.domains.len();
        recipe.own_styles.resize(fields, (recipe.style.fill, recipe.style.window));
        match rng.below(fields + 1) {
            field if field < fields => self.redraw(&mut recipe, field, rng),
            _ => recipe.style = self.style(rng),
        }
        recipe
    }

    /// A legal input of `recipe`, as near to full size as a medium length allows.
    pub fn medium(&self, recipe: &Recipe, validate: Validate) -> Option<String> {
        self.within(MEDIUM_BYTES, recipe, validate)
    }

    /// The same at several times that length.
    pub fn longer(&self, recipe: &Recipe, validate: Validate) -> Option<String> {
        self.within(LONGER_BYTES, recipe, validate)
    }

    fn within(&self, most_bytes: f64, recipe: &Recipe, validate: Validate) -> Option<String> {
        let model = recipe.model(&self.largest.model);
        let scaled = |digits| model.scaled(&recipe.plan, &self.least, digits);
        let bytes = |digits: &u32| model.bytes(&scaled(*digits)) * model.cases as f64;
        let digits = (0..=MEDIUM_DIGITS).rev().find(|it| bytes(it) <= most_bytes)?;
        let trial =
            Trial { model: &model, style: recipe.style, validator: &Validator::new(validate) };
        Some(trial.run(&scaled(digits), TRIAL_SEEDS.take(1)).legal()?.text)
    }

    /// A small input of a random mixture. It may not be legal.
    pub fn small(&self, rng: &mut Rng) -> Option<String> {
        let recipe = self.mixture(rng);
        let (mut model, mut plan) = (recipe.model(&self.largest.model), recipe.plan);
        let (more, scalars) = (rng.pick(&SMALL_COUNTS), model.scalars());
        for field in model.planned() {
            let (least, most) = (self.least[field], self.largest.plan[field]);
            let usual = model.domains[field].most_seen.clamp(least.min(most), most);
            plan[field] = match rng.below(8) {
                _ if !scalars.contains(&field) => rng.between(least, most.min(least + more)),
                0 => most - rng.between(0, 1),
                1..=3 => rng.between(least, usual),
                4 => rng.between(least, most >> (most.max(1).ilog2() / 2)),
                _ => rng.between(least, most.min(least.saturating_add(more))),
            };
        }
        if model.format.cases != Cases::One && model.cases == 1 {
            model.cases = rng.within(1..=self.cases_seen.clamp(1, MOST_SMALL_CASES));
            model.has_like_cases = true;
        }
        let seed = rng.below(usize::from(u16::MAX)) as u64;
        (model.bytes(&plan) <= SMALL_BYTES).then_some(())?;
        Some(write(&model, &plan, recipe.style, seed)?.text)
    }

    /// An input of random values, with each count and each spread of values at a scale of its own.
    /// It may not be legal.
    pub fn varied(&self, rng: &mut Rng) -> Option<String> {
        let Largest { model, plan, style, .. } = &self.largest;
        let (mut model, mut plan, scalars) = (model.clone(), plan.clone(), model.scalars());
        for field in model.planned() {
            let (least, most) = (self.least[field], plan[field]);
            let usual = model.domains[field].most_seen.saturating_sub(least);
            let more =
                if scalars.contains(&field) { usual.max(VARIED_COUNT) } else { VARIED_COUNT };
            let reach = (more >> rng.below(4)).min(most.saturating_sub(least));
            plan[field] = least + rng.between(0, reach);
        }
        let own_style = |_| {
            let window = Window::Low(rng.pick(&[1, 2, 4, 9, 30]));
            let fill = rng.pick(&[Fill::Random, Fill::Random, Fill::Uneven, Fill::Labyrinth]);
            (fill, if rng.percent(70) { Window::Whole } else { window })
        };
        model.own_styles = (0..plan.len()).map(own_style).collect();
        let tree = rng.pick(&[Tree::Random, Tree::Random, Tree::Deep]);
        let seed = rng.below(usize::from(u16::MAX)) as u64;
        (model.bytes(&plan) <= SMALL_BYTES).then_some(())?;
        Some(write(&model, &plan, Style { fill: Fill::Random, tree, ..*style }, seed)?.text)
    }

    fn style(&self, rng: &mut Rng) -> Style {
        let favourite = rng.percent(50).then(|| rng.below(usize::from(u8::MAX)) as u8);
        Style { tree: rng.pick(&TREES), favourite, ..self.largest.style }
    }

    fn redraw(&self, recipe: &mut Recipe, field: FieldId, rng: &mut Rng) {
        recipe.own_styles[field] = (rng.pick(&FILLS), rng.pick(&WINDOWS));
        if self.largest.model.domains[field].is_planned() {
            let (least, most) = (self.least[field], self.largest.plan[field]);
            let low = least.saturating_add(rng.between(0, 2));
            recipe.plan[field] = rng.pick(&[most, most, least.midpoint(most), low.min(most)]);
        }
    }
}
