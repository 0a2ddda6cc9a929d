//! A copy of a program that counts its own steps: the turns of each loop, the calls of each function,
//! and the items that a library call walks over. It stops at a number of steps, so what it reports
//! does not depend on the machine.

mod walks;

use serde::{Deserialize, Serialize};
pub use walks::Walk;

use super::edit::Insertions;
use super::{Dialect, Kind, Names, Node, Tree};

/// The file that a run writes: `#slot early late` for each counter, and `#cut` if it was stopped.
/// A site has one slot for its steps and the next for its starts. Late is the second half of the
/// most steps that a run may take.
pub const COUNTS_FILE: &str = "monun-counts";
/// The library walks over this many items in the time of one step of the program's own.
const ITEMS_PER_STEP: u64 = 16;

/// A place that counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub line: usize,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// An open loop is one that only a condition ends.
    Loop {
        is_open: bool,
    },
    /// Calls of the function with this name.
    Calls(String),
    Walk(Walk),
}

pub struct CountedSource {
    pub text: String,
    pub sites: Vec<Site>,
    /// The arms of `if`s that count too. They have the first slots.
    branches: usize,
}

/// What one run counted.
pub struct Counts {
    /// By site.
    pub steps: Vec<u64>,
    pub branches: Vec<u64>,
    /// If it was stopped: the loop that it neither began nor left in the second half of its steps.
    pub stuck_in: Option<usize>,
    pub is_cut: bool,
}

impl CountedSource {
    /// Its runs stop after `most` steps.
    pub fn new(names: &Names, most: u64, counts_branches: bool) -> Self {
        let tree = names.tree;
        let nodes = tree.nodes().filter(|it| !it.is_broken() && !it.may_run_in_compiler());
        let arms: Vec<_> = nodes.clone().filter(|it| counts_branches && is_arm(*it)).collect();
        let (sites, opening, closing) = Default::default();
        let mut writer = Writer { tree, branches: arms.len(), sites, opening, closing };
        arms.into_iter().enumerate().for_each(|(slot, arm)| writer.count(arm, slot));
        for node in nodes {
            writer.visit(node);
            if let Some((walk, walked)) = walks::find(names, node) {
                let slot = writer.site(node, Work::Walk(walk));
                writer.wrap(walked, walks::wrapping(tree.dialect, walk, slot), ")");
            }
        }
        let Writer { sites, branches, opening, closing, .. } = writer;
        // At one place, what closes comes before what opens, and the inner closes first.
        let mut copy = Insertions::default();
        closing.into_iter().rev().chain(opening).for_each(|(at, text)| copy.put(at, &text));
        let counter = match tree.dialect {
            Dialect::C | Dialect::Cpp => include_str!("count.h"),
            Dialect::Java => include_str!("MonunCount.java"),
            Dialect::Python => include_str!("count.py"),
            Dialect::JavaScript => include_str!("count.cjs"),
        };
        let counter = counter.replace("1001", &(branches + 2 * sites.len() + 1).to_string());
        let counter = format!("\n{}", counter.replace("1000002", &most.to_string()));
        let at = if tree.dialect == Dialect::Java {
            tree.text.len()
        } else {
            tree.head_end_past_macros()
        };
        copy.put_first(at, &counter);
        Self { text: copy.apply(&tree.text), sites, branches }
    }

    /// Reads the file of counts, from the end of `said`. None if the run wrote none.
    pub fn read(&self, said: &str) -> Option<Counts> {
        let (_, written) = said.rsplit_once("#counts\n")?;
        let mut slots = vec![[0; 2]; self.branches + 2 * self.sites.len()];
        for line in written.lines() {
            let numbers = line.split(['#', ' ']).filter_map(|it| it.parse().ok());
            // A counter has a spare slot, since no array may be empty.
            if let [slot, early, late] = numbers.collect::<Vec<u64>>()[..]
                && let Some(slot) = slots.get_mut(slot as usize)
            {
                *slot = [early, late];
            }
        }
        let branches = slots.drain(..self.branches).map(|[early, late]| early + late).collect();
        let is_cut = written.contains("#cut");
        let is_stuck = |&site: &usize| {
            let (steps, starts) = (slots[2 * site], slots[2 * site + 1]);
            is_cut && steps[1] > 0 && starts[0] > 0 && starts[1] == 0
        };
        let stuck_in = (0..self.sites.len()).filter(is_stuck).max_by_key(|it| slots[2 * it][1]);
        let steps = slots.iter().step_by(2).map(|[early, late]| early + late).collect();
        Some(Counts { steps, branches, stuck_in, is_cut })
    }

