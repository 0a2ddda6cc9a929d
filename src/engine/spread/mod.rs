//! The spread engine.
