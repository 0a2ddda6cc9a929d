//! The runs that make a trace: the program as it is judged, and a copy that records itself.
//!
//! A run that is too long is made again, now that its length is known, to record its start and its end.

use std::collections::BTreeSet;
use std::time::Duration;

use super::replay::Replay;
use super::{End, Trace};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::{Text, words};
use crate::base::typeset::shown;
use crate::run::{
    self, BuildOptions, Built, Ending, Language, Launch, Limits, Profile, Program, Run, Runner,
};
use crate::source::trace::{Outline, TRACE_FILE, TRACE_START, TracedSource, WINDOW_FILE};
use crate::source::{Dialect, Source, Tree};

/// The most steps that are recorded, and how many of an endless run's last.
const MOST_STEPS: u64 = 3000;
const LAST_TURNS: u64 = 300;
/// A trace that would take more of a page is made again with fewer steps.
const MOST_BYTES: usize = 360_000;
/// The steps at which a run is stopped. Each takes about half a second.
const STOP: u64 = 30_000_000;
const STOP_IN_PYTHON: u64 = 2_000_000;
/// The copy's own limits, which only a program that spends its time in one library call meets.
const COPY_TIME: Duration = Duration::from_secs(6);
const SPARE_MB: u64 = 512;
/// The most runs of the copy, and the most builds that only leave out some variables.
const RUNS: usize = 4;
const RETRIES: usize = 2;
/// How far back the call that overflowed the stack is looked for.
const STEPS_INTO_A_CALL: usize = 20;

pub fn can_trace(language: Option<Language>) -> bool {
    language.and_then(Language::dialect).is_some_and(|it| it != Dialect::JavaScript)
}

/// `plain` builds and runs the program itself, while the copy is built. `answer` is given if the output is wrong.
pub fn record(
    source: &Source,
    options: &BuildOptions,
    launch: Launch,
    cancel: &Cancel,
    plain: impl FnOnce() -> Result<(Run, Option<String>)> + Send,
) -> Result<Trace> {
    let (file, text, language) =
        (shown(&source.path), source.text()?, options.language(&source.path));
    let dialect = language.filter(|_| can_trace(language)).and_then(Language::dialect);
    let tree = Tree::parse(dialect.ok_or_else(|| other_language(&file))?, text)
        .ok_or_else(|| too_large(&file))?;
    let (plain, copy) = rayon::join(plain, || -> Result<_> {
        let Some((program, outline)) = build(source, &tree, options, cancel)? else {
            return Ok(None);
        };
        let stop = if tree.dialect == Dialect::Python { STOP_IN_PYTHON } else { STOP };
        Ok(Some((run_copy(&program, &outline, launch, stop)?, outline)))
    });
    let (plain, answer) = plain?;
    let ((replay, run), outline) = copy?.ok_or_else(|| not_understood(&file))?;

    let is_whole = run.ending.is_its_own() && !replay.was_stopped;
    if !agree(&plain, &run, is_whole) {
        return Err(Failure::new(behaves_otherwise(&file)).help(why_otherwise()));
    }
    let end = end(&plain, &run, &replay);
    let (Replay { mut steps, variables, links, .. }, Outline { loops, shapes, cursors, .. }) =
        (replay, outline);
    // The recorder needs stack too, so it may run out a moment after the call that the program dies on.
    if let Some(crash) = plain.crash.filter(|it| it.id() == "deep-recursion" && end != End::Stopped)
    {
        let mut silent =
            steps.iter().rev().take(STEPS_INTO_A_CALL).take_while(|it| it.printed.is_empty());
        let surplus = silent.position(|it| Some(it.line) == crash.line).unwrap_or(0);
        steps.truncate(steps.len() - surplus);
    }
    if steps.is_empty() {
        return Err(no_steps(&file).into());
    }
    let source = text.to_owned();
    let mut trace =
        Trace { file, source, variables, loops, shapes, cursors, links, steps, end, wrong: None };
    answer.iter().for_each(|answer| trace.compare(answer));
    trace.drop_skipped_output();
    Ok(trace)
}

/// A variable that the compiler complains of is left out, and in the end all are.
fn build(
    source: &Source,
    tree: &Tree,
    options: &BuildOptions,
    cancel: &Cancel,
) -> Result<Option<(Program, Outline)>> {
    let options = options.clone().profile(Profile::Switched);
    let (mut dropped, mut attempt) = (BTreeSet::new(), 0);
    while attempt <= RETRIES + 1 {
        let follows = |name: &str| attempt <= RETRIES && !dropped.contains(name);
        let Some(copy) = TracedSource::new(tree, &follows) else { break };
        let said =
            match run::build(&Source::new(&source.path, copy.text.clone()), &options, cancel)? {
                Built::Program(program) => return Ok(Some((program, copy.outline))),
                Built::Refused(said) => said,
            };
        let line = |text| source.line_named_by(text);
        let before = dropped.len();
        dropped.extend(
            said.lines().filter_map(line).filter_map(|it| copy.variable_on(it)).map(str::to_owned),
        );
        attempt = if dropped.len() > before { attempt + 1 } else { attempt.max(RETRIES) + 1 };
    }
    Ok(None)
}

