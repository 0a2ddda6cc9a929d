//! Finding each language's compiler or interpreter, once for a process.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{env, fs};

use super::language::Install;
use super::os::clear_settings;
use super::{Language, words};
use crate::base::failure::{Failure, Result};

/// Where MinGW is put on Windows, best first. Its installers leave the PATH as it is.
const MINGW_FOLDERS: [&str; 5] =
    [r"\msys64\ucrt64", r"\msys64\mingw64", r"\msys64\clang64", r"\mingw64", r"\MinGW"];

/// A compiler or an interpreter that works.
pub(super) struct Toolchain {
    pub path: PathBuf,
    /// Changes when the compiler does.
    pub version: String,
    /// The `java` or `mono` that runs what it builds.
    pub vm: Option<PathBuf>,
}

impl Toolchain {
    pub fn is_clang(&self) -> bool {
        self.version.contains("clang")
    }

    /// Whether a C++ compiler takes these flags, such as a standard or a header to include.
    pub fn accepts(&self, flags: &[&str]) -> bool {
        self.answer(&[flags, &["-E", "-xc++", "-"]].concat()).is_some()
    }

    /// Whether a C or C++ compiler has this library's file.
    pub fn has_library(&self, file: &str) -> bool {
        let found = self.answer(&[&format!("-print-file-name={file}")]);
        found.is_some_and(|path| Path::new(&path).is_absolute())
    }

    /// Each build has the same few questions. Builds that run side by side wait for one answer.
    /// A question that failed is asked again, since it may have been interrupted.
    fn answer(&self, arguments: &[&str]) -> Option<String> {
        static KNOWN: Mutex<BTreeMap<String, Option<String>>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let question = format!("{:?}", (&self.path, arguments));
        let answer = known.entry(question).or_default();
        *answer = answer.take().or_else(|| ask(&self.path, arguments));
        answer.clone()
    }

    /// The release of Java that a JDK is for. Up to 8, its version starts with `1.`.
    pub fn java_release(&self) -> u32 {
        let numbers = self.version.split(|c: char| !c.is_ascii_digit());
        numbers.filter_map(|it| it.parse().ok()).find(|&number| number > 1).unwrap_or(8)
    }
}

impl Language {
    /// Whether its compiler or interpreter is here, and works.
    pub fn is_installed(self) -> bool {
        find(self).is_ok()
    }

    /// What installs it on this system.
    pub fn install_command(self) -> &'static str {
        for_this_system(self.facts().install)
    }
}

pub(super) fn for_this_system([debian, macos, windows]: Install) -> &'static str {
    match env::consts::OS {
        "macos" => macos,
        "windows" => windows,
        _ => debian,
    }
}

/// The toolchain of a language, or what to install.
pub(super) fn find(language: Language) -> Result<&'static Toolchain> {
    static FOUND: [OnceLock<Option<Toolchain>>; Language::CSharp as usize + 1] =
        [const { OnceLock::new() }; Language::CSharp as usize + 1];
    let facts = language.facts();
    let found = FOUND[language as usize].get_or_init(|| {
        facts.commands.iter().flat_map(|it| installed(it)).find_map(|path| examine(language, path))
    });
    found.as_ref().ok_or_else(|| missing(language))
}

/// Where a language's compiler is, and its version, as `monun doctor` lists them.
pub fn installation(language: Language) -> Result<(&'static Path, String)> {
    let Toolchain { path, version, .. } = find(language)?;
    let version = match language {
        Language::Java | Language::Kotlin => {
            ask(path, &["-version"]).ok_or_else(|| missing(language))?
        }
        _ => version.clone(),
    };
    Ok((path, version_number(&version).unwrap_or_default().to_owned()))
}

fn missing(language: Language) -> Failure {
    let facts = language.facts();
    if language == Language::Kotlin && on_path("kotlinc").is_some() && on_path("java").is_none() {
        return missing(Language::Java);
    }
    Failure::new(words::no_compiler(language.name(), facts.commands[0]))
        .help(words::install_with(language.install_command()))
}

/// The first thing like `12.2.0` outside brackets, where vendors put versions of their own.
fn version_number(said: &str) -> Option<&str> {
    said.split('(')
        .map(|part| part.rsplit(')').next().unwrap_or(part))
        .flat_map(|part| part.split(|c: char| !c.is_ascii_digit() && c != '.'))
        .find(|word| word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('.'))
}

