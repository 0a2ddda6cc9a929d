//! From a source file to a program, through the cache.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};

use super::cache::{self, Entry};
use super::platform::{self, Launcher, Order, Stream};
use super::program::{Alias, Program};
use super::steps::{self, Steps};
use super::toolchain::{self, Toolchain};
use super::{Ending, Language, Limits, Recipe, command, recipe, source, words};
use crate::failure::{Failure, Result};
use crate::locale::Locale;

const COMPILER_LIMITS: Limits = Limits::new(180, 4096);
const PRODUCT_MB: u64 = 1024;
/// The first errors are the ones that matter.
const WORDS_KEPT: u64 = 64 << 10;
/// How GCC, its linker's driver, Clang and Rust report that a signal ended one of their parts.
const LOST_A_PART: [&str; 4] = [
    "signal terminated program",
    "terminated with signal",
    "unable to execute command",
    "failed: signal:",
];

/// What came of a build.
pub enum Built {
    Program(Program),
    /// The compiler's words, under the name of the user's file.
    Refused(String),
}

/// Builds `source`, or finds it built. An `Err` is never the source's fault.
pub fn build(source: &Path, recipe: &Recipe) -> Result<Built> {
    platform::prepare()?;
    let unreadable = |error| Failure::reading(source.display(), &error);
    let absolute = path::absolute(source).map_err(unreadable)?;
    if let Some(template) = &recipe.command {
        File::open(source).map_err(unreadable)?;
        return Ok(Built::Program(Program::of_command(command::arguments(template, &absolute)?)));
    }
    let text = source::read(source)?;
    let language = recipe.language(source).ok_or_else(|| recipe::unknown_extension(source))?;
    let mut recipe = recipe.clone();
    recipe.includes = recipe.includes.iter().filter_map(|it| path::absolute(it).ok()).collect();
    let folder = absolute.parent().unwrap_or(&absolute);
    let tools = toolchain::find(language)?;
    let steps = Steps::new(language, tools, &recipe, &absolute, text);
    let alias = Alias { ours: steps.files[0].0.clone(), theirs: source.display().to_string() };
    let job = Job { language, tools, recipe: &recipe, steps: &steps };

    let entry = job.entry(folder);
    let (product, home) = match entry.as_ref().and_then(Entry::find) {
        Some(product) => (product, None),
        None => {
            let mut launcher = Launcher::take()?;
            if let Some(words) = job.compile(&mut launcher)? {
                return Ok(Built::Refused(alias.restore(&words, launcher.folder())));
            }
            let fresh = launcher.folder().join(&steps.product);
            match entry.and_then(|entry| entry.keep(&fresh).ok()) {
                Some(kept) => (kept, None),
                // With no cache to move to, the product stays where it was made.
                None => (fresh, Some(launcher)),
            }
        }
    };
    Ok(Built::Program(Program::new(language, steps.start, product, alias, home)))
}

struct Job<'a> {
    language: Language,
    tools: &'a Toolchain,
    recipe: &'a Recipe,
    steps: &'a Steps,
}

