//! The reference solutions: which one to trust, its answers, and its say on the stored ones.

use std::sync::PoisonError;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::FolderOracle;
use crate::base::cache::Key;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::problem::{Case, Facts, Oracle, Origin};
use crate::problems::folder::tools::{Input, Output, TOOL_LIMITS, Tool, fault};
use crate::problems::folder::{text, words};
use crate::run::{Ending, Launch, Limits, Runner};

/// How many stored answers a reference must match before it is trusted with other inputs.
const TRIALS: usize = 5;
/// A reference may be a brute force. One that needs longer has no say on a stored answer.
pub const CONFIRMING: Limits = Limits { time: Duration::from_secs(10), ..TOOL_LIMITS };

/// Where a reference's memo has its answer to `input`.
fn question(input: &str) -> Key {
    Key::of([b"answer", input.as_bytes()])
}

impl FolderOracle {
    /// The right output for `input`. `on` names the test.
    pub(super) fn solve(
        &self,
        input: &str,
        facts: &Facts,
        on: &Text,
        limits: Limits,
    ) -> Result<String> {
        match self.archived {
            Some(_) => self.ask_archived(input, facts, on, limits),
            None => self.ask(self.answering_reference()?, input, facts, on, limits),
        }
    }

    /// The first one that builds and matches the stored answers. Archived ones all do.
    pub fn answering_reference(&self) -> Result<&Tool> {
        let choose = || {
            let mut first_fault = None;
            for (index, tool) in self.tools.references.iter().enumerate() {
                match tool.is_runnable().then(|| self.try_out(tool)) {
                    Some(Ok(())) => return Ok(index),
                    tried => first_fault = first_fault.or(tried.and_then(Result::err)),
                }
            }
            Err(first_fault.unwrap_or_else(|| self.no_reference()))
        };
        Ok(&self.tools.references[self.chosen.get_or_init(choose).clone()?])
    }

    pub(super) fn ask(
        &self,
        reference: &Tool,
        input: &str,
        facts: &Facts,
        on: &Text,
        limits: Limits,
    ) -> Result<String> {
        let run = || reference.output(&reference.run(Launch::new(input.as_bytes(), limits))?, on);
        // Without an input, an answer may depend on the date.
        let lasts = facts.lasts() && !input.trim().is_empty();
        let output = if lasts { reference.memo().get_or(question(input), run) } else { run() }?;
        self.slowest_ms.fetch_max(output.cpu.as_millis() as u64, Relaxed);
        Ok(output.text)
    }

    /// Limits for an input that shrinking guessed. Such an input can send a right program into an
    /// endless loop, and is never harder than those that it has answered.
    pub(super) fn limits_for_a_guess(&self) -> Limits {
        let time = Duration::from_millis(200 + 3 * self.slowest_ms.load(Relaxed));
        Limits { time, ..TOOL_LIMITS }
    }

    /// Whether `reference` builds and gives the shortest stored answers.
    pub(super) fn try_out(&self, reference: &Tool) -> Result<()> {
        reference.build_if_new()?;
        let answered = self.tools.files.iter().filter_map(|it| Some((it, it.answer.as_ref()?)));
        // Without its checker, a problem with several right outputs can try nothing out.
        for (file, answer) in answered.take(TRIALS).filter(|_| self.tools.require_checker().is_ok())
        {
            let Some(case) = Input::File(file).stored_case().transpose()? else { continue };
            let on = words::test(&file.name);
            let output = self.ask(reference, &case.input, &case.facts, &on, TOOL_LIMITS)?;
            if !self.tools.is_right(&case, output.as_bytes())? {
                return Err(fault(words::contradicts(reference.title(), answer.display())));
            }
        }
        Ok(())
    }

    /// Fails if the case's answer is a stored one, and no reference gives it. References that do
    /// not build here, or are too slow for the input, have no say.
    pub(super) fn confirm(&self, case: &Case) -> Result<()> {
        let Origin::Stored(answer) = &case.facts.origin else { return Ok(()) };
        let confirmed = || self.confirmed.lock().unwrap_or_else(PoisonError::into_inner);
        if confirmed().contains(answer) {
            return Ok(());
        }
        let (question, mut dissent) = (question(&case.input), None);
        let too_slow = Key::of([&b"too slow"[..], &question.bytes()]);
        for reference in self.tools.runnable_references() {
            if let Some(known) = reference.memo().get(question)
                && self.tools.is_right(case, known.text.as_bytes())?
            {
                dissent = None;
                break;
            }
            if reference.memo().get(too_slow).is_some() {
                continue;
            }
            let Ok(program) = reference.program() else { continue };
            let run = program.run(Launch::new(case.input.as_bytes(), CONFIRMING))?;
            let objection = match run.ending {
                Ending::Exit(0) if self.tools.is_right(case, &run.stdout)? => {
                    if let Ok(output) = reference.output(&run, &words::an_input()) {
                        reference.memo().put(question, &output);
                    }
                    dissent = None;
                    break;
                }
                Ending::Exit(0) => fault(words::contradicts(reference.title(), answer.display())),
                ending if ending.is_its_own() => {
                    reference.failed(&run, &words::input_of(answer.display()))
                }
                Ending::TimeLimit => {
                    reference.memo().put(too_slow, &Output::default());
                    continue;
                }
                _ => continue,
            };
            dissent.get_or_insert(objection);
        }
        self.tools.cancel.check()?;
        dissent.map_or(Ok(()), Err)?;
        confirmed().insert(answer.clone());
        Ok(())
    }

    /// The longest that the reference takes on a stored input.
    pub(super) fn longest_run(&self) -> Option<Duration> {
        for file in &self.tools.files {
            let (input, facts) = (text::read(&file.input).ok()?, Facts::of(Origin::Suite));
            self.solve(&input, &facts, &words::test(&file.name), TOOL_LIMITS).ok()?;
        }
        Some(Duration::from_millis(self.slowest_ms.load(Relaxed)))
    }

    /// Why there is no reference to run.
    pub fn no_reference(&self) -> Failure {
        let obstacle = self.tools.references.first().and_then(|tool| tool.program().err());
        let reasons = self.archived().map(|it| [&it.passed_over[..], &it.partial].concat());
        let passed_over = reasons.as_deref().unwrap_or_default();
        let failure = match (obstacle, self.tools.places.path()) {
            (Some(obstacle), _) if passed_over.is_empty() => return obstacle,
            (_, None) => {
                return Failure::new(words::custom_needs("--reference")).help(words::like_slow());
            }
            (_, Some(path)) if passed_over.is_empty() => {
                Failure::new(words::no_reference(path.display()))
            }
            _ => Text::lines(
                &[&[words::no_archived_reference(&self.tools.name)], passed_over].concat(),
            )
            .into(),
        };
        let help = if self.tools.places.number.is_some() {
            words::add_an_archive()
        } else {
            words::layouts()
        };
        let help = help.tip("--reference", words::or_reference());
        failure.help(help.tip("--input", words::or_own_pair()))
    }
}
