//! The fishing problem: story.

impl crate::problem::story::Story for super::Fishing {}
