//! Headers that are built once must change nothing but the time that a build takes.

use std::fs;
use std::path::PathBuf;

use crate::common::{Ran, run};
use crate::desk::{Desk, entries, verdict_of};

const ANSWERS: &str = "int main() { std::cout << 1 << '\\n'; }\n";

/// A desk whose `g++` logs its arguments, and hands them to another compiler.
struct Shop(Desk);

impl Shop {
    fn new(compiler: &str) -> Self {
        let desk = Desk::new();
        let log = desk.path("log");
        let script =
            format!("echo \"$@\" >> '{}'\nPATH=${{PATH#*:}} exec {compiler} \"$@\"", log.display());
        desk.write_script("bin/g++", &script);
        Self(desk)
    }

    /// One whose `<bits/stdc++.h>` is small, which keeps the test quick.
    fn with_small_header(compiler: &str) -> Self {
        let shop = Self::new(compiler);
        shop.0.write("system/bits/stdc++.h", SMALL_HEADER);
        shop
    }

    /// What a check of `source` gives, and whether its last build used a prelude.
    fn check(&self, source: &str) -> (Ran, bool) {
        self.0.write("a.cpp", source);
        self.0.write("log", "");
        let mut command = self.0.check("a.cpp", 8);
        let path = format!("{}:{}", self.0.path("bin").display(), std::env::var("PATH").unwrap());
        command.env("PATH", path).env("CPATH", self.0.path("system"));
        let ran = run(command.env("MONUN_CACHE", self.0.path("cache")));
        // The process that precompiles holds this lock.
        if let Ok(lock) = fs::File::open(self.0.path("cache/monun-records/precompiling")) {
            lock.lock().unwrap();
        }
        let log = fs::read_to_string(self.0.path("log")).unwrap();
        let last = log.lines().rfind(|line| line.contains("-o program")).unwrap();
        (ran, last.contains("prelude.h"))
    }

    /// Whether a right program, which has a comment to make it new, was built with a prelude.
    #[track_caller]
    fn accepts(&self, comment: &str, source: &str) -> bool {
        let (ran, hastened) = self.check(&format!("// {comment}\n{source}"));
        assert_eq!(verdict_of(&ran), "accepted", "{ran:?}");
        hastened
    }

    fn precompiled(&self) -> Vec<PathBuf> {
        let entries = entries(&self.0.path("cache/builds")).into_iter();
        entries.map(|it| it.join("prelude/prelude.h.gch")).filter(|it| it.exists()).collect()
    }
}

const SMALL_HEADER: &str = "#ifndef SMALL\n#define SMALL\n#include <stdio.h>\n\
    #ifdef MINE\nconst int N = 2;\n#else\nconst int N = 1;\n#endif\n#endif\n";

fn prints(value: &str) -> String {
    format!("#include <bits/stdc++.h>\nint main() {{ printf(\"%d\\n\", {value}); }}\n")
}

#[test]
#[ignore = "needs g++, clang++ and libc++"]
fn the_standard_header_is_precompiled_after_the_first_check() {
    for compiler in ["g++", "clang++ -stdlib=libc++"] {
        let (shop, source) = (Shop::new(compiler), format!("#include <bits/stdc++.h>\n{ANSWERS}"));
        assert!(!shop.accepts("first", &source) && shop.precompiled().len() == 1);
        assert!(shop.accepts("second", &source) && shop.accepts("third", &source), "{compiler}");
        assert_eq!(shop.precompiled().len(), 1);
    }
}

#[test]
#[ignore = "needs g++, clang++ and libc++"]
fn other_standard_headers_are_precompiled_once_they_come_again() {
    for compiler in ["g++", "clang++ -stdlib=libc++"] {
        // With more headers than its own, that name would be taken.
        let head = "#define _CRT_SECURE_NO_WARNINGS\n#include <iostream>\nusing namespace std;\n";
        let source = format!("{head}int deque = 1;\nint main() {{ cout << deque << '\\n'; }}\n");
        let shop = Shop::new(compiler);
        assert!(!shop.accepts("first", &source) && shop.precompiled().is_empty());
        assert!(!shop.accepts("second", &source) && shop.accepts("third", &source), "{compiler}");
        let (ran, hastened) =
            shop.check(&source.replace("int deque", "std::deque<int> other; int deque"));
        assert!(verdict_of(&ran) == "compile_error" && !hastened);
    }
}

#[test]
#[ignore = "needs g++ and clang++"]
fn a_source_means_the_same_whatever_is_precompiled() {
    for compiler in ["g++", "clang++"] {
        let shop = Shop::with_small_header(compiler);
        let refusal = || {
            let (ran, hastened) = shop.check(&prints("printf()"));
            assert!(verdict_of(&ran) == "compile_error" && !hastened);
            ran.stdout
        };
        let plain = refusal();
        assert!(shop.accepts("", &prints("N")));
        assert_eq!(refusal(), plain);
        assert!(!shop.accepts("", &format!("#define MINE\n{}", prints("N - 1"))));

        shop.0.write("system/bits/stdc++.h", SMALL_HEADER.replace("N = 1", "N = 10"));
        assert!(!shop.accepts("updated", &prints("N - 9")) && shop.accepts("", &prints("N - 9")));
    }
}

#[test]
#[ignore = "needs g++ and clang++"]
fn a_precompiled_header_that_is_damaged_or_gone_is_made_again() {
    for compiler in ["g++", "clang++"] {
        let shop = Shop::with_small_header(compiler);
        assert!(!shop.accepts("first", &prints("N")) && shop.accepts("second", &prints("N")));
        let file = &shop.precompiled()[0];
        let mut bytes = fs::read(file).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        fs::write(file, &bytes).unwrap();
        assert!(!shop.accepts("damaged", &prints("N")) && shop.accepts("mended", &prints("N")));
        assert!(fs::read(file).unwrap() != bytes);
        fs::remove_file(file).unwrap();
        assert!(!shop.accepts("gone", &prints("N")) && shop.accepts("back", &prints("N")));
    }
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_cannot_precompile_is_asked_once() {
    let shop =
        Shop::with_small_header("sh -c 'case $* in *c++-header*) exit 1;; esac; g++ \"$@\"' sh");
    let was_asked = ["first", "second", "third"].map(|turn| {
        assert!(!shop.accepts(turn, &prints("N")));
        fs::read_to_string(shop.0.path("log")).unwrap().contains("c++-header")
    });
    assert_eq!(was_asked, [true, false, false]);
}
