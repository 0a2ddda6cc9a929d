//! Building and running solutions, through `monun check` and `monun doctor`.
#![cfg(all(unix, feature = "cli"))]

#[path = "../common/mod.rs"]
mod common;

#[cfg(target_os = "linux")]
mod accidents;
mod builds;
mod crashes;
mod desk;
mod files;
mod languages;
mod memory;
mod preludes;
mod surroundings;
