//! The virus problem: generate.

impl crate::problem::generate::Generate for super::Virus {}
