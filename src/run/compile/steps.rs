//! The files and the compiler's arguments that build a program in each language. The flags are the
//! original judge's.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;

use super::compat;
use crate::base::failure::Result;
use crate::run::os::{Launcher, split};
use crate::run::start::{JVM_TEXT, Runtime, Start};
use crate::run::syntax::{java, node};
use crate::run::toolchain::Toolchain;
use crate::run::{BuildOptions, Language, Profile};

/// What a source is called while it is built: a name that no message holds by chance.
pub(in crate::run) const STEM: &str = "monun_source";
const SANITIZERS: &str = "-O1 -fsanitize=address,signed-integer-overflow,bounds,float-cast-overflow \
                          -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
/// MinGW lacks the sanitizers' libraries. These checks need none, and just end the program.
const MINGW_SANITIZERS: &str = "-O1 -fsanitize=signed-integer-overflow,bounds,float-cast-overflow \
    -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS";
/// Unoptimised, so that no fault is optimised away or put on another line. A program goes on after
/// a fault where it can, since the first may be harmless.
const CHECKS: &str = "-O0 -g1 -gdwarf-4 -D_GLIBCXX_ASSERTIONS -fsanitize-recover=address \
    -fsanitize=address,bounds,null,return,signed-integer-overflow,integer-divide-by-zero,\
    shift-exponent,float-cast-overflow";
/// The debugging modes of GCC's library and of LLVM's. Some of their checks walk a whole container.
const CLOSE_CHECKS: &str = "-D_GLIBCXX_DEBUG -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// Optimised as for judging, with line tables in a form that any `addr2line` reads.
const SAMPLING: &str = "-O2 -g1 -gdwarf-4";
/// On Windows testlib would want CRLF in an input, and some MinGWs have no threads to link.
const SYSTEM_FLAGS: &str = if cfg!(windows) { "-DFOR_LINUX" } else { "-pthread" };
/// Has a compiler that runs on the JVM start sooner.
const QUICK_JVM: &str = "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC";

/// The header that makes a C or C++ program its own resident.
const RESIDENT: (&str, &str) = ("monun-resident.h", include_str!("../warm/resident.h"));

/// All that decides what a build gives.
pub(super) struct Steps {
    /// The files to put in the build's folder, the source first.
    pub files: Vec<(String, String)>,
    /// The compiler's arguments, if there is anything to compile or to check.
    pub compile: Option<Vec<OsString>>,
    /// Those of them that decide which headers of C or C++ are found, and what they mean.
    pub header_flags: Vec<OsString>,
    /// The file or folder to keep.
    pub product: String,
    pub start: Start,
}

impl Steps {
    /// `file` is the source's absolute path.
    pub fn new(
        language: Language,
        tools: &Toolchain,
        options: &BuildOptions,
        file: &Path,
        mut text: String,
    ) -> Self {
        let path = tools.path.clone();
        let vm = tools.vm.clone().unwrap_or_default();
        let extension = match language {
            Language::Node => node::extension(file, &text),
            _ => language.facts().extensions[0],
        };
        let mut name = format!("{STEM}.{extension}");
        let program = &*format!("program{EXE_SUFFIX}");
        let native = |flags: String| (Some(flags), program, Runtime::Native);
        let (flags, product, mut runtime) = match language {
            Language::C | Language::Cpp => native(format!("-o {program} {name} -lm")),
            Language::Rust => {
                let edition = options.standard.as_deref().unwrap_or("2021");
                let checks = format!("-C overflow-checks={}", options.profile.is_sanitized());
                native(format!("--edition {edition} -O {checks} -A warnings -o {program} {name}"))
            }
            Language::Go => native(format!("build -trimpath -o {program} {name}")),
            Language::Python | Language::PyPy => {
                text = without_coding_line(&text);
                (Some(format!("-S -W ignore -m py_compile {name}")), &*name, Runtime::Python(path))
            }
            Language::Node => {
                let check = options.profile == Profile::Switched;
                (check.then(|| format!("--check {name}")), &*name, Runtime::Node(path))
            }
            Language::Java => {
                let java::ClassNames { public, main } = java::class_names(&text);
                name = format!("{}.java", public.as_deref().unwrap_or("Main"));
                let flags = format!(
                    "{QUICK_JVM} -J{} -encoding UTF-8 -nowarn -Xlint:-options -proc:none -cp . -d classes",
                    JVM_TEXT.replace(' ', " -J")
                );
                let all = if options.profile == Profile::Switched { " -Xmaxerrs 9999" } else { "" };
                (Some(format!("{flags}{all} {name}")), "classes", Runtime::Jvm(vm, Some(main)))
            }
            Language::CSharp => {
                let flags =
                    format!("-optimize+ -warn:0 -r:System.Numerics -out:program.exe {name}");
                (Some(flags), "program.exe", Runtime::Mono(vm))
            }
            Language::Kotlin => {
                let flags = format!("{QUICK_JVM} -nowarn -include-runtime -d program.jar {name}");
                (Some(flags), "program.jar", Runtime::Jvm(vm, None))
            }
        };
        let (mut compile, product) = (flags.as_deref().map(split), product.to_owned());
        let (mut files, mut header_flags) = (vec![(name, text)], Vec::new());
        if let (Language::C | Language::Cpp, Some(arguments)) = (language, &mut compile) {
            files.extend(compat::files());
            header_flags = split(&format!("-I {} -iquote", compat::FOLDER));
            header_flags.push(file.parent().unwrap_or(file).into());
            header_flags.extend(common_flags(language, tools, options));
            arguments.extend(header_flags.iter().cloned());
            arguments.extend(compat::declarations(language, &files[0].1));
            if options.forks && cfg!(all(target_os = "linux", target_pointer_width = "64")) {
                let (name, text) = RESIDENT;
                arguments.extend(split(&format!("-include ./{name}")));
                files.push((name.to_owned(), text.to_owned()));
                runtime = Runtime::Forking;
            }
        }
        let start = Start { runtime, flags: Vec::new(), variables: Vec::new() };
        Self { files, compile, header_flags, product, start }
    }

