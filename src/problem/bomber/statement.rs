//! The bomber problem: statement.

impl crate::problem::statement::Statement for super::Bomber {}
