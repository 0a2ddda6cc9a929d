//! The faults that an edit can put a name to.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// A number outgrows its type.
    Narrow,
    /// An array is too short.
    Short,
    /// A variable is read before it has a value.
    Unset,
    /// A second declaration hides the variable that has the value.
    Hidden,
    /// A search does not mark what it has reached.
    NoMark,
    /// It marks what leaves its queue, and not what enters.
    LateMark,
    /// It goes on from an entry of its heap that a cheaper one has overtaken.
    StaleEntry,
    /// A choice is not taken back after the call that tries it.
    NoUndo,
    /// A value is left over from the case before.
    StaleState,
    /// A pass over an array reads what the same pass has changed.
    InPlace,
    NoTieBreak,
    LoopOrder,
    LoopDirection,
    /// A set drops values that are equal.
    Duplicates,
    /// What must be done until nothing is left is done once.
    IfForWhile,
    /// A statement is laid out as part of a body that has no braces.
    MissingBraces,
    /// Two sizes have changed places.
    RowsForColumns,
    /// It does not go on to the end of the input.
    ReadsOneCase,
    MissingRead,
    /// Numbers are compared as the text that they were read as.
    TextForNumbers,
    MissingBaseCase,
    DebugPrints,
    /// It is right but for one special case.
    MissedCase,
    /// An edge is stored in one direction only.
    OneWay,
    /// All rows of a table are one list.
    SharedRows,
    NegativeRemainder,
}

impl Flaw {
    /// Its name for programs.
    pub fn id(self) -> &'static str {
        match self {
            Self::Narrow => "overflow",
            Self::Short => "short-array",
            Self::Unset => "unset-variable",
            Self::Hidden => "hidden-variable",
            Self::NoMark => "no-mark",
            Self::LateMark => "late-mark",
            Self::StaleEntry => "stale-entry",
            Self::NoUndo => "no-undo",
            Self::StaleState => "state-kept",
            Self::InPlace => "in-place",
            Self::NoTieBreak => "no-tie-break",
            Self::LoopOrder => "loop-order",
            Self::LoopDirection => "loop-direction",
            Self::Duplicates => "duplicates-lost",
            Self::IfForWhile => "if-for-while",
            Self::MissingBraces => "missing-braces",
            Self::RowsForColumns => "rows-for-columns",
            Self::ReadsOneCase => "reads-one-case",
            Self::MissingRead => "missing-read",
            Self::TextForNumbers => "text-for-numbers",
            Self::MissingBaseCase => "missing-base-case",
            Self::DebugPrints => "debug-prints",
            Self::MissedCase => "missed-case",
            Self::OneWay => "one-way-edge",
            Self::SharedRows => "shared-rows",
            Self::NegativeRemainder => "negative-remainder",
        }
    }

    /// Whether its repair may declare a new variable.
    pub fn needs_a_variable(self) -> bool {
        matches!(self, Self::NoMark | Self::InPlace)
    }

    /// Whether it can leave every answer right, and only cost time or memory.
    pub fn is_costly(self) -> bool {
        matches!(self, Self::NoMark | Self::LateMark | Self::StaleEntry)
    }
}
