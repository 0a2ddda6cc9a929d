//! The READMEs' commands print what the READMEs say, and the docs' links lead somewhere.
#![cfg(all(unix, feature = "cli"))]

mod common;

use std::fs;

use common::{commit, monun, repository, run, write};

/// The text of each fenced block in this language.
fn blocks<'a>(markdown: &'a str, language: &str) -> impl Iterator<Item = &'a str> {
    markdown
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Time and memory vary from run to run, so their line is compared without its figures.
fn steady(text: &str) -> String {
    let line = |line: &str| {
        line.replace(|c: char| line.contains(" MB") && (c.is_ascii_digit() || c == '.'), "") + "\n"
    };
    text.lines().map(line).collect()
}

#[test]
fn each_command_prints_what_is_shown() {
    for readme in ["README.md", "README.ko.md"] {
        let (markdown, desk) =
            (fs::read_to_string(repository(readme)).unwrap(), tempfile::tempdir().unwrap());
        let examples: Vec<_> = blocks(&markdown, "console")
            .flat_map(|block| block.split("$ monun ").skip(1))
            .collect();
        assert!(examples.len() >= 3);
        for (command, shown) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
            let arguments: Vec<_> = command.split(' ').collect();
            for sample in arguments.iter().filter(|argument| argument.starts_with("samples/")) {
                fs::create_dir_all(desk.path().join(sample).parent().unwrap()).unwrap();
                fs::copy(repository(sample), desk.path().join(sample)).unwrap();
            }
            let ran = run(monun(&arguments).current_dir(&desk));
            assert_eq!(ran.code, Some(i32::from(shown.starts_with('✗'))), "{command}: {ran:?}");
            match shown.strip_suffix("…\n") {
                Some(start) => {
                    assert!(steady(&ran.stdout).starts_with(&steady(start)), "{}", ran.stdout)
                }
                None => assert_eq!(ran.stdout, shown),
            }
        }
    }
}

/// The first command installs the binary under test. A repository of our own takes the URL's place.
#[test]
#[ignore = "needs git and Python"]
fn the_first_screen_leads_from_nothing_to_a_verdict() {
    for readme in ["README.md", "README.ko.md"] {
        let markdown = fs::read_to_string(repository(readme)).unwrap();
        let screen = markdown.lines().take(24).collect::<Vec<_>>().join("\n");
        let lines = blocks(&screen, "sh").next().unwrap().lines();
        let commands: Vec<Vec<_>> = lines
            .map(|line| line.split('#').next().unwrap().split_whitespace().collect())
            .collect();
        let [install, add, check] = &commands[..] else { panic!("{commands:?}") };
        assert_eq!(install[..2], ["cargo", "install"]);

        let desk = tempfile::tempdir().unwrap();
        let problem = desk.path().join("remote/testcase/boj").join(check[2]);
        write(problem.join("correct.py"), "print(sum(map(int, input().split())))\n");
        write(problem.join("testcase_1.txt"), "1 2\n");
        write(desk.path().join(check[3]), "print(eval(input().replace(' ', '+')))\n");
        let url = commit(&desk.path().join("remote"));
        let mut last = String::new();
        for words in [add, check] {
            let local = |&word| if str::starts_with(word, "https://") { &*url } else { word };
            let mut command = monun(&words[1..].iter().map(local).collect::<Vec<_>>());
            let ran =
                run(command.current_dir(&desk).env("MONUN_CONFIG", desk.path().join("config")));
            assert_eq!(ran.code, Some(0), "{ran:?}");
            last = ran.stdout;
        }
        assert!(last.starts_with("✓ accepted"), "{last}");
    }
}

#[test]
fn each_link_leads_to_a_file() {
    let docs = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    for page in
        docs.filter(|path| path.is_file()).chain(["README.md", "README.ko.md"].map(repository))
    {
        let markdown = fs::read_to_string(&page).unwrap();
        let targets = markdown.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}
