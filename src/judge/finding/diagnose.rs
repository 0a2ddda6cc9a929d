//! Names a mistake by behaviour: a form must do as the program does on every input that it was
//! given, wrong answers to the letter, and enough of those must set the form apart.

use super::lab::{Lab, Offer};
use super::patterns::{self, Pattern};
use super::words;
use crate::judge::{Attempt, Verdict};
use crate::problem::BuiltIn;
use crate::problem::judged::{Comparison, compare_text};
use crate::problem::mistake::Form;

/// The probes that every program gets, whatever it seems to do.
pub const SURVEY: usize = 16;
/// The probes that a form has to survive, time permitting.
const THOROUGH: usize = 64;
/// The most probes that go into finding a pattern, and the failures that are enough for one.
const MOST: usize = 200;
const ENOUGH_FAILURES: usize = 16;
/// How many of a form's wrong answers are put to the program, and the fewest that earn a name.
const WITNESSES: usize = 12;
const FEWEST_WITNESSES: usize = 6;
/// A form is near if the program repeats this many hundredths of its wrong answers, and those are
/// this many of the inputs that either gets wrong. Wrong counts often agree by chance, hence both.
const NEAR_REPEATED: usize = 88;
const NEAR_SHARED: usize = 60;

/// What the probes showed.
pub struct Diagnosis {
    pub fit: Fit,
    /// How many inputs the program was seen on.
    pub inputs: usize,
    /// What its failures have in common, unless a form explains them all.
    pub pattern: Option<Pattern>,
}

/// How well the known mistakes explain a program.
pub enum Fit {
    /// One mistake explains all of it, and no other does.
    Named(Box<dyn Form>),
    /// A form explains all of it, but has two mistakes, or the evidence falls short.
    Exact(Box<dyn Form>),
    /// A form explains most of its failures.
    Near(Box<dyn Form>),
    None,
}

/// Whether there are known mistakes to look for behind the failure.
pub fn applies(lab: &Lab) -> bool {
    lab.built_in().is_some() && lab.best().verdict != Verdict::PresentationError
}

/// Whether any probe of the survey outlasts its leash.
pub fn any_probe_hangs(lab: &mut Lab) -> bool {
    let Some(problem) = lab.built_in() else { return false };
    let (probes, before) = (problem.probes(), lab.seen().len());
    // The simplest input tells how long the program takes to start, which sets the leash.
    lab.observe(probes.iter().min_by_key(|probe| problem.weight(probe)));
    lab.observe(&probes[..SURVEY]);
    lab.seen()[before..].iter().any(|attempt| attempt.verdict == Verdict::TimeLimit)
}

/// Probes the program, unless that does not apply or there is no time for the survey.
pub fn diagnose(lab: &mut Lab) -> Option<Diagnosis> {
    let problem = lab.built_in().filter(|_| applies(lab))?;
    (lab.progress)(words::probing());
    let probes = problem.probes();
    lab.observe(&probes[..SURVEY]);
    if probes[..SURVEY].iter().any(|probe| lab.is_new(probe)) {
        return None;
    }
    let (fit, pattern) = match exact_fit(lab, problem, &probes) {
        Some(fit) => (fit, None),
        None => {
            explore(lab, problem, &probes);
            let pattern = patterns::find(problem, &probes[..MOST], lab.seen(), lab.best());
            (nearest(lab, problem).map_or(Fit::None, Fit::Near), pattern)
        }
    };
    Some(Diagnosis { fit, inputs: lab.seen().len(), pattern })
}

/// Puts the simplest form that fits to the test, until one has stood it or none is left.
fn exact_fit(lab: &mut Lab, problem: &dyn BuiltIn, probes: &[String]) -> Option<Fit> {
    let (mut forms, mut checked) = (problem.forms(), 0);
    let mut next = Vec::new();
    loop {
        lab.observe(next);
        forms.retain(|form| lab.seen()[checked..].iter().all(|attempt| fits(&**form, attempt)));
        checked = lab.seen().len();
        let first = forms.iter().position(|form| lab.bears_out(&**form))?;
        forms.drain(..first);
        let (leader, others) = forms.split_first()?;
        // A form that has the leader's mistakes and one more cannot make its name wrong.
        let mut others = others.iter().map(Box::as_ref);
        let rival =
            others.find(|form| leader.mistakes().iter().any(|it| !form.mistakes().contains(it)));
        next = next_probes(lab, problem, probes, &**leader, rival);
        if next.is_empty() || !lab.has_time() {
            let is_sure = rival.is_none()
                && leader.mistakes().len() == 1
                && failures(lab.seen()) >= FEWEST_WITNESSES;
            let form = fits_best(lab, problem, &**leader).then(|| forms.swap_remove(0))?;
            return Some(if is_sure { Fit::Named(form) } else { Fit::Exact(form) });
        }
    }
}

