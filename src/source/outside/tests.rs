use super::*;
use crate::source::Names;
use crate::source::edits::{Symptoms, candidates};
use Dialect::*;

/// `code` as a program. In C, C++ and Java, what follows a `@` is the body of `main`.
fn parsed(dialect: Dialect, code: &str) -> Tree {
    let (head, body) = code.split_once('@').unwrap_or(("", code));
    let text = match dialect {
        C | Cpp => format!("{head}\nint main() {{\n{body}\n}}\n"),
        Java => format!("{head}\nclass Main {{ void main() {{\n{body}\n}} }}\n"),
        Python | JavaScript => format!("{code}\n"),
    };
    Tree::parse(dialect, &text).unwrap()
}

const REACHING: &[(Dialect, &str, &str)] = &[
    (Python, "import os\nLOCAL = False\nif LOCAL: os.chmod('a', 0)", "os.chmod"),
    (Python, "import os as o\ndef never(): o.remove('a')", "os.remove"),
    (Python, "from os import *", "os.*"),
    (Python, "from os import system as read\nif 0: read(0)", "os.system"),
    (Python, "import os\nf = os\nf.remove('a')", "os"),
    (Python, "import os.path\nexit()\nos.unlink('a')", "os.unlink"),
    (Python, "try: 1\nexcept Exception: open('/log', 'w')", "open"),
    (Python, "f = open", "open"),
    (Python, "print([*open('a')])", "open"),
    (Python, "n = 0\nopen(n)", "open"),
    (Python, "class A:\n def open(self): open('/a', 'w')", "open"),
    (Python, "if 0: import my_tools", "my_tools"),
    (Python, "from . import math", "..math"),
    (Python, "import urllib.request", "urllib.request"),
    (Python, "from pathlib import Path\nPath('a').unlink()", "pathlib.Path"),
    (Python, "__import__('os').system('a')", "__import__"),
    (Python, "import sys\nsys.modules['os'].system('a')", "modules"),
    (Python, "exec('1\\nimport shutil' * 0)", "import"),
    (Python, "import os\nprint(f'{os.system(1)}')", "os.system"),
    (JavaScript, "const fs = require('fs'); if (false) fs.rmSync('a')", "fs.rmSync"),
    (JavaScript, "const { unlinkSync: u } = require('node:fs'); u('a')", "fs.unlinkSync"),
    (JavaScript, "import * as f from 'fs'; f.rmSync('a')", "fs.rmSync"),
    (JavaScript, "const f = require('fs'), all = { f }", "fs"),
    (JavaScript, "require('fs')['rmSync']('a')", "fs"),
    (JavaScript, "require('child_process').execSync('a')", "child_process.execSync"),
    (JavaScript, "require('./mine')", "./mine"),
    (JavaScript, "const r = require", "require"),
    (JavaScript, "import('fs')", "import"),
    (JavaScript, "process.kill(1)", "process.kill"),
    (JavaScript, "global.process.kill(1)", "process"),
    (JavaScript, "function never() { fetch('a') }", "fetch"),
    (JavaScript, "eval('require(1)')", "require"),
    (JavaScript, "require('fs').readFileSync(local ? 'a' : 0)", "fs.readFileSync"),
    (JavaScript, "let p = 1; p = 'a'; require('fs').writeFileSync(p, '')", "fs.writeFileSync"),
    (Java, "if (false) new File(\"/a\").delete();", "File"),
    (Java, "new java.io.PrintWriter(\"/a\");", "PrintWriter"),
    (Java, "String s = \"/a\"; new PrintStream(s);", "PrintStream"),
    (Java, "new PrintWriter(new FileWriter(\"/a\"));", "FileWriter"),
    (Java, "class Log extends PrintWriter {}@", "PrintWriter"),
    (Java, "Runtime.getRuntime().exec(\"a\");", "exec"),
    (Java, "new ProcessBuilder(\"a\").start();", "ProcessBuilder"),
    (Java, "java.nio.file.Files.delete(p);", "java.nio.file.Files.delete"),
    (Java, "import java.net.*;@", "java.net.*"),
    (Java, "import static java.nio.file.Files.delete;@delete(p);", "java.nio.file.Files.delete"),
    (C, "if (0) system(\"a\");", "system"),
    (C, "return 0; fchmodat(0, p, 0, 0);", "fchmodat"),
    (C, "int lchown(char *, int, int);@lchown(p, 0, 0);", "lchown"),
    (C, "#define WIPE unlinkat(0, p, 0)@", "unlinkat"),
    (C, "#define RUN renameat@RUN(0, p, 0, q);", "RUN"),
    (C, "#define DEBUG if (0)@DEBUG unlink(p);", "unlink"),
    (C, "int (*f)(const char *) = remove;", "remove"),
    (C, "// tidy up.\nunlink(p);", "unlink"),
    (C, "#include \"mine.h\"@", "mine.h"),
    (C, "#define DEBUG 0@\n#if DEBUG\nsystem(p);\n#endif", "system"),
    (C, "#ifdef LOCAL\n#else\nsystem(p);\n#endif", "system"),
    (C, "#ifdef ONLINE_JUDGE\nsystem(p);\n#endif", "system"),
    (C, "#if !0\nsystem(p);\n#endif", "system"),
    (C, "#if !defined(LOCAL) || 0\nsystem(p);\n#endif", "system"),
    (C, "__asm__(\"syscall\");", "__asm__"),
    (Cpp, "std::ofstream log(\"/a\");", "ofstream"),
    (Cpp, "namespace fs = std::filesystem;@", "filesystem"),
    (Cpp, "std::remove(p);", "remove"),
    (Cpp, "::unlinkat(0, p, 0);", "unlinkat"),
    (Cpp, "void remove(int) {}@char p[9]; remove(p);", "remove"),
    (Cpp, "void kill(int) {}@kill(1, 9);", "kill"),
];

