//! Every input of a format, from the least upwards.
//!
//! An input's level is the sum of the steps that its counts and values stand above their least.
//! All inputs of one level come before those of the next.

use std::ops::Range;

use super::Grower;
use super::model::CountPlan;
use super::style::{Fill, Style};
use super::write::write;
use crate::shape::format::{Document, Notation, Parsed};

/// A format whose least input is longer has too many of each level.
const MOST_BYTES: usize = 1000;
/// No value goes further above its least.
const MOST_STEPS: usize = 64;

/// An input with every value at its least, and what may stand in each value's place.
struct Template {
    text: String,
    places: Vec<(Range<usize>, Vec<String>)>,
}

impl Grower {
    /// The first `most` inputs. Some may not be legal.
    pub fn smallest(&self, most: usize) -> Vec<String> {
        let (model, planned) = (&self.largest.model, self.largest.model.planned());
        let stride = |field: usize| model.domains[field].stride;
        let room = |&field: &usize| {
            let room = self.largest.plan[field].saturating_sub(self.least[field]) / stride(field);
            room.clamp(0, most as i64) as usize
        };
        let rooms: Vec<_> = planned.iter().map(room).collect();
        let (mut templates, mut inputs) = (Vec::new(), Vec::new());
        for level in 0..most {
            for steps in splits(level, &rooms, most.saturating_sub(templates.len())) {
                let mut plan = self.least.clone();
                for (&field, steps) in planned.iter().zip(steps) {
                    plan[field] += steps as i64 * stride(field);
                }
                templates.push((level, self.template(&plan)));
            }
            for (own_level, template) in &templates {
                let Some(template) = template else { continue };
                let rooms: Vec<_> = template.places.iter().map(|it| it.1.len() - 1).collect();
                let all = splits(level - own_level, &rooms, most - inputs.len());
                inputs.extend(all.iter().map(|steps| template.filled(steps)));
            }
        }
        inputs
    }

    fn template(&self, plan: &CountPlan) -> Option<Template> {
        let model = &self.largest.model;
        (model.bytes(plan) <= 20.0 * MOST_BYTES as f64).then_some(())?;
        let text = write(model, plan, Style { fill: Fill::Bottom, ..Style::default() }, 0)?.text;
        let documents = [Document::new(&text)];
        let parsed = (text.len() <= MOST_BYTES).then(|| Parsed::new(&model.format, &documents))?;
        let mut places = Vec::new();
        for (field, notation) in model.format.fields.iter().enumerate() {
            let (domain, alphabet) = (&model.domains[field], &model.facts[field].alphabet);
            if domain.is_planned() || model.format.is_length(field) {
                continue;
            }
            for seen in &parsed.occurrences[field] {
                let (low, high) = domain.range(&seen.scope);
                let values: Vec<_> = match notation {
                    Notation::Number { .. } => {
                        (low..=high).step_by(domain.stride as usize).take(MOST_STEPS).collect()
                    }
                    _ => alphabet.clone(),
                };
                let printed = |&value: &i64| {
                    let mut token = String::new();
                    notation.print(value, &mut token);
                    token
                };
                let choices: Vec<_> = values.iter().map(printed).collect();
                let tokens = match notation {
                    Notation::Word { .. } => seen.token.split_inclusive(|_| true).collect(),
                    _ => vec![seen.token],
                };
                for token in tokens {
                    // What the facts put there comes first.
                    let others = choices.iter().filter(|it| *it != token).cloned();
                    let choices = [token.to_owned()].into_iter().chain(others).collect();
                    places.push((documents[0].bytes_of(token), choices));
                }
            }
        }
        places.sort_by_key(|(bytes, _)| bytes.start);
        Some(Template { text: text.clone(), places })
    }
}

impl Template {
    fn filled(&self, steps: &[usize]) -> String {
        let (mut input, mut copied) = (String::new(), 0);
        for ((bytes, choices), &step) in self.places.iter().zip(steps) {
            input.extend([&self.text[copied..bytes.start], &choices[step]]);
            copied = bytes.end;
        }
        input + &self.text[copied..]
    }
}

/// The first `most` ways to split `sum` into parts that are each at most their room.
fn splits(sum: usize, rooms: &[usize], most: usize) -> Vec<Vec<usize>> {
    let Some((&room, rest)) = rooms.split_last() else {
        return Vec::from_iter((sum == 0 && most > 0).then(Vec::new));
    };
    let mut all = Vec::new();
    for last in sum.saturating_sub(rest.iter().sum())..=sum.min(room) {
        if all.len() == most {
            break;
        }
        let earlier = splits(sum - last, rest, most - all.len());
        all.extend(earlier.into_iter().map(|parts| [parts, vec![last]].concat()));
    }
    all
}

#[test]
fn splits_are_those_that_a_plain_count_finds() {
    let rooms = [2, 0, 3];
    for sum in 0..7 {
        let plain = (0..=3).flat_map(|last| (0..=2).map(move |first| vec![first, 0, last]));
        let plain: Vec<_> = plain.filter(|parts| parts.iter().sum::<usize>() == sum).collect();
        assert_eq!(splits(sum, &rooms, 99), plain);
        assert_eq!(splits(sum, &rooms, 1), plain[..plain.len().min(1)]);
    }
}
