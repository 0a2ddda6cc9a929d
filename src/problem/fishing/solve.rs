//! The fishing problem: reading and solving.

use crate::failure::Result;
use crate::problem::solve::{Answer, Noted, Solve};

impl Solve for super::Fishing {
    fn solve(&self, _: &mut dyn std::io::Read) -> Result<Noted<Box<dyn Answer>>> {
        todo!()
    }
    fn clean(&self, _: &[u8]) -> Result<Noted<String>> {
        todo!()
    }
    fn validate(&self, _: &[u8]) -> Result<()> {
        todo!()
    }
}
