//! The fishing problem: shrink.

impl crate::problem::shrink::Shrink for super::Fishing {}
