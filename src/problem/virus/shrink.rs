//! The virus problem: shrink.

impl crate::problem::shrink::Shrink for super::Virus {}
