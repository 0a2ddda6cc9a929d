//! Problems for tests.

use super::{
    Case, Dimension, Facts, Feature, Grown, Inputs, Legality, Lessons, Noted, Oracle, Probes,
    Problem, Reach, Test, Tests,
};
use crate::base::event::OnEvent;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::run::{Language, Limits};
use crate::shape::describe::Describer;
use crate::shape::grow::Reply;
use crate::shape::shrink::{self, Guessing};

/// An input with more numbers than this is a large test.
const SMALL: usize = 20;

/// Print the sum of a line of numbers, none of them 13.
#[derive(Default)]
pub struct Sum {
    pub suite: Vec<String>,
    pub grown: Vec<String>,
    pub probes: Vec<String>,
    /// Whether it learns to describe its inputs, as a folder does.
    pub is_described: bool,
    pub is_on_the_judge: bool,
}

pub fn numbers(input: &str) -> Vec<u64> {
    input.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

pub fn sum(input: &str) -> u64 {
    numbers(input).iter().sum()
}

pub fn line(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

impl Sum {
    pub fn of(suite: impl IntoIterator<Item: ToString>) -> Self {
        Self { suite: suite.into_iter().map(|it| it.to_string()).collect(), ..Self::default() }
    }

    fn test(&self, name: String, input: String, is_grown: bool) -> Test<'_> {
        let small = numbers(&input).len() <= SMALL;
        let make = move || self.case(input.clone(), Facts { is_grown, ..Facts::default() });
        Test { name, kind: None, small, make: Box::new(make) }
    }
}

impl Problem for Sum {
    fn name(&self) -> &str {
        "sum"
    }

    fn is_on_the_judge(&self) -> bool {
        self.is_on_the_judge
    }

    fn limits(&self, _: Option<Language>) -> Limits {
        Limits::new(1, 64)
    }

    fn inputs(&self) -> &dyn Inputs {
        self
    }

    fn tests(&self) -> &dyn Tests {
        self
    }

    fn oracle(&self) -> &dyn Oracle {
        self
    }

    fn lessons(&self) -> Lessons<'_> {
        Lessons { probes: (!self.probes.is_empty()).then_some(self), ..Lessons::default() }
    }
}

