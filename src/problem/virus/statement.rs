//! The virus problem: statement.

impl crate::problem::statement::Statement for super::Virus {}
