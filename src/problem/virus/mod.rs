//! Two viruses race across a town.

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

/// The virus problem.
pub struct Virus {
    about: About,
}

pub static VIRUS: Virus = Virus {
    about: About {
        name: "virus",
        number: 24513,
        title: Text::fixed("Zombie virus", "좀비 바이러스"),
        limits: Limits::new(2, 1024),
        example: include_str!("../../../samples/virus.txt"),
        validator: include_str!("validator.rs"),
    },
};

impl BuiltIn for Virus {
    fn about(&self) -> &About {
        &self.about
    }
}
