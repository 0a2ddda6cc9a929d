//! A diagnosis in words.

mod runs;
mod steps;
mod when;
mod words;

pub use runs::{commands, original, runs};
pub use when::nearest;

use crate::base::budget::Stop;
use crate::base::locale::Text;
use crate::diagnose::{Diagnosis, Evidence, Example, Fit, Growth, Probed, Suspected};

/// The paragraphs that follow the smallest failing input.
pub fn paragraphs(diagnosis: &Diagnosis) -> Vec<Text> {
    let Some(shrunk) = &diagnosis.shrunk else { return Vec::new() };
    let told = |evidence: &Evidence| match evidence {
        // Each of these has a place of its own.
        Evidence::Advice(_) | Evidence::Endless(_) | Evidence::Passing(_) | Evidence::When(_) => {
            Vec::new()
        }
        Evidence::Counted(counted) => vec![steps::table(counted)],
        Evidence::Unsteady(_) => vec![words::unsteady()],
        Evidence::Slow(growths) => slowness(growths, shrunk.stopped.is_none()),
        // The advice gives the cause, so there is no need to say that no mistake fits.
        Evidence::Probed(Probed { fit: Fit::None, .. }) if diagnosis.advice().is_some() => {
            Vec::new()
        }
        Evidence::Probed(found) => probed(found),
    };
    let when = diagnosis.when().map(|it| when::paragraph(it, shrunk.smallest.verdict));
    let mut paragraphs: Vec<_> =
        when.into_iter().chain(diagnosis.evidence.iter().flat_map(told)).collect();
    paragraphs.extend(shrunk.original.as_ref().map(|_| words::unvalidated()));
    paragraphs.extend(shrunk.stopped.map(|stop| match stop {
        Stop::Budget(budget) => {
            words::out_of_time(budget.as_secs_f64()).tip("--shrink-seconds", words::more_time())
        }
        Stop::Cancelled => words::interrupted(),
    }));
    paragraphs
}

/// Those of them that are worth keeping: when it fails, its growth, and its named mistakes.
pub fn findings(diagnosis: &Diagnosis) -> Vec<Text> {
    let when = diagnosis.when().zip(diagnosis.shrunk.as_ref());
    let when = when.filter(|(it, _)| it.condition.is_some() || it.bias.is_some());
    let found = |evidence: &Evidence| match evidence {
        Evidence::Counted(counted) => vec![steps::table(counted)],
        Evidence::Unsteady(_) => vec![words::unsteady()],
        Evidence::Slow(growths) => growths.iter().map(growth).collect(),
        Evidence::Probed(Probed { fit: Fit::Named, mistakes, .. }) => {
            mistakes.iter().map(|it| words::named(&it.id, &it.behaviour, &it.rule)).collect()
        }
        _ => Vec::new(),
    };
    let when = when.map(|(it, shrunk)| when::paragraph(it, shrunk.smallest.verdict));
    when.into_iter().chain(diagnosis.evidence.iter().flat_map(found)).collect()
}

fn probed(Probed { fit, inputs, mistakes }: &Probed) -> Vec<Text> {
    let opening = match fit {
        Fit::Named => None,
        Fit::Exact => (mistakes.len() > 1).then(|| words::two_mistakes(inputs)),
        Fit::Near => Some(words::near()),
        Fit::None => Some(words::no_fit()),
    };
    let mistakes = mistakes.iter().map(|it| mistake(it, *fit));
    opening.into_iter().chain(mistakes).collect()
}

/// What is said of a mistake, and then its hint, under the input that the hint is true of.
fn mistake(Suspected { id, behaviour, rule, hint, example }: &Suspected, fit: Fit) -> Text {
    let said = match fit {
        Fit::Named => words::named(id, behaviour, rule),
        _ => words::maybe(id, behaviour, rule),
    };
    match example {
        Example::Smallest => words::with_hint(said, hint),
        Example::Other(input) => {
            let lines: Vec<_> = input.lines().map(|line| format!("  {line}")).collect();
            words::with_hint(words::with_example(said, lines.join("\n")), hint)
        }
        Example::None => said,
    }
}

/// Timing that was cut short gives what it measured, and draws no conclusion from what it did not.
fn slowness(growths: &[Growth], is_whole: bool) -> Vec<Text> {
    if growths.is_empty() {
        return Vec::from_iter(is_whole.then(words::no_growth));
    }
    let mut paragraphs: Vec<_> = growths.iter().map(growth).collect();
    let is_fair = |growth: &Growth| growth.fair_power.is_some() && !growth.is_excessive();
    if is_whole && growths.iter().all(is_fair) {
        paragraphs.push(words::costly_steps());
    }
    paragraphs
}

fn growth(growth: &Growth) -> Text {
    let factor = growth.power.exp2();
    let factor = if factor < 3.0 { format!("{factor:.1}") } else { format!("{factor:.0}") };
    let mut text = if growth.is_steep {
        words::soars(&growth.dimension)
    } else {
        words::grows(&growth.dimension, factor)
    };
    if let Some(fair) = growth.fair_power.filter(|_| growth.is_excessive()) {
        let fair = if fair == 0 { words::fair_is_flat() } else { words::fair_factor(1 << fair) };
        text = Text::sentences(&[text, fair]);
    }
    let width = growth.goal.to_string().len();
    let timings = growth
        .timings
        .iter()
        .map(|(value, time)| (*value, words::seconds(format!("{:.2}", time.as_secs_f64()))));
    timings.chain([(growth.goal, words::over_the_limit())]).fold(text, |text, (value, time)| {
        Text::from_fn(|locale| {
            format!("{}\n  {value:>width$}   {}", text.get(locale), time.get(locale))
        })
    })
}
