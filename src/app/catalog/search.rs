//! Finding problems by words: numbers, titles, tiers and tags.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::{Catalog, Choice, Contents, Query};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::base::locale::{Locale, Text};
use crate::base::title;
use crate::problem::Coverage;
use crate::problems::archive::{Readme, Tier};
use crate::problems::builtin;
use crate::problems::folder::{self, Folder};

/// What people type for a tag, and a part of the tag's Korean name.
const TAG_NAMES: [(&str, &str); 20] = [
    ("bfs", "너비우선탐색"),
    ("dfs", "깊이우선탐색"),
    ("dp", "다이나믹프로그래밍"),
    ("greedy", "그리디"),
    ("graph", "그래프"),
    ("tree", "트리"),
    ("math", "수학"),
    ("string", "문자열"),
    ("sorting", "정렬"),
    ("implementation", "구현"),
    ("simulation", "시뮬레이션"),
    ("bruteforce", "브루트포스"),
    ("완전탐색", "브루트포스"),
    ("backtracking", "백트래킹"),
    ("dijkstra", "데이크스트라"),
    ("다익스트라", "데이크스트라"),
    ("이진탐색", "이분탐색"),
    ("knapsack", "배낭"),
    ("stack", "스택"),
    ("geometry", "기하학"),
];
/// The share of its letters that a title must have in common with what was typed, to be suggested.
const ALIKE: f64 = 0.6;
const SUGGESTIONS: usize = 3;

/// What a problem is called and known for.
pub struct Label {
    pub choice: Choice,
    pub title: Text,
    pub tier: Option<Tier>,
    pub tags: Vec<String>,
}

/// What a problem can be judged with.
pub struct Standing {
    pub coverage: Coverage,
    /// Whether its answers would come from an archive.
    pub uses_archive: bool,
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
}

impl Label {
    fn new(choice: Choice, title: Text) -> Self {
        Self { choice, title, tier: None, tags: Vec::new() }
    }

    fn learn(&mut self, readme: &Readme) {
        self.tier = self.tier.or(readme.tier());
        if self.tags.is_empty() {
            self.tags = readme.tags();
        }
    }

    /// Its titles in both languages, and a built-in problem's name.
    fn keys(&self) -> Vec<String> {
        let mut names = [Locale::English, Locale::Korean].map(|it| self.title.get(it)).to_vec();
        names.dedup();
        if let Choice::BuiltIn(problem) = self.choice {
            names.push(problem.name);
        }
        names.into_iter().map(title::key).collect()
    }

    pub(super) fn is_titled(&self, title: &str) -> bool {
        Some(title::key(title)).is_some_and(|key| !key.is_empty() && self.keys().contains(&key))
    }

    /// 0 if the words are its number or title, 1 if each is in its title, 2 if others fit its tier or tags.
    fn distance(&self, words: &[String]) -> Option<u8> {
        let keys = self.keys();
        let is_number = |word: &str| {
            word.trim_end_matches('번').parse().is_ok_and(|it| Some(it) == self.choice.number())
        };
        let in_title = |word: &String| is_number(word) || keys.iter().any(|key| key.contains(word));
        if words.is_empty()
            || keys.contains(&words.concat())
            || matches!(words, [word] if is_number(word))
        {
            return Some(0);
        }
        if words.iter().all(in_title) {
            return Some(1);
        }
        let tags: Vec<_> = self.tags.iter().map(|tag| title::key(tag)).collect();
        let in_tags = |word: &String| {
            let known = TAG_NAMES.iter().find(|(typed, _)| typed == word).map(|(_, tag)| *tag);
            tags.iter().any(|tag| tag.contains(known.unwrap_or(word)))
        };
        let is_tier = |word: &String| {
            self.tier.is_some_and(|tier| {
                tier.rank_names().any(|rank| rank == *word) || Tier::parse(word) == Some(tier)
            })
        };
        words.iter().all(|word| in_title(word) || in_tags(word) || is_tier(word)).then_some(2)
    }
}

impl Catalog {
    /// Every known problem: the built-in ones, and then by number.
    pub fn labels(&self) -> Vec<Label> {
        let mut labels = BTreeMap::new();
        for problem in builtin::ALL {
            let label = Label::new(Choice::BuiltIn(problem), problem.title.clone());
            labels.insert(problem.number, label);
        }
        let mut others = Vec::new();
        for Contents { tree, archive, .. } in &self.sources {
            let folders: Vec<_> = tree.folders().collect();
            let read = |path: PathBuf| (tree.number_of(&path), folder::title_of(&path), path);
            for (number, title, path) in folders.into_par_iter().map(read).collect::<Vec<_>>() {
                let label = |choice| Label::new(choice, Text::from_fn(|_| title.nfc().collect()));
                match number {
                    Some(number) => {
                        let known = labels.entry(number);
                        let known = known.or_insert_with(|| label(Choice::Numbered(number)));
                        if known.title.local().is_empty() {
                            *known = label(Choice::Numbered(number));
                        }
                    }
                    None if folder::holds_a_problem(&path) => {
                        others.push(label(Choice::Folder(path)))
                    }
                    None => {}
                }
            }
            for number in archive.numbers() {
                labels
                    .entry(number)
                    .or_insert_with(|| Label::new(Choice::Numbered(number), Text::default()));
            }
        }
        for label in self.all_received().iter().map(|it| self.label(it)) {
            match label.choice.number() {
                Some(number) => _ = labels.entry(number).or_insert(label),
                None => others.push(label),
            }
        }
        labels.par_iter_mut().for_each(|(&number, label)| self.fill(number, label));
        let mut labels: Vec<_> = labels.into_values().collect();
        labels.sort_by_key(|label| match label.choice {
            Choice::BuiltIn(problem) => builtin::ALL.iter().position(|it| *it == problem),
            _ => Some(usize::MAX),
        });
        others.sort_by(|a, b| a.title.local().cmp(b.title.local()));
        labels.extend(others);
        labels
    }

