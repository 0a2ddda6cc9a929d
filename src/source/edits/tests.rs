use proptest::prelude::*;

use super::*;
use crate::source::switch::EditSlots;
use Dialect::*;

const PROGRAMS: [(Dialect, &str); 5] = [
    (C, include_str!("../../../tests/lines/programs/runs.c")),
    (Cpp, include_str!("../../../tests/lines/programs/runs.cpp")),
    (Java, include_str!("../../../tests/lines/programs/Runs.java")),
    (Python, include_str!("../../../tests/lines/programs/runs.py")),
    (JavaScript, include_str!("../../../tests/lines/programs/runs.js")),
];

/// `code` as the body of a program.
fn program(dialect: Dialect, code: &str) -> String {
    match dialect {
        C | Cpp => format!("int main() {{\nint n, m, a[9];\n{code}\n}}"),
        Java => format!("class A {{ void f(int n, int m, int[] a) {{\n{code}\n}} }}"),
        Python => format!("n, m = f()\na = [0]\n{code}\n"),
        JavaScript => format!("let n, m, a = [];\n{code}\n"),
    }
}

#[test]
fn each_kind_of_slip_is_undone_by_some_edit() {
    let misprints = vec![("Yes".into(), "YES".into()), ("7:5".into(), "07:05".into())];
    let misprints =
        [misprints, vec![("[1]".into(), "1".into()), ("1002".into(), "2".into())]].concat();
    let misprints = [misprints, vec![("0.5".into(), "0.50".into())]].concat();
    let symptoms =
        Symptoms { misprints, characters: vec!['#'], stops_early: true, special_case: None };
    for (dialect, wrong, right) in [
        (C, "if (n < m) n++;", "if (n <= m) n++;"),
        (C, "if (n = m) n++;", "if (n == m) n++;"),
        (C, "a[n] = 2 * m;", "a[n - 1] = 2 * m;"),
        (C, "a[0] = n * m;", "a[0] = (n + 1) * m;"),
        (C, "a[0] = n + m / 2;", "a[0] = (n + m) / 2;"),
        (C, "a[0] = n - m;", "a[0] = abs(n - m);"),
        (C, "printf(\"Yes\\n\");", "printf(\"YES\\n\");"),
        (C, "printf(\"%d:%d\", n, m);", "printf(\"%02d:%02d\", n, m);"),
        (C, "printf(\"%d:%lld\", n, m);", "printf(\"%d:%02lld\", n, m);"),
        (C, "while (--n) m++;", "while (n--) m++;"),
        (C, "return(n)-m;", "return abs((n)-m);"),
        (C, "return-1;", "return 1;"),
        (C, "return-n;", "return n;"),
        (C, "double r = 3.14;", "double r = 3.141592653589793;"),
        (C, "while (n < 100) n++;", "while (n < 10000) n++;"),
        (C, "if (a[0] == '*') n++;", "if (a[0] == '#') n++;"),
        (C, "if (n % 5 == 0) m++;", "if (n % 5 == 0 && n != 0) m++;"),
        (C, "while (n--) if (a[n]) m++;", "while (n--) if (a[n]) { m++; break; }"),
        (Cpp, "vector<int> v(n);", "vector<int> v(n + 1);"),
        (C, "a[0] = n / m;", "a[0] = (n + m - 1) / m;"),
        (C, "if (a[0] == 1) n++;", "if (a[0] == '1') n++;"),
        (C, "puts(n ? \"Yes\" : \"No\");", "puts(n ? \"YES\" : \"NO\");"),
        (C, "a[n] = 1;\nm = a[n];", "a[n - 1] = 1;\nm = a[n - 1];"),
        (Cpp, "cout << (n < 0) ? m : n;", "cout << ((n < 0) ? m : n);"),
        (C, "scanf(\"%d%d\", &n, &c);", "scanf(\"%d %c\", &n, &c);"),
        (Cpp, "cout << n;", "cout << n << ' ';"),
        (Python, "print(a)", "print(a[n - 1])"),
        (Python, "print(sorted(a))", "print(*sorted(a))"),
        (Python, "print(a + a)", "print(sum((a + a)))"),
        (Python, "print(n * m)", "print(n * m % 1000)"),
        (Cpp, "cin >> n >> m;", "cin >> m >> n;"),
        (Cpp, "cout << n << m;", "cout << n;"),
        (Cpp, "n = min(n, m);", "n = max(n, m);"),
        (Cpp, "long long x = n * m;", "long long x = (long long) n * m;"),
        (Java, "n = a[m];", "n = Math.max(n, a[m]);"),
        (Java, "for (int i = 0; i < n; i++) m += n;", "for (int i = 0; i < n; i++) m += i;"),
        (Java, "String s = f(); if (s == \"a\") n++;", "String s = f(); if (s.equals(\"a\")) n++;"),
        (Java, "if (n > 0) m++;\nelse if (m > 0) n++;", "if (n > 0) m++;\nif (m > 0) n++;"),
        (Python, "print(0 < n < m)", "print(0 <= n < m)"),
        (Python, "print(a[n]if m else 0)", "print(n if m else 0)"),
        (Python, "print(n / 2)", "print(n // 2)"),
        (Python, "a = [[0] * 9] * 9", "a = [[0] * 10] * 10"),
        (Python, "n += m", "n = (n + m) % 1000000007"),
        (Python, "print(-1)", "print(0)"),
        (Python, "a.sort()", "a.sort(reverse=True)"),
        (Python, "print(n)\nprint(m)", "print(m)"),
        (Python, "for i in a:\n    n += i\n    print(n)", "for i in a:\n    n += i\nprint(n)"),
        (Python, "s = 0\nfor i in a:\n    s += i", "s = 0\nfor i in a:\n    s = 0\n    s += i"),
        (Python, "if n:\n    a[n] = 1", "if n and not a[n]:\n    a[n] = 1"),
        (Python, "print(n, m)", "print(n, m, sep=\"\")"),
        (Python, "print(max(a))", "print(max(a, default=0))"),
        (Python, "for i in a: n += i", "for i in a[1:]: n += i"),
        (Python, "print(a)", "print(*a)"),
        (Python, "print(min(n, 1))", "print(min(n, 1, m))"),
        (
            C,
            "while (n--) {\nwhile (m--) puts(s);\n}",
            "while (n--) {\nwhile (m--) puts(s);\nprintf(\"\\n\");\n}",
        ),
        (Python, "a = [input()]", "a = list(input())"),
        (Python, "if n:\n    print(n)\nprint(m)", "if n:\n    print(n)\nelse: print(m)"),
        (C, "if (n) { m = 1; }\nm = 2;", "if (n) { m = 1; }\nelse m = 2;"),
        (Python, "a = [1]", "a = []"),
        (Python, "for i in a:\n    f(input())", "for i in a:\n    f(input())\n    print()"),
        (Python, "a = []", "a = [0]"),
        (Python, "a = [1, 2]", "a = [0, 1, 2]"),
        (
            Python,
            "for i in a:\n    n += i\n    if n:\n        print(n)",
            "for i in a:\n    n += i\nif n:\n    print(n)",
        ),
        (C, "while (n--) {\n  m++;\n  if (m) f();\n}", "while (n--) {\n  m++;\n}\nif (m) f();"),
        (C, "if (n % 10) m++;", "if (n % 10 == 0) m++;"),
        (C, "if (0 < n < m) m++;", "if (0 < n && n < m) m++;"),
        (Python, "print(n == 1 or 3 or 5)", "print(n == 1 or n == 3 or n == 5)"),
        (Python, "print(n and m > 0)", "print(n > 0 and m > 0)"),
        (
            C,
            "if (n > m) f(n, n + 1, a[n]);\nelse f(m, m + 1, a[m]);\nm = n + 1;",
            "if (n > m) f(n, n, a[n]);\nelse f(m, m, a[m]);\nm = n + 1;",
        ),
        (
            C,
            "while (n) {\nif (a[n]) { f(n); break; }\n}\nwhile (m) {\nif (a[m]) { f(m); break; }\n}",
            "while (n) {\nif (a[n]) { f(n);  }\nbreak;\n}\nwhile (m) {\nif (a[m]) { f(m);  }\nbreak;\n}",
        ),
        (
            Python,
            "while a:\n    n = f()\n    m = n\n    print(m)\n    if not n: break",
            "while a:\n    n = f()\n    if not n: break\n    m = n\n    print(m)",
        ),
        (
            C,
            "if (n % 4 == 0) m = 1;\nelse if (n < 0) { m = 2; }\nelse if (n % 100 == 0) m = 0;",
            "if (n % 100 == 0) m = 0;\nelse if (n < 0) { m = 2; }\nelse if (n % 4 == 0) m = 1;",
        ),
        (Cpp, "cout << p.first << ' ' << a[n];", "cout << a[n] << ' ' << p.first;"),
        (Python, "print(f'{a[0]}: {n + 1}')", "print(f'{n + 1}: {a[0]}')"),
        (Cpp, "cin >> n >> m;", "cin >> n >> m;\nif (n > m) std::swap(n, m);"),
        (Cpp, "string s; cin >> s;", "string s; getline(cin >> std::ws, s);"),
        (Cpp, "cout << n;", "std::cout << std::fixed; std::cout.precision(2);\ncout << n;"),
        (Cpp, "int b = 100; b = min(b, n);", "int b = 0; b = max(b, n);"),
        (Cpp, "string s; for (; m < n;) m++;", "string s; for (; m < (int) s.size();) m++;"),
        (Python, "for i in range(3): a[i] = 1", "for i in range(len(a)): a[i] = 1"),
        (Python, "print((n + m) % 12)", "print(((n + m) - 1) % 12 + 1)"),
        (Python, "print(len(a))", "print(n)"),
        (
            Python,
            "def top(x): return x if a[x] == x else top(a[x])\nprint(a[n])",
            "def top(x): return x if a[x] == x else top(a[x])\nprint(top(n))",
        ),
        (Python, "sorted(a)", "a = sorted(a)"),
        (Python, "a.sort(key=f)", "a = sorted(set(a), key=f)"),
        (Python, "print(sum(a))", "print(sum(a[1:]))"),
        (Python, "print(input().upper())", "print(input())"),
        (Python, "print(n * m / 2 + 1)", "print(int(n * m / 2 + 1))"),
        (Python, "print(math.ceil(n / m))", "print((-(-n // m)))"),
        (JavaScript, "m = a.pop()", "m = a.shift()"),
    ] {
        let (text, mended) = (program(dialect, wrong), program(dialect, right));
        let edits = candidates(&Names::of(&Tree::parse(dialect, &text).unwrap()), &symptoms);
        assert!(edits.iter().any(|edit| edit.apply(&text) == mended), "{wrong} to {right}");
    }
}