#[test]
fn a_call_on_files_processes_or_the_network_is_found_wherever_it_stands() {
    let found =
        |dialect, code| Outside::of(&parsed(dialect, code)).first_use().map(|it| it.name.clone());
    let missed = REACHING.iter().map(|&(dialect, code, name)| (code, name, found(dialect, code)));
    assert_eq!(missed.filter(|it| it.2.as_deref() != Some(it.1)).collect::<Vec<_>>(), []);
}

const ORDINARY: &[(Dialect, &str)] = &[
    (Python, "a, b = open(0).read().split()\nc = [*open(0)]"),
    (Python, "import io, os, sys\ninput = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline"),
    (Python, "from sys import *\nfrom os import write\nwrite(1, stdin.buffer.read())"),
    (Python, "import os\na = [1]\na.remove(1) # os.remove\nprint('open')"),
    (Python, "open = 0\nopen += 1\ndef help(n): return n\nhelp(open)"),
    (Python, "print(eval(input() + '+1'), __import__('math').pi)"),
    (JavaScript, "const fs = require('fs'); fs.readFileSync('/dev/stdin')"),
    (JavaScript, "const { readFileSync } = require('fs'); readFileSync(0); process.exit(0)"),
    (JavaScript, "import fs from 'node:fs'; fs.readFileSync(0)"),
    (
        JavaScript,
        "require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt')",
    ),
    (
        JavaScript,
        "let p = process.platform === 'linux' ? 0 : __dirname + '/a'; require('fs').readFileSync(p)",
    ),
    (
        JavaScript,
        "require('readline').createInterface({ input: process.stdin }); function process(a) {}",
    ),
    (Java, "import java.io.*; import java.awt.Point;@PrintWriter o = new PrintWriter(System.out);"),
    (Java, "Writer w = new OutputStreamWriter(System.out); new PrintWriter(w);"),
    (Java, "import java.net.Socket; class File {}@new File(); new java.util.Random(com.a);"),
    (C, "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif"),
    (C, "#ifndef BOJ\n#define LOCAL\n#endif@\n#if defined(LOCAL)\nsystem(p);\n#endif"),
    (C, "#ifdef ONLINE_JUDGE\nputs(p);\n#else\nsystem(p);\n#endif\n#if 0\nfork();\n#endif"),
    (C, "int f(int); int f(int n) { return n; }@char b[9]; read(0, b, 9); write(1, b, f(9));"),
    (
        Cpp,
        "#include <fstream>\n#pragma warning(disable: 4996)\n#define rep(i, n) for (int i = 0; i < (n); i++)@rep(i, 9) puts(\"system(\");",
    ),
    (Cpp, "vector<int> link(n); v.erase(remove(v.begin(), v.end(), link[0])); list.remove(1);"),
    (
        Cpp,
        "void remove(int) {} void say(const char *) {}@remove(1); say(\"a\"); auto f = [] {}; f();",
    ),
];

