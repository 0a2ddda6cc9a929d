use crate::source::edits::{Symptoms, candidates};
use crate::source::{Dialect, Flaw, Names, Tree};
use Dialect::*;

/// `marked` is a program with `«old¦new»` at each place that the repair changes.
#[track_caller]
fn assert_repairs(dialect: Dialect, flaw: Flaw, marked: &str) {
    assert_repairs_of(Symptoms { stops_early: true, ..Symptoms::default() }, dialect, flaw, marked);
}

#[track_caller]
fn assert_repairs_of(symptoms: Symptoms, dialect: Dialect, flaw: Flaw, marked: &str) {
    let side = |side: usize| -> String {
        let pieces = marked.split(['«', '»']).enumerate();
        pieces.map(|(at, it)| it.split('¦').nth(at % 2 * side).unwrap()).collect()
    };
    let (wrong, right) = (side(0), side(1));
    let edits = candidates(&Names::of(&Tree::parse(dialect, &wrong).unwrap()), &symptoms);
    let repairs = edits.iter().filter(|it| it.flaw == Some(flaw));
    let repaired: Vec<_> = repairs.map(|it| it.apply(&wrong)).collect();
    assert!(repaired.contains(&right), "{repaired:#?}");
}

#[test]
fn a_search_gets_its_marks() {
    let python = "q = [0]\nseen = [False] * 9\nwhile q:\n    v = q.pop()\n    seen[v] = True\n    \
                  for w in g[v]:\n        if not seen[w]:\n            \
                  «¦seen[w] = True\n            »q.append(w)\n";
    assert_repairs(Python, Flaw::LateMark, python);
    assert_repairs(Python, Flaw::NoMark, &python.replace("    seen[v] = True\n", ""));
    let java = "class A { boolean[] seen; void go(int v) {\nfor (int w : g[v]) {\n\
                if (seen[w]) continue;\n«¦seen[w] = true;\n»go(w);\n} } }";
    assert_repairs(Java, Flaw::NoMark, java);
    let unmarked = "q = [0]\n«¦seen = set()\n»while q:\n    v = q.pop()«¦\n    \
                    if v in seen: continue\n    seen.add(v)»\n    q.append(v + 1)\n";
    assert_repairs(Python, Flaw::NoMark, unmarked);
}

#[test]
fn an_entry_that_is_out_of_date_is_skipped() {
    let python = "while q:\n    c, v = heappop(q)\n    «¦if c > d[v]: continue\n    »\
                  for w, x in g[v]:\n        d[w] = c + x\n";
    assert_repairs(Python, Flaw::StaleEntry, python);
    let cpp = "priority_queue<P> q;\nvoid f() { while (q.size()) {\nauto [c, v] = q.top(); q.pop();\n\
               «¦if (c > d[v]) continue;\n»for (auto e : g[v]) d[e.to] = c + e.cost;\n} }";
    assert_repairs(Cpp, Flaw::StaleEntry, cpp);
    let java = "class A { PriorityQueue<E> q; void f() { while (!q.isEmpty()) {\nE now = q.poll();\n\
                «¦if (now.c > d[now.v]) continue;\n»for (E e : g[now.v]) d[e.v] = now.c + e.c;\n} } }";
    assert_repairs(Java, Flaw::StaleEntry, java);
}

#[test]
fn a_choice_is_taken_back() {
    let c = "int used[9];\nvoid go(int d) {\nused[d] = 1;\ngo(d + 1);«¦\nused[d] = 0;»\n}";
    assert_repairs(C, Flaw::NoUndo, c);
    let python = "def go(d):\n    a.append(d)\n    go(d + 1)«¦\n    a.pop()»\n";
    assert_repairs(Python, Flaw::NoUndo, python);
}

