//! From a source file to a program, through the cache.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use super::alias::Alias;
use super::os::{self, Launcher, Order, Stream};
use super::product::Product;
use super::program::{Origin, Program};
use super::steps::{self, Start, Steps};
use super::toolchain::{self, Toolchain};
use super::{BuildOptions, Ending, Language, Limits, command, headers, options, words};
use crate::cache::{self, CacheEntry};
use crate::cancel::Cancel;
use crate::failure::{Failure, Result};
use crate::locale::Locale;
use crate::source::Source;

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
/// A header that every installation of Boost has.
const BOOST_HEADER: &str = "boost/version.hpp";
const INSTALL_BOOST: (&str, &str) =
    ("sudo apt install libboost-dev", "brew install boost; export CPATH=$(brew --prefix)/include");

/// What came of a build.
pub enum Built {
    Program(Program),
    /// The compiler's words, under the name of the user's file.
    Refused(String),
}

/// Builds `source`, or finds it built. An `Err` is never the source's fault. `cancel` stops the
/// build, and every run of the program.
pub fn build(source: &Source, options: &BuildOptions, cancel: &Cancel) -> Result<Built> {
    os::require_support()?;
    cancel.check()?;
    let file = &source.path;
    let absolute =
        path::absolute(file).map_err(|error| Failure::reading(file.display(), &error))?;
    if let Some(template) = &options.command {
        let arguments = command::arguments(template, &absolute)?;
        return Ok(Built::Program(Program::new(Start::Command(arguments), None, cancel)));
    }
    let text = source.text()?;
    let language = options.language(file).ok_or_else(|| options::unknown_extension(file))?;
    let mut options = options.clone();
    options.includes = options.includes.iter().filter_map(|it| path::absolute(it).ok()).collect();
    let folder = absolute.parent().unwrap_or(&absolute);
    // Ctrl-C also ends a compiler that is being asked for its version, which then seems missing.
    let tools = toolchain::find(language).or_else(|missing| cancel.check().and(Err(missing)))?;
    let steps = Steps::new(language, tools, &options, &absolute, text.to_owned());
    let alias = |folder: &Path| Alias {
        ours: steps.files[0].0.clone(),
        theirs: file.display().to_string(),
        folder: folder.to_owned(),
    };
    let build = Build { language, tools, options: &options, steps: &steps, cancel };

    let entry = build.entry(folder).filter(|entry| steps.start.can_run_from(entry.folder()));
    let (product, home) = match entry.as_ref().and_then(CacheEntry::find) {
        Some(product) => (product, None),
        None => {
            let mut launcher = Launcher::take()?;
            if let Some(words) = build.compile(&mut launcher)? {
                return Ok(Built::Refused(alias(launcher.folder()).restore(&words)));
            }
            let fresh = launcher.folder().join(&steps.product);
            match entry.and_then(|entry| entry.keep(&fresh).ok()) {
                Some(kept) => (kept, None),
                // With no cache to move to, the product stays where it was made.
                None if steps.start.can_run_from(&fresh) => (fresh, Some(launcher)),
                None => {
                    let cause = words::odd_folder(language.name(), launcher.folder().display());
                    return Err(Failure::new(cause).help(words::plain_folder()));
                }
            }
        }
    };
    let alias = alias(product.parent().unwrap_or(&product));
    let product = Product::new(product, home);
    let origin = Origin { language, source: text.to_owned(), alias, product };
    Ok(Built::Program(Program::new(steps.start, Some(origin), cancel)))
}

struct Build<'a> {
    language: Language,
    tools: &'a Toolchain,
    options: &'a BuildOptions,
    steps: &'a Steps,
    cancel: &'a Cancel,
}

impl Build<'_> {
    /// Its place in the cache. `folder` holds the source.
    fn entry(&self, folder: &Path) -> Option<CacheEntry> {
        let Steps { files, compile, product, .. } = self.steps;
        let folders = [&[folder.to_owned()], &self.options.includes[..]].concat();
        let headers = match self.language {
            Language::C | Language::Cpp => headers::included(&files[0].1, &folders),
            _ => Default::default(),
        };
        let choice = format!("{:?}", (self.language, self.options.standard, self.options.profile));
        // A folder matters only by the headers in it, so a file that moves is not built again.
        let flags = compile.iter().flatten().filter(|&flag| !folders.iter().any(|it| it == flag));
        let paths = flags.map(|flag| flag.as_os_str()).chain([self.tools.path.as_os_str()]);
        let texts = files.iter().flat_map(|(name, text)| [name, text]).chain(headers.values());
        let texts = texts.chain([&self.tools.version, &choice]).map(String::as_bytes);
        CacheEntry::new(paths.map(|it| it.as_encoded_bytes()).chain(texts), product)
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
        for more in steps::tries(self.language, &self.tools.path, self.options) {
            let compiler = [OsString::from(&self.tools.path)];
            let order = Order {
                arguments: [&compiler[..], flags, &more].concat(),
                environment: self.environment(launcher.folder()),
                limits: COMPILER_LIMITS,
                file_mb: PRODUCT_MB,
                confined: false,
            };
            let ending = launcher.run(&order, &[], self.cancel)?.ending;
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
        let names_go_cache = || said.contains(&*go_cache(launcher.folder()).to_string_lossy());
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
            Ending::Exit(_) if self.lacks_boost(&said) => Err(Failure::new(words::no_boost())
                .help(words::install_with(os::choose_install(INSTALL_BOOST)))),
            // Go names a file in its cache only when that file is damaged or gone.
            Ending::Exit(_) if self.language == Language::Go && names_go_cache() => {
                Err(broke_down())
            }
            Ending::Exit(_) => Ok(said),
            // A refusal goes into the JSON, which is the same in every language.
            _ => Ok(format!("{said}\n{}", stopped().get(Locale::English)).trim_start().to_owned()),
        }
    }

    /// Whether the compiler missed a header of Boost's because it has none of them.
    fn lacks_boost(&self, said: &str) -> bool {
        let misses_one = |line: &str| {
            let complaint = line.split_once("fatal error: ").unwrap_or_default().1;
            complaint.trim_start_matches('\'').starts_with("boost/")
        };
        let is_included = |folder: &PathBuf| folder.join(BOOST_HEADER).is_file();
        let probe = ["-include", BOOST_HEADER, "-E", "-xc++", "-"];
        self.language == Language::Cpp
            && said.lines().any(misses_one)
            && !self.options.includes.iter().any(is_included)
            && toolchain::ask(&self.tools.path, &probe).is_none()
    }

    fn environment(&self, scratch: &Path) -> Vec<(String, OsString)> {
        if self.language != Language::Go {
            return Vec::new();
        }
        // Go must fetch nothing, and ignore what `go env -w` has set.
        let fixed = [("GO111MODULE", "off"), ("GOTOOLCHAIN", "local"), ("GOENV", "off")];
        let fixed = fixed.map(|(name, value)| (name.to_owned(), value.into()));
        fixed.into_iter().chain([("GOCACHE".to_owned(), go_cache(scratch).into())]).collect()
    }
}

/// Go does not build without a cache.
fn go_cache(scratch: &Path) -> PathBuf {
    cache::writable_folder().unwrap_or_else(|_| scratch.to_owned()).join("go")
}