#[test]
fn a_variable_is_offered_only_where_it_is_in_scope() {
    for (dialect, code) in [
        (C, "{ int x = 1; }\nn = m;\nint y;"),
        (Cpp, "using x = int;\nfor (int y : f(m))\n{}"),
        (Python, "def g(x): pass\nn = m\ny = 1"),
    ] {
        let tree = Tree::parse(dialect, &program(dialect, code)).unwrap();
        let edits = candidates(&Names::of(&tree), &Symptoms::default());
        let on_the_line = edits.iter().filter(|edit| edit.line == 4 && edit.parts.len() == 1);
        let texts: Vec<_> = on_the_line.map(|edit| &*edit.parts[0].text).collect();
        assert!(
            texts.contains(&"n") && !texts.contains(&"x") && !texts.contains(&"y"),
            "{texts:?}"
        );
    }
}

#[test]
fn every_edit_is_new_and_leaves_a_program_that_parses() {
    for (dialect, text) in PROGRAMS {
        let tree = Tree::parse(dialect, text).unwrap();
        let names = Names::of(&tree);
        let edits = candidates(&names, &Symptoms::default());
        assert!(edits.len() > 300 && edits.is_sorted_by(|a, b| a.odds >= b.odds));
        let declarations = declaration_edits(&names);
        let edited =
            edits.iter().chain(declarations.iter().map(|it| &it.edit)).map(|it| it.apply(text));
        let is_bad =
            |it: &String| it == text || Tree::parse(dialect, it).unwrap().root().is_broken();
        let bad: Vec<_> = edited.filter(is_bad).collect();
        assert!(bad.is_empty(), "{}", bad.join("\n"));
    }
}