    /// The steps of a run in all.
    pub fn cost(&self, counts: &Counts) -> u64 {
        self.sites
            .iter()
            .zip(&counts.steps)
            .map(|(site, steps)| steps / site.items_per_step())
            .sum()
    }
}

impl Site {
    pub fn items_per_step(&self) -> u64 {
        if matches!(self.work, Work::Walk(_)) { ITEMS_PER_STEP } else { 1 }
    }
}

impl Counts {
    /// Each place, and how often it ran: never, once, twice or three times, or more.
    pub fn coverage(&self) -> impl Iterator<Item = (usize, u32)> + Clone {
        let often = |&times: &u64| times.checked_ilog2().map_or(0, |it| 1 + it.min(2));
        self.branches.iter().chain(&self.steps).map(often).enumerate()
    }
}

/// Whether it is what an `if` or its `else` runs, and no further `if`.
fn is_arm(node: Node) -> bool {
    let parent = node.parent();
    let is_else = parent.name() == "else_clause" && parent.last() == Some(node)
        || node.role() == "alternative" && parent.is(Kind::If) && node.name() != "else_clause";
    parent.is(Kind::If) && node.role() == "consequence" || is_else && !node.is(Kind::If)
}

struct Writer<'t> {
    tree: &'t Tree,
    branches: usize,
    sites: Vec<Site>,
    /// What is put in, by its place. Outer nodes come first.
    opening: Vec<(usize, String)>,
    closing: Vec<(usize, String)>,
}

impl Writer<'_> {
    /// Gives its first slot.
    fn site(&mut self, node: Node, work: Work) -> usize {
        self.sites.push(Site { line: node.line(), work });
        self.branches + 2 * (self.sites.len() - 1)
    }

    fn wrap(&mut self, node: Node, open: String, close: &str) {
        self.opening.push((node.range().start, open));
        self.closing.push((node.range().end, close.to_owned()));
    }

    fn visit(&mut self, node: Node) {
        if node.name() == "for_in_clause" {
            let slot = self.site(node, Work::Loop { is_open: false });
            self.wrap(node, String::new(), &format!(" if monun_step({slot})"));
        }
        let Some(body) = node.field("body") else { return };
        if node.is_loop() {
            let slot = self.site(node, Work::Loop { is_open: !node.is(Kind::ForEach) });
            // A label must stay on its loop.
            let is_labelled = node.parent().name() == "labeled_statement";
            self.count(if is_labelled { node.parent() } else { node }, slot + 1);
            self.count(body, slot);
        } else if node.is(Kind::Function)
            && body.is(Kind::Block)
            && body.name() != "constructor_body"
        {
            let named = node.field("name").or_else(|| node.field("declarator")?.first());
            if let Some(name) =
                named.filter(|it| it.is(Kind::Name) || it.name().ends_with("identifier"))
            {
                let slot = self.site(node, Work::Calls(name.text().to_owned()));
                self.count(body, slot);
            }
        }
    }

    /// Counts in `slot` each time that `statement` runs.
    fn count(&mut self, statement: Node, slot: usize) {
        let step = match self.tree.dialect {
            Dialect::Java => format!("MonunCount.step({slot})"),
            _ => format!("monun_step({slot})"),
        };
        if self.tree.dialect != Dialect::Python {
            return self.wrap(statement, format!("{{{step}; "), "}");
        }
        let first = statement.first().filter(|_| statement.is(Kind::Block)).unwrap_or(statement);
        let gap = first.indent().map_or("; ".to_owned(), |indent| format!("\n{indent}"));
        self.opening.push((first.range().start, step + &gap));
    }
}
