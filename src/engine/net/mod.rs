//! The net engine.
