//! Forms that the compilers in the tests of `monun check` do not print.

use super::*;

fn faults(stderr: &str) -> Vec<(usize, FaultKind)> {
    let found = read(Language::Cpp, &stderr.lines().collect::<Vec<_>>(), "s.cpp");
    found.into_iter().map(|fault| (fault.line, fault.kind)).collect()
}

const ABORT: &str = "==1==ERROR: AddressSanitizer: ABRT on unknown\n#0 vector:9\n#1 /b/s.cpp:4:2\n";

#[test]
fn a_newer_sanitizer_names_the_array_only_when_the_address_is_just_past_it() {
    for (bytes, after) in [(0, Some("dist".to_owned())), (8, None)] {
        let report = format!(
            "==1==ERROR: AddressSanitizer: global-buffer-overflow on\nWRITE of size 4\n\
             #0 /b/s.cpp:7\n\n0x5 is located {bytes} bytes after global variable 'dist' defined"
        );
        assert_eq!(faults(&report), [(7, FaultKind::Stray { writes: true, after })]);
    }
}

#[test]
fn an_older_gccs_silent_assertion_is_known_by_its_header() {
    let report = ABORT.replace("vector", "bits/c++config.h");
    assert_eq!(faults(&report), [(4, FaultKind::Container)]);
}

#[test]
fn llvms_library_is_understood() {
    for (said, kind) in [
        ("assertion n failed: vector[] index out of bounds", FaultKind::IndexOf("vector".into())),
        ("assertion !empty() failed: back() called on an empty vector", FaultKind::Empty(None)),
        (
            "terminating due to uncaught exception of type std::out_of_range: vector",
            FaultKind::Uncaught("std::out_of_range".into()),
        ),
    ] {
        assert_eq!(faults(&format!("{said}\n{ABORT}")), [(4, kind)]);
    }
}

#[test]
fn what_is_not_understood_or_not_in_the_solution_is_no_fault() {
    for stderr in [
        &format!("program: s.cpp:4: int main(): Assertion `!q.empty()' failed.\n{ABORT}"),
        "s.cpp:3:1: runtime error: something new\n#0 s.cpp:3\n",
        "a.h:3:1: runtime error: division by zero\n#0 (program+0x12)\n",
        "==1==ERROR: AddressSanitizer: heap-use-after-free\n#0 a.h:1\n\nfreed by:\n#0 s.cpp:2\n",
        "==1==ERROR: AddressSanitizer: stack-overflow",
    ] {
        assert_eq!(faults(stderr), [], "{stderr}");
    }
}