impl Tests for Sum {
    fn suite(&self, _: u64) -> Result<Vec<Test<'_>>> {
        let numbered = self.suite.iter().zip(1..);
        Ok(numbered.map(|(input, at)| self.test(at.to_string(), input.clone(), false)).collect())
    }

    fn fresh(&self, seed: u64) -> Option<Test<'_>> {
        Some(self.test("fresh".to_owned(), line([100 + seed % 100]), false))
    }

    fn reaches_bounds(&self) -> bool {
        self.grown.is_empty()
    }

    fn grown(&self, _: OnEvent) -> Result<Grown<'_>> {
        let tests = self.grown.iter().map(|it| self.test(format!("grown {it}"), it.clone(), true));
        Ok(Grown { tests: tests.collect(), reach: Reach::Complete })
    }

    fn restarts(&self, _: Option<&'static str>) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }

    fn dimensions(&self, _: &str, _: Option<&'static str>) -> Vec<Dimension<'_>> {
        Vec::new()
    }
}

impl Oracle for Sum {
    fn case(&self, input: String, facts: Facts) -> Result<Case> {
        Ok(Case { expected: format!("{}\n", sum(&input)), input, facts })
    }
}

impl Inputs for Sum {
    fn generate(&self, _: Option<&str>, _: u64, _: Option<u64>) -> Result<String> {
        Err(Text::default().into())
    }

    fn clean(&self, _: &[u8]) -> Result<Noted<String>> {
        Err(Text::default().into())
    }

    fn validate(&self, input: &[u8]) -> Result<Legality> {
        let input = str::from_utf8(input).unwrap();
        let is_legal =
            !input.contains('-') && !input.trim().is_empty() && !numbers(input).contains(&13);
        Ok(if is_legal { Legality::Legal } else { Legality::Illegal(Text::default().into()) })
    }

    fn weight(&self, input: &str) -> Vec<u64> {
        vec![numbers(input).len() as u64, sum(input)]
    }

    fn smaller<'a>(&'a self, input: &'a str, skip: usize) -> Box<dyn Iterator<Item = String> + 'a> {
        let all = numbers(input);
        let mut lists = vec![all[..all.len() / 2].to_vec()];
        for at in 0..all.len() {
            let with = |new: &[u64]| [&all[..at], new, &all[at + 1..]].concat();
            lists.extend([with(&[]), with(&[all[at] / 2]), with(&[all[at].saturating_sub(1)])]);
        }
        Box::new(lists.into_iter().skip(skip).map(line))
    }

    fn describer(&self, samples: &[&Case]) -> Option<Describer> {
        let inputs: Vec<_> = samples.iter().map(|case| &*case.input).collect();
        self.is_described.then(|| Describer::learn(&inputs, false, &|_| Reply::Legal))?
    }
}

impl Probes for Sum {
    fn inputs(&self) -> Vec<String> {
        self.probes.clone()
    }

    fn features(&self, input: &str) -> Result<Vec<Feature>> {
        Ok(vec![Feature::flag(sum(input) % 2 == 1, || Text::fixed("the sum is odd", ""))])
    }
}

/// Print 0, on one input in a format that is not known, as a folder's is not.
#[derive(Default)]
pub struct Unknown {
    pub input: String,
    pub validator: Option<fn(&str) -> bool>,
    pub restarts: Vec<String>,
    /// What its generator prints.
    pub drawn: Option<String>,
    /// Whether the input is one number that the time may grow with.
    pub is_timed: bool,
}

impl Problem for Unknown {
    fn name(&self) -> &str {
        "unknown"
    }

    fn limits(&self, _: Option<Language>) -> Limits {
        Limits::new(1, 64)
    }

    fn inputs(&self) -> &dyn Inputs {
        self
    }

    fn tests(&self) -> &dyn Tests {
        self
    }

    fn oracle(&self) -> &dyn Oracle {
        self
    }
}

impl Oracle for Unknown {
    fn case(&self, input: String, facts: Facts) -> Result<Case> {
        Ok(Case { input, expected: "0\n".to_owned(), facts })
    }
}

impl Inputs for Unknown {
    fn generate(&self, _: Option<&str>, _: u64, _: Option<u64>) -> Result<String> {
        self.drawn.clone().ok_or_else(|| Text::default().into())
    }

    fn clean(&self, _: &[u8]) -> Result<Noted<String>> {
        Err(Text::default().into())
    }

    fn validate(&self, input: &[u8]) -> Result<Legality> {
        Ok(match self.validator.map(|is_legal| is_legal(str::from_utf8(input).unwrap())) {
            None => Legality::Unknown,
            Some(true) => Legality::Legal,
            Some(false) => Legality::Illegal(Text::default().into()),
        })
    }

    fn weight(&self, input: &str) -> Vec<u64> {
        shrink::weight(input).into()
    }

    fn smaller<'a>(&'a self, input: &'a str, skip: usize) -> Box<dyn Iterator<Item = String> + 'a> {
        let guessing = if self.validator.is_some() { Guessing::Bold } else { Guessing::Careful };
        Box::new(shrink::candidates(input, guessing, skip))
    }
}

impl Tests for Unknown {
    fn suite(&self, _: u64) -> Result<Vec<Test<'_>>> {
        let make = || self.case(self.input.clone(), Facts::default());
        Ok(vec![Test { name: "only".to_owned(), kind: None, small: false, make: Box::new(make) }])
    }

    fn fresh(&self, _: u64) -> Option<Test<'_>> {
        None
    }

    fn restarts(&self, _: Option<&'static str>) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(self.restarts.iter().cloned())
    }

    fn dimensions(&self, input: &str, _: Option<&'static str>) -> Vec<Dimension<'_>> {
        Vec::from_iter(self.is_timed.then(|| Dimension {
            name: Text::default(),
            least: 1,
            value: sum(input),
            fair_power: None,
            lowered: Box::new(|value| Some(format!("{value}\n"))),
        }))
    }
}
