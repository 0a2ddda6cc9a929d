//! Bytes as people save them, turned into text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding};

/// A whole file: in the encoding that its byte order mark names, or else [`unmarked`].
pub fn file(bytes: &[u8]) -> Option<Cow<'_, str>> {
    match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => strictly(encoding, &bytes[mark..]),
        None => unmarked(bytes),
    }
}

/// UTF-8, or else CP949, in which Korean Windows saves.
pub fn unmarked(bytes: &[u8]) -> Option<Cow<'_, str>> {
    str::from_utf8(bytes).ok().map(Cow::from).or_else(|| strictly(EUC_KR, bytes))
}

fn strictly<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}
