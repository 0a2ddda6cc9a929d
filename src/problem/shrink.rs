//! Smaller inputs to try.

/// How a problem's inputs are cut down.
pub trait Shrink {
    /// The input's place in the one strict order of inputs: lower is simpler. Ties are broken by
    /// the text.
    fn weight(&self, input: &str) -> Vec<u64> {
        vec![input.len() as u64]
    }

    /// Candidates near `input`, boldest first and made on demand. The judge drops those that are
    /// illegal, no lighter or already tried.
    fn smaller(&self, _input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }
}