    /// Those that need no search: what Competitive Companion has sent, and the built-in ones.
    pub fn nearest(&self) -> Vec<Label> {
        let mut sent = self.all_received();
        sent.retain(|it| !matches!(it, Choice::BuiltIn(_)));
        sent.sort_by_cached_key(|it| (it.number(), it.name()));
        sent.iter().chain(&builtin::ALL.map(Choice::BuiltIn)).map(|it| self.label(it)).collect()
    }

    /// The label of one problem.
    pub fn label(&self, choice: &Choice) -> Label {
        if let Choice::BuiltIn(problem) = choice {
            let mut label = Label::new(choice.clone(), problem.title.clone());
            self.fill(problem.number, &mut label);
            return label;
        }
        let places = self.places(choice);
        let mut titles = places.folders.iter().map(|path| folder::title_of(path));
        let title = titles.find(|title| !title.is_empty()).unwrap_or_default();
        let mut label = Label::new(choice.clone(), Text::from_fn(|_| title.nfc().collect()));
        places.number.inspect(|&number| self.fill(number, &mut label));
        label
    }

    /// Adds what the archives know.
    fn fill(&self, number: u32, label: &mut Label) {
        let known = label.title.get(Locale::Korean).to_owned();
        for (_, entry) in self.entries(number, &known) {
            let readme = entry.readme();
            if label.title.local().is_empty() {
                // A folder's name has wide signs in place of those that it may not hold.
                let title = readme.as_ref().and_then(Readme::title).unwrap_or(&entry.title);
                label.title = Text::from_fn(|_| title.nfkc().collect());
            }
            readme.inspect(|readme| label.learn(readme));
            if label.tier.is_some() && !label.tags.is_empty() {
                break;
            }
        }
    }

    pub fn standing(&self, choice: &Choice) -> Result<Standing> {
        if let Choice::BuiltIn(problem) = choice {
            let (time, memory_mb) = (Some(problem.limits.time), Some(problem.limits.memory_mb));
            return Ok(Standing { coverage: Coverage::Full, uses_archive: false, time, memory_mb });
        }
        let folder = Folder::open(&self.places(choice), &self.parts, &Cancel::default())?;
        let (time, memory_mb) = folder.stated_limits();
        Ok(Standing {
            coverage: folder.coverage(),
            uses_archive: folder.uses_archive(),
            time,
            memory_mb,
        })
    }
}

/// The labels that fit `query`: the closest first, or in the order of its numbers.
pub fn matching<'a>(labels: &'a [Label], query: &Query) -> Vec<&'a Label> {
    let Query { numbers, tiers, words } = query;
    let rank = |label: &Label| match tiers {
        _ if !numbers.is_empty() => {
            numbers.iter().position(|&it| Some(it) == label.choice.number())
        }
        Some(tiers) if !label.tier.is_some_and(|it| tiers.contains(&it)) => None,
        _ => label.distance(words).map(usize::from),
    };
    let mut hits: Vec<_> = labels.iter().filter_map(|it| Some((rank(it)?, it))).collect();
    // A range is for climbing, so its easiest problems come first.
    hits.sort_by_key(|&(rank, label)| (rank, label.tier.filter(|_| tiers.is_some())));
    hits.into_iter().map(|(_, label)| label).collect()
}

/// The titles that `typed` may have been meant for, as a sentence.
pub fn suggestion(labels: &[Label], typed: &str) -> Option<Text> {
    // By letters, not syllables: a slip of one key spoils a whole syllable.
    let letters = |key: &str| key.nfd().collect::<String>();
    let typed = letters(&title::key(typed));
    let likeness = |label: &Label| {
        let one = |key: String| match letters(&key) {
            key if key.contains(&typed) => (1.0 + typed.len() as f64 / key.len() as f64) / 2.0,
            key => strsim::normalized_damerau_levenshtein(&key, &typed),
        };
        label.keys().into_iter().map(one).fold(0.0, f64::max)
    };
    let mut near: Vec<_> = labels.par_iter().map(|label| (likeness(label), label)).collect();
    near.retain(|&(likeness, _)| likeness >= ALIKE && !typed.is_empty());
    near.sort_by(|a, b| b.0.total_cmp(&a.0));
    let name =
        |label: &Label, locale| format!("{} ({})", label.choice.name(), label.title.get(locale));
    let names = Text::from_fn(|locale| {
        near.iter().take(SUGGESTIONS).map(|it| name(it.1, locale)).collect::<Vec<_>>().join(", ")
    });
    (!near.is_empty()).then(|| super::words::did_you_mean(names))
}