fn run_copy(
    program: &Program,
    outline: &Outline,
    launch: Launch,
    mut stop: u64,
) -> Result<(Replay, Run)> {
    let limits = Limits { time: COPY_TIME, memory_mb: launch.limits.memory_mb + SPARE_MB };
    let (mut head, mut resume, mut length, mut runs) = (MOST_STEPS, stop - LAST_TURNS, None, 0);
    loop {
        let window = format!("{head} {resume} {stop}");
        let files = &[(WINDOW_FILE, window.as_bytes())];
        let mut run = program.run(Launch {
            limits,
            files,
            message_file: Some(TRACE_FILE),
            whole_stderr: true,
            ..launch
        })?;
        let said = std::mem::take(&mut run.stderr);
        let replay =
            Replay::new(outline, said.rsplit_once(TRACE_START).unwrap_or_default().1, &run.stdout);
        let weight = replay.weight();
        runs += 1;
        if replay.lost_at.is_none() && weight <= MOST_BYTES || runs == RUNS {
            return Ok((replay, run));
        }
        let recorded: u64 = replay.recorded.iter().sum();
        let fitting = recorded * (MOST_BYTES * 2 / 3) as u64 / weight.max(1) as u64;
        let kept = if weight > MOST_BYTES { fitting } else { recorded }.max(3);
        if let Some(seen) = replay.lost_at.filter(|_| !run.ending.is_its_own()) {
            // It may not get so far again.
            stop = (seen / 2).max(kept + 1);
        }
        let is_endless = replay.was_stopped || !run.ending.is_its_own();
        let last = if is_endless {
            stop
        } else {
            *length.get_or_insert(replay.lost_at.unwrap_or(recorded))
        };
        let mut tail = if is_endless { LAST_TURNS.min(kept / 3) } else { kept * 2 / 3 };
        if let (&[_, affordable], Some(_)) = (&replay.recorded[..], replay.lost_at) {
            tail = tail.min(affordable / 3);
        }
        (head, resume) = (head.min(kept - tail), last.saturating_sub(tail));
    }
}

/// Only a crash of the program itself is told as one.
fn end(plain: &Run, copy: &Run, replay: &Replay) -> End {
    let has_failed = |run: &Run| run.ending.is_its_own() || run.ending == Ending::MemoryLimit;
    let error = plain.crash.as_ref().and_then(|it| it.error.first());
    match () {
        _ if replay.was_stopped || replay.lost_at.is_some() => End::Stopped,
        _ if copy.ending.is_success() => End::Finished,
        _ if plain.ending.is_success() || !has_failed(plain) || !has_failed(copy) => End::Stopped,
        _ => End::Crashed(
            error.map_or_else(|| plain.ending.describe(), |it| Text::from_fn(|_| it.clone())),
        ),
    }
}

/// A run that was cut short, or that crashed with output in its buffer, has only the start of its output.
fn agree(plain: &Run, copy: &Run, is_whole: bool) -> bool {
    match (plain.ending.is_success(), is_whole) {
        (true, true) => copy.ending.is_success() && copy.stdout == plain.stdout,
        (true, false) => plain.stdout.starts_with(&copy.stdout),
        (false, _) if plain.ending.is_its_own() && is_whole && copy.ending.is_success() => false,
        (false, _) => {
            plain.stdout.starts_with(&copy.stdout) || copy.stdout.starts_with(&plain.stdout)
        }
    }
}

words! {
    other_language(file) => "cannot trace {file}: only Python, C, C++ and Java can be traced",
        "{file}: 추적할 수 있는 언어는 Python, C, C++, Java입니다";
    too_large(file) => "cannot trace {file}: it is too long, or nested too deeply", "{file}: 코드가 너무 길거나 깊어서 추적할 수 없습니다";
    not_understood(file) => "cannot trace {file}: it has syntax that monun cannot follow, such as a macro for part of a statement",
        "{file}: 문장의 일부를 대신하는 매크로처럼 monun이 따라갈 수 없는 문법이 있어 추적할 수 없습니다";
    no_steps(file) => "cannot trace {file}: it ran no statement that monun can follow", "{file}: 따라갈 수 있는 문장이 하나도 실행되지 않았습니다";
    behaves_otherwise(file) => "{file} behaves differently when it is traced, so no trace is shown",
        "{file}: 추적할 때와 그냥 실행할 때의 결과가 달라서 추적 결과를 보여 주지 않습니다";
    why_otherwise() => "that happens when a program reads an unset variable or outside an array, uses time or chance, or mixes two ways of printing",
        "초기화하지 않은 변수나 배열 밖을 읽을 때, 시각이나 난수를 쓸 때, 두 가지 출력 방식을 섞어 쓸 때 이런 일이 생깁니다";
}
