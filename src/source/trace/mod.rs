//! A copy of a program that records its own run, and the outline that gives the record its meaning.
//!
//! The copy reads three numbers from [`WINDOW_FILE`]: how many steps it records from the start, the
//! step at which it records again, and the one at which it stops. It also leaves off wherever looking
//! at variables has cost too much. It writes [`TRACE_FILE`], a line for each event:
//!
//! | line | meaning |
//! |---|---|
//! | `s site depth call` | A site starts, in the call with that number. |
//! | `o site depth call bytes` | It looks at what that site did. So much has been printed. |
//! | `v variable value` | After `o`: a variable that may have changed. |
//! | `n kind name` | Python only: the next variable is a global (0), a local (1) or a parameter (2). |
//! | `r depth` | A call has returned to this depth. |
//! | `m steps`, `g skipped` | It has come this far without recording; it records again. |
//! | `x` | It has stopped the run. |
//!
//! A value is a word, `"text"`, a `[list]`, a `(tuple)`, a `<set>` or a `{key value}` map. An item may
//! have a count, as in `[0*1000]`. `?` is what cannot be followed, and `…` what is left out.

mod access;
mod braces;
mod calls;
mod declared;
mod python;
mod shape;

pub use access::{Access, Index, Use};
use serde::{Deserialize, Serialize};
pub use shape::Shape;

use super::{Dialect, Names, Tree};

pub const WINDOW_FILE: &str = "monun-window";
pub const TRACE_FILE: &str = "monun-trace";
/// What the record starts with.
pub const TRACE_START: &str = "\n#trace\n";
/// The name of the variable that holds a function's value.
pub const RESULT: &str = "return";

pub struct TracedSource {
    pub text: String,
    pub outline: Outline,
}

#[derive(Default)]
pub struct Outline {
    pub sites: Vec<Site>,
    /// Python's are known only once it runs.
    pub variables: Vec<Variable>,
    /// The first and the last line of each loop.
    pub loops: Vec<(usize, usize)>,
    /// How each name is drawn, if not as a plain value.
    pub shapes: Vec<(String, Shape)>,
    /// An array's name, and the variables that are used together as its indices.
    pub cursors: Vec<(String, Vec<String>)>,
}

/// A statement, or the head of a function, a loop or a branch.
#[derive(Default)]
pub struct Site {
    pub line: usize,
    pub function: String,
    pub accesses: Vec<Access>,
    /// The variables that it declares without a value.
    pub unset: Vec<String>,
    /// A queue or a stack that it adds to, and a cell whose indices are in the new item.
    pub pushes: Vec<(String, Access)>,
    /// The variables that it may change, or None for any. A large one is looked at only then.
    pub may_change: Option<Vec<String>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub scope: Scope,
    /// The first and the last line on which it exists.
    pub lines: (usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    Global,
    Local,
    Parameter,
}

impl TracedSource {
    /// None for a language that cannot be traced. Only variables whose names it `follows` are recorded.
    pub fn new(tree: &Tree, follows: &dyn Fn(&str) -> bool) -> Option<Self> {
        let names = &Names::of(tree);
        let (text, mut outline) = match tree.dialect {
            Dialect::JavaScript => return None,
            Dialect::Python => python::copy(names),
            Dialect::C | Dialect::Cpp | Dialect::Java => braces::copy(names, follows),
        };
        let loops = tree.nodes().filter(|it| it.is_loop());
        outline.loops = loops.map(|it| (it.line(), it.last_line())).collect();
        (outline.shapes, outline.cursors) = (shape::all(names), access::cursors(tree));
        Some(Self { text, outline })
    }

    /// The variable that this line of the copy, from 1, looks at.
    pub fn variable_on(&self, line: usize) -> Option<&str> {
        calls::owner(self.text.lines().nth(line.checked_sub(1)?)?)
    }
}
