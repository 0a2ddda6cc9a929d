//! The submissions in a backup of the judge.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

/// How the judge's verdicts start. Compile errors and partial scores are left out.
const VERDICTS: [(&str, &str); 7] = [
    ("맞았습니다", "accepted"),
    ("틀렸습니다", "wrong_answer"),
    ("시간 초과", "time_limit"),
    ("메모리 초과", "memory_limit"),
    ("런타임 에러", "runtime_error"),
    ("출력 초과", "output_limit"),
    ("출력 형식", "presentation_error"),
];
/// How the judge's name for a language starts, monun's name for it, and its extension.
const LANGUAGES: [(&str, &str, &str); 8] = [
    ("C++", "cpp", "cpp"),
    ("C9", "c", "c"),
    ("C11", "c", "c"),
    ("Python 3", "python", "py"),
    ("PyPy3", "pypy", "py"),
    ("Java ", "java", "java"),
    ("node.js", "node", "js"),
    ("Rust", "rust", "rs"),
];

#[derive(Clone)]
pub struct Submission {
    pub problem: u64,
    pub id: u64,
    pub verdict: &'static str,
    pub language: &'static str,
    pub extension: &'static str,
    pub file: PathBuf,
}

impl Submission {
    pub fn is_accepted(&self) -> bool {
        self.verdict == "accepted"
    }
}

/// A program that was sent again in the same language, with the same verdict, counts once.
pub fn submissions(backup: &Path) -> Vec<Submission> {
    let roots = ["submissions", "output/submissions"].map(|it| backup.join(it));
    let of_problem = |folder: PathBuf| {
        let files = entries(&folder);
        files.iter().filter_map(|it| submission(it, &files)).collect::<Vec<_>>()
    };
    let mut all: Vec<_> = roots.iter().flat_map(|it| entries(it)).flat_map(of_problem).collect();
    let mut seen = HashSet::new();
    all.retain(|it| seen.insert((it.problem, it.language, it.verdict, fs::read(&it.file).ok())));
    all
}

fn submission(record: &Path, files: &[PathBuf]) -> Option<Submission> {
    (record.extension()? == "json").then_some(())?;
    let json: Value = serde_json::from_slice(&fs::read(record).ok()?).ok()?;
    let (result, language) = (json["result"].as_str()?, json["language"].as_str()?);
    let &(_, verdict) = VERDICTS.iter().find(|it| result.starts_with(it.0))?;
    let &(_, language, extension) = LANGUAGES.iter().find(|it| language.starts_with(it.0))?;
    let file =
        files.iter().find(|it| it.file_stem() == record.file_stem() && *it != record)?.clone();
    let (problem, id) = (json["problemId"].as_u64()?, json["submissionId"].as_u64()?);
    Some(Submission { problem, id, verdict, language, extension, file })
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    paths
}
