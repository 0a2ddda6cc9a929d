//! Comparing outputs without a checker, where the original judge's rule is not the problem's.

use serde::{Deserialize, Serialize};

use super::compare::{Comparison, compare_text};

/// Decimals further apart than this are another answer, not a near miss.
const NEAR: f64 = 0.01;
/// The usual tolerance of problems that have one, and the least that is suggested.
const USUAL_TOLERANCE: f64 = 1e-6;

/// How outputs are compared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    /// As on the original judge.
    #[default]
    Original,
    Tokens(Tokens),
    /// By the problem's checkers, with these further arguments.
    Arguments(Vec<String>),
}

/// The default output validator of ICPC packages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tokens {
    case_sensitive: bool,
    space_sensitive: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl Rule {
    /// Numbers may be off by `tolerance`, absolutely or relatively.
    pub fn tolerance(tolerance: f64) -> Self {
        let within = Some(tolerance);
        Self::Tokens(Tokens {
            case_sensitive: true,
            space_sensitive: false,
            absolute: within,
            relative: within,
        })
    }

    /// The rule that lets the last decimal of `expected` be rounded either way, if it has decimals.
    pub fn any_rounding(expected: &str) -> Option<Self> {
        let decimals = expected.split_ascii_whitespace().filter_map(decimals).min()?;
        let (absolute, relative) =
            (Some(1.5 / 10_f64.powi(decimals as i32)), Some(USUAL_TOLERANCE));
        Some(Self::Tokens(Tokens {
            case_sensitive: true,
            space_sensitive: false,
            absolute,
            relative,
        }))
    }

    /// The `validator_flags` that come nearest to it in an ICPC package.
    pub fn flags(&self) -> Vec<String> {
        let Tokens { case_sensitive, space_sensitive, absolute, relative } = match self {
            Self::Arguments(flags) => return flags.clone(),
            // The judges' own comparison would take `o` for `O`.
            Self::Original => Tokens { case_sensitive: true, ..Tokens::default() },
            Self::Tokens(tokens) => *tokens,
        };
        let flags = [
            case_sensitive.then(|| "case_sensitive".to_owned()),
            space_sensitive.then(|| "space_change_sensitive".to_owned()),
            absolute.map(|it| format!("float_absolute_tolerance {it:e}")),
            relative.map(|it| format!("float_relative_tolerance {it:e}")),
        ];
        flags.into_iter().flatten().collect()
    }

    pub fn compare(&self, expected: &str, output: &[u8]) -> Comparison {
        match self {
            Self::Tokens(tokens) => tokens.compare(expected, &String::from_utf8_lossy(output)),
            Self::Original | Self::Arguments(_) => compare_text(expected, output),
        }
    }

    /// A tolerance that would accept a wrong `output`, if only its decimals are slightly off.
    pub fn near_miss(&self, expected: &str, output: &[u8]) -> Option<f64> {
        let has_decimals = expected.split_ascii_whitespace().any(|token| decimals(token).is_some());
        let is_exact = !matches!(self, Self::Tokens(it) if it.absolute.or(it.relative).is_some());
        let wrong = self.compare(expected, output) == Comparison::Wrong;
        let tolerances = [USUAL_TOLERANCE, 1e-5, 1e-4, 1e-3, NEAR].into_iter();
        let mut tolerances = tolerances.filter(|_| has_decimals && is_exact && wrong);
        tolerances.find(|&it| Self::tolerance(it).compare(expected, output) == Comparison::Right)
    }
}

impl Tokens {
    /// The error is the flag that is not understood.
    pub fn from_flags(flags: &[String]) -> Result<Self, String> {
        let (mut tokens, mut flags) = (Self::default(), flags.iter());
        while let Some(flag) = flags.next() {
            let mut value =
                || flags.next().and_then(|it| number(it)).filter(|&it| it >= 0.0).ok_or(flag);
            match &**flag {
                "case_sensitive" => tokens.case_sensitive = true,
                "space_change_sensitive" => tokens.space_sensitive = true,
                "float_absolute_tolerance" => tokens.absolute = Some(value()?),
                "float_relative_tolerance" => tokens.relative = Some(value()?),
                "float_tolerance" => [tokens.absolute, tokens.relative] = [Some(value()?); 2],
                _ => return Err(flag.clone()),
            }
        }
        Ok(tokens)
    }

