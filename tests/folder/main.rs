//! Problems that are not built in: folders, `custom`, and finding either.
#![cfg(all(unix, feature = "cli"))]

mod choosing;
#[path = "../common/mod.rs"]
mod common;
mod desk;
mod faults;
mod judging;
mod shrinking;
mod testlib;
