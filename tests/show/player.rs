//! The player and the progress line, in a real terminal.

use std::process::Command;

use crate::common::run;
use crate::common::terminal::Terminal;
use crate::generated;

impl Terminal {
    fn assert_restored(&self) {
        assert!(self.shows("restored 0").contains("before"));
        let modes = self.tmux(&["display", "-p", "#{alternate_on} #{cursor_flag} #{wrap_flag}"]);
        assert_eq!(modes, "0 1 1\n");
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_keys_step_jump_play_pause_and_quit() {
    let terminal = Terminal::open("\"$0\" show bomber2 --step 1", "");
    assert!(terminal.shows("q quit").contains("Second 1  (paused)"));
    terminal.press("Right", "Second 2  (paused)");
    terminal.press("Left", "Second 1  (paused)");
    terminal.press("End", "Second 999,999,999  (paused)");
    terminal.press("Home", "Second 0  (paused)");
    terminal.press("Down", "Second 1  (paused)");
    terminal.press("Space", "(playing)");
    terminal.press("Space", "(paused)");
    terminal.tmux(&["send-keys", "q"]);
    terminal.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn a_piped_input_plays_to_its_end_and_control_c_restores_the_terminal() {
    let terminal =
        Terminal::open("cat input | NO_COLOR=1 \"$0\" show virus --locale ko", "1 3\n1 0 2\n");
    terminal.shows("답은 1 1 1입니다");
    assert!(terminal.shows("q 종료").contains("1시간째  (정지)"));
    assert!(!terminal.tmux(&["capture-pane", "-p", "-e"]).contains('\x1b'));
    terminal.tmux(&["send-keys", "C-c"]);
    terminal.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn a_resize_rescales_the_board_and_keeps_the_keys_on_screen() {
    let terminal =
        Terminal::open("\"$0\" show virus input --step 3", &generated("virus", "open", 50));
    terminal.shows("Scaled down");
    terminal.resize(1, 1);
    terminal.tmux(&["send-keys", "Right"]);
    terminal.resize(30, 8);
    assert!(terminal.shows("home/end q").contains("Hour 4"));
    terminal.resize(140, 70);
    let screen = terminal.shows("q quit");
    assert!(screen.contains("\n50 ") && !screen.contains("Scaled down"), "{screen}");
}

#[test]
#[ignore = "needs tmux"]
fn a_terminal_that_does_not_know_its_size_is_taken_for_80_by_24() {
    let terminal = Terminal::open("stty rows 0 cols 0; \"$0\" show virus --step 2", "");
    assert!(terminal.shows("q quit").contains("Hour 2"));
}

#[test]
#[ignore = "needs tmux"]
fn being_told_to_end_restores_the_terminal() {
    let terminal = Terminal::open("sh -c 'echo $$ > pid; exec \"$0\" show fishing' \"$0\"", "");
    terminal.shows("q quit");
    run(Command::new("sh").args(["-c", "kill $(cat pid)"]).current_dir(&terminal.folder));
    terminal.assert_restored();
}

#[test]
#[ignore = "needs tmux"]
fn the_progress_of_a_check_is_wiped_even_after_control_c() {
    let check = "trap : INT; \"$0\" check virus input --run 'sh {}' --time-limit 600";
    let terminal = Terminal::open(check, "sleep 600");
    terminal.shows("input: testing");
    let screen = terminal.press("C-c", "restored 2");
    assert_eq!(screen.trim_end(), "before\nerror: stopped by Ctrl-C\nrestored 2");
}