/// The new probes that would do most to refute `leader`; none if it has stood them all.
fn next_probes<'p>(
    lab: &Lab,
    problem: &dyn BuiltIn,
    probes: &'p [String],
    leader: &dyn Form,
    rival: Option<&dyn Form>,
) -> Vec<&'p String> {
    let new = || probes.iter().filter(|probe| lab.is_new(probe));
    let splits =
        |probe: &&String, rival: &dyn Form| rival.output(probe).ok() != leader.output(probe).ok();
    if let Some(probe) = rival.and_then(|rival| new().find(|probe| splits(probe, rival))) {
        return vec![probe];
    }
    let errs = |probe: &&String| leader.output(probe).ok().flatten() != problem.answer(probe).ok();
    // Failures on the way down are all alike, so only those on probes count as witnesses.
    let witnessed = probes.iter().filter(|probe| !lab.is_new(probe)).filter(errs).count();
    let mut next: Vec<_> = new().filter(errs).take(WITNESSES.saturating_sub(witnessed)).collect();
    // The form knows where the mistake shows, so it leads straight to the lightest such input.
    let lighter = new().filter(|probe| lab.is_lighter(probe)).filter(errs);
    next.extend(lighter.min_by_key(|probe| (problem.weight(probe), *probe)));
    if next.is_empty() {
        next.extend(probes[..THOROUGH].iter().filter(|probe| lab.is_new(probe)));
    }
    next
}

/// Whether the form explains the failure that will be shown, which may be too large to be among
/// the small ones.
fn fits_best(lab: &Lab, problem: &dyn BuiltIn, form: &dyn Form) -> bool {
    problem.validate(lab.best().case.input.as_bytes()).is_ok() && fits(form, lab.best())
}

/// With no form to lead the way: enough probes for a pattern, then the lightest ones in order.
fn explore(lab: &mut Lab, problem: &dyn BuiltIn, probes: &[String]) {
    lab.observe(&probes[..THOROUGH]);
    for batch in probes[THOROUGH..MOST].chunks(SURVEY) {
        let probed = lab.seen().iter().filter(|attempt| probes.contains(&attempt.case.input));
        if failures(probed) >= ENOUGH_FAILURES {
            break;
        }
        lab.observe(batch);
    }
    let mut lighter: Vec<_> = probes.iter().filter(|probe| lab.is_lighter(probe)).collect();
    lighter.sort_by_cached_key(|probe| problem.weight(probe));
    let _ = lighter
        .iter()
        .take(THOROUGH)
        .any(|probe| !lab.has_time() || lab.offer(probe) == Offer::Taken);
}

/// The one-mistake form that explains the largest share of the failures, if that is most of them.
fn nearest(lab: &mut Lab, problem: &dyn BuiltIn) -> Option<Box<dyn Form>> {
    let share = |form: &dyn Form| {
        let (mut explained, mut wrong, mut either) = (0, 0, 0);
        for attempt in lab.seen() {
            let output = form.output(&attempt.case.input).ok()?;
            let errs = output.as_ref() != Some(&attempt.case.expected);
            // A loop that waits for more may as well take from an empty queue.
            let crashes_instead = output.is_none() && attempt.verdict == Verdict::RuntimeError;
            explained +=
                usize::from(errs && (crashes_instead || prints(attempt, output.as_deref())));
            wrong += usize::from(errs);
            either += usize::from(errs || attempt.verdict != Verdict::Accepted);
        }
        let is_near = 100 * explained >= (NEAR_REPEATED * wrong).max(NEAR_SHARED * either);
        (is_near && explained >= FEWEST_WITNESSES).then(|| 1000 * explained / either)
    };
    let singles = problem.forms().into_iter().filter(|form| form.mistakes().len() == 1);
    let mut near: Vec<_> = singles.filter_map(|form| Some((share(&*form)?, form))).collect();
    near.sort_by_key(|&(share, _)| std::cmp::Reverse(share));
    near.into_iter().map(|(_, form)| form).find(|form| lab.bears_out(&**form))
}

fn fits(form: &dyn Form, attempt: &Attempt) -> bool {
    form.output(&attempt.case.input).is_ok_and(|output| prints(attempt, output.as_deref()))
}

/// Whether the run ended with this output, or never ended if there is none.
fn prints(attempt: &Attempt, output: Option<&str>) -> bool {
    match output {
        Some(output) => {
            attempt.run.ending.is_success()
                && compare_text(output, &attempt.run.stdout) != Comparison::Wrong
        }
        None => attempt.verdict == Verdict::TimeLimit,
    }
}

fn failures<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> usize {
    attempts.into_iter().filter(|attempt| attempt.verdict != Verdict::Accepted).count()
}
