//! How near a problem's large tests come to its bounds.

use super::set::{GrownSet, LargeTest, Making};
use super::words;
use crate::base::locale::Text;
use crate::problem::{Reach, Reached};
use crate::shape::grow::{self, Count, Label, Size};

/// That of the test which comes nearest to the bounds.
pub fn of(set: &GrownSet) -> Reach {
    let longest = set.large.iter().map(|test| test.input.len()).max().unwrap_or(0);
    let stretched = set.stretched.iter().max_by_key(|test| test.input.len());
    match stretched.filter(|test| test.input.len() > longest) {
        Some(test) => {
            Reach::Counts(test.counts.iter().map(reached).collect(), Some(words::stretched()))
        }
        None => of_large(set),
    }
}

fn reached(&Count { ref label, value, bound, is_at_bound }: &Count) -> Reached {
    Reached { name: name(label), value, bound, is_at_bound }
}

fn of_large(set: &GrownSet) -> Reach {
    let grower = match &set.grower {
        Ok(grower) => grower,
        Err(why) => return Reach::NotGrown(why.clone()),
    };
    let nearness = |test: &&LargeTest| {
        let at_bound = test.making.counts.iter().filter(|count| count.is_at_bound).count();
        (at_bound, test.input.len())
    };
    let Some(best) = set.large.iter().max_by_key(nearness) else {
        return Reach::NotGrown(words::nothing_sound());
    };
    let Making { recipe, size, counts } = &best.making;
    let mut counts: Vec<_> = counts.iter().map(reached).collect();
    counts.extend(grower.cases().map(|bound| {
        let (many, bound) = (set.large_test(grow::MANY_CASES), bound.map(|it| it as u64));
        let value = bound.filter(|_| many.is_some()).unwrap_or(1);
        let are_smaller = many.is_some_and(|it| it.making.counts.iter().any(|it| !it.is_at_bound));
        let name = if are_smaller { words::smaller_cases() } else { words::cases() };
        Reached { name, value, bound, is_at_bound: many.is_some() }
    }));
    let is_least = recipe.name == grow::LEAST;
    let why = match counts.iter().find(|count| !count.is_at_bound) {
        None if size.step == 0 && !is_least => grower.is_monotonous().then(words::monotonous),
        _ if *size != Size::default() || is_least => Some(words::most_for_reference()),
        Some(count) if count.bound.is_none() => Some(words::no_bound(&count.name)),
        _ => Some(words::nothing_larger()),
    };
    Reach::Counts(counts, why)
}

pub fn name(label: &Label) -> Text {
    match label {
        Label::Name(name) => Text::from_fn(|_| name.clone()),
        Label::Place { line, position } => words::number_at(position, line),
        Label::WordLength { line, position } => words::word_length(position, line),
        Label::ListLength { line } => words::list_length(line),
        Label::Rows { line } => words::rows_from(line),
    }
}
