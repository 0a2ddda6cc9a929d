//! From a source to what can be started, through the cache.

mod attempts;
mod compat;
mod compiler;
mod depends;
mod inspect;
mod prelude;
mod product;
mod standards;
mod steps;

use std::path::{self, Path, PathBuf};

use compiler::Compiler;
use depends::Dependencies;
pub use prelude::{precompile_if_asked, precompile_later, precompile_until};
pub(super) use product::Product;
pub(super) use steps::STEM;
use steps::Steps;

use super::crash::FileNames;
use super::os::Launcher;
use super::start::Start;
use super::{BuildOptions, Language, Profile, options, port, toolchain, words};
use crate::base::cache::{CacheEntry, Key};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::source::Source;

/// What a program was built from, and into.
pub(super) struct Compiled {
    pub language: Language,
    pub source: String,
    pub names: FileNames,
    pub product: Product,
}

/// A build and how to start it, or the compiler's refusal.
type Outcome = std::result::Result<(Compiled, Start), String>;

/// Builds `source`, or finds it built. An outer `Err` is never the source's fault.
pub(super) fn compile(source: &Source, options: &BuildOptions, cancel: &Cancel) -> Result<Outcome> {
    let (file, text) = (&source.path, source.text()?);
    let options = &with_absolute_includes(options);
    let language = options.language(file).filter(|_| cfg!(windows));
    if let Some(copy) = language.and_then(|language| port::ported(language, text)) {
        let outcome = Build::new(file, &copy, options, cancel)?.finish(source)?;
        // Overloads for `long` and `long long` clash in the copy, and a refusal must quote the source.
        if outcome.is_ok() || options.profile == Profile::Switched {
            return Ok(outcome);
        }
    }
    Build::new(file, text, options, cancel)?.finish(source)
}

/// A hash of all that `source` would be built from: its text, headers, flags and compiler.
pub fn fingerprint(source: &Source, options: &BuildOptions, cancel: &Cancel) -> Result<Key> {
    let options = with_absolute_includes(options);
    let build = Build::new(&source.path, source.text()?, &options, cancel)?;
    Ok(build.key(build.headers()?.as_ref()))
}

/// `options` with the one standard that `source` was built in, if the cache still knows. An edited
/// copy is then compiled only once, and if it is refused, the edit is to blame.
pub fn in_own_standard(source: &Source, options: &BuildOptions, cancel: &Cancel) -> BuildOptions {
    let own = || {
        let usual = standards::usual(options.language(&source.path)?)?;
        let build = fingerprint(source, options, cancel).ok()?;
        let is_kept = CacheEntry::at(build, "")?.folder().exists();
        is_kept.then(|| standard_entry(build).and_then(|it| it.load()).unwrap_or(usual))
    };
    let mut options = options.clone();
    options.standard = options.standard.take().or_else(own);
    options
}

/// Where the standard of a build is kept, if that was not the first to be tried.
fn standard_entry(build: Key) -> Option<CacheEntry> {
    CacheEntry::new([&build.bytes()[..]], "standard")
}

pub(super) fn absolute(file: &Path) -> Result<PathBuf> {
    path::absolute(file).map_err(|error| Failure::reading(file.display(), &error))
}

fn with_absolute_includes(options: &BuildOptions) -> BuildOptions {
    let includes: Vec<_> = options.includes.iter().filter_map(|it| absolute(it).ok()).collect();
    options.clone().includes(&includes)
}

struct Build<'a> {
    compiler: Compiler<'a>,
    steps: Steps,
    /// Where headers are looked for: beside the source, then in the folders that were named.
    folders: Vec<PathBuf>,
}

impl<'a> Build<'a> {
    fn new(file: &Path, text: &str, options: &'a BuildOptions, cancel: &'a Cancel) -> Result<Self> {
        let language = options.language(file).ok_or_else(|| options::unknown_extension(file))?;
        // Ctrl-C also ends a compiler that is being asked for its version, which then seems missing.
        let tools =
            toolchain::find(language).or_else(|missing| cancel.check().and(Err(missing)))?;
        let file = absolute(file)?;
        let folders =
            [&[file.parent().unwrap_or(&file).to_owned()], &options.includes[..]].concat();
        let mut steps = Steps::new(language, tools, options, &file, text.to_owned());
        inspect::adapt(&mut steps, language, tools, options.profile);
        Ok(Self { compiler: Compiler { language, tools, options, cancel }, steps, folders })
    }

