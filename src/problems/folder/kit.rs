//! A folder's programs as sources, for another judge to build.

use std::path::Path;

use super::Folder;
use super::layout::Protocol;
use super::tools::Tool;
use crate::base::failure::Result;
use crate::problem::{Case, Rule};
use crate::run::Language;

pub struct Kit {
    /// The one that gives the answers.
    pub reference: Option<Part>,
    pub validators: Vec<Part>,
    pub checkers: Vec<Part>,
    pub rule: Rule,
}

pub struct Part {
    pub language: Option<Language>,
    /// Each name with its text: the source, and then its headers.
    pub files: Vec<(String, String)>,
    /// Whether it is called as in an ICPC package, and not as in testlib.
    pub is_icpc: bool,
    pub arguments: Vec<String>,
}

impl Folder {
    /// The problem as it judges a solution that is in no archive.
    pub fn for_anyone(&self) -> Result<&Self> {
        Ok(self.with_archive(None)?.unwrap_or(self))
    }

    pub fn kit(&self) -> Result<Kit> {
        let (tools, oracle) = (self.tools(), &self.suite.oracle);
        let parts = |tools: &[Tool]| tools.iter().map(part).collect::<Result<_>>();
        let reference = oracle.has_reference().then(|| part(oracle.answering_reference()?));
        Ok(Kit {
            reference: reference.transpose()?,
            validators: parts(&tools.validators)?,
            checkers: parts(&tools.checkers)?,
            rule: tools.settings.rule.clone(),
        })
    }

    /// How outputs are compared on one case, which may not be the problem's way.
    pub fn rule_for(&self, case: &Case) -> Rule {
        self.tools().rule_for(case)
    }
}

fn part(tool: &Tool) -> Result<Part> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let headers = tool.headers()?.into_iter().map(|(path, text)| (name(&path), text));
    Ok(Part {
        language: tool.language(),
        files: [(name(&tool.file.path), tool.text()?.to_owned())]
            .into_iter()
            .chain(headers)
            .collect(),
        is_icpc: tool.file.protocol == Protocol::Icpc,
        arguments: tool.file.arguments.clone(),
    })
}
