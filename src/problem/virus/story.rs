//! The virus problem: story.

impl crate::problem::story::Story for super::Virus {}
