//! `monun serve`: starts the local page.

mod words;

use std::path::PathBuf;

use super::choose::CatalogArgs;
use super::{Outcome, output, usage};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::serve::Server;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "serve",
    "serve solutions --port 10045",
]))]
pub struct Args {
    #[arg(value_name = "DIR", default_value = ".", hide_default_value = true, help = words::folder_help())]
    folder: PathBuf,
    #[arg(long, value_name = "N", help = words::port_help())]
    port: Option<u16>,
    #[arg(long, help = words::no_open_help())]
    no_open: bool,
    #[command(flatten)]
    catalog: CatalogArgs,
}

pub fn run(Args { folder, port, no_open, catalog }: Args) -> Result<Outcome> {
    let server = Server::bind(&folder, port, Box::new(move || catalog.catalog()))?;
    let quit = Cancel::default();
    quit.on_ctrl_c()?;
    output::exactly(&format!("{}\n", server.address()))?;
    output::note(&words::serving());
    server.unusual_port().inspect(|port| output::note(&words::tell_companion(port)));
    if !no_open && open::that_detached(server.address_for_once()).is_err() {
        output::note(&words::no_browser());
    }
    server.run(&quit).map(|()| Outcome::Done)
}
