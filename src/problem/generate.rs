//! Making inputs.

/// Making inputs.
pub trait Generate {}
