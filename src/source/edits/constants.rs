//! Edits of literals: numbers, truth values, characters and strings.

use super::{Candidates, Slip, is_sum};
use crate::source::Part;
use crate::source::names::is_number;
use crate::source::syntax::{Dialect, Kind, Node, whole_number};

/// The divisors that statements ask for most.
pub(super) const MODULI: [i64; 6] =
    [1_000_000_007, 998_244_353, 1_000_000_009, 1_000_000_000, 10_007, 15_746];
/// The usual values for infinity, in 32 bits and in 64.
const HUGE: [i64; 3] = [1_000_000_000, i32::MAX as i64, 1_000_000_000_000_000_000];
/// A constant from here on is likelier a bound or an infinity than a step.
const LARGE: i64 = 100;
/// The most of a program's other literals that are tried in the place of one.
const BORROWED: usize = 8;

impl Candidates<'_> {
    pub(super) fn constants(&mut self, node: Node) {
        match node.kind() {
            Kind::Number => self.number(node),
            Kind::Truth => {
                let pairs =
                    [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
                for (_, other) in pairs.into_iter().filter(|pair| pair.0 == node.text()) {
                    self.replace(Slip::Nudge, 1.5, node, other);
                }
            }
            Kind::Char | Kind::Text => self.text(node),
            _ if node.name() == "preproc_arg" && is_number(node.text()) => self.number(node),
            _ => {}
        }
    }

    fn number(&mut self, node: Node) {
        let parent = node.parent();
        let Some(value) = whole_number(node.text()) else {
            if node.text().starts_with("3.14") {
                self.replace(Slip::Constant, 1.0, node, std::f64::consts::PI.to_string());
            }
            return ["0.5", "1e-9", "1.0"]
                .into_iter()
                .for_each(|it| self.replace(Slip::Constant, 0.3, node, it));
        };
        // The sign is part of the number, though some grammars see an operator in it.
        let is_negated = parent.is(Kind::Unary) && parent.operator() == "-";
        let (whole, value) = if is_negated { (parent, -value) } else { (node, value) };
        let holder = whole.parent();
        let is_term = is_sum(holder) && holder.last() == Some(whole);
        let may_be_long = self.tree.dialect != Dialect::Java
            || node.statement().text().contains("long")
            || node.text().ends_with(['l', 'L']);
        let mut put = |slip, weight, new: Option<i64>| {
            // `x + 0` and `x + -1` are offered in their natural forms.
            let fits = |new: &i64| may_be_long || i32::try_from(*new).is_ok();
            if let Some(new) =
                new.filter(|&new| new != value && !(is_term && new <= 0)).filter(fits)
            {
                self.replace(slip, weight, whole, spell(new, node.text(), self.tree.dialect));
            }
        };
        put(Slip::Nudge, 1.0, value.checked_add(1));
        put(Slip::Nudge, 1.0, value.checked_sub(1));
        let is_large = value.abs() >= LARGE;
        let scaled = if is_large { 1.0 } else { 0.1 };
        put(Slip::Constant, scaled, value.checked_mul(10));
        for factor in [2, 100, 1000] {
            put(Slip::Constant, scaled / 2.0, value.checked_mul(factor));
        }
        put(Slip::Constant, scaled / 2.0, is_large.then_some(value / 10));
        put(Slip::Constant, 0.3, Some(-value));
        for small in [0, 1, -1, 2] {
            put(Slip::Constant, 0.3, Some(small));
        }
        for step in [2, -2] {
            put(Slip::Constant, 0.2, value.checked_add(step).filter(|_| !is_large));
        }
        let is_stored = matches!(holder.kind(), Kind::Assign | Kind::Declarator | Kind::List);
        if is_stored || is_large {
            for huge in HUGE {
                put(Slip::Constant, scaled / 2.0 + 0.1, Some(if value < 0 { -huge } else { huge }));
            }
            put(Slip::Constant, 0.2, Some(-HUGE[0]));
        }
        if value > 1000 {
            let weight = if holder.operator().starts_with('%') { 2.0 } else { 0.4 };
            MODULI.into_iter().for_each(|modulus| put(Slip::Constant, weight, Some(modulus)));
        }
        let (tree, symptoms) = (self.tree, self.symptoms);
        let mut put = |weight, new: i64| {
            self.replace(Slip::Constant, weight, whole, spell(new, node.text(), tree.dialect));
        };
        let written = tree.of_kind(Kind::Number).filter_map(|it| whole_number(it.text()));
        distinct(written.filter(|&it| it > 2)).into_iter().for_each(|other| put(0.15, other));
        for (printed, right) in &symptoms.misprints {
            if let (Ok(right), true) = (right.parse(), printed.parse() == Ok(value)) {
                put(0.5, right);
            }
            // A term that is wrong by as much as the output is.
            let error = printed
                .parse()
                .ok()
                .zip(right.parse().ok())
                .and_then(|(a, b)| i64::checked_sub(a, b));
            for error in error
                .filter(|_| is_term && value > 2)
                .into_iter()
                .flat_map(|it| [it, it.saturating_neg()])
            {
                put(0.3, value.saturating_add(error));
            }
        }
        if symptoms.misprints.contains(&(value.to_string(), format!("{value}.0"))) {
            self.replace(Slip::Text, 2.0, node, format!("{value}.0"));
        }
        // A digit that was read as a character.
        if (0..=9).contains(&value) && super::is_comparison(holder) {
            self.replace(Slip::Text, 0.5, node, format!("'{value}'"));
        }
        let is_index = node.ancestors().any(|it| it.is(Kind::Index) || it.operator() == "%");
        if value > 0
            && self.tree.dialect.is_typed()
            && !is_index
            && matches!(holder.operator(), "/" | "*" | "<<")
        {
            let long = if self.tree.dialect == Dialect::Java { "L" } else { "LL" };
            let suffix = if holder.operator() == "/" { ".0" } else { long };
            self.replace(Slip::Unwrapped, 2.0, node, format!("{value}{suffix}"));
        }
    }

    fn text(&mut self, node: Node) {
        let Some((range, inside)) = contents(node) else { return };
        let (tree, names, symptoms) = (self.tree, self.names, self.symptoms);
        let is_char = node.is(Kind::Char);
        if inside.parse::<u8>().is_ok() && super::is_comparison(node.parent()) {
            self.replace(Slip::Text, 0.5, node, inside);
        }
        let mut put = |weight, new: String| {
            let is_safe = !new.contains(['"', '\'', '\n'])
                && new.matches('\\').count() <= inside.matches('\\').count() + 1;
            if is_safe && (!is_char || new.chars().count() == 1 || new.starts_with('\\')) {
                self.offer(Slip::Text, weight, node, vec![Part::new(range.clone(), new)]);
            }
        };
        for (printed, right) in symptoms.misprints.iter().filter(|it| !it.1.contains('\\')) {
            if !printed.is_empty() && inside.contains(printed) {
                put(5.0, inside.replacen(printed, right, 1));
            } else if !inside.contains('%') && right.contains(char::is_alphabetic) {
                put(0.3, format!("{right}{}", if inside.ends_with("\\n") { "\\n" } else { "" }));
            }
        }
        let literals = tree.nodes().filter(|it| it.kind() == node.kind()).filter_map(contents);
        let is_alike = |other: &&str| other.contains('%') == inside.contains('%');
        for other in distinct(literals.map(|it| it.1).filter(is_alike)) {
            put(0.3, other.to_owned());
        }
        if let &[letter] = inside.as_bytes() {
            let near = [letter.wrapping_sub(1), letter + 1, letter ^ 0x20].map(char::from);
            let others = near.into_iter().filter(char::is_ascii_alphanumeric);
            for other in others.chain(symptoms.characters.iter().copied()).filter(|&it| it != '\\')
            {
                put(0.4, other.to_string());
            }
        }
        let stem = inside.trim_end_matches("\\n").trim_end();
        for ending in ["", " ", "\\n"] {
            put(0.3, format!("{stem}{ending}"));
        }
        for (old, new) in
            [("%c", " %c"), ("%d", "%lld"), ("%ld", "%lld"), ("%I64d", "%lld"), ("%lld", "%d")]
        {
            put(0.5, inside.replacen(old, new, 1));
        }
        let call = node.parent().parent();
        for (at, _) in inside.match_indices("%d").filter(|_| call.calls() == "scanf") {
            let target = call.arguments().get(1 + inside[..at].matches('%').count()).copied();
            let variable = target.and_then(|it| names.resolve(it.last()?));
            let weight = if variable.is_some_and(|it| it.spelled() == "char") { 50.0 } else { 0.5 };
            put(weight, format!("{} %c{}", &inside[..at], &inside[at + 2..]));
        }
        put(0.5, inside.replace("%f", "%lf"));
        for width in distinct(symptoms.misprints.iter().filter_map(|it| padded_width(&it.1))) {
            let padded = format!("%0{width}");
            put(2.0, inside.replace("%d", &format!("{padded}d")));
            for (at, _) in inside.match_indices('%') {
                if inside[at + 1..].starts_with(['d', 'l', 'u']) {
                    put(1.0, format!("{}{padded}{}", &inside[..at], &inside[at + 1..]));
                }
            }
        }
        for (at, _) in inside.match_indices(['%', ':']) {
            let rest =
                inside[at + 1..].trim_start_matches(|c: char| c == '.' || c.is_ascii_digit());
            if rest.starts_with('f') || rest.starts_with("lf") {
                for digits in [0, 1, 2, 3, 4, 6, 9, 12] {
                    put(0.3, format!("{}.{digits}{rest}", &inside[..=at]));
                }
            }
        }
    }
}

/// The digits of the first number in `text` that is padded with zeros.
fn padded_width(text: &str) -> Option<usize> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    numbers.find(|it| it.len() > 1 && it.starts_with('0')).map(str::len)
}

/// The first few different items.
pub(super) fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if kept.len() < BORROWED && !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// What stands between a literal's quotes, and where.
pub(super) fn contents(literal: Node<'_>) -> Option<(std::ops::Range<usize>, &str)> {
    let text = literal.text();
    let open = text.find(['"', '\'', '`'])? + 1;
    let inside = text.get(open..text.len() - 1).filter(|it| !it.contains('\n'))?;
    let start = literal.range().start + open;
    Some((start..start + inside.len(), inside))
}

/// `value` in the manner of the literal that it replaces.
fn spell(value: i64, old: &str, dialect: Dialect) -> String {
    let suffix = match &old[old.trim_end_matches(['l', 'L', 'n']).len()..] {
        _ if old.contains('.') => ".0",
        "" if dialect == Dialect::Java && i32::try_from(value).is_err() => "L",
        kept => kept,
    };
    format!("{value}{suffix}")
}
