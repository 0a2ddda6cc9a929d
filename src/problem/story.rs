//! An input as scenes.

/// An input as scenes.
pub trait Story {}
