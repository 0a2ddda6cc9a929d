//! Solver benchmarks.

fn main() {}
