//! The statement, the hint and a solution.

/// The statement, the hint and a solution.
pub trait Statement {}
