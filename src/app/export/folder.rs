//! The package of any other problem: its own tests and the grown ones, with its programs.

use super::draft::Draft;
use super::settings::Settings;
use super::{latex, words};
use crate::app::once;
use crate::base::event::{Event, OnEvent};
use crate::base::failure::{Failure, Kind, Result};
use crate::base::locale::Text;
use crate::problem::{Case, Problem, Reach, Rule, Test};
use crate::problems::folder::{Folder, Kit, Part};
use crate::run::Language;

/// Where no file is marked as a sample, all small ones count as such. A class should not see them all.
const MOST_SAMPLES: usize = 3;

/// Gives warnings of what the package lacks.
pub fn write(
    folder: &Folder,
    title: &str,
    draft: &mut Draft,
    on_event: OnEvent,
) -> Result<Vec<Text>> {
    let problem = folder.for_anyone()?;
    let suite = problem.tests().suite(0)?;
    if !problem.coverage().is_enough() {
        return Err(Failure::new(words::too_few_tests(problem.name())).help(words::see_list()));
    }
    on_event(Event::Building);
    problem.tests().prepare(&|| true);
    let kit = problem.kit()?;
    for (at, checker) in kit.checkers.iter().enumerate() {
        let run = if checker.is_icpc {
            include_str!("scripts/pass.sh")
        } else {
            include_str!("scripts/check.sh")
        };
        if !add_program(&format!("output_validators/checker{}", at + 1), checker, run, draft)? {
            return Err(
                Failure::new(words::odd_checker(&checker.files[0].0)).help(words::port_it())
            );
        }
    }
    let warnings = add_tests(problem, suite, &kit, draft, on_event)?;
    add_validators(&kit, draft)?;
    if let Some(Part { language, files, .. }) = &kit.reference {
        // A judge takes the name of Java's class from its file.
        let own = if *language == Some(Language::Java) { "Main.java" } else { &files[0].0 };
        draft.add(&format!("submissions/accepted/reference/{own}"), &files[0].1)?;
        for (name, text) in &files[1..] {
            draft.add(&format!("submissions/accepted/reference/{name}"), text)?;
        }
    }
    let link = problem.number().map(|it| format!("https://www.acmicpc.net/problem/{it}"));
    draft.add("problem_statement/problem.tex", &latex::pointer(title, link.as_deref()))?;
    let settings = Settings {
        id: &problem.number().map_or(problem.name().to_owned(), |it| it.to_string()),
        title,
        source: problem.number().map(|it| format!("Baekjoon Online Judge, problem {it}")),
        is_ours: false,
        limits: problem.limits(None),
        has_checker: !kit.checkers.is_empty(),
        flags: if kit.checkers.is_empty() || kit.rule != Rule::Original {
            kit.rule.flags()
        } else {
            Vec::new()
        },
    };
    settings.write(draft)?;
    Ok(warnings)
}

/// A judge rejects on every test, so only those are written that `check` would reject on.
fn add_tests(
    problem: &Folder,
    suite: Vec<Test>,
    kit: &Kit,
    draft: &mut Draft,
    on_event: OnEvent,
) -> Result<Vec<Text>> {
    // The format wants a last newline, which means nothing unless spaces are compared.
    let ended = |mut case: Case| {
        if kit.rule == Rule::Original && !case.expected.is_empty() && !case.expected.ends_with('\n')
        {
            case.expected.push('\n');
        }
        case
    };
    let samples = problem.tests().samples();
    for test in samples.iter().take(MOST_SAMPLES) {
        draft.add_sample(&ended((test.make)()?))?;
    }
    if samples.is_empty() {
        let example = once::example(problem)?;
        // The one test of a problem without input has to be secret.
        if suite.len() > 1 && problem.oracle().is_sure(&example) {
            draft.add_sample(&ended(example))?;
        }
    }
    let grown = problem.tests().grown(on_event)?;
    let (tests, mut left_out) = (Vec::from_iter(suite.iter().chain(&grown.tests)), Vec::new());
    for (passed, test) in tests.iter().enumerate() {
        on_event(Event::Testing { passed, total: tests.len() });
        let case = match (test.make)() {
            Err(failure) if failure.kind == Kind::OneTest => {
                left_out.push(failure.cause);
                continue;
            }
            case => case?,
        };
        match problem.oracle().doubt(&case)? {
            Some(doubt) => left_out.push(doubt),
            // DOMjudge compares all of a problem's tests in one way.
            None if problem.rule_for(&case) != kit.rule => {
                left_out.push(words::own_rule(&test.name))
            }
            None => draft.add_secret(test.kind.unwrap_or("test"), &ended(case))?,
        }
    }
    if draft.secret_tests == 0 {
        return Err(Failure::new(words::too_few_tests(problem.name())).help(words::see_list()));
    }
    let short = match grown.reach {
        Reach::Counts(_, Some(why)) | Reach::NotGrown(why) | Reach::Unfinished(why) => {
            Some(words::not_full_size(why))
        }
        Reach::Complete | Reach::Counts(_, None) => None,
    };
    let left_out =
        left_out.first().map(|first| words::left_out(left_out.len(), first.first_line()));
    Ok(short.into_iter().chain(left_out).collect())
}

fn add_validators(kit: &Kit, draft: &mut Draft) -> Result<()> {
    let mut has_any = false;
    for (at, validator) in kit.validators.iter().enumerate().filter(|it| it.1.arguments.is_empty())
    {
        let run = if validator.is_icpc {
            include_str!("scripts/pass.sh")
        } else {
            include_str!("scripts/validate.sh")
        };
        has_any |=
            add_program(&format!("input_validators/validator{}", at + 1), validator, run, draft)?;
    }
    if !has_any {
        let mut inputs: Vec<_> = draft.inputs.iter().map(|it| format!("{it}\n")).collect();
        inputs.sort();
        draft.add("input_validators/known/inputs.txt", &inputs.concat())?;
        draft.add("input_validators/known/build", "#!/bin/sh\n")?;
        draft.add("input_validators/known/run", include_str!("scripts/known.sh"))?;
    }
    Ok(())
}

/// Writes a folder whose `build` makes the `program` that `run` calls. False for a language that a
/// judge's own machine may not have.
fn add_program(folder: &str, part: &Part, run: &str, draft: &mut Draft) -> Result<bool> {
    let (source, build) = match part.language {
        Some(Language::Cpp) => ("source.cpp", "g++ -O2 -std=gnu++2a -I. -o program source.cpp"),
        Some(Language::C) => ("source.c", "gcc -O2 -I. -o program source.c -lm"),
        Some(Language::Python | Language::PyPy) => (
            "source.py",
            "{ echo '#!/usr/bin/env python3'; cat source.py; } >program && chmod +x program",
        ),
        _ => return Ok(false),
    };
    draft.add(&format!("{folder}/{source}"), &part.files[0].1)?;
    for (name, text) in &part.files[1..] {
        draft.add(&format!("{folder}/{name}"), text)?;
    }
    draft.add(&format!("{folder}/build"), &format!("#!/bin/sh\n{build}\n"))?;
    draft.add(&format!("{folder}/run"), run).map(|()| true)
}
