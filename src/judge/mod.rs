//! Verdicts, the search for a failure, and what the failure shows.