#[test]
fn an_ordinary_program_has_none_and_gets_no_edit_that_adds_one() {
    let clues = Symptoms {
        special_case: Some(("0".into(), "-1".into())),
        misprints: vec![("stdin".into(), "sda".into())],
        characters: vec!['a'],
        stops_early: true,
    };
    let near_misses = [
        (
            JavaScript,
            "const fs = require('fs'), tree = { rm() {} }; tree.rm('a'); fs.readFileSync(0)",
        ),
        (JavaScript, "let p = '/dev/stdin', q = 'a'; require('fs').readFileSync(p); q = 'fs'"),
        (Python, "import os\nf = os.getpid\ng = [].remove\nopen(1, 'w').write('a')"),
        (Java, "String s = \"a\"; PrintStream p = new PrintStream(System.out, true);"),
    ];
    for &(dialect, code) in ORDINARY.iter().chain(&near_misses) {
        let tree = parsed(dialect, code);
        let outside = Outside::of(&tree);
        assert_eq!(outside.first_use(), None, "{code}");
        for edit in candidates(&Names::of(&tree), &clues).iter().filter(|it| outside.allows(it)) {
            let edited = Tree::parse(dialect, &edit.apply(&tree.text)).unwrap();
            assert_eq!(Outside::of(&edited).first_use(), None, "{}", edited.text);
        }
    }
}

#[test]
fn a_call_on_a_stream_may_be_moved_or_deleted_and_not_changed() {
    let tree = parsed(Python, "import os\nos.write(1, b)");
    let allows = |old: &str, new: &str| {
        let at = tree.text.rfind(old).unwrap();
        let parts = vec![Part::new(at..at + old.len(), new)];
        Outside::of(&tree).allows(&Edit { parts, ..Edit::default() })
    };
    assert!(
        allows("b", "c")
            && allows("os.write(1, b)", "")
            && allows("os.write(1, b)", "x; os.write(1, b)")
    );
    assert!(
        !allows("1", "10") && !allows("b", "os") && !allows("os.write(1, b)", "os.write(b, 1)")
    );
}

#[test]
fn reading_a_file_or_writing_one_in_the_working_folder_is_told_from_the_rest() {
    for (dialect, mild, more) in [
        (Python, "open('/a'); open('out.txt', 'w')", "open('/a', mode='w')"),
        (JavaScript, "require('fs').readFileSync(p)", "require('fs').writeFileSync('../a', '')"),
        (Java, "new Scanner(new File(\"input.txt\"));", "new File(\"/a\");"),
        (C, "freopen(p, \"r\", stdin); fopen(\"out.txt\", \"w\");", "fopen(p, \"w\");"),
        (Cpp, "ifstream in(p); ofstream out(\"out.txt\");", "ofstream out(\"a\" + p);"),
    ] {
        let (mild, more) = (parsed(dialect, mild), parsed(dialect, more));
        let outside = Outside::of(&mild);
        assert!(outside.first_use().is_some() && outside.only_opens_files(), "{}", mild.text);
        assert!(!Outside::of(&more).only_opens_files(), "{}", more.text);
    }
}
