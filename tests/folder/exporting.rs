//! `export` of a problem that is not built in.

use std::fs;
use std::process::Command;

use crate::common::{feed, run};
use crate::desk::*;

/// Takes any output whose number is at least the answer's, and nothing after it.
const LENIENT: &str = "import sys
output, answer = (open(path).read() for path in sys.argv[2:4])
sys.exit(0 if output.isdigit() and int(output) >= int(answer) else 1)
";
const STRICT: &str = "n, a = int(input()), input().split()\nassert n == len(a)\n";

fn names(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(desk.path(folder)).unwrap();
    entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_package_has_the_grown_tests_and_judges_as_the_folder_does() {
    let limits = "title: \"a: #1\"\ntimeLimitMs: 1500\nmemoryLimitMb: 64";
    let desk = Desk::new().with_problem().with("p/metadata.yaml", limits);
    desk.says("export p out");
    let read = |name: &str| fs::read_to_string(desk.path("out").join(name)).unwrap();
    assert!(read("problem.yaml").contains("name: \"a: #1\"\n") && read(".timelimit") == "1.5\n");
    assert_eq!(
        (read("data/sample/1.in"), read("data/sample/1.ans")),
        ("2\n4 5\n".into(), "2\n".into())
    );
    let secret = names(&desk, "out/data/secret");
    assert!(secret.iter().any(|it| it.ends_with(".in") && read(&format!("data/secret/{it}")).starts_with("50\n")));

    // A judge cannot build a validator in Rust, so the package takes just its own inputs.
    let validate =
        |input| feed(&mut Command::new(desk.path("out/input_validators/known/run")), input).code;
    assert_eq!(["2\n4 5\n", "2\n4\n"].map(validate), [Some(42), Some(43)]);
    fs::remove_dir_all(desk.path("out/input_validators")).unwrap();
    assert_eq!(
        [desk.judge("out right.rs").0, desk.judge("out wrong.rs").0],
        ["accepted", "wrong_answer"]
    );
}

#[test]
fn what_cannot_be_judged_or_built_leaves_no_package() {
    let desk = Desk::new()
        .with_sample("all/1000")
        .adding("all")
        .with_problem()
        .with("p/checker.rs", CHECKER);
    desk.assert_fails("export 1000 out", &["no tests beyond its samples"]);
    desk.assert_fails("export p out", &["checker.rs is not in C, C++ or Python"]);
    assert!(!desk.path("out").exists());
}

fn with_python_tools() -> Desk {
    let desk = Desk::new()
        .with_sample("p")
        .with("p/generator.rs", GENERATOR)
        .with("p/checker.py", LENIENT);
    let desk = desk
        .with("p/validator.py", STRICT)
        .with("p/correct.py", "input()\nprint(len({*input().split()}))\n");
    desk.says("export p out");
    desk
}

#[test]
#[ignore = "needs python3"]
fn a_validator_and_a_checker_answer_as_a_packages_do() {
    let desk = with_python_tools();
    let program = |folder: &str| {
        let folder = desk.path("out").join(folder);
        assert_eq!(run(Command::new(folder.join("build")).current_dir(&folder)).code, Some(0));
        move || Command::new(folder.join("run"))
    };
    let validator = program("input_validators/validator1");
    assert_eq!(
        ["1\n9\n", "2\n9\n"].map(|it| feed(&mut validator(), it).code),
        [Some(42), Some(43)]
    );
    let checker = program("output_validators/checker1");
    let files = ["out/data/sample/1.in", "out/data/sample/1.ans", ""].map(|it| desk.path(it));
    let check = |output| feed(checker().args(&files), output).code;
    assert_eq!(["3 \r\n\n", "1\n", ""].map(check), [Some(42), Some(43), Some(43)]);
}

#[test]
#[ignore = "needs verifyproblem, from problemtools"]
fn verifyproblem_finds_no_error() {
    let desk = with_python_tools();
    let parts = ["-p", "config", "validators", "graders", "data", "submissions"];
    let ran = run(Command::new("verifyproblem").arg(desk.path("out")).args(parts));
    assert!(ran.stdout.contains(" 0 errors"), "{ran:?}");
}
