//! A problem that the browser extension Competitive Companion has sent: a folder with its facts in
//! `companion.json`, under the extension's own keys, and its samples in `samples`.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::allowances::Allowances;
use super::{Layout, pairs, plain, words};
use crate::base::encoding;
use crate::base::failure::{Failure, Result};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Sent {
    pub name: String,
    pub url: String,
    #[serde(default)]
    interactive: bool,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In MB.
    memory_limit: Option<f64>,
}

impl Sent {
    pub const FILE: &str = "companion.json";
    pub const SAMPLES: &str = "samples";

    /// A link does not count: it could lead anywhere.
    pub fn is_in(folder: &Path) -> bool {
        !folder.is_symlink()
            && folder.join(Self::FILE).symlink_metadata().is_ok_and(|it| it.is_file())
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let file = folder.join(Self::FILE);
        let bytes =
            std::fs::read(&file).map_err(|error| Failure::reading(file.display(), &error))?;
        let parse = || -> Result<Self> {
            serde_json::from_str(&encoding::decode(&bytes)?)
                .map_err(|it| words::bad_companion(it).into())
        };
        parse().map_err(|failure| failure.of_file(&file))
    }

    /// What is in `folder`, if it is such a problem's. A broken one is reported when it is opened.
    pub fn of(folder: &Path) -> Option<Self> {
        Self::is_in(folder).then(|| Self::read(folder).ok())?
    }

    /// The judge's host without `www.`, and the rest of the address. Many a judge has the id in the query.
    pub fn place(&self) -> (&str, &str) {
        let rest = self.url.split_once("://").map_or(&*self.url, |it| it.1);
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        (host.trim_start_matches("www."), path.split('#').next().unwrap_or_default())
    }

    /// Its number on the original judge. A contest's pages there have other numbers.
    pub fn number(&self) -> Option<u32> {
        let ("acmicpc.net", path) = self.place() else { return None };
        path.strip_prefix("problem/")?.split(['/', '?']).next()?.parse().ok()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.place() == other.place() || self.number().is_some_and(|it| other.number() == Some(it))
    }

    /// Whether `file` is a program of such a problem's own, such as its generator, and so no solution.
    pub fn is_its_tool(file: &Path) -> bool {
        let Some(Ok(layout)) = file.parent().filter(|it| Self::is_in(it)).map(plain::read) else {
            return false;
        };
        let tools =
            [layout.references, layout.generators, layout.validators, layout.checkers].concat();
        tools.iter().chain(layout.singles.iter().map(|it| &it.input)).any(|it| it.path == file)
    }

    /// Its limits win, and its samples join the tests.
    pub(in crate::problems::folder) fn join(&self, folder: &Path, layout: &mut Layout) {
        let settings = &mut layout.settings;
        // A page that states no limit is sent with 0.
        let stated =
            |limit: Option<f64>| limit.filter(|it| (1.0..=1e6).contains(it)).map(|it| it as u64);
        settings.time = stated(self.time_limit).map(Duration::from_millis).or(settings.time);
        settings.memory_mb = stated(self.memory_limit).or(settings.memory_mb);
        settings.interactive |= self.interactive;
        if !self.place().0.ends_with("acmicpc.net") {
            settings.allowances = Allowances::none();
        }
        let samples = folder.join(Self::SAMPLES);
        layout.files.retain(|it| !it.input.starts_with(&samples));
        for mut sample in pairs::answered_pairs(&samples) {
            sample.name = format!("{}/{}", Self::SAMPLES, sample.name);
            layout.files.push(sample);
        }
        // The local page shows these files, and must show none from outside its folder.
        let whole = dunce::canonicalize(folder).unwrap_or_default();
        let stays = |it: &Path| {
            !it.starts_with(folder)
                || dunce::canonicalize(it).is_ok_and(|it| it.starts_with(&whole))
        };
        layout.files.retain(|it| stays(&it.input) && it.answer.as_deref().is_none_or(stays));
        if layout.checkers.is_empty() && layout.references.is_empty() {
            layout.warnings.push(words::one_answer());
        }
    }
}

#[test]
fn only_a_problems_own_page_on_the_judge_gives_a_number() {
    let number = |url| {
        serde_json::from_value::<Sent>(serde_json::json!({ "name": "", "url": url }))
            .unwrap()
            .number()
    };
    assert_eq!(
        ["https://www.acmicpc.net/problem/1753", "https://acmicpc.net/problem/1753/?a#b"]
            .map(number),
        [Some(1753); 2]
    );
    let others = [
        "https://www.acmicpc.net/contest/problem/1753/1",
        "https://acmicpc.net.example.com/problem/1753",
        "https://example.com/problem/1753",
    ];
    assert_eq!(others.map(number), [None; 3]);
}
