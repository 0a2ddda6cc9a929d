//! What has been promised. Later releases add to these lists, and never take from them.

mod common;

use common::{monun, repository, run, write};
use serde_json::Value;

const PROBLEM_FLAGS: &str = "--problems --include --reference --generator --validator --checker";
const JUDGING_FLAGS: &str =
    "--seed --time-limit --memory-limit --time-factor --no-shrink --shrink-seconds";

#[test]
fn every_command_keeps_its_flags() {
    for (command, flags) in [
        ("solve", &["--json"][..]),
        (
            "check",
            &[PROBLEM_FLAGS, JUDGING_FLAGS, "--language --run --input --seconds --report --json"],
        ),
        ("show", &["-o --output --step"]),
        ("explain", &["--hint --solution"]),
        ("gen", &[PROBLEM_FLAGS, "--kind --seed --size"]),
        ("validate", &[PROBLEM_FLAGS]),
        (
            "grade",
            &[JUDGING_FLAGS, "--problem --problems --include --json --csv --set --by-member"],
        ),
        ("export", &[]),
        ("list", &["--json --unsolved"]),
        ("history", &["--json -o --output --forget --forget-all"]),
        ("serve", &["--port --no-open"]),
        ("doctor", &[]),
        ("completions", &[]),
    ] {
        let help = run(&mut monun(&[command, "--help"]));
        let options = help.stdout.lines().map(str::trim).filter(|line| line.starts_with('-'));
        let listed: Vec<_> = options.flat_map(|line| line.split([' ', ',']).take(3)).collect();
        for flag in flags.iter().flat_map(|flags| flags.split(' ')).chain(["--locale"]) {
            assert!(listed.contains(&flag), "{command} {flag}: {help:?}");
        }
    }
}

#[track_caller]
fn assert_keys(json: &Value, keys: &str) {
    for key in keys.split(' ') {
        assert!(json.get(key).is_some(), "{key} is not in {json}");
    }
}

#[test]
fn solve_keeps_its_json_keys() {
    let solve = |problem: &str| {
        let sample = repository(&format!("samples/{problem}.txt"));
        run(monun(&["solve", problem, "--json"]).arg(sample)).json()
    };
    assert_keys(&solve("virus"), "counts");
    assert_keys(&solve("bomber"), "rows");
    assert_keys(&solve("bomber2"), "rows");
    assert_keys(&solve("fishing"), "fish net");
    assert_keys(&solve("fishing")["net"], "top left height width");
}

#[test]
fn check_and_grade_keep_their_json_keys_csv_columns_and_exit_codes() {
    let folder = tempfile::tempdir().unwrap();
    let wrong = include_str!("../samples/mistakes/bomber/cycle-to-start.rs");
    write(folder.path().join("16918.rs"), wrong);
    write(folder.path().join("other.rs"), wrong);
    let run = |line: &str| run(monun(&line.split(' ').collect::<Vec<_>>()).current_dir(&folder));

    let (graded, checked) =
        (run("grade . --json --no-shrink"), run("check bomber 16918.rs --json"));
    let lines: Vec<Value> =
        graded.stdout.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    for json in [&checked.json(), &lines[0]] {
        assert_keys(json, "problem solution language verdict tests_run cpu_ms peak_kib mistake");
        assert_keys(json, "advice message seed test exit_code signal");
        assert_keys(&json["counterexample"], "input expected actual");
    }
    assert_keys(&lines[1], "problem solution verdict error left_out");
    let columns =
        "\u{feff}solution,problem,language,verdict,tests_run,cpu_ms,peak_kib,mistake,advice,error";
    assert!(run("grade . --csv --no-shrink").stdout.starts_with(columns));
    assert_eq!([graded.code, checked.code, run("check bomber gone.rs").code], [1, 1, 2].map(Some));

    // Saved counterexamples, version 1: the plain input, beside the solution.
    let saved = std::fs::read_to_string(folder.path().join("16918.counterexample.txt")).unwrap();
    assert_eq!(checked.json()["counterexample"]["input"], saved);
}

/// It is the compiler that holds most of this.
#[test]
fn the_library_keeps_its_items() {
    use std::fmt::Debug;
    use std::hash::Hash;

    use monun::net::{self, Catch, Net};
    use monun::spread::{self, Claim, Counts, Map, Owner, Tie};
    use monun::{Error, Grid, Position, blast};

    type Made<T> = Result<T, Error>;
    type Sources = [(Position, usize); 1];
    type Spread<T> = fn(&Grid, Sources, Tie) -> Made<T>;
    fn value<T: Clone + Debug + Eq + Send + Sync>() {}
    fn small<T: Copy + Debug + Eq + Send + Sync>() {}
    fn key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    let _ = [value::<Grid>, value::<Counts>, value::<Map>, small::<Error>, small::<Tie>];
    let _ = [key::<Net>, key::<Catch>, key::<Owner>, key::<Claim>];

    let _: fn(usize, usize) -> Made<Grid> = Grid::new;
    let _: Made<Grid> = Grid::from_fn(1, 1, |(_, _): (usize, usize)| true);
    let _: [fn(&Grid) -> usize; 2] = [Grid::rows, Grid::columns];
    let _: fn(&Grid, Position) -> Option<bool> = Grid::get;
    let _: fn(&mut Grid, Position, bool) -> Made<()> = Grid::set;
    let _: fn(&Grid) -> u64 = Grid::count;
    let _: fn(&Grid, u64) -> Made<Grid> = blast::after;
    let _: (Spread<Counts>, Spread<Map>) = (spread::count, spread::map);
    let _: fn(&Map, Position) -> Option<Claim> = Map::get;
    let _: fn(&Map) -> &Counts = Map::counts;
    let _: fn(usize, &[Position], usize) -> Made<Catch> = net::best_of_perimeter;
    let _: fn(usize, &[Position], usize, usize) -> Made<Catch> = net::best_of_size;
    let _: fn(&Net, Position) -> bool = Net::catches;

    let Counts { labels, ties, hours, .. } = Counts::default();
    let _: (Vec<u64>, u64, u32) = (labels, ties, hours);
    let _ = Catch { fish: 0_usize, net: Net { top: 0, left: 0, height: 1, width: 1_usize } };
    let _ = |Claim { owner, hour }| -> (Option<usize>, u32) {
        match owner {
            Owner::Label(label) => (Some(label), hour),
            Owner::Tie => (None, hour),
        }
    };
    let _ = [Tie::Deadlock, Tie::LowestLabel];
    let _ = [Error::Outside, Error::SourceOnWall, Error::SharedSource].map(|error| error((0, 0)));
    let _ =
        [Error::GridSize, Error::Label(0), Error::SeaSize, Error::TooManyFish, Error::NoSuchNet];
    let _: &dyn std::error::Error = &Error::OutOfMemory;

    let most: (u64, [usize; 3]) =
        (Grid::MAX_CELLS, [spread::MAX_LABELS, net::MAX_SEA, net::MAX_FISH]);
    assert_eq!(most, (1 << 32, [1 << 24, 1_000_000_000, 100_000_000]));
}
