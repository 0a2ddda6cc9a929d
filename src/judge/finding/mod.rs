//! The smallest failing input, and the mistake behind it.

use std::time::Duration;

use super::{Attempt, Failed, Judge};
use crate::failure::Result;
use crate::locale::Text;

/// What a closer look at a failure found.
pub struct Finding {
    pub smallest: Attempt,
}

impl Finding {
    /// The id of the mistake that the evidence singles out.
    pub fn mistake(&self) -> Option<&'static str> {
        None
    }
}

pub fn find(_: Judge, failed: &Failed, _: Duration, _: &dyn Fn(Text)) -> Result<Finding> {
    Ok(Finding { smallest: failed.attempt.clone() })
}
