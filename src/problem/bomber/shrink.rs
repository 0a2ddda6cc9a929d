//! The bomber problem: shrink.

impl crate::problem::shrink::Shrink for super::Bomber {}
