//! The fishing problem: mistakes.

impl crate::problem::mistake::Mistakes for super::Fishing {}
