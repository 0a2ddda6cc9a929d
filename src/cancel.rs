//! Stopping a job from outside it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::failure::{Result, reason};

/// A request to stop, shared by its clones. It is never withdrawn: the next job gets a new one.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    /// From now on the first Ctrl-C cancels, and the second ends the process.
    pub fn on_ctrl_c(&self) -> Result<()> {
        flag::register_conditional_default(SIGINT, self.0.clone())
            .and_then(|_| flag::register(SIGINT, self.0.clone()))
            .map(drop)
            .map_err(|error| reason(&error).into())
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }

    /// Fails once it is cancelled.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(interrupted().into()) } else { Ok(()) }
    }
}

crate::locale::words! {
    interrupted() => "stopped by Ctrl-C", "Ctrl-C로 중단했습니다";
}