    fn compare(&self, expected: &str, output: &str) -> Comparison {
        let mut given = output.split_ascii_whitespace();
        let all_match = expected
            .split_ascii_whitespace()
            .all(|wanted| given.next().is_some_and(|it| self.matches(wanted, it)));
        let gaps = |text| {
            str::split(text, |c: char| !c.is_ascii_whitespace()).filter(|gap| !gap.is_empty())
        };
        let leads = |text: &str| text.starts_with(|c: char| c.is_ascii_whitespace());
        if !all_match || given.next().is_some() {
            Comparison::Wrong
        } else if self.space_sensitive
            && (leads(expected) != leads(output) || !gaps(expected).eq(gaps(output)))
        {
            Comparison::Spacing
        } else {
            Comparison::Right
        }
    }

    fn matches(&self, wanted: &str, given: &str) -> bool {
        match self.absolute.or(self.relative).and_then(|_| number(wanted)) {
            Some(wanted) => number(given).is_some_and(|given| {
                let error = (wanted - given).abs();
                self.absolute.is_some_and(|most| error <= most)
                    || self.relative.is_some_and(|most| error <= most * wanted.abs())
            }),
            None => wanted == given || !self.case_sensitive && wanted.eq_ignore_ascii_case(given),
        }
    }
}

/// `inf` and `nan` are words.
fn number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|number: &f64| number.is_finite())
}

/// How many digits a decimal has after its point.
fn decimals(token: &str) -> Option<usize> {
    number(token)
        .and(token.split_once('.'))
        .map(|(_, digits)| digits.len())
        .filter(|&digits| digits > 0)
}

#[cfg(test)]
mod tests {
    use super::Comparison::*;
    use super::*;

    fn flagged(flags: &str) -> Result<Rule, String> {
        Tokens::from_flags(&flags.split_whitespace().map(str::to_owned).collect::<Vec<_>>())
            .map(Rule::Tokens)
    }

    #[test]
    fn each_flag_of_the_default_validator_has_its_effect() {
        for (flags, expected, output, comparison) in [
            ("", "Yes 1\n", " yES\n\n1", Right),
            ("", "1.0\n", "1.00\n", Wrong),
            ("", "1\n", "1 2\n", Wrong),
            ("case_sensitive", "Yes\n", "yes\n", Wrong),
            ("space_change_sensitive", "1 2\n", "1  2\n", Spacing),
            ("space_change_sensitive", "1 2\n", " 1 2", Spacing),
            ("float_tolerance 1e-6", "0.0314 x\n", "3.14000000e-2 X", Right),
            ("float_tolerance 1e-6", "0.5\n", "nan", Wrong),
            ("float_absolute_tolerance 0.1", "1000\n", "1001", Wrong),
            ("float_relative_tolerance 0.1", "1000\n", "1001", Right),
            ("float_relative_tolerance 0.1", "0.001\n", "0.01", Wrong),
        ] {
            assert_eq!(
                flagged(flags).unwrap().compare(expected, output.as_bytes()),
                comparison,
                "{flags} {output}"
            );
        }
        assert_eq!(flagged("float_tolerance"), Err("float_tolerance".to_owned()));
        assert_eq!(flagged("case_sensitive fuzzy"), Err("fuzzy".to_owned()));
    }

    #[test]
    fn only_decimals_that_are_close_are_a_near_miss() {
        let suggested =
            |expected, output: &str| Rule::Original.near_miss(expected, output.as_bytes());
        assert_eq!(suggested("0.333333\n", "0.3333333333"), Some(1e-6));
        assert_eq!(suggested("0.333333\n", "0.333"), Some(1e-3));
        assert_eq!(suggested("0.333333\n", "0.5"), None);
        assert_eq!(suggested("1000000000\n", "1000000001"), None);
    }

    #[test]
    fn any_rounding_forgives_the_last_decimal_alone() {
        let rule = Rule::any_rounding("2.50\n").unwrap();
        assert_eq!([b"2.49", b"2.48"].map(|output| rule.compare("2.50\n", output)), [Right, Wrong]);
        assert_eq!(Rule::any_rounding("250 a.b 3.\n"), None);
    }
}
