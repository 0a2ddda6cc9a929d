//! The time that judging takes. Each test gets the time limit, and one that is in doubt runs twice.
//! `--seconds` adds its own time. These are shares of the time limit.

use crate::base::budget::Share;

/// What a small test gets at first, beside other runs.
pub const SHORT_LIMIT: Share = Share::one_in(10);
/// Once a cold run has taken more than this, a warm one leaves too little margin.
pub const SLOWEST_FOR_WARM: Share = Share::one_in(4);
/// What a large test gets beside other runs.
pub const SHARED_LIMIT: Share = Share::percent(70);
/// What a large test gets at first when it runs alone. If it ends within this but over the limit, it runs again.
pub const NEAR_LIMIT: Share = Share::percent(120);
