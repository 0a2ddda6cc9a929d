//! The bomber problem: generate.

impl crate::problem::generate::Generate for super::Bomber {}
