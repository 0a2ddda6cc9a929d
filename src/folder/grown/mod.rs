//! Full-size tests, grown from a problem's small inputs and its validator.

use super::Folder;
use crate::event::OnEvent;
use crate::failure::Result;
use crate::problem::{Grow, Grown, Reach};

impl Grow for Folder {
    fn grown(&self, _: OnEvent) -> Result<Grown<'_>> {
        Ok(Grown { tests: Vec::new(), reach: Reach::NotGrown(no_large_tests()) })
    }
}

crate::locale::words! {
    no_large_tests() => "the problem's own tests are all there are", "문제에 들어 있는 테스트로만 채점했습니다";
}
