//! What a check or one run came to. Each is made in both languages, as a tab may be in either.

use maud::{Markup, html};

use super::super::{listing, report};
use super::words;
use crate::app::once::Ran;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::judge::{Attempt, Verdict};
use crate::render::prose;
use crate::report::Report;

fn in_both(markup: impl Fn() -> Markup) -> Text {
    Text::from_fn(|locale| locale.during(|| markup().into_string()))
}

/// Until it `is_diagnosed`, only the verdict is final.
pub fn findings(report: &Report, warnings: &[Text], is_diagnosed: bool) -> Text {
    in_both(|| {
        html! {
            (report::verdict(report, &[]))
            @if is_diagnosed { (report::reasons(report, None, &[])) }
            @for warning in warnings.iter().filter(|it| !it.is_empty()) { (report::warning(warning)) }
        }
    })
}

pub fn failure(failure: &Failure) -> Text {
    in_both(|| html! { div.trouble { (report::why(failure, &[])) } })
}

/// The change that mends the program, if one was found.
pub fn fix(report: &Report) -> Option<String> {
    Some(report::section(prose::change(report.fix()?), &[]).into_string())
}

pub fn refusal(said: &str) -> Text {
    in_both(|| listing::plain(Verdict::CompileError.name(), said))
}

/// A run on the user's own input, beside the answer if that is known.
pub fn trial(input: &str, Ran { language, limits, run }: &Ran, compared: &Result<Attempt>) -> Text {
    in_both(|| {
        html! {
            @match compared {
                _ if !run.ending.is_success() => p { b.wrong { "✗ " (run.ending.describe()) } },
                Ok(attempt) if attempt.verdict == Verdict::Accepted => p { b.right { "✓ " (words::right_here()) } },
                Ok(attempt) => p { b.wrong { "✗ " (attempt.verdict.name()) } },
                Err(_) => {}
            }
            p.note { (prose::usage(*language, *limits, run.cpu, run.peak_kib)) }
            @match compared {
                Ok(attempt) => (listing::of_run(attempt)),
                Err(why) => {
                    (listing::beside(&[(prose::words::input(), input), (prose::words::yours(), &String::from_utf8_lossy(&run.stdout))]))
                    (report::paragraph(&words::no_answer(&why.cause)))
                }
            }
            @if !run.stderr.is_empty() { (listing::folded(words::standard_error(), &run.stderr)) }
        }
    })
}
