//! What a finding says in words, for the terminal and for the page.

use super::words;
use crate::judge::Verdict;
use crate::judge::finding::{Cause, Diagnosis, Finding, Fit, Growth, Pattern, Stop};
use crate::locale::Text;
use crate::problem::mistake::Mistake;

/// The paragraphs that follow the failing input. A paragraph may have several lines.
pub fn paragraphs(finding: &Finding, is_advised: bool) -> Vec<Text> {
    let mut paragraphs = match &finding.cause {
        Cause::Unexamined => Vec::new(),
        Cause::Unsteady(_) => vec![words::unsteady()],
        Cause::Slow(growths) => slowness(growths),
        // The advice has the cause, so that no mistake fits is no news.
        Cause::Probed(Diagnosis { fit: Fit::None, .. }) if is_advised => Vec::new(),
        Cause::Probed(diagnosis) => probed(diagnosis, finding.smallest.verdict),
    };
    paragraphs.extend(finding.original.as_ref().map(|_| words::unvalidated()));
    paragraphs.extend(finding.stopped.map(|stop| match stop {
        Stop::Budget(budget) => words::out_of_time(budget.as_secs_f64()),
        Stop::Interrupted => words::interrupted(),
    }));
    paragraphs
}

fn probed(Diagnosis { fit, inputs, pattern }: &Diagnosis, verdict: Verdict) -> Vec<Text> {
    let maybe = |mistake: &&Mistake| {
        words::maybe(mistake.id, &mistake.behaviour, &mistake.rule, &mistake.hint)
    };
    let mut paragraphs = match fit {
        Fit::Named(form) => {
            let Mistake { id, behaviour, rule, hint } = form.mistakes()[0];
            vec![words::named(id, behaviour, rule, hint)]
        }
        Fit::Exact(form) => {
            let two = (form.mistakes().len() > 1).then(|| words::two_mistakes(inputs));
            two.into_iter().chain(form.mistakes().iter().map(maybe)).collect()
        }
        Fit::Near(form) => {
            std::iter::once(words::near()).chain(form.mistakes().iter().map(maybe)).collect()
        }
        Fit::None => vec![words::no_fit()],
    };
    if let Some(told) = pattern.as_ref().map(|pattern| told(pattern, verdict)) {
        paragraphs[0] = words::two_sentences(&paragraphs[0], told);
    }
    paragraphs
}

fn told(Pattern { probes, failures, conditions }: &Pattern, verdict: Verdict) -> Text {
    match &conditions[..] {
        _ if *failures == 0 => words::passes_probes(probes),
        _ if failures == probes && verdict == Verdict::WrongAnswer => {
            words::two_sentences(words::fails_probes(probes), words::look_at_io())
        }
        _ if failures == probes => words::fails_probes(probes),
        [] => words::fails_some(failures, probes),
        [only] => words::fails_when(failures, probes, only),
        [first, second, ..] => words::fails_when_both(failures, probes, first, second),
    }
}

fn slowness(growths: &[Growth]) -> Vec<Text> {
    if growths.is_empty() {
        return vec![words::no_growth()];
    }
    let mut paragraphs: Vec<_> = growths.iter().map(growth).collect();
    if growths.iter().all(|growth| growth.fair_power.is_some() && !growth.is_excessive()) {
        paragraphs.push(words::costly_steps());
    }
    paragraphs
}

fn growth(growth: &Growth) -> Text {
    let factor = growth.power.exp2();
    let factor = if factor < 3.0 { format!("{factor:.1}") } else { format!("{factor:.0}") };
    let mut text = words::grows(&growth.dimension, factor);
    if let Some(fair) = growth.fair_power.filter(|_| growth.is_excessive()) {
        let fair = if fair == 0 { words::fair_is_flat() } else { words::fair_factor(1 << fair) };
        text = words::two_sentences(text, fair);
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
