//! Known mistakes.

/// Known mistakes.
pub trait Mistakes {}