    /// Finds the product in the cache, or makes it. Messages will name and quote `source`.
    fn finish(self, source: &Source) -> Result<Outcome> {
        let Self { compiler: compiler @ Compiler { language, options, .. }, steps, folders } =
            &self;
        let names = |folder: &Path| FileNames {
            built: steps.files[0].0.clone(),
            original: source.path.display().to_string(),
            folder: folder.to_owned(),
        };
        let is_kept = !options.profile.is_edited();
        let headers = is_kept.then(|| self.headers()).transpose()?.flatten();
        let key = is_kept.then(|| self.key(headers.as_ref()));
        let entry = key.and_then(|key| CacheEntry::at(key, &steps.product));
        let entry = entry.filter(|entry| steps.start.can_run_from(entry.folder()));
        let product = if let Some(kept) = entry.as_ref().and_then(CacheEntry::find) {
            Product::new(kept, None)
        } else {
            let mut launcher = Launcher::take()?;
            let standard = match attempts::compile(compiler, steps, folders, &mut launcher)? {
                Ok(standard) => standard,
                Err(said) => return Ok(Err(names(launcher.folder()).restore(&said))),
            };
            if let Some((entry, standard)) = key.and_then(standard_entry).zip(standard) {
                entry.save(&standard);
            }
            // A header that was saved during the build is not the one in the key.
            self.keep(launcher, entry.filter(|_| headers.iter().all(Dependencies::are_unchanged)))?
        };
        let names = names(product.path.parent().unwrap_or(&product.path));
        let (language, source) = (*language, source.text()?.to_owned());
        Ok(Ok((Compiled { language, source, names, product }, self.steps.start)))
    }

    /// Moves a new product to the cache. Without one, it stays in the launcher's folder.
    fn keep(&self, launcher: Launcher, entry: Option<CacheEntry>) -> Result<Product> {
        let (language, fresh) =
            (self.compiler.language, launcher.folder().join(&self.steps.product));
        if cfg!(windows) && matches!(language, Language::C | Language::Cpp | Language::Rust) {
            port::deepen(&fresh).map_err(|error| Failure::writing(fresh.display(), &error))?;
        }
        match entry.and_then(|entry| entry.keep(&fresh).ok()) {
            Some(kept) => Ok(Product::new(kept, None)),
            None if self.steps.start.can_run_from(&fresh) => {
                Ok(Product::new(fresh, Some(launcher)))
            }
            None => {
                let cause = words::odd_folder(language.name(), launcher.folder().display());
                Err(Failure::new(cause).help(words::plain_folder()))
            }
        }
    }

    /// None for a language without headers.
    fn headers(&self) -> Result<Option<Dependencies>> {
        let is_c = self.compiler.language.is_c_or_cpp();
        is_c.then(|| Dependencies::of(&self.compiler, &self.steps, &self.folders)).transpose()
    }

    fn key(&self, headers: Option<&Dependencies>) -> Key {
        let Self { compiler: Compiler { language, tools, options, .. }, steps, folders } = self;
        let Steps { files, compile, .. } = steps;
        let headers = headers.map(|it| it.contents);
        let choice = format!("{:?}", (language, &options.standard, options.profile, headers));
        // A folder matters only by the headers in it, so a file that moves is not built again.
        let flags = compile.iter().flatten().filter(|&flag| !folders.iter().any(|it| it == flag));
        let paths = flags.map(|flag| flag.as_os_str()).chain([tools.path.as_os_str()]);
        let texts = files.iter().flat_map(|(name, text)| [name, text]);
        let texts = texts.chain([&tools.version, &choice]).map(String::as_bytes);
        Key::of(paths.map(|it| it.as_encoded_bytes()).chain(texts))
    }
}
