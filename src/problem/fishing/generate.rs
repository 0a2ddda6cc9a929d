//! The fishing problem: generate.

impl crate::problem::generate::Generate for super::Fishing {}