#[test]
fn a_wider_type_brings_its_formats_and_readers_along_and_leaves_indices_alone() {
    for (dialect, narrow, wide) in [
        (
            C,
            "int s; scanf(\"%d %d\", &n, &s); printf(\"%d%% %d\", a[s], s + 1);",
            "long long s; scanf(\"%d %lld\", &n, &s); printf(\"%d%% %lld\", a[s], s + 1);",
        ),
        (Cpp, "int s = 0; s = max(s, 1);", "long long s = 0; s = max<long long>(s, 1);"),
        (Cpp, "float s = 0; s = max(s, t);", "double s = 0; s = max<double>(s, t);"),
        (
            Java,
            "int k, s = Integer.parseInt(t); a[k] = 0;",
            "int k; long s = Long.parseLong(t); a[k] = 0;",
        ),
        (Java, "int[] d = new int[n];", "long[] d = new long[n];"),
    ] {
        let text = program(dialect, narrow);
        let all: Vec<_> = declaration_edits(&Names::of(&Tree::parse(dialect, &text).unwrap()))
            .iter()
            .map(|it| it.edit.apply(&text))
            .collect();
        assert!(all.contains(&program(dialect, wide)), "{all:#?}");
    }
}

#[test]
fn the_edits_of_declarations_can_all_be_made_at_once() {
    for (before, after) in [
        ("void f() { int a[30]; }", "void f() { long long a[2000000] = {0}; }"),
        ("char a[1000001];", "char a[10000011];"),
        ("#define N 50\nchar a[N], b[N][N];", "#define N 501\nchar a[N], b[N][N];"),
        ("#define N 50\nchar a[N], b[N][2];", "#define N 501\nchar a[N], b[N][21];"),
    ] {
        let tree = Tree::parse(C, before).unwrap();
        let all = declaration_edits(&Names::of(&tree));
        let edits: Vec<_> = all.iter().map(|it| &it.edit).collect();
        assert_eq!(Edit::together(&edits).unwrap().apply(before), after);
    }
}

