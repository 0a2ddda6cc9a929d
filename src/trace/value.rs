//! A variable's value, as a recorder writes it, and the cells in which two values differ.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A deeper value is taken for damage.
const MOST_DEPTH: usize = 40;
/// A list that differs in more cells than this has changed as a whole, and so has a text.
const MOST_CELLS: usize = 64;
const MOST_LETTERS: usize = 2;
/// More equal items in a row are shown as one with a count.
const SPELLED_OUT: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// A number, a truth value or a field's name, as its language spells it; `?` or `…`.
    Word(String),
    Text(String),
    /// Each item with how often it comes in a row.
    Items(Brackets, Vec<(Value, usize)>),
    Map(Vec<(Value, Value)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Brackets {
    List,
    Tuple,
    Set,
}

/// A place in a value, and what is there now.
pub type Cell = (Vec<Value>, Value);

impl Value {
    pub fn number(number: impl ToString) -> Self {
        Self::Word(number.to_string())
    }

    pub fn unknown() -> Self {
        Self::Word("?".to_owned())
    }

    pub fn as_number(&self) -> Option<i64> {
        if let Self::Word(word) = self { word.parse().ok() } else { None }
    }

    pub fn parse(mut text: &str) -> Option<Self> {
        take(&mut text, 0).filter(|_| text.trim().is_empty())
    }

    pub fn length(&self) -> usize {
        match self {
            Self::Word(_) => 0,
            Self::Text(text) => text.chars().count(),
            Self::Items(_, runs) => runs.iter().map(|it| it.1).sum(),
            Self::Map(pairs) => pairs.len(),
        }
    }

    /// What is at `index`.
    pub fn at(&self, index: &[Self]) -> Option<Self> {
        let Some((key, rest)) = index.split_first() else { return Some(self.clone()) };
        let position = || usize::try_from(key.as_number()?).ok();
        match self {
            Self::Word(_) => None,
            Self::Text(text) => Self::Text(text.chars().nth(position()?)?.into()).at(rest),
            Self::Map(pairs) => pairs.iter().find(|it| it.0 == *key)?.1.at(rest),
            Self::Items(_, runs) => {
                let (position, mut end) = (position()?, 0);
                let mut ends = runs.iter().map(|(item, count)| {
                    end += count;
                    (item, end)
                });
                ends.find(|it| position < it.1)?.0.at(rest)
            }
        }
    }

    /// The same lists, with nothing known of their items.
    pub fn masked(&self) -> Self {
        match self {
            Self::Items(Brackets::List, runs) if !runs.is_empty() => {
                Self::Items(Brackets::List, vec![(runs[0].0.masked(), self.length())])
            }
            Self::Map(fields) => {
                Self::Map(fields.iter().map(|it| (it.0.clone(), it.1.masked())).collect())
            }
            _ => Self::unknown(),
        }
    }

    /// The cells that turn this into `new`. Texts fewer than `indexed` levels down are lists of letters.
    pub fn changes_to(&self, new: &Self, indexed: usize) -> Vec<Cell> {
        if self == new {
            return Vec::new();
        }
        let inside = |key: Self, old: Option<&Self>, new: &Self| {
            let whole = || vec![(Vec::new(), new.clone())];
            let cells =
                old.map_or_else(whole, |old| old.changes_to(new, indexed.saturating_sub(1)));
            cells
                .into_iter()
                .map(move |(index, value)| ([vec![key.clone()], index].concat(), value))
        };
        let (before, after) = (self.length(), new.length());
        let cells: Option<Vec<_>> = match (self, new) {
            (Self::Text(old), Self::Text(new)) if indexed > 0 && before == after => {
                let letters = old.chars().zip(new.chars()).enumerate().filter(|(_, (a, b))| a != b);
                let cell = |(at, (_, letter)): (usize, (char, char))| {
                    (vec![Self::number(at)], Self::Text(letter.into()))
                };
                Some(letters.map(cell).collect()).filter(|it: &Vec<_>| it.len() <= MOST_LETTERS)
            }
            (Self::Items(Brackets::List, old), Self::Items(Brackets::List, new))
                if before <= after =>
            {
                let differing = differing(old, new)
                    .filter(|it| it.iter().all(|it| it.1.is_none() || before == after));
                let differing = differing.filter(|_| before > 0 || after == 1);
                differing.map(|it| {
                    it.into_iter()
                        .flat_map(|(at, old, new)| inside(Self::number(at), old, new))
                        .collect()
                })
            }
            (Self::Map(old), Self::Map(new))
                if before <= after && old.iter().zip(new).all(|(a, b)| a.0 == b.0) =>
            {
                let entries = new.iter().enumerate();
                Some(
                    entries
                        .flat_map(|(at, (key, new))| {
                            inside(key.clone(), old.get(at).map(|it| &it.1), new)
                        })
                        .collect(),
                )
            }
            _ => None,
        };
        cells.filter(|it| it.len() <= MOST_CELLS).unwrap_or_else(|| vec![(Vec::new(), new.clone())])
    }
}

type Runs = [(Value, usize)];

/// Each position where `new` differs from `old`, which is no longer, with both items. None if they are many.
fn differing<'v>(
    old: &'v Runs,
    new: &'v Runs,
) -> Option<Vec<(usize, Option<&'v Value>, &'v Value)>> {
    let (mut found, mut old, mut at) = (Vec::new(), old.iter(), 0);
    let (mut before, mut before_end) = (None, 0);
    for (item, count) in new {
        let end = at + count;
        while at < end {
            if at == before_end {
                let next = old.next();
                (before, before_end) =
                    (next.map(|it| &it.0), next.map_or(usize::MAX, |it| at + it.1));
            }
            let span = at..end.min(before_end);
            at = span.end;
            if before != Some(item) {
                (found.len() + span.len() <= MOST_CELLS).then_some(())?;
                found.extend(span.map(|at| (at, before, item)));
            }
        }
    }
    Some(found)
}

