//! Exact, fast engines for three grid problems.
//!
//! | module | question | cost |
//! |---|---|---|
//! | [`spread`] | Which label claims each cell when several spread at once? | O(cells), on 16 × 16 bit tiles |
//! | [`blast`] | Where are the bombs after N seconds? | O(cells / 64), for any N |
//! | [`net`] | Which rectangle of a given perimeter or size covers the most points? | O(M log M) for each shape at worst |
//!
//! Positions are (row, column), from 0. Bad arguments give an [`Error`], never a panic. Vector
//! instructions are chosen at run time, and results are the same on every machine.
//!
//! ```
//! use monun::Grid;
//! use monun::spread::{self, Tie};
//!
//! let town = ["1..#.",
//!             ".#...",
//!             "....2"];
//! let open = Grid::from_fn(3, 5, |(row, column)| town[row].as_bytes()[column] != b'#')?;
//! let counts = spread::count(&open, [((0, 0), 0), ((2, 4), 1)], Tie::Deadlock)?;
//! assert_eq!((counts.labels, counts.ties), (vec![5, 6], 2));
//! # Ok::<(), monun::Error>(())
//! ```
//!
//! The default `cli` feature builds the `monun` command. For the engines alone, depend on the crate
//! with `default-features = false`.

mod engine;

pub use engine::{Error, Grid, Position, blast, net, spread};

#[cfg(feature = "cli")]
mod app;
#[cfg(feature = "cli")]
mod base;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod diagnose;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod problems;
#[cfg(feature = "cli")]
mod render;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod serve;
#[cfg(feature = "cli")]
mod shape;
#[cfg(feature = "cli")]
mod source;
#[cfg(feature = "cli")]
mod trace;

/// The binary's entry point. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_line;

#[cfg(any(feature = "internals", all(test, feature = "cli")))]
#[doc(hidden)]
pub mod internals;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
