//! The time that the search for lines takes. It has one budget (`--lines-seconds`), which the
//! sanitizer and the edits use side by side. A build that is under way when that ends is finished.

use std::time::Duration;

use crate::base::budget::Share;

// Single steps, as shares of the budget.
/// The sampled run of a slow program. Much less would see only the input being read.
pub const SAMPLED_RUN: Share = Share::one_in(3);
/// The failing run under sanitizers. With the build, that makes about a third.
pub const SANITIZED_RUN: Share = Share::one_in(5);
/// The run that is refused memory past the limit.
pub const REFUSED_RUN: Share = Share::one_in(3);
/// All sanitized runs of an accepted solution, whose author is not waiting for more.
pub const ACCEPTED_RUNS: Share = Share::one_in(50);

// The point in the budget after which a step starts nothing new. The rest is for a last proof.
pub const EDITS_AFTER_A_FIX: Share = Share::percent(12);
pub const EDITS_AFTER_A_PARTIAL_FIX: Share = Share::percent(35);
pub const DECLARATIONS: Share = Share::percent(60);
pub const EDITS: Share = Share::percent(70);

/// Of what is left of the budget: the search for a second edit, which shares it out as above.
pub const SECOND_ROUND: Share = Share::percent(90);
/// Of what is left of the budget: the unedited program's run on the known failure.
pub const KNOWN_FAILURE: Share = Share::one_in(8);
/// Of the time limit: an edited program's run on a small input, before a proof and in one.
pub const TRIAL_RUN: Share = Share::one_in(4);
pub const PROOF_RUN: Share = Share::percent(100);
/// After this long, a proof that has had its least number of fresh inputs gets no more.
pub const FRESH_TIME: Duration = Duration::from_millis(300);
/// A slow program gets fewer than that, since its tests need the time.
pub const SLOW_FRESH_TIME: Duration = Duration::from_secs(2);
