//! The fishing problem: statement.

impl crate::problem::statement::Statement for super::Fishing {}
