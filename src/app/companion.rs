//! Writing down a problem that Competitive Companion sends. It overwrites nothing and runs nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::base::failure::{Failure, Result};
use crate::problems::folder::Sent;

/// No statement has more samples.
const MOST_SAMPLES: usize = 100;
const NAME_LETTERS: usize = 50;
/// How many numbered names are tried, for a folder and for a sample.
const NAMES: usize = 1000;

#[derive(Deserialize)]
struct Message {
    #[serde(flatten)]
    problem: Sent,
    tests: Vec<Sample>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

/// Gives the problem's folder under `root`. The same message again changes nothing.
pub fn receive(root: &Path, json: &[u8]) -> Result<PathBuf> {
    let Message { problem, tests } = serde_json::from_slice(json).map_err(not_a_problem)?;
    if tests.len() > MOST_SAMPLES {
        return Err(too_many(MOST_SAMPLES).into());
    }
    let stem = name(&problem);
    let numbered =
        |turn| root.join(if turn == 1 { stem.clone() } else { format!("{stem}-{turn}") });
    let folder = (1..NAMES).map(numbered).find(|it| is_free_for(it, &problem));
    let folder = folder.ok_or_else(|| no_name(root.join(&stem).display()))?;
    write(&folder, &problem, &tests).map_err(|error| Failure::writing(folder.display(), &error))?;
    Ok(folder)
}

/// Its number. Another judge's has that judge's name first, so that it is never taken for a number.
fn name(problem: &Sent) -> String {
    problem.number().map_or_else(
        || {
            let judge = problem.place().0.rsplit('.').nth(1).unwrap_or("judge");
            let text = format!("{judge} {}", problem.name);
            let words: Vec<_> =
                text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
            format!("{:.NAME_LETTERS$}", words.join("-"))
                + if words.len() < 2 { "-problem" } else { "" }
        },
        |number| number.to_string(),
    )
}

/// It may be the user's own folder for the problem, but no link, and no other problem's.
fn is_free_for(folder: &Path, problem: &Sent) -> bool {
    let is_plain = |path: &Path| path.symlink_metadata().map_or(true, |it| it.is_dir());
    let is_own = || Sent::of(folder).is_some_and(|known| known.is_same(problem));
    is_plain(folder)
        && is_plain(&folder.join(Sent::SAMPLES))
        && (folder.join(Sent::FILE).symlink_metadata().is_err() || is_own())
}

fn write(folder: &Path, problem: &Sent, samples: &[Sample]) -> io::Result<()> {
    fs::create_dir_all(folder.join(Sent::SAMPLES))?;
    for Sample { input, output } in samples {
        let pair = |number: usize| {
            let path = |end| folder.join(Sent::SAMPLES).join(format!("{number}.{end}"));
            [(path("out"), output), (path("in"), input)]
        };
        // A name is passed over if either of its files holds anything else.
        let fits = |(path, text): &(PathBuf, &String)| match path.symlink_metadata() {
            Ok(about) => about.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes()),
            Err(_) => true,
        };
        let pair = (1..NAMES).map(pair).find(|pair| pair.iter().all(fits));
        pair.ok_or(io::ErrorKind::AlreadyExists)?
            .iter()
            .try_for_each(|(path, text)| add(path, text))?;
    }
    add(&folder.join(Sent::FILE), &(serde_json::to_string_pretty(problem)? + "\n"))
}

/// Writes a file unless it is there, and leaves no half of it.
fn add(path: &Path, text: &str) -> io::Result<()> {
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        file => file?.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path))),
    }
}

crate::base::locale::words! {
    not_a_problem(why) => "this is not a problem as Competitive Companion sends one: {why}", "Competitive Companion이 보내는 문제 형식이 아닙니다: {why}";
    too_many(most) => "the problem has over {most} samples", "예제가 {most}개를 넘습니다";
    no_name(folder) => "{folder} and the names after it are all taken", "{folder} 폴더와 그 뒤의 이름이 모두 사용 중입니다";
}
