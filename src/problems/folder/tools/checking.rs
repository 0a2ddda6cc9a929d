//! Comparing an output with an answer, by the problem's checkers or by its rule.

use super::memo::Output;
use super::tool::{Tool, fault, quoting};
use super::{Tools, protocol};
use crate::base::cache::Key;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::problem::{Case, Comparison, Rule};
use crate::problems::folder::layout::Protocol;
use crate::problems::folder::words;

impl Tools {
    /// Where several outputs are right, comparing with one of them would reject right solutions.
    pub fn require_checker(&self) -> Result<()> {
        if self.settings.special_judge && self.checkers.is_empty() {
            let help = words::give_checker().tip("--checker", words::or_checker());
            let help = help.tip("--tolerance", words::or_tolerance());
            return Err(Failure::new(words::no_checker(&self.name)).help(help));
        }
        Ok(())
    }

    /// The comparison, taking the case's answer on trust.
    pub fn compare(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        self.require_checker()?;
        let rule = self.rule_for(case);
        if self.checkers.is_empty() {
            return Ok(rule.compare(&case.expected, output));
        }
        for checker in &self.checkers {
            let check = |output| self.check(checker, flags(&rule), case, output);
            let comparison = check(output)?;
            if comparison == Comparison::Right {
                continue;
            }
            // A checker that throws exits as one that rejects does. One that works takes the
            // answer, except in an ICPC package, whose answer files need not be outputs.
            if checker.file.protocol == Protocol::Testlib
                && check(case.expected.as_bytes())? != Comparison::Right
            {
                return Err(fault(words::rejects_the_answer(checker.title())));
            }
            return Ok(comparison);
        }
        Ok(Comparison::Right)
    }

    /// Whether `output` is right, taking the case's answer on trust.
    pub fn is_right(&self, case: &Case, output: &[u8]) -> Result<bool> {
        Ok(self.compare(case, output)? == Comparison::Right)
    }

    /// What `checker` makes of `output`. One that it has accepted before needs no run.
    fn check(
        &self,
        checker: &Tool,
        flags: &[String],
        case: &Case,
        output: &[u8],
    ) -> Result<Comparison> {
        let question = case.facts.lasts().then(|| {
            let texts = [&case.input, &case.expected].into_iter().chain(flags);
            Key::of([b"right", output].into_iter().chain(texts.map(String::as_bytes)))
        });
        if question.is_some_and(|question| checker.memo().get(question).is_some()) {
            return Ok(Comparison::Right);
        }
        let (comparison, _) = protocol::check(checker, flags, case, output)?;
        if let (Some(question), Comparison::Right) = (question, comparison) {
            checker.memo().put(question, &Output::default());
        }
        Ok(comparison)
    }

    /// The checker's message on a rejected output, or the tolerance that would accept it.
    pub fn remark(&self, case: &Case, output: &[u8]) -> Option<Text> {
        let rule = self.rule_for(case);
        if self.checkers.is_empty() {
            return rule
                .near_miss(&case.expected, output)
                .map(|it| words::near_miss(format!("{it:e}")));
        }
        let mut results = self
            .checkers
            .iter()
            .filter_map(|it| protocol::check(it, flags(&rule), case, output).ok());
        let (_, message) = results.find(|(comparison, _)| *comparison != Comparison::Right)?;
        (!message.trim().is_empty()).then(|| quoting(words::checker_says(), &message))
    }

    pub fn rule_for(&self, Case { expected, facts, .. }: &Case) -> Rule {
        // The original tests avoid answers that right programs round differently. Grown ones cannot.
        let rounds =
            facts.is_grown && self.checkers.is_empty() && self.settings.rule == Rule::Original;
        let own = if rounds { Rule::any_rounding(expected) } else { facts.rule.clone() };
        own.unwrap_or_else(|| self.settings.rule.clone())
    }
}

fn flags(rule: &Rule) -> &[String] {
    if let Rule::Arguments(flags) = rule { flags } else { &[] }
}
