//! The reference solution: which one to trust, and its answers.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::tool::{AMPLE, Tool, fault};
use super::{Folder, text, words};
use crate::failure::{Failure, Result};
use crate::locale::Text;
use crate::problem::{Case, Comparison, Problem};
use crate::run::{Launch, Limits, Runner};

/// How many stored answers a reference must match before it is trusted with other inputs.
const TRIALS: usize = 5;

pub struct References {
    tools: Vec<Tool>,
    trusted: OnceLock<Result<usize>>,
    slowest_ms: AtomicU64,
}

impl References {
    pub fn new(tools: Vec<Tool>) -> Self {
        Self { tools, trusted: OnceLock::new(), slowest_ms: AtomicU64::new(0) }
    }

    pub fn runnable(&self) -> impl Iterator<Item = &Tool> {
        self.tools.iter().filter(|tool| tool.is_runnable())
    }

    /// Limits for an input that shrinking guessed. Such an input can send a right program into an
    /// endless loop, and is never harder than those that it has answered.
    pub fn limits_for_a_guess(&self) -> Limits {
        let time = Duration::from_millis(200 + 3 * self.slowest_ms.load(Ordering::Relaxed));
        Limits { time, ..AMPLE }
    }
}

impl Folder {
    /// The trusted reference's output on the test that `on` names.
    pub(super) fn solve(&self, input: &str, on: &Text, limits: Limits) -> Result<String> {
        let trusted = self.references.trusted.get_or_init(|| self.choose_reference());
        self.ask(&self.references.tools[trusted.clone()?], input, on, limits)
    }

    fn ask(&self, reference: &Tool, input: &str, on: &Text, limits: Limits) -> Result<String> {
        let run = reference.program()?.run(Launch::new(input.as_bytes(), limits))?;
        let output = reference.output(&run, on)?;
        self.references.slowest_ms.fetch_max(run.cpu.as_millis() as u64, Ordering::Relaxed);
        Ok(output)
    }

    /// The first reference that builds and matches the stored answers.
    fn choose_reference(&self) -> Result<usize> {
        let mut first_fault = None;
        let tools = self.references.tools.iter().enumerate();
        for (index, reference) in tools.filter(|(_, tool)| tool.is_runnable()) {
            match self.try_out(reference) {
                Ok(()) => return Ok(index),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        Err(first_fault.unwrap_or_else(|| self.no_reference()))
    }

    fn try_out(&self, reference: &Tool) -> Result<()> {
        reference.program()?;
        let answered = self.files.iter().filter_map(|file| Some((file, file.answer.as_ref()?)));
        for (file, answer) in answered.take(TRIALS) {
            let case = Case { input: text::read(&file.input)?, expected: text::read(answer)? };
            let output = self.ask(reference, &case.input, &words::test(&file.name), AMPLE)?;
            if self.compare(&case, output.as_bytes())? != Comparison::Right {
                return Err(fault(words::contradicts(reference.title(), answer.display())));
            }
        }
        Ok(())
    }

    /// Why there is no reference to run.
    pub(super) fn no_reference(&self) -> Failure {
        let obstacle = self.references.tools.first().and_then(|tool| tool.program().err());
        obstacle.unwrap_or_else(|| match &self.path {
            Some(path) => {
                let tests = Some(path.join("data/secret")).filter(|tests| tests.is_dir());
                let help = tests.map_or_else(words::layouts, |it| words::package(it.display()));
                Failure::new(words::no_reference(path.display())).help(help)
            }
            None => Failure::new(words::custom_needs("--reference")).help(words::custom_usage()),
        })
    }
}
