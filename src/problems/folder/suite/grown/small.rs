//! Which of the rare inputs every solution is tested on. The rest are spare.

use rayon::prelude::*;

use super::rare::{Candidates, MOST_BYTES, Search};
use super::set::SmallTest;
use crate::problem::Case;
use crate::shape::grow::Reply;

/// Each costs every accepted solution a run.
const UNUSUAL: usize = 20;
/// Those of them that may cost as much as a full-size test.
const HEAVY: usize = 3;
/// Where an input has cases, the next most unusual go into this many more tests.
const PACKS: usize = 4;
const SPARE: usize = 400;

/// The tests, and the spare cases.
pub fn choose(
    search: &Search,
    Candidates { all, smallest, unusual, varied }: Candidates,
) -> (Vec<SmallTest>, Vec<Case>) {
    let is_heavy = |it: &Case| {
        search.grower.and_then(|grower| grower.inspect(&it.input)).is_some_and(|it| it.is_heavy)
    };
    let (mut rare, mut spare, mut heavy) = (Vec::new(), Vec::new(), 0);
    for (at, case) in all[smallest..].iter().enumerate() {
        let has_room = at < unusual && rare.len() < UNUSUAL;
        let is_heavy = has_room && is_heavy(case);
        heavy += usize::from(is_heavy);
        if has_room && (!is_heavy || heavy <= HEAVY) {
            rare.push(case)
        } else {
            spare.push(case.clone())
        }
    }
    spare.truncate(SPARE);
    let light: Vec<_> = spare.iter().filter(|it| !is_heavy(it)).map(|it| &*it.input).collect();
    let mut packs = search.grower.map_or(Vec::new(), |it| it.packed(&light, MOST_BYTES));
    packs.truncate(PACKS);
    packs.retain(|input| (search.validate)(input) == Reply::Legal);

    // The search may have asked another build of the reference, which must agree too.
    let sure = |kind: &str, inputs: Vec<(&String, Option<&String>)>| -> Vec<_> {
        let test = |(at, (input, seen)): (usize, (&String, Option<&String>))| {
            let expected = search
                .vetting
                .answer(input)
                .ok()
                .filter(|it| seen.is_none_or(|seen| seen == it))?;
            Some(SmallTest { name: format!("{kind}-{}", at + 1), input: input.clone(), expected })
        };
        inputs.into_par_iter().enumerate().filter_map(test).collect()
    };
    let mut tests = sure(
        "smallest",
        all[..smallest].iter().map(|it| (&it.input, Some(&it.expected))).collect(),
    );
    tests
        .extend(sure("rare", rare.into_iter().map(|it| (&it.input, Some(&it.expected))).collect()));
    tests.extend(sure("packed", packs.iter().map(|input| (input, None)).collect()));
    (tests, in_turns(spare, varied))
}

/// One of each in turn, since a search takes only the first so many.
fn in_turns(rare: Vec<Case>, varied: Vec<Case>) -> Vec<Case> {
    let mut all: Vec<_> =
        rare.into_iter().enumerate().chain(varied.into_iter().enumerate()).collect();
    all.sort_by_key(|&(turn, _)| turn);
    all.into_iter().map(|(_, case)| case).take(SPARE).collect()
}
