//! Running a program, however that is done.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Crash, Ending, Language, Limits, calls};
use crate::base::failure;

/// Something that runs one program, on any number of threads at once.
pub trait Runner: Sync {
    /// The program's language, unless a command of the user's runs it.
    fn language(&self) -> Option<Language>;

    /// The size of its global arrays, whether or not it touches them. 0 where that is not known.
    fn globals_mb(&self) -> u64 {
        0
    }

    /// Runs it from fresh state, in a scratch folder of its own. An `Err` is never its fault.
    fn run(&self, launch: Launch) -> failure::Result<Run>;
}

/// All that one run is given.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub input: &'a [u8],
    /// Final: no allowance is added to them, only the room that the runtime itself needs.
    pub limits: Limits,
    pub arguments: &'a [&'a str],
    /// The names and contents of files for its scratch folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// A file that it may write there, which counts as the end of its standard error.
    pub message_file: Option<&'a str>,
    /// Whether a runtime that is already running may take it. The time limit then leaves out the
    /// runtime's start, also where the run has to be a cold one after all.
    pub warm: bool,
    /// Whether all of its standard error is kept, and not just the end.
    pub whole_stderr: bool,
    /// Above 0 for a run that is to show whether the program always does the same on this input.
    /// It then gets another of Python's hash seeds.
    pub repeat: u32,
}

impl<'a> Launch<'a> {
    pub fn new(input: &'a [u8], limits: Limits) -> Self {
        Self {
            input,
            limits,
            arguments: &[],
            files: &[],
            message_file: None,
            warm: false,
            whole_stderr: false,
            repeat: 0,
        }
    }
}

/// What one run did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub ending: Ending,
    /// It may not be UTF-8, so it is stored as Base64.
    #[serde(serialize_with = "to_base64", deserialize_with = "from_base64")]
    pub stdout: Vec<u8>,
    /// The end of standard error, under the name of the user's file.
    pub stderr: String,
    /// The error that its runtime reported there, if any.
    pub crash: Option<Box<Crash>>,
    /// User and system time, its children's included.
    pub cpu: Duration,
    /// Its system calls for single lines, if they are many.
    pub calls: u64,
    /// The peak of its resident memory.
    pub peak_kib: u64,
    /// Whether a cold run under the same limits might have gone otherwise. Its figures are then
    /// rough, and neither they nor a failure may be reported.
    pub warm: bool,
}

impl Run {
    /// Whether a sanitized build found a number too large for its type.
    pub fn has_overflowed(&self) -> bool {
        let reports = ["integer overflow", "with overflow", "outside the range"];
        self.ending.is_trap() || reports.iter().any(|it| self.stderr.contains(it))
    }

    /// Its time with what its calls would add on the original judge.
    pub fn judged_time(&self) -> Duration {
        self.cpu + calls::time_of(self.calls)
    }
}

fn to_base64<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&BASE64_STANDARD.encode(bytes))
}

fn from_base64<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
    BASE64_STANDARD.decode(String::deserialize(from)?).map_err(serde::de::Error::custom)
}

#[test]
fn output_that_is_not_utf8_is_stored_as_a_string_and_read_back() {
    let run = Run {
        ending: Ending::Exit(0),
        stdout: b"1 \xff\n".to_vec(),
        stderr: String::new(),
        crash: None,
        cpu: Duration::ZERO,
        calls: 0,
        peak_kib: 0,
        warm: false,
    };
    let json = serde_json::to_value(&run).unwrap();
    assert!(json["stdout"].is_string());
    assert_eq!(serde_json::from_value::<Run>(json).unwrap().stdout, run.stdout);
}
