//! The blast engine.
