//! What the steps say, in each language.

use crate::{Desk, MAZE, changes, printed, steps};

/// The search itself: each cell's distance, in the order that they are found.
fn search(maze: &[Vec<bool>]) -> Vec<(usize, usize, usize)> {
    let (mut found, mut next) = (vec![(0usize, 0usize, 1)], 0);
    while let Some(&(r, c, distance)) = found.get(next) {
        next += 1;
        for (r, c) in [(r, c + 1), (r + 1, c), (r, c.wrapping_sub(1)), (r.wrapping_sub(1), c)] {
            let is_open = maze.get(r).and_then(|row| row.get(c)) == Some(&true);
            if is_open && found.iter().all(|it| (it.0, it.1) != (r, c)) {
                found.push((r, c, distance + 1));
            }
        }
    }
    found
}

#[test]
#[ignore = "needs python3, gcc, g++ and javac"]
fn each_write_to_a_grid_is_recorded_on_its_line_as_a_plain_search_makes_it() {
    let desk = Desk::new();
    for (program, line) in [("bfs.py", 14), ("bfs.c", 19), ("bfs.cpp", 22), ("Bfs.java", 22)] {
        for seed in [0x9e37_79b9_u32, 0x7f4a_7c15] {
            let is_open =
                |cell: u32| cell < 4 || seed >> cell & 1 == 1 || seed >> (cell + 9) & 1 == 1;
            let maze: Vec<Vec<_>> =
                (0..4).map(|r| (0..5).map(|c| is_open(5 * r + c)).collect()).collect();
            let rows = maze.iter().map(|row| {
                String::from_iter(row.iter().map(|&it| if it { '1' } else { '0' })) + "\n"
            });
            let trace = desk.trace(program, &format!("4 5\n{}", String::from_iter(rows))).json();
            let found = search(&maze);
            let writes: Vec<_> =
                found[1..].iter().map(|(r, c, it)| format!("{line}: [{r},{c}] = {it}")).collect();
            assert!(writes.len() > 5);
            assert_eq!(changes(&trace, "dist")[2..], writes, "{program}");
            let corner = found.iter().find(|it| (it.0, it.1) == (3, 4)).map_or(0, |it| it.2);
            assert_eq!((printed(&trace), &trace["cut"]), (format!("{corner}\n"), &false.into()));
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_letter_is_a_string_and_what_was_never_set_is_null() {
    let desk = Desk::new();
    let trace = desk.trace("bfs.cpp", MAZE).json();
    assert_eq!(changes(&trace, "maze")[4], r#"23: [0,1] = ".""#);
    assert_eq!(changes(&trace, "n"), ["8: [] = null", "9: [] = 3"]);
    // The stack is most likely zero already, so only the line tells that it was set.
    let desk = desk
        .with("a.c", "#include <stdio.h>\nint main() {\nint a[9000];\nscanf(\"%d\", &a[1]);\n}");
    assert_eq!(changes(&desk.trace("a.c", "0").json(), "a")[1..], ["4: [1] = 0"]);
}

#[test]
#[ignore = "needs g++"]
fn a_recursion_shows_its_depth_its_values_and_writes_through_a_reference() {
    let trace = Desk::new().trace("memo.cpp", "4").json();
    assert_eq!(changes(&trace, "memo")[1..], ["7: [2] = 1", "7: [3] = 2", "7: [4] = 3"]);
    assert_eq!(changes(&trace, "return").last().unwrap(), "7: [] = 3");
    let deepest = steps(&trace).iter().max_by_key(|it| it["depth"].as_u64()).unwrap();
    assert_eq!((&deepest["depth"], &deepest["function"]), (&5.into(), &"fib".into()));
}

#[test]
#[ignore = "needs python3, pypy3, g++ and javac"]
fn awkward_constructs_cost_at_most_their_own_variables() {
    let desk = Desk::new();
    let named = r#"{"</script><b>":[true,false]}"#;
    for (line, output, name, change) in [
        ("awkward.cpp", "15 2\n", "named", &*format!("24: [] = {named}")),
        ("awkward.cpp", "15 2\n", "edges", "32: [70000,0] = 6"),
        ("awkward.cpp", "15 2\n", "heap", "21: [2] = 3"),
        ("Awkward.java", "11 1\n", "named", r#"32: ["</script><b>"] = 4611686018427387904"#),
        ("awkward.py", "9", "total", "36: [] = 9"),
        ("awkward.py --json --language pypy", "9", "total", "36: [] = 9"),
    ] {
        let trace = desk.trace(line, "3\n").json();
        assert_eq!(printed(&trace), output, "{line}");
        assert!(
            changes(&trace, name).iter().any(|it| it == change),
            "{line}: {:?}",
            changes(&trace, name)
        );
    }
    assert!(desk.trace("awkward.py", "3\n").stdout.contains(&format!(":{},", 1u128 << 70)));
}

#[test]
#[ignore = "needs gcc"]
fn the_statement_after_a_macros_loop_has_its_own_step() {
    let source = "#define FOR(i, n) for (int i = 0; i < n; i++)\nint main() {\nint s = 0;\n\
                  if (!s) FOR(k, 2) s++; else s = 0;\ns *= 5;\nFOR(i, 2)\nFOR(j, 2) s++;\ns = 1;\n}";
    let trace = Desk::new().with("a.c", source).trace("a.c", "").json();
    assert_eq!(changes(&trace, "s")[1..], ["4: [] = 2", "5: [] = 10", "6: [] = 14", "8: [] = 1"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_variable_that_does_not_compile_is_left_out() {
    let source =
        "#include <stdio.h>\nint main() {\nstruct Hidden *p = 0; int n = 1;\nn++;\nputs(\"k\");\n}";
    let trace = Desk::new().with("a.c", source).trace("a.c", "").json();
    assert_eq!(
        (changes(&trace, "n").last().unwrap().as_str(), &*printed(&trace)),
        ("4: [] = 2", "k\n")
    );
}

#[test]
#[ignore = "needs python3"]
fn two_programs_part_where_they_first_do_different_things() {
    let desk = Desk::new();
    let text = std::fs::read_to_string(desk.path("pointers.py")).unwrap();
    let desk = desk
        .with("same.py", &format!("# moved\nspare = 1\n{text}"))
        .with("other.py", &text.replace("+= 1\n    if", "+= 2\n    if"));
    assert!(
        desk.trace("pointers.py --json --beside same.py", "8 1 7 4").json()["parts_at"].is_null()
    );
    let trace = desk.trace("pointers.py --json --beside other.py", "8 1 7 4").json();
    assert_eq!(steps(&trace)[trace["parts_at"].as_u64().unwrap() as usize]["line"], 7);
}

#[test]
#[ignore = "needs python3"]
fn the_table_has_a_row_for_each_step_and_cannot_steer_the_terminal() {
    let desk = Desk::new().with("a.py", "s = input()\nprint(s)  # \x1b[2J\n");
    let table = desk.trace("a.py --locale en", "\x1b[31m").stdout;
    let rows: Vec<_> =
        table.lines().map(|it| Vec::from_iter(it.split_whitespace()).join(" ")).collect();
    assert_eq!(rows[..2], ["step line code what it did", r#"1 1 s = input() s = "\u{1b}[31m""#]);
    assert!(!table.contains('\x1b') && rows[2].contains("prints"), "{table}");
}
