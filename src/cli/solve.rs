//! The solve command.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> crate::failure::Result<super::Outcome> {
    todo!()
}
