//! A built-in problem as an ICPC package.
