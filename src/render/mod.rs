//! Reports and stories as text, JSON, CSV, pages and pictures. It knows no problem.
//!
//! [`picture`] lays a scene out as shapes, which every format but the terminal's shares, so that
//! they all look alike.

pub mod csv;
mod differences;
pub mod html;
pub mod json;
pub mod listing;
pub mod note;
pub mod picture;
mod prose;
mod scale;
pub mod terminal;
#[cfg(test)]
mod tests;
mod words;

pub use prose::archived;
pub use prose::cause::reason;
pub use prose::history::attempts as attempt_count;
pub use prose::progress::doing;
