//! One of a problem's own programs, built when it is first needed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::memo::{Memo, Output};
use crate::base::cache::Key;
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Kind, Result};
use crate::base::locale::Text;
use crate::base::typeset::shortened;
use crate::problems::folder::layout::ToolFile;
use crate::problems::folder::{text, words};
use crate::run::{
    self, BuildOptions, Built, Counted, Counting, Ending, Language, Launch, Limits, Profile,
    Program, Run, Runner, TESTLIB,
};
use crate::source::Source;

/// Far more than any sound generator, validator or checker needs.
pub const TOOL_LIMITS: Limits = Limits::new(60, 4096);

/// Where a checkout keeps `testlib.h`, from its root.
const TESTLIB_FOLDERS: [&str; 2] = ["", "third_party/testlib"];

/// The longest input for a warm run. On a longer one the start hardly counts.
const WARM_BYTES: usize = 1 << 14;

pub struct Tool {
    pub file: ToolFile,
    /// What messages call it, such as "the generator".
    role: Text,
    /// Whether it was written for the original judge, and so is built as solutions are.
    is_submitted: bool,
    /// Whether it is asked so often that C or C++ is built with a resident.
    forks: bool,
    includes: Vec<PathBuf>,
    cancel: Cancel,
    source: OnceLock<Result<Source>>,
    key: OnceLock<Option<Key>>,
    memo: OnceLock<Memo>,
    has_run: AtomicBool,
    program: OnceLock<Result<Program>>,
    sanitized: OnceLock<Result<Program>>,
    lenient: OnceLock<Result<Program>>,
}

impl Tool {
    pub fn new(file: ToolFile, role: Text, includes: &[PathBuf], cancel: &Cancel) -> Self {
        let (includes, cancel) = (includes.to_vec(), cancel.clone());
        let (source, key, memo, has_run, program, sanitized, lenient) = Default::default();
        Self {
            file,
            role,
            is_submitted: false,
            forks: false,
            includes,
            cancel,
            source,
            key,
            memo,
            has_run,
            program,
            sanitized,
            lenient,
        }
    }

    pub fn submitted(self) -> Self {
        Self { is_submitted: true, ..self }
    }

    pub fn forking(self) -> Self {
        Self { forks: true, ..self }
    }

    /// The same tool with another source, which is built from memory.
    pub fn with_text(&self, text: String) -> Self {
        let copy = Self::new(self.file.clone(), self.role.clone(), &self.includes, &self.cancel);
        let source = OnceLock::from(Ok(Source::new(&self.file.path, text)));
        Self { source, is_submitted: self.is_submitted, ..copy }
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
        let csharp = Language::CSharp;
        match self.file.tag.as_deref() {
            Some(tag) if csharp.is_named(tag) => Ok(BuildOptions::of(csharp)),
            Some(tag) => BuildOptions::named(tag),
            None if csharp.has_extension_of(&self.file.path) => Ok(BuildOptions::of(csharp)),
            None => Ok(BuildOptions::default()),
        }
    }

    fn options_for(&self, profile: Profile) -> Result<BuildOptions> {
        let includes = include_folders(&self.file.path, &self.includes);
        Ok(self.options()?.profile(profile).includes(&includes).forking(self.forks))
    }

    pub fn language(&self) -> Option<Language> {
        self.options().ok()?.language(&self.file.path)
    }

    /// Whether this machine has its language.
    pub fn is_runnable(&self) -> bool {
        self.language().is_some_and(Language::is_installed)
    }

    pub fn text(&self) -> Result<&str> {
        self.source()?.text()
    }

    /// The headers of its own and of testlib that it includes, with their text.
    pub fn headers(&self) -> Result<BTreeMap<PathBuf, String>> {
        let beside = self.file.path.with_file_name("");
        let folders = [vec![beside], include_folders(&self.file.path, &self.includes)].concat();
        Ok(run::included(self.text()?, &folders))
    }

    fn source(&self) -> Result<&Source> {
        self.source.get_or_init(|| Source::read(&self.file.path)).as_ref().map_err(Failure::clone)
    }

    /// A hash of all that decides what it does. None if it cannot be built here.
    pub fn key(&self) -> Option<Key> {
        *self.key.get_or_init(|| {
            let options = self.options_for(self.profile()).ok()?;
            let built = run::fingerprint(self.source().ok()?, &options, &self.cancel).ok()?;
            let called = format!("{:?}", (self.file.protocol, &self.file.arguments));
            Some(Key::of([&built.bytes()[..], called.as_bytes()]))
        })
    }

    /// What it has given before.
    pub fn memo(&self) -> &Memo {
        self.memo.get_or_init(|| Memo::open(self.key()))
    }

