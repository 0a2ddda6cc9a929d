//! The structure of an input whose format is not known. It is pure text: nothing here runs a program.
//!
//! `format` works out how a text is laid out. [`grow`] and [`shrink`] use that to make larger and
//! smaller inputs, and [`describe`] to say what is true of one. [`vary`] lists the inputs that are
//! nearest to one, and [`mutate`] changes one at random.

pub mod describe;
mod format;
pub mod grow;
pub mod mutate;
pub mod shrink;
pub mod vary;
