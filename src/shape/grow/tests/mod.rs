//! Problems for growing to learn, with validators that are functions.

mod boards;
mod formats;
mod graphs;
mod searches;
mod stretching;
mod structures;

use std::collections::BTreeSet;
use std::str::Lines;

use crate::base::rng::Rng;

use super::*;

type Checked<T = ()> = Result<T, String>;

/// Reads an input strictly, and complains in testlib's words.
struct Scanner<'a>(Lines<'a>);

impl<'a> Scanner<'a> {
    fn line(&mut self) -> Checked<&'a str> {
        self.0.next().ok_or_else(|| "Unexpected end of file".to_owned())
    }

    fn row<const N: usize>(&mut self, ranges: [(&str, i64, i64); N]) -> Checked<[i64; N]> {
        let values = self.numbers(&ranges)?;
        Ok(std::array::from_fn(|place| values[place]))
    }

    fn list(&mut self, length: i64, low: i64, high: i64) -> Checked<Vec<i64>> {
        self.numbers(&vec![("a", low, high); length as usize])
    }

    fn numbers(&mut self, ranges: &[(&str, i64, i64)]) -> Checked<Vec<i64>> {
        let tokens: Vec<_> = self.line()?.split(' ').collect();
        require(tokens.len() == ranges.len())?;
        let number = |(token, &(name, low, high)): (&str, &(&str, i64, i64))| match token.parse() {
            Ok(value) if (low..=high).contains(&value) => Ok(value),
            Ok(value) => Err(format!(
                "Integer parameter [name={name}] equals to {value}, violates the range [{low}, {high}]"
            )),
            Err(_) => Err("Expected integer".to_owned()),
        };
        tokens.into_iter().zip(ranges).map(number).collect()
    }
}

fn require(holds: bool) -> Checked {
    if holds { Ok(()) } else { Err("A rule is broken".to_owned()) }
}

/// A problem as growing sees it.
struct Problem {
    rules: fn(&mut Scanner) -> Checked,
    explains: bool,
    grower: Grower,
}

fn reply(rules: fn(&mut Scanner) -> Checked, explains: bool, input: &str) -> Reply {
    let mut scanner = Scanner(input.lines());
    match rules(&mut scanner).and_then(|()| require(scanner.0.next().is_none())) {
        Ok(()) => Reply::Legal,
        Err(message) => Reply::Refused(if explains { message } else { String::new() }),
    }
}

fn samples(sample: fn(&mut Rng) -> String) -> Vec<String> {
    (0..60).map(|seed| sample(&mut Rng::new(seed))).collect()
}

/// The problem with a validator that explains its refusals, and with a silent one.
fn problems(sample: fn(&mut Rng) -> String, rules: fn(&mut Scanner) -> Checked) -> [Problem; 2] {
    let samples = samples(sample);
    assert!(samples.iter().all(|sample| reply(rules, true, sample) == Reply::Legal));
    [true, false].map(|explains| {
        let grower = Grower::learn(&samples, false, &[], &|input| reply(rules, explains, input));
        Problem { rules, explains, grower: grower.unwrap() }
    })
}

impl Problem {
    fn recipe(&self, kind: &str) -> &Recipe {
        let recipe = self.grower.recipes().iter().find(|it| it.name == kind);
        recipe.unwrap_or_else(|| panic!("no {kind}"))
    }

    fn sized(&self, kind: &str, size: Size) -> GrownInput {
        let grown = self
            .grower
            .make(self.recipe(kind), size, 7, &|input| reply(self.rules, self.explains, input));
        grown.unwrap_or_else(|| panic!("{kind} cannot be made"))
    }

    fn make(&self, kind: &str) -> GrownInput {
        self.sized(kind, Size::default())
    }

    fn rows(&self, kind: &str) -> Vec<Vec<i64>> {
        rows(&self.make(kind).input)
    }

    /// The value of each count, and whether it is at its bound.
    fn counts(&self, kind: &str) -> Vec<(u64, bool)> {
        self.make(kind).counts.iter().map(|count| (count.value, count.is_at_bound)).collect()
    }
}

fn rows(input: &str) -> Vec<Vec<i64>> {
    input
        .lines()
        .map(|line| line.split(' ').map(|token| token.parse().unwrap()).collect())
        .collect()
}

fn join(count: usize, separator: &str, item: impl FnMut(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

fn list_sample(rng: &mut Rng) -> String {
    let n = rng.within(1..=9);
    format!("{n}\n{}\n", join(n, " ", |_| rng.within(1..=30).to_string()))
}

fn list_rules(scanner: &mut Scanner) -> Checked {
    let [n] = scanner.row([("N", 1, 3000)])?;
    scanner.list(n, -5, 1_000_000_000).map(drop)
}
