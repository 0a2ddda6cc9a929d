//! A diagnosis in words.

mod words;

use crate::diagnose::{Correlation, Diagnosis, Evidence, Fit, Growth, Probed, Stop};
use crate::judge::Verdict;
use crate::locale::Text;
use crate::problem::Mistake;

/// The paragraphs that follow the smallest failing input. A paragraph may have several lines.
pub fn paragraphs(diagnosis: &Diagnosis) -> Vec<Text> {
    let Some(shrunk) = &diagnosis.shrunk else { return Vec::new() };
    let told = |evidence: &Evidence| match evidence {
        // Advice has a place of its own.
        Evidence::Advice(_) => Vec::new(),
        Evidence::Unsteady(_) => vec![words::unsteady()],
        Evidence::Slow(growths) => slowness(growths),
        // The advice gives the cause, so there is no need to say that no mistake fits.
        Evidence::Probed(Probed { fit: Fit::None, .. }) if diagnosis.advice().is_some() => {
            Vec::new()
        }
        Evidence::Probed(found) => probed(found, shrunk.smallest.verdict),
    };
    let mut paragraphs: Vec<_> = diagnosis.evidence.iter().flat_map(told).collect();
    paragraphs.extend(shrunk.original.as_ref().map(|_| words::unvalidated()));
    paragraphs.extend(shrunk.stopped.map(|stop| match stop {
        Stop::Budget(budget) => words::out_of_time(budget.as_secs_f64()),
        Stop::Cancelled => words::interrupted(),
    }));
    paragraphs
}

fn probed(Probed { fit, inputs, correlation }: &Probed, verdict: Verdict) -> Vec<Text> {
    let maybe = |mistake: &&Mistake| {
        words::maybe(mistake.id, &mistake.behaviour, &mistake.rule, &mistake.hint)
    };
    let mut paragraphs = match fit {
        Fit::Named(model) => {
            let Mistake { id, behaviour, rule, hint } = model.mistakes()[0];
            vec![words::named(id, behaviour, rule, hint)]
        }
        Fit::Exact(model) => {
            let two = (model.mistakes().len() > 1).then(|| words::two_mistakes(inputs));
            two.into_iter().chain(model.mistakes().iter().map(maybe)).collect()
        }
        Fit::Near(model) => {
            std::iter::once(words::near()).chain(model.mistakes().iter().map(maybe)).collect()
        }
        Fit::None => vec![words::no_fit()],
    };
    if let Some(told) = correlation.as_ref().map(|correlation| told(correlation, verdict)) {
        paragraphs[0] = words::two_sentences(&paragraphs[0], told);
    }
    paragraphs
}

fn told(Correlation { probes, failures, conditions }: &Correlation, verdict: Verdict) -> Text {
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
    let mut text = if growth.is_steep {
        words::soars(&growth.dimension)
    } else {
        words::grows(&growth.dimension, factor)
    };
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
