//! Exact, fast engines for three grid problems.

mod engine;

pub use engine::{Error, Grid, Position, blast, net, spread};

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod draw;
#[cfg(feature = "cli")]
mod failure;
#[cfg(feature = "cli")]
mod judge;
#[cfg(feature = "cli")]
mod locale;
#[cfg(feature = "cli")]
mod problem;
#[cfg(feature = "cli")]
mod run;

/// The binary's entry point. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as command_line;
