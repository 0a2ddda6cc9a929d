//! Finding what the cache has of a prelude, and compiling its parts.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use serde::{Deserialize, Serialize};

use super::Prelude;
use crate::base::cache::{CacheEntry, Key};
use crate::run::Profile;
use crate::run::compile::compiler::Compiler;
use crate::run::compile::depends::Dependencies;
use crate::run::os::{Launcher, split};

const HEADER: &str = "prelude.h";
/// Given `-include prelude.h`, GCC and Clang both take this file in its place.
const PRECOMPILED: &str = "prelude.h.gch";
/// The whole of a header that has a library.
const WHOLE: &str = "whole.h";
const LIBRARY_SOURCE: &str = "library.cpp";
const LIBRARY: &str = "library.o";
/// A group's solutions may each list other headers, which would fill the cache.
const MOST_WANTED: usize = 8;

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
    /// Whether it is the whole header, of which the library is to be made.
    is_library: bool,
    file: PathBuf,
    flags: Vec<OsString>,
    /// It changes with any header that is included. No compiler notices both one that was updated
    /// and one that is now found elsewhere.
    key: Key,
}

impl Prelude {
    /// The arguments that put it before a source that is compiled with `flags`, if that saves time.
    /// With `may_make`, what is missing is made later.
    pub fn arguments(
        &self,
        compiler: &Compiler,
        flags: &[OsString],
        may_make: bool,
    ) -> Option<Vec<OsString>> {
        let slot = FOUND.lock().ok()?.entry((self.clone(), flags.to_vec())).or_default().clone();
        let Found { precompiled, library, is_new } = &mut *slot.lock().ok()?;
        let kept = |name, text: &str| self.kept(compiler, flags, name, text, may_make);
        let (file, was_there) = kept(HEADER, &self.text()?)?;
        *is_new |= !was_there;
        let is_listed = matches!(self, Self::Listed(_));
        if is_listed && *is_new {
            return None;
        }
        let key = Dependencies::of_header(compiler, flags, &file)?.stamps;
        let header = Header { is_library: false, file, flags: flags.to_vec(), key };
        let look = |known: &mut Option<PathBuf>, entry: Option<CacheEntry>| {
            let entry = entry?;
            let is_current = |it: &PathBuf| it.starts_with(entry.folder()) && it.is_dir();
            *known = known.take().filter(is_current).or_else(|| entry.find());
            known.clone()
        };
        let want = |header| {
            let wanted = WANTED.lock().ok().filter(|it| !is_listed || it.len() < MOST_WANTED);
            wanted.filter(|_| may_make).map(|mut it| it.insert(header))
        };
        let linked = match self {
            Self::Testlib(text) => {
                let Some(folder) = look(library, header.entry("library")) else {
                    let (file, _) = kept(WHOLE, text)?;
                    want(Header { is_library: true, file: file.clone(), ..header });
                    // GCC then leaves out the many functions that this program never calls.
                    let unused = (!compiler.tools.is_clang()).then(|| "-fwhole-program".into());
                    return Some(
                        ["-include".into(), file.into()].into_iter().chain(unused).collect(),
                    );
                };
                Some(Some(folder.join(LIBRARY)).filter(|it| it.is_file())?)
            }
            _ => None,
        };
        let folder = look(precompiled, header.entry("prelude"));
        let whole = folder.as_ref().filter(|it| it.join(PRECOMPILED).is_file());
        let file = whole.map(|it| it.join(HEADER)).or(linked.as_ref().map(|_| header.file.clone()));
        // Each takes 20 to 120 MB. Only those that every edit needs are worth that at first sight.
        let is_for_edits = matches!(compiler.options.profile, Profile::Judge | Profile::Checked);
        if folder.is_none() && (is_for_edits || !*is_new) {
            want(header);
        }
        // The library is linked first, so its variables are set up before the program's.
        Some(["-include".into(), file?.into()].into_iter().chain(linked.map(Into::into)).collect())
    }

    /// Finds one of its texts in the cache, or with `may_write` puts it there. With the file comes
    /// whether it was there already. Clang reads a header at every use.
    fn kept(
        &self,
        compiler: &Compiler,
        flags: &[OsString],
        name: &str,
        text: &str,
        may_write: bool,
    ) -> Option<(PathBuf, bool)> {
        let whole = if let Self::Testlib(whole) = self { whole } else { "" };
        let texts = [&compiler.tools.version, name, text, whole].map(str::as_bytes);
        // A folder matters only by the headers that are found in it.
        let words = flags.iter().filter(|flag| !Path::new(flag).is_absolute());
        let words = words.map(AsRef::as_ref).chain([compiler.tools.path.as_os_str()]);
        let entry = CacheEntry::new(words.map(|it| it.as_encoded_bytes()).chain(texts), name)?;
        let write = || may_write.then(|| entry.fill(|place| fs::write(place, text)).ok())?;
        entry.find().map(|file| (file, true)).or_else(|| Some((write()?, false)))
    }
}

impl Header {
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

    /// Makes the precompiled header or the library, unless another process has.
    pub fn make(&self, compiler: &Compiler) -> Option<PathBuf> {
        let entry = self.entry(if self.is_library { "library" } else { "prelude" })?;
        if let Some(made) = entry.find() {
            return Some(made);
        }
        let mut launcher = Launcher::take().ok()?;
        if !self.is_library {
            let how = [split("-xc++-header"), vec![self.file.clone().into()]].concat();
            return self.compile(compiler, launcher, &how, PRECOMPILED, &entry);
        }
        let halves = super::split::split(&fs::read_to_string(&self.file).ok()?)?;
        launcher.put(LIBRARY_SOURCE, halves.library.as_bytes()).ok()?;
        self.compile(compiler, launcher, &split(LIBRARY_SOURCE), LIBRARY, &entry)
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
