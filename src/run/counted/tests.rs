//! The counting copy against its literal twin, the program itself.

use super::*;
use crate::base::rng::Rng;
use crate::source::count::{Site, Work};

const LIMITS: Limits = Limits::new(30, 512);

fn counted(source: &Source, branches: bool) -> Counted {
    let counting = Counting { milliseconds: 100, branches };
    Counted::build(source, &BuildOptions::default(), counting, &Cancel::default()).unwrap()
}

/// Each of these programs has a loop that turns once for each number.
fn compare(file: &str) {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lines/programs");
    let source = Source::read(&folder.join(file)).unwrap();
    let Ok(Built::Program(plain)) = build(&source, &BuildOptions::default(), &Cancel::default())
    else {
        panic!("{file} does not build")
    };
    let mut rng = Rng::new(1);
    for copy in [counted(&source, false), counted(&source, true)] {
        for length in [1, 17, 90] {
            let numbers: Vec<_> = (0..length).map(|_| rng.below(9).to_string()).collect();
            let input = format!("{length}\n{}\n", numbers.join(" "));
            let (run, counts) = copy.run(&input, LIMITS).unwrap();
            assert_eq!(
                run.stdout,
                plain.run(Launch::new(input.as_bytes(), LIMITS)).unwrap().stdout
            );
            let counts = counts.unwrap();
            let is_loop = |it: &(&Site, &u64)| matches!(it.0.work, Work::Loop { .. });
            let loops = copy.source.sites.iter().zip(&counts.steps).filter(is_loop);
            let turns = loops.map(|it| *it.1).max();
            assert_eq!((turns, counts.is_cut, counts.stuck_in), (Some(length), false, None));
        }
    }
}

#[test]
#[ignore = "needs gcc, javac, python3 and node"]
fn each_arm_of_an_if_is_counted() {
    let arms = "for (int i = 0; i < 6; i++) if (i < 1) n++; else if (i < 3) { n--; } else n++;";
    let python =
        "for i in range(6):\n    if i < 1: pass\n    elif i < 3:\n        pass\n    else: pass\n";
    for (file, text) in [
        ("a.c", format!("int n; int main() {{ {arms} }}")),
        (
            "Main.java",
            format!(
                "class Main {{ static int n; public static void main(String[] a) {{ {arms} }} }}"
            ),
        ),
        ("a.js", format!("let n = 0; {}", arms.replace("int", "let"))),
        ("a.py", python.to_owned()),
    ] {
        let (_, counts) = counted(&Source::new(file.as_ref(), text), true).run("", LIMITS).unwrap();
        assert_eq!(counts.unwrap().branches, [1, 2, 3], "{file}");
    }
}

#[test]
#[ignore = "needs g++"]
fn macros_before_the_headers_do_not_harm_the_counter() {
    let main = "int main() { for (int i = 0; i < N; i++) {} }";
    for header in ["bits/stdc++.h", "cstdio"] {
        let text = format!("#define N 7\n#define value first\n#include <{header}>\n{main}\n");
        let copy = counted(&Source::new("a.cpp".as_ref(), text), false);
        assert_eq!(copy.source.text.starts_with("#define"), header != "cstdio");
        assert!(copy.run("", LIMITS).unwrap().1.unwrap().steps.contains(&7));
    }
}

#[test]
#[ignore = "needs gcc, g++ and javac"]
fn a_compiled_copy_prints_the_same_and_counts_each_turn() {
    compare("runs.c");
    compare("runs.cpp");
    compare("Runs.java");
}

#[test]
#[ignore = "needs python3 and node"]
fn a_script_prints_the_same_and_counts_each_turn() {
    compare("runs.py");
    compare("runs.js");
}