impl Job<'_> {
    /// Its place in the cache. `folder` holds the source.
    fn entry(&self, folder: &Path) -> Option<Entry> {
        let Steps { files, compile, product, .. } = self.steps;
        let folders = [&[folder.to_owned()], &self.recipe.includes[..]].concat();
        let headers = match self.language {
            Language::C | Language::Cpp => source::headers(&files[0].1, &folders),
            _ => Default::default(),
        };
        let choice = format!("{:?}", (self.language, self.recipe.standard, self.recipe.is_tool));
        // A folder matters only by the headers in it, so a file that moves is not built again.
        let flags = compile.iter().flatten().filter(|&flag| !folders.iter().any(|it| it == flag));
        let paths = flags.map(|flag| flag.as_os_str()).chain([self.tools.path.as_os_str()]);
        let texts = files.iter().flat_map(|(name, text)| [name, text]).chain(headers.values());
        let texts = texts.chain([&self.tools.version, &choice]).map(String::as_bytes);
        Entry::new(paths.map(|it| it.as_encoded_bytes()).chain(texts), product)
    }

    /// Leaves the product in the launcher's folder, or gives the words of the refusal with the
    /// fewest errors: that try was in the standard nearest to the one that the source is in.
    fn compile(&self, launcher: &mut Launcher) -> Result<Option<String>> {
        for (name, text) in &self.steps.files {
            launcher.put(name, text.as_bytes())?;
        }
        let Some(flags) = &self.steps.compile else { return Ok(None) };
        if self.language == Language::Java {
            // Before JDK 9, `javac` does not make the folder that it writes to.
            let _ = fs::create_dir(launcher.folder().join(&self.steps.product));
        }
        let mut refusals = Vec::new();
        for more in steps::tries(self.language, &self.tools.path, self.recipe) {
            let compiler = [OsString::from(&self.tools.path)];
            let order = Order {
                arguments: [&compiler[..], flags, &more].concat(),
                environment: self.environment(launcher.folder()),
                limits: COMPILER_LIMITS,
                file_mb: PRODUCT_MB,
                confined: false,
            };
            let ending = launcher.run(&order, &[])?.ending;
            if ending.is_success() {
                return Ok(None);
            }
            refusals.push(self.refusal(launcher, ending)?);
            if !matches!(ending, Ending::Exit(_)) {
                break;
            }
        }
        Ok(refusals.into_iter().min_by_key(|words| words.matches("error").count()))
    }

    /// What the compiler said, unless the machine and not the source is at fault.
    fn refusal(&self, launcher: &Launcher, ending: Ending) -> Result<String> {
        let said = [Stream::Output, Stream::Error].map(|it| launcher.read(it, 0..WORDS_KEPT));
        let said = said.into_iter().collect::<Result<Vec<_>>>()?.concat();
        let said = String::from_utf8_lossy(&said).trim_end().to_owned();
        let lower = said.to_lowercase();
        let disk = ["no space left on device", "disk quota exceeded"];
        let lost_a_part = LOST_A_PART.iter().any(|report| lower.contains(report));
        let stopped = || words::compiler_stopped(self.tools.path.display(), ending.describe());
        let broke_down = || Failure::new(words::with_their_words(stopped(), &said));
        match ending {
            _ if disk.iter().any(|complaint| lower.contains(complaint)) => {
                let error = std::io::ErrorKind::StorageFull.into();
                Err(Failure::writing(launcher.folder().display(), &error)
                    .help(words::move_scratch()))
            }
            Ending::Signal(_) | Ending::Exit(126 | 127) | Ending::Deadline => Err(broke_down()),
            // A linker that maps its output into memory meets a full disk as a bus error.
            _ if lost_a_part && lower.contains("bus error") => {
                Err(broke_down().help(words::move_scratch()))
            }
            _ if lost_a_part => Err(broke_down()),
            Ending::Exit(_) if lower.contains("linker `cc` not found") => {
                Err(toolchain::find(Language::C).err().unwrap_or_else(broke_down))
            }
            Ending::Exit(_) => Ok(said),
            // A refusal goes into the JSON, which is the same in every language.
            _ => Ok(format!("{said}\n{}", stopped().get(Locale::English)).trim_start().to_owned()),
        }
    }

    fn environment(&self, scratch: &Path) -> Vec<(String, OsString)> {
        if self.language != Language::Go {
            return Vec::new();
        }
        // Go does not build without a cache, and must fetch nothing.
        let cache: PathBuf = cache::check_cache().unwrap_or_else(|_| scratch.to_owned()).join("go");
        let fixed = [("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("GOFLAGS", "")];
        let fixed = fixed.map(|(name, value)| (name.to_owned(), value.into()));
        fixed.into_iter().chain([("GOCACHE".to_owned(), cache.into())]).collect()
    }
}
