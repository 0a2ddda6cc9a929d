//! Two runs side by side. They are compared by what they do to the names that both have, and by
//! what they print, so that lines may be added, moved or written otherwise.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Step, Trace};

#[derive(Serialize, Deserialize)]
pub struct Beside {
    pub trace: Trace,
    /// Pairs of steps, one of each run, that do the same.
    pub together: Vec<(usize, usize)>,
    /// The first pair that does not. None if there is none before either trace has a gap.
    pub parting: Option<(usize, usize)>,
}

/// What a step does: its changes in words, and what it prints.
type Deed<'t> = (BTreeSet<String>, &'t str);

impl Beside {
    pub fn new(own: &Trace, other: Trace) -> Self {
        let shared = &names(own) & &names(&other);
        let (mut ours, mut theirs) = (deeds(own, &shared), deeds(&other, &shared));
        let mut together = Vec::new();
        let parting = loop {
            let (a, b) = (ours.next(), theirs.next());
            let is_unknown =
                |trace: &Trace, deed: &Option<(usize, Deed)>| deed.is_none() && trace.is_cut();
            match (&a, &b) {
                (Some(a), Some(b)) if a.1 == b.1 => together.push((a.0, b.0)),
                _ if is_unknown(own, &a) || is_unknown(&other, &b) => break None,
                (None, None) if (own.end == other.end) => break None,
                _ => {
                    let step = |trace: &Trace, deed: Option<(usize, Deed)>| {
                        deed.map_or(trace.steps.len() - 1, |it| it.0)
                    };
                    break Some((step(own, a), step(&other, b)));
                }
            }
        };
        drop((ours, theirs));
        Self { trace: other, together, parting }
    }
}

fn names(trace: &Trace) -> BTreeSet<String> {
    let changes = trace.steps.iter().flat_map(|it| &it.changes);
    changes.map(|it| trace.variables[it.variable].name.clone()).collect()
}

/// The steps before the first gap that do anything.
fn deeds<'t>(
    trace: &'t Trace,
    shared: &'t BTreeSet<String>,
) -> impl Iterator<Item = (usize, Deed<'t>)> {
    let deed = |step: &'t Step| {
        let changes =
            step.changes.iter().filter(|it| shared.contains(&trace.variables[it.variable].name));
        (
            changes
                .map(|it| format!("{} = {}", trace.target(it), it.value))
                .collect::<BTreeSet<_>>(),
            &*step.printed,
        )
    };
    let deeds = trace.steps.iter().take_while(|it| it.skipped.is_none()).map(deed).enumerate();
    deeds.filter(|(_, it)| !it.0.is_empty() || !it.1.is_empty())
}