    /// Builds it, unless it has run before: then it may not be needed at all.
    pub fn build_if_new(&self) -> Result<()> {
        if self.memo().is_empty() { self.program().map(drop) } else { Ok(()) }
    }

    fn profile(&self) -> Profile {
        match self.text().is_ok_and(|text| text.contains(TESTLIB)) {
            _ if self.is_submitted => Profile::Judge,
            true => Profile::TestlibTool,
            false => Profile::Tool,
        }
    }

    pub fn program(&self) -> Result<&Program> {
        let program = self.program.get_or_init(|| self.build(self.profile()));
        program.as_ref().map_err(Failure::clone)
    }

    /// Runs it, warm from its second run on. A failure inside a runtime is repeated cold.
    pub fn run(&self, launch: Launch) -> Result<Run> {
        let program = self.program()?;
        let warm = self.has_run.swap(true, Ordering::Relaxed) && launch.input.len() <= WARM_BYTES;
        let run = program.run(Launch { warm, ..launch })?;
        let is_right = run.ending == Ending::Exit(self.file.protocol.accepts());
        let is_native = program.language().is_some_and(Language::is_native);
        if run.warm && !is_right && !is_native { program.run(launch) } else { Ok(run) }
    }

    /// The build that ends badly on an overflow or a stray access.
    pub fn sanitized(&self) -> Result<&Program> {
        let program = self.sanitized.get_or_init(|| self.build(Profile::Sanitized));
        program.as_ref().map_err(Failure::clone)
    }

    /// The build that reports those faults, and goes on.
    pub fn lenient(&self) -> Result<&Program> {
        let program = self.lenient.get_or_init(|| self.build(Profile::Checked));
        program.as_ref().map_err(Failure::clone)
    }

    /// A copy that counts its steps, if its language has one.
    pub fn counted(&self, counting: Counting) -> Option<Counted> {
        let options = self.options_for(self.profile()).ok()?;
        Counted::build(self.source().ok()?, &options, counting, &self.cancel)
    }

    fn build(&self, profile: Profile) -> Result<Program> {
        let built =
            self.options_for(profile).and_then(|it| run::build(self.source()?, &it, &self.cancel));
        let lacks_testlib = || !has_testlib(&include_folders(&self.file.path, &self.includes));
        match built {
            Ok(Built::Program(program)) => Ok(program),
            Ok(Built::Refused(said)) if said.contains(TESTLIB) && lacks_testlib() => {
                let help = words::get_testlib().tip("--include", words::or_include());
                Err(Failure::new(words::needs_testlib(self.title())).help(help))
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
    pub fn output(&self, run: &Run, on: &Text) -> Result<Output> {
        if !run.ending.is_success() {
            return Err(self.failed(run, on));
        }
        let no_text = || fault(words::prints_no_text(self.title(), on));
        Ok(Output { text: text::decode(&run.stdout).ok_or_else(no_text)?, cpu: run.cpu })
    }

    /// The fault of a `run` that ended as it never should.
    pub fn failed(&self, run: &Run, on: &Text) -> Failure {
        fault(quoting(words::fails(self.title(), on, run.ending.describe()), &run.stderr))
    }
}

/// A failure that is the problem's.
pub fn fault(cause: Text) -> Failure {
    Failure::new(cause).help(words::problems_fault()).of_kind(Kind::Problem)
}

/// `cause`, and below it the start of what a program `said`, with a mark wherever that is cut.
pub fn quoting(cause: Text, said: &str) -> Text {
    let (mut lines, mut parts) = (said.trim_end().lines(), vec![cause]);
    let quoted = |line| Text::from_fn(|_| shortened(line, 200));
    parts.extend(lines.by_ref().take(12).map(quoted));
    parts.extend(Some(lines.count()).filter(|&more| more > 0).map(words::more_lines));
    Text::lines(&parts)
}

fn has_testlib(folders: &[PathBuf]) -> bool {
    folders.iter().any(|folder| folder.join(TESTLIB).is_file())
}

/// The folders that the user named and, if `testlib.h` is in none, the nearest that has it.
fn include_folders(source: &Path, named: &[PathBuf]) -> Vec<PathBuf> {
    let mut folders = named.to_vec();
    if !has_testlib(&folders) {
        let source = dunce::canonicalize(source).unwrap_or_default();
        let mut near =
            source.ancestors().skip(1).flat_map(|above| TESTLIB_FOLDERS.map(|at| above.join(at)));
        folders.extend(near.find(|folder| folder.join(TESTLIB).is_file()));
    }
    folders
}
