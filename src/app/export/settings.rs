//! The files that tell a judge a package's name, limits and way of comparing.

use serde_json::json;
use sha2::{Digest, Sha256};

use super::draft::Draft;
use crate::base::failure::Result;
use crate::run::Limits;

/// The format's limit on output in MB, unless a package sets another.
const USUAL_OUTPUT_MB: usize = 8;

pub struct Settings<'a> {
    /// What stays the same from one export to the next.
    pub id: &'a str,
    pub title: &'a str,
    pub source: Option<String>,
    /// Whether monun wrote the statement and the programs, and so can give leave to use them.
    pub is_ours: bool,
    pub limits: Limits,
    pub has_checker: bool,
    pub flags: Vec<String>,
}

impl Settings<'_> {
    /// Call it once the tests are written.
    pub fn write(&self, draft: &mut Draft) -> Result<()> {
        let output_mb =
            Some(2 * (draft.longest_answer >> 20) + 2).filter(|&it| it > USUAL_OUTPUT_MB);
        // A JSON string is a YAML string too.
        let lines = [
            Some("problem_format_version: legacy".to_owned()),
            Some(format!("name: {}", json!(self.title))),
            Some(format!("uuid: {}", uuid(self.id))),
            self.source.as_ref().map(|it| format!("source: {}", json!(it))),
            self.is_ours
                .then(|| "license: permission\nrights_owner: The monun contributors".to_owned()),
            self.has_checker.then(|| "validation: custom".to_owned()),
            (!self.flags.is_empty())
                .then(|| format!("validator_flags: {}", json!(self.flags.join(" ")))),
            Some(format!("limits:\n  memory: {}", self.limits.memory_mb)),
            output_mb.map(|it| format!("  output: {it}")),
        ];
        draft.add(
            "problem.yaml",
            &String::from_iter(lines.into_iter().flatten().map(|it| it + "\n")),
        )?;
        // The format has no place for a time limit, so each judge has a file of its own.
        let seconds = self.limits.time.as_secs_f64();
        draft.add(".timelimit", &format!("{seconds}\n"))?;
        draft.add("domjudge-problem.ini", &format!("timelimit = {seconds}\n"))
    }
}

/// A version 8 UUID that stays the same, so that a judge knows a later export for this problem.
fn uuid(name: &str) -> String {
    let hex = format!("{:x}", Sha256::digest(format!("monun {name}")));
    format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[12..15], &hex[15..18], &hex[18..30])
}
