//! The virus problem: mistakes.

impl crate::problem::mistake::Mistakes for super::Virus {}
