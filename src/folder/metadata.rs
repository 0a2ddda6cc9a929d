//! A folder's `metadata.yaml`. Keys that say nothing about judging are passed over.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use yaml_rust2::{Yaml, YamlLoader};

use super::{text, words};
use crate::failure::{Failure, Result};
use crate::locale::Text;

pub const FILE: &str = "metadata.yaml";

/// What the file says. A folder without one has the default.
#[derive(Debug, Default, PartialEq)]
pub struct Metadata {
    pub title: Option<String>,
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    /// More than one output can be right.
    pub special_judge: bool,
    /// The problem has no input.
    pub output_only: bool,
    /// The language tag of each file whose extension does not decide.
    pub codes: HashMap<String, String>,
}

impl Metadata {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        match std::fs::read(&path) {
            Ok(bytes) => text::decode(&bytes)
                .ok_or_else(words::no_text)
                .and_then(|text| Self::parse(&text))
                .map_err(|why| Failure::new(why).in_file(&path.to_string_lossy())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(Failure::reading(path.display(), &error)),
        }
    }

    fn parse(text: &str) -> std::result::Result<Self, Text> {
        let documents = YamlLoader::load_from_str(text).map_err(words::bad_yaml)?;
        let root = match documents.first() {
            None | Some(Yaml::Null | Yaml::BadValue) => return Ok(Self::default()),
            Some(root @ Yaml::Hash(_)) => root,
            Some(_) => return Err(words::no_keys()),
        };
        Ok(Self {
            title: scalar(&root["title"]),
            time: limit(root, "timeLimitMs")?.map(Duration::from_millis),
            memory_mb: limit(root, "memoryLimitMb")?,
            special_judge: flag(root, "isSpecialJudge")?,
            output_only: flag(root, "outputOnly")?,
            codes: codes(root).ok_or_else(words::bad_codes)?,
        })
    }
}

fn given<'a>(root: &'a Yaml, key: &str) -> Option<&'a Yaml> {
    Some(&root[key]).filter(|value| !matches!(value, Yaml::Null | Yaml::BadValue))
}

fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

/// A limit of 0 stands for one that is not known.
fn limit(root: &Yaml, key: &str) -> std::result::Result<Option<u64>, Text> {
    let Some(value) = given(root, key) else { return Ok(None) };
    let number = value.as_i64().and_then(|number| u32::try_from(number).ok());
    Ok(Some(number.ok_or_else(|| words::bad_limit(key))?.into()).filter(|&limit| limit > 0))
}

fn flag(root: &Yaml, key: &str) -> std::result::Result<bool, Text> {
    given(root, key).map_or(Ok(false), |value| value.as_bool().ok_or_else(|| words::bad_flag(key)))
}

fn codes(root: &Yaml) -> Option<HashMap<String, String>> {
    let Some(codes) = given(root, "codes") else { return Some(HashMap::new()) };
    codes.as_hash()?.iter().map(|(file, tag)| Some((scalar(file)?, scalar(tag)?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locale::Locale;

    #[test]
    fn every_key_that_bears_on_judging_is_read() {
        let text = "title: 2048\nauthors:\n  a.cpp: someone\ntimeLimitMs: 1500\nmemoryLimitMb: 64\n\
                    isSpecialJudge: true\noutputOnly: true\ncodes:\n  correct.cpp: cpp14\n";
        let expected = Metadata {
            title: Some("2048".into()),
            time: Some(Duration::from_millis(1500)),
            memory_mb: Some(64),
            special_judge: true,
            output_only: true,
            codes: [("correct.cpp".into(), "cpp14".into())].into(),
        };
        assert_eq!(Metadata::parse(text), Ok(expected));
    }

    #[test]
    fn an_empty_file_an_empty_value_and_a_limit_of_zero_say_nothing() {
        for text in ["", "# to do\n", "codes:\n", "timeLimitMs: 0\n"] {
            assert_eq!(Metadata::parse(text), Ok(Metadata::default()), "{text:?}");
        }
    }

    #[test]
    fn a_bad_value_is_refused_by_its_key() {
        for (text, named) in [
            ("timeLimitMs: 2s", "timeLimitMs"),
            ("memoryLimitMb: -1", "memoryLimitMb"),
            ("isSpecialJudge: maybe", "isSpecialJudge"),
            ("codes: [a]", "codes"),
            ("title: a\n b: [", "line 2"),
        ] {
            let why = Metadata::parse(text).unwrap_err();
            assert!(why.get(Locale::English).contains(named), "{why:?}");
        }
    }
}
