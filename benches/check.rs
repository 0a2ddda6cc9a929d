//! Judge benchmarks.

fn main() {}
