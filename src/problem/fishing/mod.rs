//! The best place to cast a net.

mod cast;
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

/// The fishing problem.
pub struct Fishing {
    about: About,
}

pub static FISHING: Fishing = Fishing {
    about: About {
        name: "fishing",
        number: 7573,
        title: Text::fixed("Fishing", "고기잡이"),
        limits: Limits::new(1, 256),
        example: include_str!("../../../samples/fishing.txt"),
        validator: include_str!("validator.rs"),
    },
};

impl BuiltIn for Fishing {
    fn about(&self) -> &About {
        &self.about
    }
}