#[test]
fn a_source_that_is_too_long_or_too_deep_is_refused() {
    assert!(Tree::parse(Python, &"x = 1\n".repeat(100_000)).is_none());
    assert!(Tree::parse(Python, &format!("x = {}1", "1+".repeat(5000))).is_none());
}

proptest! {
    #![proptest_config(crate::engine::testing::seeded(100))]

    /// A grammar may make anything of a source that its compiler accepts.
    #[test]
    fn a_mangled_source_gets_its_switch_with_nothing_lost(
        which in 0..PROGRAMS.len(),
        cuts in prop::collection::vec((0..600usize, 0..20usize, "[\"'(){};,=<가\n]{0,2}"), 1..4),
    ) {
        let (dialect, text) = PROGRAMS[which];
        let mut letters: Vec<char> = text.chars().collect();
        for (at, length, new) in cuts {
            let at = at % letters.len();
            letters.splice(at..letters.len().min(at + length), new.chars());
        }
        let text = String::from_iter(letters);
        let tree = Tree::parse(dialect, &text).unwrap();
        let names = Names::of(&tree);
        let (mut edits, slots) = (candidates(&names, &Symptoms::default()), EditSlots::new(&names));
        edits.extend(declaration_edits(&names).into_iter().map(|it| it.edit));
        let held: Vec<_> = edits.iter().filter(|it| slots.cost(it).is_some()).enumerate().collect();
        let whole = if dialect == Python { slots.order(None, 0, false) } else { slots.with_switch(&held).text };
        let mut rest = whole.chars();
        prop_assert!(text.chars().all(|letter| rest.any(|it| it == letter)));
        prop_assert!(edits.iter().all(|edit| edit.line <= text.lines().count() && !edit.apply(&text).is_empty()));
    }
}

#[test]
fn a_wider_variable_of_javas_takes_along_what_it_flows_into() {
    let narrow =
        "class A { int f(int k) { return k; } void g() { int a = 1; int b = 2; int c = f(a); } }";
    let tree = Tree::parse(Java, narrow).unwrap();
    let widened: Vec<_> =
        declaration_edits(&Names::of(&tree)).iter().map(|it| it.edit.apply(narrow)).collect();
    assert!(
        widened.contains(&narrow.replace("int", "long").replace("long b", "int b")),
        "{widened:#?}"
    );
}

#[test]
fn an_edit_points_only_at_lines_that_it_changes() {
    let wrong = "a = 'Yes'\nb = 'NO'\nc = 'Maybe'\nd = 'NEVER'\n";
    let symptoms = Symptoms { misprints: vec![("NO".into(), "No".into())], ..Symptoms::default() };
    let edits = candidates(&Names::of(&Tree::parse(Python, wrong).unwrap()), &symptoms);
    let right = wrong.replace("NO", "No").replace("NEVER", "Never");
    assert_eq!(edits.iter().find(|it| it.apply(wrong) == right).unwrap().lines(wrong), [2, 4]);
}

#[test]
fn a_root_in_whole_numbers_brings_its_import() {
    let wrong = "n = 9\nprint(int(n ** 0.5))\n";
    let edits = candidates(&Names::of(&Tree::parse(Python, wrong).unwrap()), &Symptoms::default());
    let right = "from math import isqrt\nn = 9\nprint(int(isqrt(n)))\n";
    assert_eq!(edits.iter().find(|it| it.apply(wrong) == right).unwrap().lines(wrong), [2]);
}

#[test]
fn no_edit_is_offered_that_every_compiler_refuses() {
    let code = "vector<int> v; int b[9][9];\ncin.tie(0);\ncin >> n >> m;\ntie(n, m) = f();\n\
                for (int i = 0; i < n; i++) v.push_back(b[i][m-3]);\nfor (auto &e : g) m = e.to;";
    let text = program(Cpp, code);
    let symptoms = Symptoms { misprints: vec![("3".into(), "-1".into())], ..Symptoms::default() };
    for edit in candidates(&Names::of(&Tree::parse(Cpp, &text).unwrap()), &symptoms) {
        let edited = edit.apply(&text);
        for refused in [">> cin", "< cin", "tie(1", "tie(n + 1", "push_front", "m--1", "0.to"] {
            assert!(!edited.contains(refused), "{edited}");
        }
    }
}
