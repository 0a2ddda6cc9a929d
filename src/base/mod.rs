//! What every other folder uses. It knows nothing of problems or programs.

pub mod budget;
pub mod cache;
pub mod cancel;
pub mod encoding;
pub mod event;
pub mod failure;
pub mod locale;
pub mod markup;
pub mod novelty;
pub mod rng;
pub mod shell;
pub mod title;
pub mod typeset;
