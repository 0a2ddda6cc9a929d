//! Finding `testlib.h`, and building it once. The headers here are small stand-ins.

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

#[test]
#[ignore = "needs g++"]
fn a_program_does_the_same_with_the_header_built_once() {
    let header = include_str!("programs/testlib.h");
    let generator = "#include \"testlib.h\"\nint early = rnd.next(), room[START];\n\
        int main() { count(); printf(\"%d\\n\", twice(early)); printf(\"%d\\n\", rnd.peek()); }\n";
    // A declaration that is parted wrongly, which leaves the build to be done plainly.
    let odd = header.replace("const int START", "enum { ONE } one;\nconst int START");
    for (before, header, output, libraries) in [
        ("", header, "84\n54\n12 calls }\n", 1),
        ("#define PLAIN\n", header, "84\n54\n12 calls }\n", 0),
        ("#define LOUD\n", header, "84\npeek\n54\n12 calls }\n", 0),
        ("", &odd, "84\n54\n12 calls }\n", 1),
        ("", &header.replace("40", "50"), "104\n64\n12 calls }\n", 1),
    ] {
        let desk = Desk::new()
            .with("p/testlib.h", header)
            .with("p/generator.cpp", format!("{before}{generator}"));
        // It is built with the whole header, then with the library, and then precompiled too.
        let desk = (0..3).fold(desk, |desk, turn| {
            assert_eq!(desk.run_uncached("gen p").stdout, output, "{turn}");
            // The process that precompiles holds this lock.
            if let Ok(lock) = std::fs::File::open(desk.path("cache/monun-records/precompiling")) {
                lock.lock().unwrap();
            }
            desk.with("p/generator.cpp", format!("{before}{generator}// {turn}\n"))
        });
        let entries = std::fs::read_dir(desk.path("cache/builds")).unwrap().flatten();
        let made = entries.filter(|entry| entry.path().join("library/library.o").exists());
        assert_eq!(made.count(), libraries);
    }
}
