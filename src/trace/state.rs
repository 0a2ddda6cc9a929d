//! The variables of a run as they now are, and the cells that a line's indices come to.

use std::collections::HashMap;

use super::{Change, Value};
use crate::source::trace::{Access, Index, Scope, Variable};

/// The call that globals belong to.
const NO_CALL: u64 = 0;

#[derive(Default)]
pub struct State {
    pub variables: Vec<Variable>,
    /// By call, and then by variable.
    held: HashMap<u64, HashMap<usize, Held>>,
}

struct Held {
    value: Value,
    /// If it was declared without a value: the places in it that have one by now.
    set_at: Option<Vec<Vec<Value>>>,
}

/// The call and the line from which names are seen.
#[derive(Clone, Copy)]
pub struct View {
    pub call: u64,
    pub line: usize,
}

impl State {
    fn owner(&self, variable: usize, view: View) -> u64 {
        if self.variables[variable].scope == Scope::Global { NO_CALL } else { view.call }
    }

    fn held(&mut self, variable: usize, view: View) -> Option<&mut Held> {
        self.held.get_mut(&self.owner(variable, view))?.get_mut(&variable)
    }

    pub fn forget(&mut self, call: u64) {
        self.held.remove(&call);
    }

    pub fn forget_all(&mut self) {
        self.held.clear();
    }

    /// The innermost variable of this name that has a value.
    pub fn find(&self, name: &str, view: View) -> Option<(usize, &Value)> {
        [view.call, NO_CALL].iter().find_map(|call| {
            let is_it = |(variable, _): &(&usize, &Held)| {
                let Variable { name: own, lines: (first, last), .. } = &self.variables[**variable];
                own == name && (*first..=*last).contains(&view.line)
            };
            let found = self.held.get(call)?.iter().filter(is_it).max_by_key(|it| it.0)?;
            Some((*found.0, &found.1.value))
        })
    }

    /// The variable and the place in it that `access` names, if that exists.
    pub fn locate(&self, access: &Access, view: View) -> Option<(usize, Vec<Value>)> {
        let (variable, value) = self.find(&access.name, view)?;
        let mut place = Vec::new();
        for index in &access.indices {
            let key = self.evaluate(index, view)?;
            // Python's `a[-1]`. A variable that is negative has more likely failed a test of bounds.
            let is_from_end = matches!(index, Index::Arithmetic(it) if it.0 == Index::Number(0));
            let is_pair = || matches!(value.at(&place), Some(Value::Items(..)));
            place.push(match (index, key.as_number().filter(|_| is_from_end)) {
                (_, Some(back)) => Value::number(back + value.at(&place)?.length() as i64),
                (Index::Field(name), _) if name == "first" && is_pair() => Value::number(0),
                (Index::Field(name), _) if name == "second" && is_pair() => Value::number(1),
                _ => key,
            });
        }
        (place.is_empty() || value.at(&place).is_some()).then_some((variable, place))
    }

    pub fn evaluate(&self, index: &Index, view: View) -> Option<Value> {
        match index {
            Index::Unknown => None,
            Index::Number(number) => Some(Value::number(number)),
            Index::Field(name) => Some(Value::Word(name.clone())),
            Index::Value(access) => {
                self.find(&access.name, view)?.1.at(&self.locate(access, view)?.1)
            }
            Index::Arithmetic(parts) => {
                let [a, b] = [&parts.0, &parts.2].map(|it| self.evaluate(it, view)?.as_number());
                let apply = match parts.1 {
                    '+' => i64::checked_add,
                    '-' => i64::checked_sub,
                    _ => i64::checked_mul,
                };
                apply(a?, b?).map(Value::number)
            }
        }
    }

    /// Takes a variable's new value. A text that is `indexed` this deep changes letter by letter.
    pub fn update(
        &mut self,
        variable: usize,
        value: Value,
        indexed: usize,
        view: View,
    ) -> Vec<Change> {
        let cells = match self.held(variable, view) {
            Some(held) => {
                let cells = held.value.changes_to(&value, indexed);
                held.set_at
                    .iter_mut()
                    .for_each(|set| set.extend(cells.iter().map(|it| it.0.clone())));
                held.value = value;
                cells
            }
            None => {
                let (cells, owner) =
                    (vec![(Vec::new(), value.clone())], self.owner(variable, view));
                self.held.entry(owner).or_default().insert(variable, Held { value, set_at: None });
                cells
            }
        };
        cells.into_iter().map(|(index, value)| Change { variable, index, value }).collect()
    }

    /// Hides what happens to be in a variable that was declared without a value.
    pub fn unset(&mut self, name: &str, view: View) -> Option<Change> {
        let variable = self.find(name, view)?.0;
        let held = self.held(variable, view)?;
        held.set_at = Some(Vec::new());
        Some(Change { variable, index: Vec::new(), value: held.value.masked() })
    }

    /// Shows a hidden place that has been set, perhaps to what happened to be there.
    pub fn reveal(&mut self, variable: usize, index: Vec<Value>, view: View) -> Option<Change> {
        let Held { value, set_at } = self.held(variable, view)?;
        let set_at = set_at.as_mut().filter(|set| !set.iter().any(|it| index.starts_with(it)))?;
        set_at.push(index.clone());
        Some(Change { variable, value: value.at(&index)?, index })
    }
}