    pub fn put_files(&self, launcher: &mut Launcher) -> Result<()> {
        self.files.iter().try_for_each(|(name, text)| launcher.put(name, text.as_bytes()))
    }
}

/// The flags of a C or C++ build that can change what a header means. A prelude is compiled with
/// them too, so any new one belongs here.
pub(super) fn common_flags(
    language: Language,
    tools: &Toolchain,
    options: &BuildOptions,
) -> Vec<OsString> {
    let level = match options.profile {
        Profile::Judge | Profile::Edited | Profile::Tool => "-O2",
        Profile::TestlibTool => "-O1",
        Profile::Switched => "-O0",
        Profile::Sanitized if cfg!(windows) => MINGW_SANITIZERS,
        Profile::Sanitized => SANITIZERS,
        Profile::Checked => CHECKS,
        Profile::CloselyChecked => &[CHECKS, CLOSE_CHECKS].join(" "),
        Profile::Sampled => SAMPLING,
    };
    let includes = options.includes.iter().flat_map(|it| ["-I".into(), it.into()]);
    split(&format!("{level} -w -DONLINE_JUDGE -DBOJ {SYSTEM_FLAGS}"))
        .into_iter()
        .chain(compat::flags(language, tools))
        .chain(includes)
        .collect()
}

/// Python source whose `# coding:` line, which may no longer be true, is an empty comment.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "#\n" } else { line }).collect()
}

/// The flags for linking. Working them out starts the compiler, so they are no part of `Steps`.
pub(super) fn linking(language: Language, tools: &Toolchain, profile: Profile) -> Vec<OsString> {
    // The original judge linked statically too, and such a program starts three times as fast.
    let libraries: &[&str] = match language {
        Language::C => &["libc.a", "libm.a"],
        Language::Cpp => &["libc.a", "libm.a", "libstdc++.a"],
        _ => return Vec::new(),
    };
    // On Windows it would otherwise load its compiler's DLLs, or those of another on the PATH.
    let is_static = cfg!(windows)
        || !profile.is_sanitized() && libraries.iter().all(|it| tools.has_library(it));
    match is_static {
        // Each problem has several in the cache, which this halves.
        true if profile.is_tool() => split("-static -s -Wl,--gc-sections"),
        true if profile.is_as_judged() => split("-static -s"),
        true => split("-static"),
        false => Vec::new(),
    }
}

#[test]
fn a_coding_line_goes_and_line_numbers_stay() {
    let text = "#!/bin/python\n# -*- coding: cp949 -*-\n# coding: x\n";
    assert_eq!(without_coding_line(text), "#!/bin/python\n#\n# coding: x\n");
}