#[test]
fn each_case_starts_afresh() {
    let cpp = "vector<int> v;\nint main() {\nint x;\nwhile (cin >> x) {\n«¦v = {};\n»\
               v.push_back(x);\ncout << v.size();\n}\n}";
    assert_repairs(Cpp, Flaw::StaleState, cpp);
    let called = "int s, t;\nvoid solve() { int x; cin >> x; s += x; cout << s; }\n\
                  int main() {\nwhile (t--) {\n«¦s = 0;\n»solve();\n}\n}";
    assert_repairs(Cpp, Flaw::StaleState, called);
    let python = "s = 0\nfor _ in range(3):\n    «¦s = 0\n    »s += int(input())\n    print(s)\n";
    assert_repairs(Python, Flaw::StaleState, python);
}

#[test]
fn a_pass_reads_a_copy_or_is_turned_inside_out() {
    let python =
        "a = [1] * 9\n«¦before = a[:]\n»for i in range(1, 9):\n    a[i] = «a¦before»[i - 1]\n";
    assert_repairs(Python, Flaw::InPlace, python);
    let c = "int d[99], c[9];\nint main() {\n\
             «for (int j = 9; j < 99; j++)¦for (int i = 0; i < 9; i++)»\n\
             «for (int i = 0; i < 9; i++)¦for (int j = 9; j < 99; j++)»\nd[j] += d[j - c[i]];\n}";
    assert_repairs(C, Flaw::LoopOrder, c);
    assert_repairs(Python, Flaw::MissingBaseCase, "d = [0] * 9\n«¦d[0] = 1\n»d[1] = 1\n");
}

#[test]
fn a_sort_gets_a_second_key() {
    assert_repairs(Python, Flaw::NoTieBreak, "a.sort(key=lambda m: «m[1]¦(m[1], m[0])»)\n");
    let cpp = "bool less(P a, P b) { return «¦a.second != b.second ? »a.second < b.second\
               «¦ : a.first < b.first»; }";
    assert_repairs(Cpp, Flaw::NoTieBreak, cpp);
    let script = "a.sort((x, y) => «¦x[1] != y[1] ? »x[1] - y[1]«¦ : x[0] - y[0]»);";
    assert_repairs(JavaScript, Flaw::NoTieBreak, script);
}

#[test]
fn faults_of_reading_and_printing_are_repaired() {
    let c = "int main() {\nint a;\n«¦while (»scanf(\"%d\", &a)«;¦ > 0) {»\n«¦    »printf(\"%d\", a);«¦\n}»\n}";
    assert_repairs(C, Flaw::ReadsOneCase, c);
    assert_repairs(Python, Flaw::MissingRead, "«¦input()\n»print(input())\n");
    assert_repairs(Python, Flaw::TextForNumbers, "a.sort(key=lambda x: «x[0]¦int(x[0])»)\n");
    assert_repairs(JavaScript, Flaw::TextForNumbers, "a.sort(«¦(a, b) => a - b»);");
    assert_repairs(Python, Flaw::DebugPrints, "«print(a)\nprint(b)¦»\nprint(c)\n");
}

#[test]
fn a_step_is_repeated_and_two_sizes_change_places() {
    assert_repairs(Python, Flaw::IfForWhile, "s = []\n«if¦while» s and s[-1] > 3:\n    s.pop()\n");
    let python =
        "n, m = input()\nfor i in range(«m¦n»):\n    for j in range(«n¦m»):\n        g[i][j]\n";
    assert_repairs(Python, Flaw::RowsForColumns, python);
}

#[test]
fn a_local_no_longer_hides_a_global() {
    assert_repairs(Cpp, Flaw::Hidden, "int t;\nint main() {\ncin >> t;\nint «t, ¦»n;\n}");
    assert_repairs(Java, Flaw::Hidden, "class A { static int n; void f() {\n«int ¦»n = g();\n} }");
}

#[test]
fn a_set_keeps_equal_values() {
    assert_repairs(
        Cpp,
        Flaw::Duplicates,
        "«¦multi»set<int> s;\nvoid f(int x) { s.erase(«x¦s.find(x)»); }",
    );
    assert_repairs(
        Cpp,
        Flaw::Duplicates,
        "multiset<int> s;\nvoid f() { s.erase(«*s.begin()¦s.find(*s.begin())»); }",
    );
}

