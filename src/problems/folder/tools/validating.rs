//! Asking a folder's validators. For an input that `lasts` from check to check, they are asked once.

use super::input::{Generator, Input, SMALL_FILE};
use super::memo::Output;
use super::tool::{TOOL_LIMITS, Tool, fault, quoting};
use super::{Tools, protocol};
use crate::base::cache::Key;
use crate::base::failure::{Kind, Result};
use crate::problem::Legality;
use crate::problems::folder::{text, words};
use crate::run::Limits;
use crate::shape::grow::Reply;

/// A generator that fails is tried on this many seeds, and is broken unless most of them work.
const SOUNDNESS_SEEDS: u64 = 9;

impl Tools {
    /// The text of `input`, which must pass the validator.
    pub fn legal_text(&self, input: Input) -> Result<String> {
        self.validated(input).map_err(|failure| match input {
            Input::Generator(generator, _) | Input::Fresh(generator, _)
                if failure.is_problems_fault() && self.is_mostly_sound(generator) =>
            {
                failure.of_kind(Kind::OneTest)
            }
            _ => failure,
        })
    }

    fn validated(&self, input: Input) -> Result<String> {
        let text = self.tidy(input.text()?, input.lasts())?;
        match self.legality(text.as_bytes(), input.lasts())? {
            Legality::Illegal(why) => {
                Err(fault(words::illegal_test(words::test(input.name()), why.cause)))
            }
            Legality::Legal | Legality::Unknown => Ok(text),
        }
    }

    fn is_mostly_sound(&self, generator: &Generator) -> bool {
        let works = |&seed: &u64| self.validated(Input::Generator(generator, seed)).is_ok();
        let is_sound = || 2 * (0..SOUNDNESS_SEEDS).filter(works).count() as u64 > SOUNDNESS_SEEDS;
        // The cache may have those seeds although the programs no longer build.
        let builds = self.validators.iter().chain([&generator.tool]).all(|it| it.program().is_ok());
        builds && *generator.is_mostly_sound.get_or_init(is_sound) && !self.cancel.is_cancelled()
    }

    /// What the validators say, for the grower. It often comes to the same large input twice.
    pub fn reply(&self, input: &str, limits: Limits) -> Result<Reply> {
        let refusal = self.refusal(input.as_bytes(), input.len() as u64 > SMALL_FILE, limits)?;
        Ok(refusal.map_or(Reply::Legal, |(_, message)| Reply::Refused(message)))
    }

    /// The first validator that refuses `input`, and its message.
    fn refusal(
        &self,
        input: &[u8],
        lasts: bool,
        limits: Limits,
    ) -> Result<Option<(&Tool, String)>> {
        let question = lasts.then(|| Key::of([b"legal", input]));
        for validator in &self.validators {
            if question.is_some_and(|question| validator.memo().get(question).is_some()) {
                continue;
            }
            if let Err(message) = protocol::ask(validator, input, limits)? {
                return Ok(Some((validator, message)));
            }
            question.inspect(|&question| validator.memo().put(question, &Output::default()));
        }
        Ok(None)
    }

    pub fn legality(&self, input: &[u8], lasts: bool) -> Result<Legality> {
        if self.validators.is_empty() {
            return Ok(Legality::Unknown);
        }
        Ok(self.refusal(input, lasts, TOOL_LIMITS)?.map_or(
            Legality::Legal,
            |(validator, message)| {
                Legality::Illegal(quoting(words::refuses(validator.title()), &message).into())
            },
        ))
    }

    /// Stray spaces break right solutions. They may also be part of a problem that we do not know,
    /// so what its validator takes is kept.
    pub fn tidy(&self, input: String, lasts: bool) -> Result<String> {
        let trimmed = text::trimmed(&input);
        let Some(first) = self.validators.first().filter(|_| trimmed != input) else {
            return Ok(trimmed);
        };
        // This is the one refusal that is remembered. It may be that of any validator.
        let question = lasts.then(|| {
            let all: Vec<_> = self.validators.iter().map(|validator| validator.key()).collect();
            Key::of([b"untidy", format!("{all:?}").as_bytes(), input.as_bytes()])
        });
        if question.is_some_and(|question| first.memo().get(question).is_some()) {
            return Ok(trimmed);
        }
        if matches!(self.legality(input.as_bytes(), lasts)?, Legality::Legal) {
            return Ok(input);
        }
        // A validator that refuses the trimmed input too may have been unable to take any.
        if let Some(question) = question
            && matches!(self.legality(trimmed.as_bytes(), lasts)?, Legality::Legal)
        {
            first.memo().put(question, &Output::default());
        }
        Ok(trimmed)
    }
}
