//! The small edits that might mend a program, likeliest first.
//!
//! Each kind of edit has the share that it has of real contest fixes, and divides it among its
//! candidates by their weights. So a kind with few places to go, such as a comparison, comes long
//! before one with thousands, and of two edits that both work the more natural has the better odds.

mod arithmetic;
mod conditions;
mod constants;
mod declarations;
mod flows;
mod functions;
mod gaps;
mod operators;
mod order;
mod output;
mod python;
mod renames;
mod repairs;
mod repeats;
mod statements;
mod streams;
#[cfg(test)]
mod tests;
mod variables;
mod widen;

use std::collections::HashMap;
use std::ops::Range;

pub use declarations::{DeclarationEdit, declaration_edits};
use repeats::Place;

use super::names::Names;
use super::syntax::{Dialect, Kind, Node, Tree};
use super::{Edit, Flaw, Part};

/// The most edits that are offered. A program of the usual length has a few thousand.
const MOST: usize = 20_000;
/// The odds of a repair that fits the program: those of a likely comparison.
const REPAIR_ODDS: f64 = 0.5;

/// The kinds of small mistake that an edit undoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Slip {
    Comparison,
    /// A constant is one too large or too small.
    Nudge,
    /// A `+ 1` or a `- 1` is missing or surplus.
    OffByOne,
    Text,
    Variable,
    /// One variable stands for another in several places.
    Renamed,
    Surplus,
    Constant,
    /// A constant stands for a variable, or the reverse.
    Fixed,
    /// A value lacks `abs`, `max`, a remainder or a cast.
    Unwrapped,
    SurplusOperand,
    Operator,
    Misplaced,
    Swapped,
    /// A function or a keyword stands for one like it.
    Sibling,
    Missing,
    MissingOperand,
    MissingTest,
}

impl Slip {
    /// Whether someone who makes it once may well make it each time.
    fn is_habit(self) -> bool {
        use Slip::*;
        matches!(
            self,
            Comparison
                | Nudge
                | Constant
                | Variable
                | OffByOne
                | Operator
                | Sibling
                | Text
                | SurplusOperand
        )
    }

    /// False for the kinds with so many candidates that copies of them would crowd out the rest.
    fn may_be_copied(self) -> bool {
        !matches!(self, Self::MissingOperand | Self::MissingTest | Self::Fixed | Self::Renamed)
    }

    /// Its percentage of real fixes. The last five, `Renamed` and `Constant` are estimates.
    fn share(self) -> f64 {
        match self {
            Self::Comparison => 8.1,
            Self::Nudge => 6.0,
            Self::OffByOne => 5.3,
            Self::Text | Self::Variable => 4.3,
            Self::Surplus => 3.4,
            Self::Constant | Self::MissingTest => 3.0,
            Self::Fixed => 2.1,
            Self::Unwrapped => 1.9,
            Self::SurplusOperand => 1.5,
            Self::Operator => 1.3,
            Self::Misplaced | Self::Renamed => 0.9,
            Self::Swapped | Self::Sibling | Self::Missing | Self::MissingOperand => 1.5,
        }
    }
}

/// What a failing run suggests.
#[derive(Default)]
pub struct Symptoms {
    /// Words or lines that were printed, each with what should have stood there.
    pub misprints: Vec<(String, String)>,
    /// The characters of the input.
    pub characters: Vec<char>,
    /// Whether the output is the start of the answer.
    pub stops_early: bool,
    /// The line that was printed and the right one, if the failure may be a special case.
    pub special_case: Option<(String, String)>,
}

impl Symptoms {
    fn has_wrong_case(&self) -> bool {
        self.misprints.iter().any(|(printed, right)| printed.eq_ignore_ascii_case(right))
    }

    fn prints_brackets(&self) -> bool {
        self.misprints.iter().any(|(printed, _)| printed.starts_with(['[', '(', '{']))
    }