/// Reads one value off the start of `text`.
fn take(text: &mut &str, depth: usize) -> Option<Value> {
    *text = text.trim_start_matches(' ');
    let first = text.chars().next().filter(|_| depth < MOST_DEPTH)?;
    let (brackets, close) = match first {
        '"' => return take_text(text),
        '[' => (Some(Brackets::List), ']'),
        '(' => (Some(Brackets::Tuple), ')'),
        '<' => (Some(Brackets::Set), '>'),
        '{' => (None, '}'),
        _ => return take_word(text).map(Value::number),
    };
    *text = &text[1..];
    let mut runs = Vec::new();
    while !text.trim_start_matches(' ').starts_with(close) {
        let item = take(text, depth + 1)?;
        let mut count = 1;
        if let Some(rest) = text.strip_prefix('*') {
            *text = rest;
            count = take_word(text)?.parse::<u32>().ok().filter(|&it| it > 0)? as usize;
        }
        runs.push((item, count));
    }
    *text = &text.trim_start_matches(' ')[1..];
    Some(match brackets {
        Some(brackets) => Value::Items(brackets, runs),
        None => {
            Value::Map(runs.chunks_exact(2).map(|it| (it[0].0.clone(), it[1].0.clone())).collect())
        }
    })
}

fn take_word<'t>(text: &mut &'t str) -> Option<&'t str> {
    let word;
    (word, *text) = text.split_at(text.find([' ', '*', ']', ')', '>', '}']).unwrap_or(text.len()));
    Some(word).filter(|it| !it.is_empty())
}

fn take_text(text: &mut &str) -> Option<Value> {
    let (mut letters, mut taken) = (text[1..].chars(), String::new());
    loop {
        taken.push(match letters.next()? {
            '"' => break,
            '\\' => match letters.next()? {
                'n' => '\n',
                '0' => '\0',
                other => other,
            },
            other => other,
        });
    }
    *text = letters.as_str();
    Some(Value::Text(taken))
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let run = |(item, count): &(Self, usize)| match *count > SPELLED_OUT {
            true => format!("{item} ×{count}"),
            false => vec![item.to_string(); *count].join(", "),
        };
        let (open, parts, close): (_, Vec<_>, _) = match self {
            Self::Word(word) => return out.write_str(word),
            Self::Text(text) => return write!(out, "{text:?}"),
            Self::Items(Brackets::List, runs) => ('[', runs.iter().map(run).collect(), ']'),
            Self::Items(Brackets::Tuple, runs) => ('(', runs.iter().map(run).collect(), ')'),
            Self::Items(Brackets::Set, runs) => ('{', runs.iter().map(run).collect(), '}'),
            Self::Map(pairs) => {
                ('{', pairs.iter().map(|(key, it)| format!("{key}: {it}")).collect(), '}')
            }
        };
        write!(out, "{open}{}{close}", parts.join(", "))
    }
}
