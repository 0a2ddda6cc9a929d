use crate::common::{Ran, feed, monun, run};

fn in_korean(arguments: &[&str]) -> Ran {
    run(monun(arguments).env("LC_ALL", "ko_KR.UTF-8"))
}

fn commands() -> Vec<String> {
    let help = run(&mut monun(&["--help"])).stdout;
    let list = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = list.map_while(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(str::to_owned).collect()
}

#[test]
fn no_korean_help_page_keeps_any_of_claps_english() {
    let mut pages = vec![in_korean(&["--help"]).stdout, in_korean(&[]).stderr];
    pages.push(run(&mut monun(&["--locale", "ko"])).stderr);
    pages.extend(commands().iter().map(|command| in_korean(&["help", command]).stdout));
    assert!(pages.len() > 12);
    for page in pages {
        let english = ["Usage", "Commands", "Arguments", "Options", "Print", "default", "possible"];
        assert!(
            page.contains("사용법: monun") && !english.iter().any(|it| page.contains(it)),
            "{page}"
        );
    }
}

#[test]
fn every_example_in_the_help_is_a_sound_command_line() {
    for command in commands() {
        let help = run(&mut monun(&[&command, "--help"])).stdout;
        for example in help.lines().filter_map(|line| line.strip_prefix("  monun ")) {
            let words: Vec<_> = example.split(' ').take_while(|&word| word != ">").collect();
            let ran = run(monun(&words).arg("--help"));
            assert_eq!((words[0], ran.code), (&*command, Some(0)), "{ran:?}");
        }
    }
}

#[test]
fn usage_errors_come_in_korean_too() {
    for (arguments, said) in [
        (&["solve"][..], "필요한 인자가 빠졌습니다: <PROBLEM>"),
        (&["export", "virus"], "사용법: monun export <PROBLEM> <DIR>"),
        (&["slove"], "혹시 `solve` 아닌가요?"),
        (&["help", "chek"], "`chek`: 그런 명령은 없습니다"),
        (&["gen", "virus", "--seed", "-1"], "0 이상의 정수"),
        (&["solve", "virus", "--json", "--json"], "두 번 썼습니다"),
        (&["solve", "virus", "--json=1"], "값을 쓰지 않습니다"),
    ] {
        let ran = in_korean(arguments);
        assert!(ran.code == Some(2) && ran.stderr.contains(said), "{ran:?}");
    }
}

#[test]
fn a_plain_solve_does_what_the_parsed_one_does() {
    let desk = tempfile::tempdir().unwrap();
    std::fs::write(desk.path().join("town"), "1 3\n1 0 2\n").unwrap();
    std::fs::write(desk.path().join("bad"), "1 3\n1 7 2\n").unwrap();
    let solve = |words: &[&str]| {
        let ran = feed(monun(&[&["solve"], words].concat()).current_dir(&desk), "1 2\n1 2\n");
        (ran.code, ran.stdout, ran.stderr)
    };
    assert_eq!(solve(&["virus", "town"]).1, "1 1 1\n");
    for name in ["virus", "24513", "Virus", "bomber", "vius"] {
        for files in [&["town"][..], &["bad"], &["missing"], &["."], &["-"], &[], &["town", "bad"]]
        {
            assert_eq!(solve(&[&[name], files].concat()), solve(&[&["--", name], files].concat()));
        }
    }
}