    /// What a remainder may have to be taken by, if a number is printed too large by just that.
    fn excess(&self) -> Option<i64> {
        let number = |word: &String| word.parse::<i64>().ok().filter(|&it| it >= 0);
        let mut pairs = self.misprints.iter().filter_map(|it| number(&it.0).zip(number(&it.1)));
        pairs
            .find(|(printed, right)| printed - right > *right)
            .map(|(printed, right)| printed - right)
    }
}

/// An edit whose odds are still a weight within its kind.
struct Offer {
    slip: Slip,
    place: Place,
    edit: Edit,
}

/// The edits so far, with what is needed to offer more.
struct Candidates<'a> {
    tree: &'a Tree,
    names: &'a Names<'a>,
    symptoms: &'a Symptoms,
    offers: Vec<Offer>,
    /// The edits that have a name, with their final odds.
    repairs: Vec<Edit>,
}

pub fn candidates(names: &Names, symptoms: &Symptoms) -> Vec<Edit> {
    let tree = names.tree;
    let mut found = Candidates { tree, names, symptoms, offers: Vec::new(), repairs: Vec::new() };
    // The sizes of C's arrays are left to the edits of declarations.
    let is_left_alone = |node: Node| {
        node.name().contains("import")
            || matches!(node.name(), "preproc_include" | "array_declarator")
            || node.calls() == "tie" && node.receiver().is_some()
    };
    for node in tree.nodes().filter(|node| !node.ancestors().any(is_left_alone)) {
        if found.offers.len() > 10 * MOST {
            break;
        }
        found.operators(node);
        found.conditions(node);
        found.constants(node);
        found.variables(node);
        found.functions(node);
        found.arithmetic(node);
        found.statements(node);
        found.renames(node);
        found.python(node);
        found.output(node);
        found.streams(node);
        found.repairs(node);
    }

    found.debug_prints();
    found.missing_braces();
    found.letter_case();
    found.shared_rows();
    found.negative_remainders();
    found.repeats();

    let mut totals: HashMap<Slip, f64> = HashMap::new();
    found.offers.iter().for_each(|it| *totals.entry(it.slip).or_default() += it.edit.odds);
    let mut edits: Vec<Edit> = Vec::new();
    let mut places = HashMap::new();
    let shared =
        |Offer { slip, edit, .. }| Edit { odds: edit.odds * slip.share() / totals[&slip], ..edit };
    for edit in found.repairs.into_iter().chain(found.offers.into_iter().map(shared)) {
        let place = *places.entry(edit.parts.clone()).or_insert(edits.len());
        match edits.get_mut(place) {
            Some(same) => same.odds += edit.odds,
            None => edits.push(edit),
        }
    }
    edits.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    edits.truncate(MOST);
    edits
}

