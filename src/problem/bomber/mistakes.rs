//! The bomber problem: mistakes.

impl crate::problem::mistake::Mistakes for super::Bomber {}
