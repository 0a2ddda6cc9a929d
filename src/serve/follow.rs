//! Checking a file under the folder each time that it is saved.

use std::path::Path;
use std::time::{Duration, Instant};

use super::desk::{Program, Shared};
use super::library::Library;
use crate::app::watch::Tree;
use crate::base::cancel::Cancel;
use crate::problems::folder::Sent;

/// The pause between two looks. A file that is the same in two is taken to be whole.
const INTERVAL: Duration = Duration::from_millis(120);
/// In a large folder the pause is this many times as long as a look, to leave the cores to checks.
const REST: u32 = 20;

/// `settled` is the folder as it was before anyone had the address.
pub fn saves(mut settled: Tree, shared: &Shared, library: &Library, quit: &Cancel) {
    let (mut last, mut pause) = (None, INTERVAL);
    while !quit.is_cancelled() {
        drop(shared.wait(pause, |_| quit.is_cancelled()));
        let start = Instant::now();
        let now = Tree::look(&library.folder);
        pause = INTERVAL.max(REST * start.elapsed());
        if now == settled {
            last = None;
        } else if last.as_ref() != Some(&now) {
            (last, pause) = (Some(now), INTERVAL);
        } else {
            list(&now, shared);
            let current = shared.look().file.clone();
            now.saved(&settled, current.as_deref()).inspect(|file| check(file, shared, library));
            settled = now;
        }
    }
}

pub fn list(tree: &Tree, shared: &Shared) {
    shared.change(|desk| desk.files = tree.sources().map(Path::to_owned).collect());
}

fn check(file: &Path, shared: &Shared, library: &Library) {
    if Sent::is_its_tool(&library.folder.join(file)) {
        return;
    }
    let told = library.problem_of(file);
    shared.change(|desk| {
        let is_picked = desk.file.as_deref() == Some(file);
        if desk.ignores_saves {
            // What is shown would be of the text before.
            if is_picked {
                desk.clear();
            }
            return;
        }
        // The user may have chosen a problem for a file whose path names none.
        if !is_picked || desk.problem.is_none() {
            desk.pick(file, told);
        }
        if desk.problem.is_some() {
            desk.ask(Program::File(file.to_owned()), None);
        }
    });
}
