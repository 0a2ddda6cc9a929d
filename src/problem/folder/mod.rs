//! Problems on disk.
