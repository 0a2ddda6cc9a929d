//! A solution's verdict, with the second tries that some verdicts get.

use crate::base::cancel::Cancel;
use crate::base::event::{Event, OnEvent};
use crate::base::failure::Result;
use crate::diagnose::shares;
use crate::judge::{self, Aim, Errand, Judge, Judgement, Overrides, Plan, Solution, Verdict};
use crate::problem::Problem;
use crate::run::{self, BuildOptions, Built, Ending, Language, Program};

/// An input no longer than this is more likely to make a program hang than to make it slow.
const BRIEF_INPUT: usize = 128;

#[derive(Clone, Copy)]
pub struct Judging<'a> {
    pub problem: &'a dyn Problem,
    pub solution: &'a Solution,
    pub plan: &'a Plan,
    pub errand: Errand<'a>,
    pub cancel: &'a Cancel,
    pub on_event: OnEvent<'a>,
}

impl<'a> Judging<'a> {
    /// The judgement, and the program unless its build is refused.
    pub fn first_try(self) -> Result<(Judgement, Option<Program>)> {
        self.build_and_test(&self.solution.options)
    }

    /// After a memory limit that the statement may lift for this language: the plan with it lifted,
    /// and the judgement under that.
    pub fn with_more_memory(self, first: &Judgement) -> Result<Option<(Plan, Judgement)>> {
        let Self { problem, solution, plan, .. } = self;
        let applies = first.verdict == Verdict::MemoryLimit && plan.overrides.memory_mb.is_none();
        let memory_mb =
            first.language.filter(|_| applies).and_then(|it| problem.possible_memory_mb(it));
        if memory_mb.is_none() {
            return Ok(None);
        }
        let plan = Plan { overrides: Overrides { memory_mb, ..plan.overrides }, ..plan.clone() };
        let (second, _) = Judging { plan: &plan, ..self }.build_and_test(&solution.options)?;
        Ok(Some((plan, second.unless(Some(may_have_more_memory(first.limits.memory_mb))))))
    }

    /// The judgement under PyPy, if that is installed.
    pub fn under_pypy(self) -> Result<Option<Judgement>> {
        if !Language::PyPy.is_installed() {
            return Ok(None);
        }
        (self.on_event)(Event::TryingPyPy);
        Ok(Some(self.build_and_test(&BuildOptions::of(Language::PyPy))?.0))
    }

    /// Whether Python that was busy until its time limit passes every test under PyPy. The test
    /// that it failed comes first.
    pub fn passes_under_pypy(self, first: &Judgement) -> Result<bool> {
        let is_python = first.language == Some(Language::Python);
        let failed = first.failed.as_ref().filter(|it| it.attempt.run.ending == Ending::TimeLimit);
        let Some(failed) = failed.filter(|_| is_python && Language::PyPy.is_installed()) else {
            return Ok(false);
        };
        let Self { problem, solution, plan, cancel, on_event, .. } = self;
        on_event(Event::TryingPyPy);
        let options = BuildOptions::of(Language::PyPy);
        let Built::Program(program) = run::build(&solution.source, &options, cancel)? else {
            return Ok(false);
        };
        let (judge, case) = (Judge::new(problem, &program, plan.overrides), &failed.attempt.case);
        let (limit, is_brief) = (judge.limits.time, case.input.len() <= BRIEF_INPUT);
        let time = if is_brief { shares::PYPY_ON_BRIEF_INPUT.of(limit) } else { limit };
        if judge.within(time).attempt(case.clone())?.verdict != Verdict::Accepted {
            return Ok(false);
        }
        let mut others = plan.tests(problem, solution)?;
        others.extend(plan.grown(problem, on_event)?.into_iter().flat_map(|it| it.tests));
        others.retain(|test| test.name != failed.test);
        Ok(judge::SuiteRun::new(judge).run(others.into_iter(), &|_| {})?.is_none())
    }

    /// Meanwhile the problem gets its suite ready, and then the search that is aimed at the solution.
    /// A rejection puts an end to both.
    fn build_and_test(self, options: &BuildOptions) -> Result<(Judgement, Option<Program>)> {
        let Self { problem, solution, plan, cancel, .. } = self;
        let ahead = &cancel.part();
        std::thread::scope(|scope| {
            let aim = scope.spawn(|| {
                problem.tests().prepare(&|| plan.inputs.is_empty() && !ahead.is_cancelled());
                Aim::prepare(problem, &solution.source, options, plan, self.errand, ahead)
            });
            let judged = self.judged(options, || aim.join().ok().flatten());
            ahead.cancel();
            judged
        })
    }

    fn judged(
        self,
        options: &BuildOptions,
        aim: impl FnOnce() -> Option<Aim<'a>>,
    ) -> Result<(Judgement, Option<Program>)> {
        let Self { problem, solution, plan, cancel, on_event, .. } = self;
        Ok(match run::build(&solution.source, options, cancel)? {
            Built::Program(program) => {
                let judge = Judge::new(problem, &program, plan.overrides);
                (judge::test(judge, solution, plan, aim, cancel, on_event)?, Some(program))
            }
            Built::Refused(message) => {
                let language = options.language(&solution.source.path);
                let limits = plan.overrides.apply(problem.limits(language));
                (Judgement::refused(language, limits, message), None)
            }
        })
    }
}

crate::base::locale::words! {
    may_have_more_memory(usual) =>
        "It needs more than its language's usual {usual} MB. The statement may allow that, and no source has the statement. To confirm it, give the statement's limit with --memory-limit.",
        "이 언어의 기본 메모리 제한({usual} MB)을 넘습니다. 문제에 언어별 제한이 따로 있을 수 있는데, 추가한 문제 모음에는 그 정보가 없습니다. 확인하려면 문제에 적힌 제한을 --memory-limit으로 지정하세요.";
}
