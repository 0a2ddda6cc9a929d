//! Time, memory and pauses as the original judge counts them.
#![cfg(target_os = "linux")]

use serde_json::json;

use crate::desk::*;

#[test]
#[ignore = "needs g++ and python3"]
fn a_call_for_each_line_costs_what_it_does_on_the_judge() {
    let lines = format!("400000\n{}", "7\n".repeat(400_000));
    let stored = lines.replace('7', "8");
    let desk = Desk::new().with("t/41235/a.in", &stored).with("t/41235/a.out", &stored);
    let desk = desk.with("my.in", &lines).with("my.out", &lines);
    let echo = "#include <iostream>\nint main() { std::cin.tie(0); for (int a; std::cin >> a;) std::cout << a << std::endl; }";
    let desk = desk.with("flushes.cpp", echo).with("a.cpp", echo.replace("std::endl", "'\\n'"));
    let desk = desk.with(
        "asks.py",
        "print(400000)\nprint('\\n'.join([input() for _ in range(int(input()))]))",
    );
    let desk = desk.with("skips.py", "print(input() + '\\n7' * 400000)");
    let judge = |rest: &str| {
        desk.run(&format!("check {rest} --problems t --input my.in --json --lines-seconds 0.01"))
            .json()
    };
    for slow in ["flushes.cpp", "asks.py"] {
        let json = judge(&format!("41235 {slow}"));
        assert_eq!(
            json!([json["verdict"], json["advice"], json["slow_calls"]]),
            json!(["time_limit", "slow-io", 400_001])
        );
        assert_eq!(judge(&format!("41235 {slow} --time-limit 9"))["verdict"], "accepted");
    }
    for quick in ["41235 a.cpp", "41235 skips.py", "t/41235 asks.py"] {
        assert_eq!(judge(quick)["verdict"], "accepted", "{quick}");
    }
    // Nothing says that the judge has a test as long as this folder's.
    assert_eq!(desk.judge("41235 flushes.cpp --problems t"), verdict("accepted", 1));
}

#[test]
#[ignore = "needs gcc"]
fn global_arrays_count_on_the_judge_though_they_are_never_touched() {
    let source =
        |mb| format!("#include <stdio.h>\nchar unused[{mb} << 20]; int main() {{ puts(\"2\"); }}");
    let desk = Desk::new().with("t/41235/a.in", "1\n").with("t/41235/a.out", "2\n");
    let desk = desk.with("large.c", source(300)).with("fits.c", source(250));
    let json = desk.run("check 41235 large.c --problems t --json").json();
    assert_eq!(json!([json["verdict"], json["advice"]]), json!(["memory_limit", "large-arrays"]));
    assert_eq!(json["cause"]["id"], "large-arrays");
    for passes in ["41235 fits.c --problems t", "t/41235 large.c"] {
        assert_eq!(desk.judge(passes), verdict("accepted", 1));
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_pause_that_runs_is_a_runtime_error_on_the_judge() {
    let source = |when| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\nint main() {{ if (puts(\"2\") {when}) system(\"PAUSE\"); }}"
        )
    };
    let desk = Desk::new().with("t/41235/a.in", "1\n").with("t/41235/a.out", "2\n");
    let desk = desk.with("pauses.c", source(">= 0")).with("never.c", source("< 0"));
    let ran = desk.run("check 41235 pauses.c --problems t --no-shrink");
    assert!(
        ran.stdout.contains("runtime error") && ran.stdout.contains("delete that call"),
        "{ran:?}"
    );
    for passes in ["41235 never.c --problems t", "t/41235 pauses.c"] {
        assert_eq!(desk.judge(passes), verdict("accepted", 1));
    }
}
