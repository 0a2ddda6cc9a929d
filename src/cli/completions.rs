//! `monun completions`: a completion script for a shell.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Outcome, output, usage, words};
use crate::base::failure::Result;
use crate::problems::builtin;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "completions fish > ~/.config/fish/completions/monun.fish",
]))]
pub struct Args {
    #[arg(help = words::shell_help())]
    shell: Shell,
}

pub fn run(args: Args) -> Result<Outcome> {
    // PROBLEM also takes numbers and folders, so only the script is told that it has a list.
    let names = builtin::ALL.map(|problem| problem.name);
    let mut command = Cli::command();
    command.build();
    let mut command = command.mut_subcommands(|command| {
        command
            .mut_args(|arg| if arg.get_id() == "problem" { arg.value_parser(names) } else { arg })
    });
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "monun", &mut script);
    output::stream(|out| out.write_all(&script))?;
    Ok(Outcome::Done)
}
