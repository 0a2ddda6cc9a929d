//! Finding what the cache has of a prelude, and compiling its parts.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use serde::{Deserialize, Serialize};

use super::Prelude;
use crate::base::cache::{self, CacheEntry, Key};
use crate::run::Profile;
use crate::run::compile::compiler::Compiler;
use crate::run::compile::depends::Dependencies;
use crate::run::os::{Launcher, split};

const HEADER: &str = "prelude.h";
/// Given `-include prelude.h`, GCC and Clang both take this file in its place.
const PRECOMPILED: &str = "prelude.h.gch";
const LIBRARY_SOURCE: &str = "library.cpp";
const LIBRARY: &str = "library.o";

/// What this process has found of each prelude under each set of flags.
static FOUND: LazyLock<Mutex<HashMap<Use, Arc<Mutex<Found>>>>> = LazyLock::new(Mutex::default);

/// The headers that builds have had to go without.
static WANTED: Mutex<BTreeSet<Header>> = Mutex::new(BTreeSet::new());

type Use = (Prelude, Vec<OsString>);

/// A part is checked whole only once, since it may have 100 MB. Its folder is empty if the compiler
/// refused it, which is then not tried again.
#[derive(Default)]
struct Found {
    precompiled: Option<PathBuf>,
    library: Option<PathBuf>,
    /// Whether this check is the first to want it.
    is_new: bool,
}

/// A prelude's header in the cache, and how it is compiled.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Header {
    file: PathBuf,
    flags: Vec<OsString>,
    /// It changes with any header that is included. No compiler notices both one that was updated
    /// and one that is now found elsewhere.
    key: Key,
}

impl Prelude {
    /// The arguments that put it before a source that is compiled with `flags`, if that saves time.
    /// With `may_make`, what is missing is made: a library now, and a precompiled header later.
    pub fn arguments(
        &self,
        compiler: &Compiler,
        flags: &[OsString],
        may_make: bool,
    ) -> Option<Vec<OsString>> {
        let slot = FOUND.lock().ok()?.entry((self.clone(), flags.to_vec())).or_default().clone();
        // Other builds wait here for a library, which is quicker than compiling without it.
        let Found { precompiled, library, is_new } = &mut *slot.lock().ok()?;
        let (text, library_text) = self.texts()?;
        let header = Header::write(compiler, flags, &text, &library_text, may_make, is_new)?;
        let look = |known: &mut Option<PathBuf>, entry: Option<CacheEntry>| {
            let entry = entry?;
            let is_current = |it: &PathBuf| it.starts_with(entry.folder()) && it.is_dir();
            *known = known.take().filter(is_current).or_else(|| entry.find());
            known.clone()
        };
        let linked = match library_text {
            None => None,
            Some(text) => {
                let make = || may_make.then(|| header.compile_library(compiler, &text))?;
                let folder = look(library, header.entry("library")).or_else(make)?;
                Some(Some(folder.join(LIBRARY)).filter(|it| it.is_file())?)
            }
        };
        let folder = look(precompiled, header.entry("prelude"));
        let whole = folder.as_ref().filter(|it| it.join(PRECOMPILED).is_file());
        let file = whole.map(|it| it.join(HEADER)).or(linked.as_ref().map(|_| header.file.clone()));
        // Each takes 60 to 120 MB. Only those that every edit needs are worth that at first sight.
        let is_for_edits = matches!(compiler.options.profile, Profile::Judge | Profile::Checked);
        if folder.is_none() && may_make && (is_for_edits || !*is_new) {
            WANTED.lock().ok()?.insert(header);
        }
        // The library is linked first, so its variables are set up before the program's.
        Some(["-include".into(), file?.into()].into_iter().chain(linked.map(Into::into)).collect())
    }
}

impl Header {
    /// Finds `text` in the cache, or with `may_write` puts it there. Clang reads it at every use.
    fn write(
        compiler: &Compiler,
        flags: &[OsString],
        text: &str,
        library: &Option<String>,
        may_write: bool,
        is_new: &mut bool,
    ) -> Option<Self> {
        let texts = [&compiler.tools.version, text].into_iter().chain(library.as_deref());
        // A folder matters only by the headers that are found in it.
        let words = flags.iter().filter(|flag| !Path::new(flag).is_absolute());
        let words = words.map(AsRef::as_ref).chain([compiler.tools.path.as_os_str()]);
        let words = words.map(|word| word.as_encoded_bytes());
        let entry = CacheEntry::new(words.chain(texts.map(str::as_bytes)), HEADER)?;
        let found = entry.find();
        *is_new |= found.is_none();
        let write = || may_write.then(|| entry.fill(|place| fs::write(place, text)).ok())?;
        let file = found.or_else(write)?;
        let key = Dependencies::of_header(compiler, flags, &file)?.stamps;
        Some(Self { file, flags: flags.to_vec(), key })
    }

    /// This ends a check, of which a process may do many.
    pub fn take_wanted() -> Vec<Self> {
        for found in FOUND.lock().iter().flat_map(|all| all.values()) {
            found.lock().iter_mut().for_each(|it| it.is_new = false);
        }
        WANTED.lock().map(|mut it| Vec::from_iter(std::mem::take(&mut *it))).unwrap_or_default()
    }

    fn entry(&self, part: &str) -> Option<CacheEntry> {
        CacheEntry::new([&self.key.bytes()[..], part.as_bytes()], part)
    }

    pub fn precompile(&self, compiler: &Compiler) -> Option<PathBuf> {
        let (entry, launcher) = (self.entry("prelude")?, Launcher::take().ok()?);
        let how = [split("-xc++-header"), vec![self.file.clone().into()]].concat();
        entry.find().or_else(|| self.compile(compiler, launcher, &how, PRECOMPILED, &entry))
    }

    fn compile_library(&self, compiler: &Compiler, text: &str) -> Option<PathBuf> {
        // Without a cache it would be made again for every build.
        cache::writable_folder().ok()?;
        let mut launcher = Launcher::take().ok()?;
        launcher.put(LIBRARY_SOURCE, text.as_bytes()).ok()?;
        self.compile(compiler, launcher, &split(LIBRARY_SOURCE), LIBRARY, &self.entry("library")?)
    }

    fn compile(
        &self,
        compiler: &Compiler,
        mut launcher: Launcher,
        how: &[OsString],
        product: &str,
        entry: &CacheEntry,
    ) -> Option<PathBuf> {
        let arguments = [&self.flags[..], &split(&format!("-c -o {product}")), how].concat();
        let refusal = compiler.attempt(&mut launcher, &arguments).ok()?;
        // A cache that was deleted meanwhile stays deleted.
        self.file.is_file().then_some(())?;
        let keep = |place: &Path| {
            fs::create_dir(place)?;
            let copy = || fs::copy(launcher.folder().join(product), place.join(product));
            refusal.is_none().then(copy).transpose().map(drop)
        };
        entry.fill(keep).ok()
    }
}
