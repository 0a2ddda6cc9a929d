//! Warm runs against their literal twins, the cold ones. Each program acts on its one argument.

use std::path::Path;
use std::time::Duration;

use crate::base::cancel::Cancel;
use crate::run::{
    self, BuildOptions, Built, Ending, Language, Launch, Limits, Program, Run, Runner,
};
use crate::source::Source;

const INPUT: &[u8] = b"1 2\n3\n";
const GENEROUS: Limits = Limits::new(60, 256);

struct Habits(Program);

impl Habits {
    fn of(language: Language, extension: &str) -> Self {
        Self::built(&BuildOptions::of(language), extension)
    }

    fn built(options: &BuildOptions, extension: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/run/programs/warm");
        let source = Source::read(&folder.join("habits").with_extension(extension)).unwrap();
        match run::build(&source, options, &Cancel::default()).unwrap() {
            Built::Program(program) => Self(program),
            Built::Refused(said) => panic!("{said}"),
        }
    }

    fn run(&self, habit: &str, launch: Launch) -> Run {
        self.0.run(Launch { arguments: &[habit], ..launch }).unwrap()
    }

    fn warm(&self, habit: &str, limits: Limits) -> Run {
        self.run(habit, Launch { warm: true, ..Launch::new(INPUT, limits) })
    }

    /// Each habit goes warm as it does cold, also after itself and after the others.
    fn stay_warm(&self, habits: &str) {
        let outcome = |run: Run| (run.ending, run.stdout, run.crash.map(|crash| crash.error));
        for habit in habits.split(' ') {
            let cold = outcome(self.run(habit, Launch::new(INPUT, GENEROUS)));
            for _ in 0..2 {
                let warm = self.warm(habit, GENEROUS);
                assert!(warm.warm, "{habit} ran cold");
                assert_eq!(outcome(warm), cold, "{habit}");
            }
        }
    }

    /// Each habit is left to a cold run, and the next run is warm again.
    fn go_cold(&self, habits: &str) {
        for habit in habits.split(' ') {
            let cold = self.run(habit, Launch::new(INPUT, GENEROUS));
            let asked = self.warm(habit, GENEROUS);
            assert_eq!(
                (asked.warm, asked.ending, asked.stdout),
                (false, cold.ending, cold.stdout),
                "{habit}"
            );
            assert!(self.warm("input", GENEROUS).warm, "after {habit}");
        }
    }

    fn are_like_any_run(&self) {
        assert_ne!(self.warm("random", GENEROUS).stdout, self.warm("random", GENEROUS).stdout);

        let (files, message_file) = (&[("given", &b"words"[..])], Some("message"));
        let run = self
            .run("files", Launch { files, message_file, warm: true, ..Launch::new(b"", GENEROUS) });
        assert_eq!((run.warm, run.stderr.trim()), (true, "words"));

        for _ in 0..2 {
            let run = self.warm("hang", Limits { time: Duration::from_millis(10), ..GENEROUS });
            assert_eq!((run.warm, run.ending), (true, Ending::TimeLimit));
        }
        self.stay_warm("input");
    }

    fn are_fenced_in(&self) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file").display().to_string();
        let run =
            self.run("outside", Launch { warm: true, ..Launch::new(file.as_bytes(), GENEROUS) });
        assert_eq!((run.warm, Path::new(&file).exists()), (true, !run::guards().unwrap().files));
    }
}

fn python(language: Language) {
    let habits = Habits::of(language, "py");
    habits.stay_warm(
        "input descriptor paths buffer state exit message abrupt closed unclosed freed atexit thread crash",
    );
    habits.go_cold(if cfg!(target_os = "linux") {
        "recursion hog orphan"
    } else {
        "recursion hog"
    });
    habits.are_like_any_run();
    habits.are_fenced_in();
    assert_eq!(
        habits.warm("crash", GENEROUS).stderr,
        habits.run("crash", Launch::new(INPUT, GENEROUS)).stderr
    );
}

#[test]
#[ignore = "needs python3"]
fn a_fork_of_cpython_is_like_a_cold_run() {
    python(Language::Python);
}

#[test]
#[ignore = "needs pypy3"]
fn a_fork_of_pypy_is_like_a_cold_run() {
    python(Language::PyPy);
}

#[test]
#[ignore = "needs a JDK"]
fn a_fresh_class_loader_is_like_a_cold_run() {
    let habits = Habits::of(Language::Java, "java");
    habits.stay_warm(
        "input descriptor paths state exit closed unflushed thread thread-crash daemon crash initialiser",
    );
    habits.go_cold("halt hook property hog");
    habits.are_like_any_run();
    habits.are_fenced_in();
}

#[test]
#[ignore = "needs kotlinc and a JDK"]
fn kotlin_shares_only_its_library() {
    Habits::of(Language::Kotlin, "kt").stay_warm("input state closed exit crash");
}

#[test]
#[ignore = "needs node"]
fn a_new_context_of_node_is_like_a_cold_run() {
    let habits = Habits::of(Language::Node, "js");
    habits.stay_warm("input awaited data descriptor paths state exit code");
    for habit in ["crash", "rejected"] {
        let run = habits.warm(habit, GENEROUS);
        assert!(
            run.warm && run.ending == Ending::Exit(1) && run.stderr.contains("TypeError"),
            "{run:?}"
        );
    }
    habits.go_cold("timer hook module recursion hog");
    habits.are_like_any_run();
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
#[ignore = "needs g++"]
fn a_fork_of_a_native_program_is_like_a_cold_run() {
    let [plain, forking] =
        [false, true].map(|forks| Habits::built(&BuildOptions::default().forking(forks), "cpp").0);
    let outcome = |program: &Program, habit: &str, arguments| {
        let (input, time) = (format!("{habit} 1 2\n3\n"), Duration::from_millis(50));
        let limits = if habit == "hang" { Limits { time, ..GENEROUS } } else { GENEROUS };
        let launch = Launch { warm: true, arguments, ..Launch::new(input.as_bytes(), limits) };
        let run = program.run(launch).unwrap();
        (run.warm, run.ending, run.stdout)
    };
    for habit in "input exit abort input crash deep hang input hog input".split(' ') {
        let (was_warm, ending, stdout) = outcome(&plain, habit, &[]);
        assert!(!was_warm);
        assert_eq!(outcome(&forking, habit, &[]), (habit != "hog", ending, stdout), "{habit}");
    }
    assert_eq!(outcome(&forking, "", &["one"]), (false, Ending::Exit(0), b"2 1\n".to_vec()));
}

#[test]
fn a_resident_that_keeps_failing_is_asked_ever_less_often() {
    let residents = super::Residents::default();
    let is_asked = |_: &u32| {
        let mut is_asked = false;
        let fail = |_: &mut _| {
            is_asked = true;
            Ok(None::<()>)
        };
        residents.with_launcher(super::Setting { memory_mb: 1, seed: 1 }, fail).unwrap();
        is_asked
    };
    assert_eq!(Vec::from_iter((0..20).filter(is_asked)), [0, 1, 3, 7, 15]);
}
