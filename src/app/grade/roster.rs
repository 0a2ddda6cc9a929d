//! Who solved what.

use std::collections::{BTreeMap, HashMap};

use crate::judge::Verdict;

#[derive(Default)]
pub struct Roster {
    pub problems: Vec<Column>,
    /// For each member, by the problem's name, the best verdict of their files, if any has one.
    members: BTreeMap<String, HashMap<String, Option<Verdict>>>,
}

pub struct Column {
    /// The problem's name in results.
    pub name: String,
    /// What the group calls it.
    pub label: String,
}

/// How a member stands on a problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Missing,
    Unjudged,
    Judged(Verdict),
}

pub struct Row<'a> {
    pub member: &'a str,
    /// In the order of the problems.
    pub standings: Vec<Standing>,
    pub solved: usize,
}

impl Roster {
    pub fn new(members: impl IntoIterator<Item = String>, problems: Vec<Column>) -> Self {
        Self { problems, members: members.into_iter().map(|it| (it, HashMap::new())).collect() }
    }

    /// Counts one file. Of a member's several, the best stands.
    pub fn add(&mut self, member: &str, problem: &str, verdict: Option<Verdict>) {
        let worth = |it: Option<Verdict>| it.map(|it| (it == Verdict::Accepted, it.is_pass()));
        let verdicts = self.members.entry(member.to_owned()).or_default();
        let best = verdicts.entry(problem.to_owned()).or_insert(verdict);
        if worth(verdict) > worth(*best) {
            *best = verdict;
        }
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let rows = self.members.iter().map(|(member, verdicts)| {
            let standing = |column: &Column| match verdicts.get(&column.name) {
                None => Standing::Missing,
                Some(verdict) => verdict.map_or(Standing::Unjudged, Standing::Judged),
            };
            let standings: Vec<_> = self.problems.iter().map(standing).collect();
            let solved = standings.iter().filter(|&&it| it == Standing::Judged(Verdict::Accepted));
            Row { member, solved: solved.count(), standings }
        });
        rows.collect()
    }

    /// Each member with each problem that they have no file for.
    pub fn missing(&self) -> Vec<(&str, &str)> {
        let pairs =
            self.members.iter().flat_map(|it| self.problems.iter().map(move |column| (it, column)));
        let missing = pairs.filter(|((_, verdicts), column)| !verdicts.contains_key(&column.name));
        missing.map(|((member, _), column)| (&**member, &*column.name)).collect()
    }
}
