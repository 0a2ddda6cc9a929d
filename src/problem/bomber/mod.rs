//! A field of timed bombs.

mod format;
mod generate;
mod mistakes;
mod shrink;
mod solve;
mod statement;
mod story;
#[cfg(test)]
pub mod validator;

use super::built_in::{About, BuiltIn};
use crate::locale::Text;
use crate::run::Limits;

/// The bomb problem, which comes with two bounds on the seconds.
pub struct Bomber {
    about: About,
    /// The contest's largest N.
    max_seconds: u64,
}

pub static BOMBER: Bomber = Bomber {
    about: About {
        name: "bomber",
        number: 16918,
        title: Text::fixed("Bomberman", "봄버맨"),
        limits: Limits::new(2, 512),
        example: include_str!("../../../samples/bomber.txt"),
        validator: include_str!("validator.rs"),
    },
    max_seconds: 200,
};

pub static BOMBER2: Bomber = Bomber {
    about: About {
        name: "bomber2",
        number: 16919,
        title: Text::fixed("Bomberman 2", "봄버맨 2"),
        limits: Limits::new(2, 512),
        example: include_str!("../../../samples/bomber2.txt"),
        validator: include_str!("validator.rs"),
    },
    max_seconds: 1_000_000_000,
};

impl BuiltIn for Bomber {
    fn about(&self) -> &About {
        &self.about
    }
}
