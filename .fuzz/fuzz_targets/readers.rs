//! Any bytes through every built-in reader.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| monun::internals::check_readers(input));
