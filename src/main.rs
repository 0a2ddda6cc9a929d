//! The `monun` command.

fn main() -> std::process::ExitCode {
    monun::command_line()
}
