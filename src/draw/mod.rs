//! Scenes to terminal, SVG, PNG, GIF and HTML. It knows no problem.
//!
//! A [`Film`] makes a [`Scene`] for any step. [`picture`] lays a scene out as shapes, which every
//! format but the terminal's shares, so that they all look alike.

mod film;
mod ink;
pub mod page;
pub mod picture;
mod scale;
pub mod terminal;
mod words;

pub use film::{
    Board, Cells, Entry, Film, Icon, Key, Ledger, Look, Mark, Numbers, Pair, Point, Scene, Window,
};
pub use ink::Ink;
