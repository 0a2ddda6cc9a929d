//! Runs that crash, go on too long, or do otherwise when they are traced.

use crate::{Desk, changes, printed, steps};

/// A program in each language with these statements on its lines 4 to 6, and a number `n` that starts at 0.
fn programs(python: [&str; 3], braces: [&str; 3]) -> [(&'static str, String); 3] {
    let (python, braces) = (python.join("\n"), braces.join("\n"));
    [
        ("a.py", format!("n = 0\n\n\n{python}\n")),
        (
            "a.c",
            format!(
                "#include <stdio.h>\n#define say(n) printf(\"%d\\n\", n)\nint main() {{ int n = 0;\n{braces}\n}}"
            ),
        ),
        (
            "A.java",
            format!(
                "class A {{ static void say(int n) {{ System.out.println(n); }}\n\npublic static void main(String[] a) {{ int n = 0;\n{braces}\n}} }}"
            ),
        ),
    ]
}

#[test]
#[ignore = "needs python3, gcc and javac"]
fn a_long_run_keeps_its_start_and_its_end() {
    for (name, text) in programs(
        ["while n < 50000:", "    n += 1", "print(n)"],
        ["while (n < 50000)", "n += 1;", "say(n);"],
    ) {
        let trace = Desk::new().with(name, &text).trace(name, "").json();
        let counted = changes(&trace, "n");
        assert!(
            counted.contains(&"5: [] = 1".to_owned())
                && counted.contains(&"5: [] = 50000".to_owned()),
            "{name}"
        );
        assert_eq!((&trace["cut"], &*printed(&trace)), (&true.into(), "50000\n"), "{name}");
        let gap = steps(&trace).iter().position(|it| it["skipped"].as_u64() > Some(90_000));
        assert!(gap > Some(500) && steps(&trace).len() < 4000, "{name}");
    }
}

#[test]
#[ignore = "needs python3, gcc and javac"]
fn an_endless_run_is_cut_with_its_last_turns_in_a_small_page() {
    for (name, text) in programs(
        ["while n >= 0:", "    n = (n + 1) % 7", ""],
        ["while (n >= 0)", "n = (n + 1) % 7;", "say(n);"],
    ) {
        let desk = Desk::new().with(name, &text);
        let trace = desk.trace(&format!("{name} --json -o a.html --time-limit 0.5"), "").json();
        let last = steps(&trace).iter().rev().take_while(|it| it["skipped"].is_null());
        assert!(trace["cut"] == true && (100..400).contains(&last.count()), "{name}");
        assert!(desk.path("a.html").metadata().unwrap().len() < 500_000);
    }
}

#[test]
#[ignore = "needs python3"]
fn values_that_keep_changing_as_a_whole_still_fit_the_page() {
    let desk = Desk::new().with(
        "a.py",
        "a = list(range(300))\nfor _ in range(1000):\n    a = a[1:] + a[:1]\nprint(a[0])\n",
    );
    let trace = desk.trace("a.py --json -o a.html", "").json();
    assert_eq!(printed(&trace), "100\n");
    assert!(desk.path("a.html").metadata().unwrap().len() < 500_000);
}

#[test]
#[ignore = "needs python3, gcc and javac"]
fn a_crash_ends_the_trace_at_its_line() {
    let programs = [
        ("deep.py", "\n\ndef f(k):\n    return f(k + 1)\nf(0)\n"),
        ("a.py", "def f(k):\n    return k\nn = int(input())\nn = 7 // f(n)\nprint(n)\n"),
        (
            "a.c",
            "#include <stdio.h>\nint f(int k) { return k; }\nint main() { int n; scanf(\"%d\", &n);\nn = *(int *)(long)f(n);\nprintf(\"%d\", n); }",
        ),
        (
            "A.java",
            "class A { static int f(int k) { return k; }\nstatic int g(int k) {\nk *= 2;\nreturn 7 / f(k); }\npublic static void main(String[] a) { g(0); } }",
        ),
    ];
    for (name, text) in programs {
        let desk = Desk::new().with(name, text);
        assert_eq!(steps(&desk.trace(name, "0").json()).last().unwrap()["line"], 4, "{name}");
        assert!(
            desk.trace(&format!("{name} --locale en"), "0").stdout.contains("It ends on line 4: "),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_does_otherwise_when_traced_shows_nothing() {
    let desk = Desk::new().with("a.py", "import sys\nprint(sys.gettrace() is None)\n");
    let ran = desk.trace("a.py --json -o a.html", "");
    assert_eq!((ran.code, &*ran.stdout, desk.path("a.html").exists()), (Some(2), "", false));
    assert!(ran.stderr.contains("behaves differently when it is traced"), "{ran:?}");
}
