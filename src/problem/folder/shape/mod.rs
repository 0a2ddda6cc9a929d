//! Smaller inputs for a problem whose format is not known.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Daring {
    Careful,
    Bold,
}

pub fn weight(input: &str) -> [u64; 1] {
    [input.len() as u64]
}

pub fn candidates(_input: &str, _daring: Daring) -> impl Iterator<Item = String> + use<> {
    std::iter::empty()
}
