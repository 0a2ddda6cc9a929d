//! The bomber problem: story.

impl crate::problem::story::Story for super::Bomber {}