/// Being on the PATH is not enough: macOS and the Microsoft Store have stubs, and version managers
/// have empty shims.
fn examine(language: Language, path: PathBuf) -> Option<Toolchain> {
    let plain = |arguments| {
        Some(Toolchain { version: ask(&path, arguments)?, path: path.clone(), vm: None })
    };
    match language {
        // A Clang that builds for Microsoft's library takes neither the judge's flags nor its programs.
        Language::C | Language::Cpp => {
            plain(&["--version"]).filter(|it| !it.version.contains("-msvc"))
        }
        Language::Go => plain(&["version"]),
        Language::Python | Language::PyPy => behind_shim(
            &path,
            "-Sc",
            "import sys; assert sys.version_info[0] == 3; print(sys.executable); print(sys.version)",
        ),
        Language::Node => behind_shim(&path, "-p", "process.execPath + '\\n' + process.version"),
        Language::Java => {
            // A `java` older than this `javac` may come first on the PATH.
            let sibling = dunce::canonicalize(&path)
                .ok()?
                .with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
            // Asking `javac` takes as long as a hundred warm runs.
            let version = jdk_version(&sibling).or_else(|| ask(&path, &["-version"]))?;
            let jvm = Some(sibling).filter(|java| java.is_file()).or_else(|| on_path("java"))?;
            Some(Toolchain { path, version, vm: Some(jvm) })
        }
        Language::Kotlin => kotlin(&path),
        Language::CSharp => {
            Some(Toolchain { vm: Some(on_path("mono")?), ..plain(&["--version"])? })
        }
        _ => plain(&["--version"]),
    }
}

/// The version in the `release` file of the JDK that `java` is part of.
fn jdk_version(java: &Path) -> Option<String> {
    let release = fs::read_to_string(java.parent()?.with_file_name("release")).ok()?;
    release.lines().find(|line| line.starts_with("JAVA_VERSION=")).map(str::to_owned)
}

/// Asks an interpreter where it really is, since a shim can take longer to start than it does.
fn behind_shim(shim: &Path, flag: &str, script: &str) -> Option<Toolchain> {
    let output = clear_settings(&mut Command::new(shim))
        .args([flag, script])
        .env("PYTHONIOENCODING", "utf-8")
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let said = String::from_utf8_lossy(&output.stdout);
    let (real, version) = said.split_once('\n').filter(|_| output.status.success())?;
    let path =
        Some(Path::new(real.trim_end_matches('\r'))).filter(|real| real.is_file()).unwrap_or(shim);
    Some(Toolchain { path: path.to_owned(), version: version.to_owned(), vm: None })
}

/// `kotlinc` takes seconds to tell its version, so the date of its file is used instead.
fn kotlin(launcher: &Path) -> Option<Toolchain> {
    // Conda's launcher works only in an activated environment; the one behind it works anywhere.
    let behind =
        dunce::canonicalize(launcher).ok()?.with_file_name("../libexec/kotlin/bin/kotlinc");
    let path = if behind.is_file() { behind } else { launcher.to_owned() };
    let version = format!("{:?}", fs::metadata(&path).ok()?.modified().ok()?);
    Some(Toolchain { path, version, vm: Some(on_path("java")?) })
}

/// All that a tool prints, if it succeeds. It is asked where builds happen, since version
/// managers go by the folder.
pub(super) fn ask(tool: &Path, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(tool);
    clear_settings(&mut command).envs(own_path(tool));
    let folder = Some(env::temp_dir()).filter(|it| it.is_dir()).unwrap_or_else(|| "/".into());
    let output = command.args(arguments).current_dir(folder).stdin(Stdio::null()).output().ok()?;
    let said = [output.stdout, output.stderr].concat();
    output.status.success().then(|| String::from_utf8_lossy(&said).trim().to_owned())
}

/// On Windows, the PATH with a tool's folder first: the parts of GCC look there for their DLLs.
pub(super) fn own_path(tool: &Path) -> Option<(String, OsString)> {
    let (own, usual) =
        (tool.parent().filter(|_| cfg!(windows))?, env::var_os("PATH").unwrap_or_default());
    let folders = [own.to_owned()].into_iter().chain(env::split_paths(&usual));
    Some(("PATH".to_owned(), env::join_paths(folders).ok()?))
}

/// The absolute path of the first program of this name.
pub(super) fn on_path(name: &str) -> Option<PathBuf> {
    installed(name).next()
}

/// Each program of this name on the PATH, and then in the places that Windows has for compilers.
fn installed(name: &str) -> impl Iterator<Item = PathBuf> {
    let mut folders: Vec<_> = env::var_os("PATH").iter().flat_map(env::split_paths).collect();
    if cfg!(windows) {
        let drive = PathBuf::from(env::var_os("SystemDrive").unwrap_or_else(|| "C:".into()));
        let homes = env::var_os("JAVA_HOME").map(PathBuf::from).into_iter();
        folders
            .extend(homes.chain(MINGW_FOLDERS.map(|it| drive.join(it))).map(|it| it.join("bin")));
    }
    let paths = folders.into_iter().filter_map(move |it| std::path::absolute(it.join(name)).ok());
    // This adds the endings of PATHEXT.
    paths.filter_map(|path| which::which(path).ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_is_picked_out_of_what_a_tool_says() {
        for (said, version) in [
            ("g++ (Debian 12.2.0-14+deb12u1) 12.3.0\nCopyright", "12.3.0"),
            ("Apple clang version 15.0.0 (clang-1500.3.9.4)", "15.0.0"),
            ("go version go1.19.8 linux/amd64", "1.19.8"),
            ("v20.20.2", "20.20.2"),
            ("info: kotlinc-jvm 2.1.0 (JRE 17.0.15+6)", "2.1.0"),
        ] {
            assert_eq!(version_number(said), Some(version));
        }
    }
}
