//! Any text through the shape inference.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| monun::internals::check_shapes(input));
