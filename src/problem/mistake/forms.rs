//! Forms are made by bending a problem's rules: once for one mistake, twice for two.

use std::collections::HashSet;
use std::hash::Hash;

use super::{Form, Mistake};
use crate::draw::Pair;
use crate::failure::Result;
use crate::locale::Text;
use crate::problem::judged::Case;

/// A problem's rules, with a switch for each thing that programs get wrong.
pub trait Model: Copy + Eq + Hash + Send + Sync + 'static {
    /// See [`Form::giveaway`].
    fn giveaway(&self) -> Option<Case> {
        None
    }

    /// See [`Form::output`].
    fn output(&self, input: &str) -> Result<Option<String>>;

    /// See [`Form::beside`].
    fn beside(&self, input: &str, title: &Text) -> Result<Option<Pair>>;
}

/// One way in which a mistake bends the rules.
pub struct Variant<M> {
    mistake: &'static Mistake,
    bend: Box<dyn Fn(M) -> M>,
}

impl<M> Variant<M> {
    pub fn new(mistake: &'static Mistake, bend: impl Fn(M) -> M + 'static) -> Self {
        Self { mistake, bend: Box::new(bend) }
    }
}

/// Each variant, then each two in their order, on each of `styles`: rules that are all right, but
/// that go wrong differently. Rules that come up twice keep the fewer mistakes.
pub fn combine<M: Model>(styles: &[M], variants: &[Variant<M>]) -> Vec<Box<dyn Form>> {
    let singles = variants.iter().map(|variant| vec![variant]);
    let pairs = variants.iter().enumerate().flat_map(|(index, first)| {
        let others = variants[index..].iter().filter(|second| second.mistake != first.mistake);
        others.map(move |second| vec![first, second])
    });
    let mut seen: HashSet<M> = styles.iter().copied().collect();
    let mut forms: Vec<Box<dyn Form>> = Vec::new();
    for chosen in singles.chain(pairs) {
        for &style in styles {
            let rules = chosen.iter().fold(style, |rules, variant| (variant.bend)(rules));
            if seen.insert(rules) {
                let mistakes = chosen.iter().map(|variant| variant.mistake).collect();
                forms.push(Box::new(Bent { rules, mistakes }));
            }
        }
    }
    forms
}

struct Bent<M> {
    rules: M,
    mistakes: Vec<&'static Mistake>,
}

impl<M: Model> Form for Bent<M> {
    fn mistakes(&self) -> &[&'static Mistake] {
        &self.mistakes
    }

    fn giveaway(&self) -> Option<Case> {
        self.rules.giveaway()
    }

    fn output(&self, input: &str) -> Result<Option<String>> {
        self.rules.output(input)
    }

    fn beside(&self, input: &str, title: &Text) -> Result<Option<Pair>> {
        self.rules.beside(input, title)
    }
}

/// Checks that each of `styles`, unbent, gives the solver's answer on every probe.
#[cfg(test)]
pub fn assert_right(problem: &dyn crate::problem::BuiltIn, styles: &[impl Model]) {
    for probe in problem.probes() {
        let right = problem.answer(&probe).unwrap();
        for style in styles {
            assert_eq!(style.output(&probe).unwrap().as_ref(), Some(&right), "{probe}");
        }
    }
}
