//! `monun serve`: a local page, as a second front end on `app`.
//!
//! | file | job |
//! |---|---|
//! | `http`, `guard` | taking requests, and who may ask |
//! | `site` | what each request does |
//! | `desk` | what every tab shows, and the jobs that wait |
//! | `worker` | doing those jobs, one at a time |
//! | `follow` | turning saves into checks |
//! | `library` | the problems |

mod desk;
mod follow;
mod guard;
mod http;
mod library;
mod site;
mod words;
mod worker;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::thread;

use desk::Shared;
use guard::Guard;
use library::Library;
pub use library::OpenCatalog;
use site::Site;

use crate::app::watch::Tree;
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result, reason};

/// Ports that Competitive Companion sends to. It sends to cph's 27121 too, which is left for cph.
const COMPANION_PORTS: [u16; 6] = [10043, 10045, 10042, 6174, 4244, 1327];

pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
    tree: Tree,
}

impl Server {
    /// Listens on loopback: at `port`, or else at the first free one of Companion's, or at any.
    pub fn bind(folder: &Path, port: Option<u16>, open_catalog: OpenCatalog) -> Result<Self> {
        let library = Library::new(folder, open_catalog)?;
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let free =
            || COMPANION_PORTS.into_iter().find_map(|it| bind(it).ok()).map_or_else(|| bind(0), Ok);
        let listener = port.map_or_else(free, bind).map_err(|error| {
            let port = port.unwrap_or(0);
            let is_taken = error.kind() == io::ErrorKind::AddrInUse;
            let cause = if is_taken {
                words::port_in_use(port)
            } else {
                words::cannot_listen(port, reason(&error))
            };
            Failure::new(cause).help(words::another_port())
        })?;
        let port = listener.local_addr().map_err(|error| reason(&error))?.port();
        let site = Site { guard: Guard::new()?, shared: Shared::default(), library, port };
        let tree = Tree::look(&site.library.folder);
        follow::list(&tree, &site.shared);
        Ok(Self { listener, site: Arc::new(site), tree })
    }

    /// The page's address, with the token.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.site.port, self.site.guard.home())
    }

    /// An address that leads there once. Other users can read a browser's command line.
    pub fn address_for_once(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.site.port, self.site.guard.door())
    }

    /// The port that Companion has to be told of, if it does not send there by itself.
    pub fn unusual_port(&self) -> Option<u16> {
        Some(self.site.port).filter(|it| !COMPANION_PORTS.contains(it) && *it != 27121)
    }

    /// Serves until `quit`, and returns once all that it started has ended.
    pub fn run(self, quit: &Cancel) -> Result<()> {
        let Self { listener, site, tree } = self;
        let Site { shared, library, .. } = &*site;
        thread::scope(|scope| {
            scope.spawn(|| worker::work(shared, library, quit));
            scope.spawn(|| follow::saves(tree, shared, library, quit));
            let served = http::listen(listener, site.clone(), quit);
            quit.cancel();
            shared.change(desk::Desk::cancel);
            served.map_err(|error| reason(&error).into())
        })
    }
}
