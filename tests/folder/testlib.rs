//! Finding `testlib.h`. The header here is a stand-in of one line.

use crate::desk::*;

const HEADER: &str = "#include <cstdio>\n";
const PRINTS_ITS_STANDARD: &str =
    "#include \"testlib.h\"\nint main() { std::printf(\"%ld\\n\", __cplusplus / 100); }\n";

fn desk() -> Desk {
    Desk::new().with("all/testcase/boj/1/generator.cpp", PRINTS_ITS_STANDARD)
}

fn year(desk: &Desk, flags: &str) -> u32 {
    let ran = desk.run(&format!("gen 1 --problems all{flags}"));
    ran.stdout.trim().parse().unwrap_or_else(|_| panic!("{ran:?}"))
}

#[test]
#[ignore = "needs g++"]
fn the_header_is_found_in_the_checkout_and_built_as_new_cpp_unless_pinned() {
    let desk = desk().with("all/third_party/testlib/testlib.h", HEADER);
    assert!(year(&desk, "") >= 2020);
    let desk = desk.with("all/testcase/boj/1/metadata.yaml", "codes:\n  generator.cpp: cpp14\n");
    assert_eq!(year(&desk, ""), 2014);
}

#[test]
#[ignore = "needs g++"]
fn a_header_elsewhere_needs_include() {
    let desk = desk().with("headers/testlib.h", HEADER);
    desk.assert_fails("gen 1 --problems all", &["needs testlib.h", "--include"]);
    assert!(year(&desk, " --include headers") >= 2020);
    assert!(year(&desk, " --include headers/testlib.h") >= 2020);
}
