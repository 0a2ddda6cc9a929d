//! One of a problem's own programs, built when it is first needed.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::{text, words};
use crate::cancel::Cancel;
use crate::failure::{Failure, Result};
use crate::locale::Text;
use crate::run::{self, BuildOptions, Built, Limits, Profile, Program, Run};
use crate::source::Source;

/// Far more than any sound generator, validator or checker needs.
pub const AMPLE: Limits = Limits::new(60, 4096);

const TESTLIB: &str = "testlib.h";

/// Where a checkout keeps `testlib.h`, from its root.
const TESTLIB_FOLDERS: [&str; 2] = ["", "third_party/testlib"];

/// A program's file, and the language tag that overrides its extension.
pub struct ToolFile {
    pub path: PathBuf,
    pub tag: Option<String>,
}

impl From<&PathBuf> for ToolFile {
    fn from(path: &PathBuf) -> Self {
        Self { path: path.clone(), tag: None }
    }
}

pub struct Tool {
    file: ToolFile,
    /// What messages call it, such as "the generator".
    role: Text,
    includes: Vec<PathBuf>,
    cancel: Cancel,
    program: OnceLock<Result<Program>>,
}

impl Tool {
    pub fn new(file: ToolFile, role: Text, includes: &[PathBuf], cancel: &Cancel) -> Self {
        Self {
            file,
            role,
            includes: includes.to_vec(),
            cancel: cancel.clone(),
            program: OnceLock::new(),
        }
    }

    /// Its file's name without the extension.
    pub fn stem(&self) -> String {
        self.file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Its role and its path.
    pub fn title(&self) -> Text {
        words::tool(&self.role, self.file.path.display())
    }

    fn options(&self) -> Result<BuildOptions> {
        self.file.tag.as_deref().map_or_else(|| Ok(BuildOptions::default()), BuildOptions::named)
    }

    /// Whether this machine has its language.
    pub fn is_runnable(&self) -> bool {
        let language = self.options().ok().and_then(|options| options.language(&self.file.path));
        language.is_some_and(|language| language.is_installed())
    }

    pub fn program(&self) -> Result<&Program> {
        self.program.get_or_init(|| self.build()).as_ref().map_err(Failure::clone)
    }

    fn build(&self) -> Result<Program> {
        let path = &self.file.path;
        let includes = include_folders(path, &self.includes);
        let built = self.options().and_then(|options| {
            let source = Source::read(path)?;
            // Optimising testlib.h takes several times as long as all the runs that it would speed up.
            let profile =
                if source.text()?.contains(TESTLIB) { Profile::BriefTool } else { Profile::Tool };
            run::build(&source, &options.profile(profile).includes(&includes), &self.cancel)
        });
        match built {
            Ok(Built::Program(program)) => Ok(program),
            Ok(Built::Refused(said)) if said.contains(TESTLIB) && !has_testlib(&includes) => {
                Err(Failure::new(words::needs_testlib(self.title())).help(words::get_testlib()))
            }
            Ok(Built::Refused(said)) => {
                Err(fault(quoting(words::does_not_compile(self.title()), &said)))
            }
            Err(failure) if self.cancel.is_cancelled() => Err(failure),
            Err(failure) => {
                Err(Failure { cause: words::cannot_run(self.title(), &failure.cause), ..failure })
            }
        }
    }

    /// What a `run` that must succeed has printed. `on` names the test.
    pub fn output(&self, run: &Run, on: &Text) -> Result<String> {
        if !run.ending.is_success() {
            return Err(self.failed(run, on));
        }
        text::decode(&run.stdout).ok_or_else(|| fault(words::prints_no_text(self.title(), on)))
    }

    /// The fault of a `run` that ended as it never should.
    pub fn failed(&self, run: &Run, on: &Text) -> Failure {
        fault(quoting(words::fails(self.title(), on, run.ending.describe()), &run.stderr))
    }
}

/// A failure that is the problem's.
pub fn fault(cause: Text) -> Failure {
    Failure::new(cause).help(words::problems_fault())
}

/// `cause`, and below it the start of what a program `said`.
pub fn quoting(cause: Text, said: &str) -> Text {
    let lines = said.trim().lines().take(12);
    let quote: String =
        lines.flat_map(|line| std::iter::once('\n').chain(line.chars().take(200))).collect();
    Text::from_fn(|locale| format!("{}{quote}", cause.get(locale)))
}

fn has_testlib(folders: &[PathBuf]) -> bool {
    folders.iter().any(|folder| folder.join(TESTLIB).is_file())
}

/// The folders that the user named and, if `testlib.h` is in none, the nearest that has it.
fn include_folders(source: &Path, named: &[PathBuf]) -> Vec<PathBuf> {
    let mut folders = named.to_vec();
    if !has_testlib(&folders) {
        let source = source.canonicalize().unwrap_or_default();
        let mut near =
            source.ancestors().skip(1).flat_map(|above| TESTLIB_FOLDERS.map(|at| above.join(at)));
        folders.extend(near.find(|folder| folder.join(TESTLIB).is_file()));
    }
    folders
}