#[test]
fn a_table_is_filled_from_its_other_end() {
    let c = "int d[99], w;\nvoid f() { for (int j = «w; j < 99; j++¦99 - 1; j >= w; j--») d[j] += d[j - w]; }";
    assert_repairs(C, Flaw::LoopDirection, c);
    let python = "for j in «range(w, 9)¦reversed(range(w, 9))»:\n    d[j] += d[j - w]\n";
    assert_repairs(Python, Flaw::LoopDirection, python);
}

#[test]
fn statements_that_are_laid_out_as_a_body_get_its_braces() {
    let c = "int main() {\n  if (a) «b();\n    c();¦{ b();\n    c(); }»\n  d();\n  \
             while (a) «b(); c();¦{ b(); c(); }»\n  if (a) b();\n  c();\n}";
    assert_repairs(C, Flaw::MissingBraces, c);
}

fn printing(printed: &str, right: &str) -> Symptoms {
    Symptoms { special_case: Some((printed.into(), right.into())), ..Symptoms::default() }
}

#[test]
fn a_special_case_gets_its_own_answer() {
    for (printed, dialect, marked) in [
        ("4", Python, "n = int(input())«¦\nif n == 1: print(\"-1\"); exit()»\nprint(f(n))\n"),
        ("", Python, "a = f(input())\n«¦if not a: print(\"-1\"); exit()\n»print(*a, a[0])\n"),
        ("", Python, "for x in a:\n    print(x)\n    break«¦\nelse: print(\"-1\")»\n"),
        (
            "2147483647",
            Cpp,
            "int main() {\nfor (int v : d) {\n\
             «¦if (v >= 999999999) { std::cout << \"-1\\n\"; continue; }\n»cout << v;\n} }",
        ),
        (
            "0",
            C,
            "int main() {\nint a, b;\nscanf(\"%d%d\", &a, &b);\
             «¦\nif (b == a) { puts(\"-1\"); return 0; }»\nf(a, b);\n}",
        ),
    ] {
        assert_repairs_of(printing(printed, "-1"), dialect, Flaw::MissedCase, marked);
    }
}

#[test]
fn a_special_case_never_learns_a_wrong_output_by_heart() {
    let text = "n = int(input())\nprint(f(n))\n";
    let edits = candidates(&Names::of(&Tree::parse(Python, text).unwrap()), &printing("4821", "0"));
    let cases: Vec<_> = edits.iter().filter(|it| it.flaw == Some(Flaw::MissedCase)).collect();
    assert!(!cases.is_empty() && cases.iter().all(|it| !it.apply(text).contains("4821")));
}

#[test]
fn a_table_gets_rows_of_its_own_and_a_graph_both_directions() {
    assert_repairs(
        Python,
        Flaw::SharedRows,
        "a = «[[0] * m] * (n + 1)¦[[0] * m for _ in range(n + 1)]»\n",
    );
    let python = "for _ in a:\n    u, v, c = f(input())\n    g[u].append((v, c))«¦\n    g[v].append((u, c))»\n";
    assert_repairs(Python, Flaw::OneWay, python);
    let cpp = "int u, v, g[9][9];\nvoid f() { while (cin >> u >> v) {\ng[u][v] = 1;«¦\ng[v][u] = 1;»\n} }";
    assert_repairs(Cpp, Flaw::OneWay, cpp);
}

#[test]
fn a_remainder_is_raised_above_zero() {
    assert_repairs(
        C,
        Flaw::NegativeRemainder,
        "void f() { a = «(a - b) % M¦((a - b) % M + M) % M»; }",
    );
    assert_repairs(
        C,
        Flaw::NegativeRemainder,
        "void f() { a -= b; «a %= M¦a = (a % M + M) % M»; }",
    );
}
