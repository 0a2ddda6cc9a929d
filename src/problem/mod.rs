//! Problems: what the judge needs of any, and what the built-in ones add.

mod bomber;
pub mod built_in;
mod fishing;
pub mod folder;
pub mod generate;
pub mod judged;
pub mod mistake;
pub mod package;
pub mod shrink;
pub mod solve;
pub mod statement;
pub mod story;
mod table;
pub mod text;
mod title;
mod virus;

pub use built_in::BuiltIn;
pub use judged::Problem;
