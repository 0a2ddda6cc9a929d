//! The history's file.

use super::*;

fn all(history: &History) -> Vec<Entry> {
    let mut all = Vec::new();
    let take = |entry| {
        all.push(entry);
        Ok(())
    };
    history.each(None, take).unwrap();
    all
}

fn explained() -> Entry {
    let (input, expected, actual) = ("2\n1 1\n".into(), "1\n".into(), "2\0\n".into());
    Entry {
        counterexample: Some(Counterexample { input, expected, actual, is_cut: true }),
        cause: Some("no-mark".into()),
        lines: vec![6, 9],
        reason: Text::fixed("Why.", "이유."),
        message: Some("said".into()),
        ..Entry::fake("11053", "print('값')\n", Verdict::WrongAnswer)
    }
}

#[test]
fn a_repeat_is_one_attempt_and_keeps_the_fuller_findings() {
    let history = History::at(":memory:".as_ref()).unwrap();
    let bare = Entry::fake("11053", &explained().source, Verdict::WrongAnswer);
    let slow = Entry { verdict: Verdict::TimeLimit, ..bare.clone() };
    let later = Entry { at: Timestamp::MAX, ..explained() };
    for entry in [&bare, &slow, &later, &bare] {
        history.add(entry).unwrap();
    }
    assert_eq!(all(&history), [explained(), slow]);
}

#[test]
fn the_overview_counts_problems_and_causes() {
    let history = History::at(":memory:".as_ref()).unwrap();
    let attempts = [
        ("1", Verdict::WrongAnswer, Some("overflow")),
        ("1", Verdict::Accepted, None),
        ("2", Verdict::WrongAnswer, Some("no-mark")),
        ("2", Verdict::WrongAnswer, Some("no-mark")),
        ("2", Verdict::WrongAnswer, Some("no-mark")),
        ("2", Verdict::Unconfirmed, None),
        ("1", Verdict::TimeLimit, None),
        ("3", Verdict::RuntimeError, Some("overflow")),
    ];
    for (at, (problem, verdict, cause)) in attempts.into_iter().enumerate() {
        let entry = Entry::fake(problem, &at.to_string(), verdict);
        history.add(&Entry { cause: cause.map(Into::into), ..entry }).unwrap();
    }
    let records = history.records().unwrap();
    let brief =
        records.iter().map(|it| (&*it.problem, it.attempts, it.is_solved, it.latest_verdict));
    let expected = [
        ("3", 1, false, Verdict::RuntimeError),
        ("1", 3, true, Verdict::TimeLimit),
        ("2", 4, false, Verdict::Unconfirmed),
    ];
    assert_eq!(Vec::from_iter(brief), expected);
    let recurring =
        |cause: &str, problems, attempts| Recurring { cause: cause.into(), problems, attempts };
    assert_eq!(
        history.causes().unwrap(),
        [recurring("overflow", 2, 2), recurring("no-mark", 1, 3)]
    );
}

#[test]
fn writers_at_once_lose_nothing_and_what_is_forgotten_leaves_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = &folder.path().join("history.sqlite");
    std::thread::scope(|scope| {
        for writer in 0..6 {
            scope.spawn(move || {
                for turn in 0..5 {
                    let source = format!("secret of {writer}, turn {turn}");
                    let entry = Entry::fake(&writer.to_string(), &source, Verdict::Accepted);
                    History::at(file).unwrap().add(&entry).unwrap();
                }
            });
        }
    });
    let history = History::at(file).unwrap();
    assert_eq!(all(&history).len(), 30);
    assert_eq!(history.forget("4").unwrap(), 5);
    let bytes = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    assert!(bytes.contains("secret of 3") && !bytes.contains("secret of 4"));
}

#[test]
fn a_long_history_is_read_whole_and_in_order() {
    let history = History::at(":memory:".as_ref()).unwrap();
    let sources: Vec<_> = (0..2 * BATCH + 1).map(|it| it.to_string()).collect();
    for source in &sources {
        history.add(&Entry::fake("1", source, Verdict::WrongAnswer)).unwrap();
    }
    assert!(history.attempts("1").unwrap().iter().map(|it| &it.source).eq(&sources));
}

/// A copy of the first schema, which must never change with `schema.sql`.
#[test]
fn version_1_opens_whole_and_a_later_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = &folder.path().join("history.sqlite");
    let written = "
        CREATE TABLE attempts (id INTEGER PRIMARY KEY, problem, digest, at, verdict, cause, lines, file,
            language, cpu_ms, peak_kib, input, expected, actual, is_cut, reason_en, reason_ko, message,
            source, UNIQUE (problem, digest));
        INSERT INTO attempts VALUES (1, '11053', x'00', 1767225600, 'wrong_answer', 'no-mark', '6 9',
            'a.py', 'python', 12, 9000, '2\n1 1\n', '1\n', '2' || char(0, 10), 1, 'Why.', '이유.', 'said',
            'print(''값'')\n');
        PRAGMA user_version = 1;";
    Connection::open(file).unwrap().execute_batch(written).unwrap();
    assert_eq!(all(&History::at(file).unwrap()), [explained()]);

    Connection::open(file).unwrap().pragma_update(None, "user_version", VERSION + 1).unwrap();
    let before = fs::read(file).unwrap();
    assert!(History::at(file).err().unwrap().cause.get(Locale::English).contains("newer monun"));
    assert_eq!(fs::read(file).unwrap(), before);
}