impl Candidates<'_> {
    fn is_python(&self) -> bool {
        self.tree.dialect == Dialect::Python
    }

    /// Candidates `parts`, which point at `node`.
    fn offer(&mut self, slip: Slip, weight: f64, node: Node, mut parts: Vec<Part>) {
        parts.retain(|part| self.tree.text[part.range.clone()] != part.text);
        if !parts.is_empty() {
            let parts = parts.into_iter().map(|part| self.set_apart(part)).collect();
            self.offers.push(Offer {
                slip,
                place: Place::of(node),
                edit: edit_at(node, parts, weight),
            });
        }
    }

    /// Offers `parts` as the repair of a `flaw` at `node`. A `weight` of 1 is the usual.
    fn repair(&mut self, flaw: Flaw, weight: f64, node: Node, parts: Vec<Part>) {
        if !parts.is_empty() {
            self.repairs
                .push(Edit { flaw: Some(flaw), ..edit_at(node, parts, weight * REPAIR_ODDS) });
        }
    }

    /// Offers the repair of each place alone, and of all of them at once.
    fn repair_each(&mut self, flaw: Flaw, weight: f64, places: Vec<(Node, Part)>) {
        for some in places.chunks(1).chain(Some(&places[..]).filter(|it| it.len() > 1)) {
            let parts = some.iter().map(|(_, part)| part.clone()).collect();
            self.repair(flaw, weight, some[0].0, parts);
        }
    }

    /// Keeps `part` from running into a keyword, as `abs` would in `return(a)-b`, or into a sign.
    fn set_apart(&self, Part { range, text }: Part) -> Part {
        let (before, after) = (&self.tree.text[..range.start], &self.tree.text[range.end..]);
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let space = |left: &str, right: &str| {
            let is_doubled =
                ['-', '+'].iter().any(|&it| left.ends_with(it) && right.starts_with(it));
            if is_doubled || left.ends_with(is_word) && right.starts_with(is_word) {
                " "
            } else {
                ""
            }
        };
        let text = match &*text {
            "" => space(before, after).to_owned(),
            text => [space(before, text), text, space(text, after)].concat(),
        };
        Part::new(range, text)
    }

    fn replace(&mut self, slip: Slip, weight: f64, node: Node, text: impl Into<String>) {
        self.offer(slip, weight, node, vec![Part::new(node.range(), text)]);
    }

    /// Replaces a stretch of text that belongs to `node`, such as its operator.
    fn rewrite(&mut self, slip: Slip, weight: f64, node: Node, range: &Range<usize>, text: &str) {
        self.offer(slip, weight, node, vec![Part::new(range.clone(), text)]);
    }

    fn exchange(&mut self, slip: Slip, weight: f64, one: Node, other: Node) {
        self.offer(slip, weight, one, exchanged(one, other));
    }

    /// Replaces `node` by `node OPERATOR operand`, with the brackets that this needs.
    fn extend(&mut self, slip: Slip, weight: f64, node: Node, operator: &str, operand: &str) {
        let power = binding(operator);
        let text = format!("{} {operator} {operand}", bracketed(node.text(), binds(node) < power));
        let parent = node.parent();
        let is_first = parent.is(Kind::Binary) && parent.first() == Some(node);
        let outer = match parent.kind() {
            Kind::Binary | Kind::Unary => binds(parent),
            _ if parent.name() == "cast_expression" => TIGHTEST,
            _ => 0,
        };
        let needs_brackets = outer > power || outer == power && !is_first;
        self.replace(slip, weight, node, bracketed(&text, needs_brackets));
    }
}

fn edit_at(node: Node, parts: Vec<Part>, odds: f64) -> Edit {
    let (line, statement) = (node.line(), node.statement().line());
    Edit { parts, line, other_lines: Vec::new(), statement, odds, flaw: None }
}

const TIGHTEST: u8 = 9;

/// How tightly an operator binds. The languages differ only on the bitwise ones, which are put low
/// so that they get brackets.
fn binding(operator: &str) -> u8 {
    match operator {
        "**" => 8,
        "*" | "/" | "//" | "%" => 7,
        "+" | "-" => 6,
        "<<" | ">>" => 5,
        "&&" | "and" => 2,
        "||" | "or" => 1,
        "&" | "|" | "^" => 3,
        _ => 4,
    }
}

fn binds(node: Node) -> u8 {
    match node.kind() {
        Kind::Binary => binding(node.operator()),
        Kind::Choice | Kind::Assign => 0,
        Kind::Unary if node.operator() == "not" => 3,
        _ => TIGHTEST,
    }
}

fn bracketed(text: &str, is_needed: bool) -> String {
    if is_needed { format!("({text})") } else { text.to_owned() }
}

fn is_comparison(node: Node) -> bool {
    node.is(Kind::Binary) && binding(node.operator()) == 4
}

fn is_sum(node: Node) -> bool {
    node.is(Kind::Binary) && matches!(node.operator(), "+" | "-")
}

/// Whether `node` must be something that a value can be stored in.
fn is_place(node: Node) -> bool {
    node.is_target() || ["tie", "swap", "getline"].contains(&node.parent().parent().calls())
}

/// Each in the other's place.
fn exchanged(one: Node, other: Node) -> Vec<Part> {
    vec![Part::new(one.range(), other.text()), Part::new(other.range(), one.text())]
}

/// Whether `node` is a branch of a chain, or the `else` that holds the next one.
fn is_link(node: Node) -> bool {
    node.is(Kind::If) || node.name() == "else_clause"
}
