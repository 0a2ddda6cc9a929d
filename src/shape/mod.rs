//! The structure of an input whose format is not known. It is pure text: nothing here runs a program.

pub mod grow;
pub mod shrink;
