//! A real terminal, through tmux.

use std::process::Command;

use super::{eventually, monun, run};

/// A tmux server of its own, whose shell runs monun and then reports on the terminal.
pub struct Terminal {
    pub folder: tempfile::TempDir,
}

impl Terminal {
    /// `script` has the binary in `$0`, and `input` in a file of that name.
    pub fn open(script: &str, input: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("input"), input).unwrap();
        Self::in_folder(folder, script)
    }

    pub fn in_folder(folder: tempfile::TempDir, script: &str) -> Self {
        let terminal = Self { folder };
        let script = format!(
            "echo before; was=$(stty -g); {script}; code=$?; \
             [ \"$was\" = \"$(stty -g)\" ] && echo \"restored $code\"; read line"
        );
        let binary = env!("CARGO_BIN_EXE_monun");
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", &script, binary]);
        terminal
    }

    pub fn tmux(&self, arguments: &[&str]) -> String {
        let mut command = Command::new("tmux");
        command.args(["-u", "-f", "/dev/null", "-S", "socket"]).args(arguments);
        for (name, value) in monun(&[]).get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        let command = command.current_dir(&self.folder).env("LC_ALL", "C.UTF-8");
        run(command.env_remove("NO_COLOR").env_remove("TMUX")).stdout
    }

    /// The screen, once it shows `text`.
    #[track_caller]
    pub fn shows(&self, text: &str) -> String {
        eventually(|| self.tmux(&["capture-pane", "-p"]), |screen| screen.contains(text))
    }

    pub fn press(&self, key: &str, then: &str) -> String {
        self.tmux(&["send-keys", key]);
        self.shows(then)
    }

    pub fn resize(&self, columns: u16, lines: u16) {
        self.tmux(&["resize-window", "-x", &columns.to_string(), "-y", &lines.to_string()]);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}
