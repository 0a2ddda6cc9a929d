//! Where each runtime puts the error and the frames.

use crate::run::Language;

/// Only a traceback with more frames than this can have lost its head to the limit on what is read.
const LONG_TRACE: usize = 100;

/// A trace among the lines of standard error.
#[derive(Default)]
pub struct Trace<'a> {
    /// The index of its first line.
    pub start: usize,
    pub error: Vec<&'a str>,
    /// The lines that may name a place, innermost first.
    pub frames: Vec<&'a str>,
}

pub fn read<'a>(language: Language, lines: &[&'a str]) -> Option<Trace<'a>> {
    match language {
        Language::C | Language::Cpp => assertion(lines).or_else(|| uncaught(lines)),
        Language::Python | Language::PyPy => python(lines),
        Language::Java | Language::Kotlin => jvm(lines),
        Language::Node => node(lines),
        Language::Rust => rust(lines),
        Language::Go => go(lines),
        Language::CSharp => None,
    }
}

/// The index of the first line that holds one of `marks`, and that line from the mark on.
fn find<'a>(lines: &[&'a str], marks: &[&str]) -> Option<(usize, &'a str)> {
    lines.iter().enumerate().find_map(|(index, line)| {
        marks.iter().find_map(|mark| Some((index, &line[line.find(mark)?..])))
    })
}

/// `first`, and the lines of `rest` before the one that `ends` the message.
fn message<'a>(first: &'a str, rest: &[&'a str], ends: fn(&str) -> bool) -> Vec<&'a str> {
    [first].into_iter().chain(rest.iter().copied().take_while(|line| !ends(line))).collect()
}

fn assertion<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let start = lines.len().checked_sub(1)?;
    let (_, error) = find(&lines[start..], &["Assertion `", "Assertion '", "Assertion failed"])?;
    Some(Trace { start, error: vec![error], frames: vec![lines[start]] })
}

/// A C++ exception does not say where it was thrown.
fn uncaught<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let (start, first) = find(lines, &["terminate called ", "libc++abi: terminating"])?;
    Some(Trace { start, error: message(first, &lines[start + 1..], |_| false), frames: Vec::new() })
}

/// The error comes last. Of a chain of tracebacks, the last is the one that ended the program.
fn python<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let is_head = |line: &&str| line.ends_with("Traceback (most recent call last):");
    let is_frame = |line: &&str| line.starts_with("  File \"");
    let innermost = lines.iter().rposition(is_frame)?;
    let is_long = lines.iter().copied().filter(is_frame).count() > LONG_TRACE;
    let head = lines[..innermost].iter().rposition(is_head).or(is_long.then_some(0))?;
    let first = lines[..head].iter().position(is_head).unwrap_or(head);
    let in_thread = first > 0 && lines[first - 1].starts_with("Exception in thread ");
    Some(Trace {
        start: first - usize::from(in_thread),
        error: lines[innermost..].iter().copied().skip_while(|it| it.starts_with(' ')).collect(),
        frames: lines[head..].iter().copied().filter(is_frame).rev().collect(),
    })
}

/// The last cause is the first thing that went wrong, and its frames are the innermost.
fn jvm<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let (start, head) = find(lines, &["Exception in thread \""])?;
    let trace = &lines[start..];
    let cause = trace.iter().rposition(|line| line.starts_with("Caused by: ")).unwrap_or(0);
    let first =
        trace[cause].strip_prefix("Caused by: ").or(head.split_once("\" ").map(|it| it.1))?;
    // A solution's file may have the name of one of the library's, such as Stack.java.
    let is_own = |line: &&str| line.starts_with("\tat ") && !line.starts_with("\tat java.");
    Some(Trace {
        start,
        error: message(first, &trace[cause + 1..], |line| line.starts_with('\t')),
        frames: trace[cause..].iter().chain(&trace[..cause]).copied().filter(is_own).collect(),
    })
}

/// It opens with `file:line`, that line's code, and carets under the code.
fn node<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let is_frame = |line: &&str| line.starts_with("    at ");
    let last_frame = lines.iter().rposition(is_frame);
    let start = lines.windows(3).enumerate().rposition(|(at, head)| {
        let carets = head[2].trim();
        head[0].rsplit_once(':').is_some_and(|(_, number)| number.parse::<u32>().is_ok())
            && !head[0].starts_with(' ')
            && carets.chars().all(|c| c == '^')
            // An error at the very end of a text has no carets.
            && (!carets.is_empty() || last_frame > Some(at))
    })?;
    let rest = &lines[start + 3..];
    let is_footer = |line: &str| line.starts_with("Node.js v") || line.starts_with("(Use `node");
    Some(Trace {
        start,
        error: rest.iter().copied().take_while(|it| !is_frame(it) && !is_footer(it)).collect(),
        frames: [lines[start]].into_iter().chain(rest.iter().copied().filter(is_frame)).collect(),
    })
}

/// Before Rust 1.73 the message was in quotes, on the line that has the place.
fn rust<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let (start, head) = find(lines, &["panicked at ", "fatal runtime error: "])?;
    let first = if head.ends_with(':') { "" } else { head };
    let ends = |line: &str| line.is_empty() || line.starts_with("note: ");
    let overflowed = start > 0 && lines[start - 1].ends_with("has overflowed its stack");
    Some(Trace {
        start: start - usize::from(overflowed),
        error: message(first, &lines[start + 1..], ends),
        frames: vec![head],
    })
}

/// The goroutine that failed comes first, and a blank line ends each one.
fn go<'a>(lines: &[&'a str]) -> Option<Trace<'a>> {
    let (at, first) = find(lines, &["panic: ", "fatal error: "])?;
    let preamble = lines[..at].iter().rev().take_while(|line| line.starts_with("runtime: "));
    let goroutine = at + lines[at..].iter().position(|line| line.starts_with("goroutine "))?;
    Some(Trace {
        start: at - preamble.count(),
        error: message(first, &lines[at + 1..], |it| it.is_empty() || it.starts_with("[signal ")),
        frames: lines[goroutine..].iter().copied().take_while(|line| !line.is_empty()).collect(),
    })
}
