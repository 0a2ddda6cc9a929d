//! Who may ask. The page runs programs, so it is for whoever has its token alone.

use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::request::Parts;
use axum::http::{Method, header};
use sha2::{Digest, Sha256};

use super::words;
use crate::base::failure::Result;

/// The origins of extensions in Chromium, Firefox and Safari. No web page can have one.
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub struct Guard {
    token: String,
    /// It stands for the token, once.
    key: String,
    is_key_used: AtomicBool,
}

#[derive(Debug, PartialEq)]
pub enum Caller {
    Owner,
    /// The browser that was opened with the key.
    Arriving,
    Companion,
    Stranger,
}

impl Guard {
    pub fn new() -> Result<Self> {
        let secret = || {
            let mut bytes = [0; 16];
            getrandom::fill(&mut bytes).map_err(words::no_randomness)?;
            Result::Ok(format!("{:032x}", u128::from_be_bytes(bytes)))
        };
        Ok(Self { token: secret()?, key: secret()?, is_key_used: AtomicBool::new(false) })
    }

    pub fn home(&self) -> String {
        format!("/?token={}", self.token)
    }

    pub fn door(&self) -> String {
        format!("/?token={}", self.key)
    }

    pub fn caller(&self, request: &Parts, token: &str) -> Caller {
        let header = |name| request.headers.get(name).map(|it| it.to_str().unwrap_or_default());
        let (host, origin) = (header(header::HOST).unwrap_or_default(), header(header::ORIGIN));
        // Hashes are compared, so that the time taken says nothing of the secret.
        let is = |secret: &str| Sha256::digest(token) == Sha256::digest(secret);
        let is_home = request.uri.path() == "/";
        match origin {
            _ if !is_loopback(host) => Caller::Stranger,
            Some(origin) if EXTENSIONS.iter().any(|it| origin.starts_with(it)) => {
                if is_home && request.method == Method::POST {
                    Caller::Companion
                } else {
                    Caller::Stranger
                }
            }
            Some(origin) if origin.strip_prefix("http://") != Some(host) => Caller::Stranger,
            _ if is(&self.token) => Caller::Owner,
            _ if is_home && is(&self.key) && !self.is_key_used.swap(true, Ordering::SeqCst) => {
                Caller::Arriving
            }
            _ => Caller::Stranger,
        }
    }
}

/// A site can point its own name at this machine, but cannot have one of these. The port is not
/// looked at, since a tunnel may change it.
fn is_loopback(host: &str) -> bool {
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |it| it.0);
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|it| name.eq_ignore_ascii_case(it))
}

#[test]
fn the_key_lets_one_browser_in_and_only_to_the_page() {
    let guard = Guard::new().unwrap();
    let ask = |path| {
        let request =
            axum::http::Request::get(path).header("Host", "localhost:1").body(()).unwrap();
        guard.caller(&request.into_parts().0, &guard.key)
    };
    assert_eq!(
        ["/state", "/", "/"].map(ask),
        [Caller::Stranger, Caller::Arriving, Caller::Stranger]
    );
}
