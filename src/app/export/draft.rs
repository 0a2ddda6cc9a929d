//! A package while it is being written. It is left whole or not at all: half a package would load,
//! with too few tests.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::base::failure::{Failure, Result};
use crate::problem::Case;

pub struct Draft<'a> {
    folder: &'a Path,
    /// What is removed if it is dropped before [`Self::finish`].
    made: Vec<PathBuf>,
    /// The SHA-256 of each test's input, in hexadecimal.
    pub inputs: HashSet<String>,
    pub secret_tests: usize,
    pub longest_answer: usize,
}

impl<'a> Draft<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self {
            folder,
            made: Vec::new(),
            inputs: HashSet::new(),
            secret_tests: 0,
            longest_answer: 0,
        }
    }

    /// `name` has `/` between its parts. A script can be run.
    pub fn add(&mut self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.join(name);
        self.create(&path, text).map_err(|error| Failure::writing(path.display(), &error))
    }

    pub fn add_sample(&mut self, case: &Case) -> Result<()> {
        self.add_test(format!("sample/{}", self.inputs.len() + 1), case).map(drop)
    }

    pub fn add_secret(&mut self, kind: &str, case: &Case) -> Result<()> {
        let stem = format!("secret/{:03}-{kind}", self.secret_tests + 1);
        self.secret_tests += usize::from(self.add_test(stem, case)?);
        Ok(())
    }

    /// Says whether its input is new, and so was written.
    fn add_test(&mut self, stem: String, Case { input, expected, .. }: &Case) -> Result<bool> {
        let is_new = self.inputs.insert(format!("{:x}", Sha256::digest(input)));
        if is_new {
            self.longest_answer = self.longest_answer.max(expected.len());
            self.add(&format!("data/{stem}.in"), input)?;
            self.add(&format!("data/{stem}.ans"), expected)?;
        }
        Ok(is_new)
    }

    pub fn finish(mut self) {
        self.made.clear();
    }

    fn create(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let above: Vec<_> =
            path.ancestors().skip(1).filter(|it| it.file_name().is_some()).collect();
        for folder in above.into_iter().rev().filter(|folder| !folder.exists()) {
            fs::create_dir(folder)?;
            self.made.push(folder.to_owned());
        }
        let mut options = File::options();
        #[cfg(unix)]
        if path.extension().is_none() && text.starts_with("#!") {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
        }
        let mut file = options.write(true).create_new(true).open(path)?;
        self.made.push(path.to_owned());
        file.write_all(text.as_bytes())
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        for path in self.made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}

#[test]
fn a_write_that_fails_leaves_nothing() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("new/virus");
    let mut draft = Draft::new(&folder);
    assert!(
        ["data/1.in", "data/2.in", "data/1.in"]
            .iter()
            .try_for_each(|it| draft.add(it, "1\n"))
            .is_err()
    );
    drop(draft);
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 0);
}
