//! Programs that go wrong leave no process and no file behind.

use std::fs;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use crate::common::{Ran, eventually, monun, run};
use crate::desk::{Desk, entries, press_ctrl_c, program, verdict, verdict_of};

const NAME: &str = "accidents.rs";

fn desk() -> Desk {
    let desk = Desk::with(NAME, program(NAME));
    desk.write("outside/precious", "keep me");
    desk
}

fn accident(desk: &Desk, row: u32) -> Command {
    let mut command = desk.check(NAME, row);
    command.env("OUTSIDE", desk.path("outside"));
    command
}

/// Every process that a check starts has the desk's path in its environment.
fn is_clean(desk: &Desk) -> bool {
    let mark = desk.path("tmp").display().to_string();
    let environments = entries("/proc".as_ref()).into_iter().map(|it| fs::read(it.join("environ")));
    let mut environments = environments.flatten();
    desk.scratch().is_empty()
        && !environments.any(|it| String::from_utf8_lossy(&it).contains(&mark))
}

fn leaves_nothing(row: u32, flags: &[&str], expected: &str) -> serde_json::Value {
    let desk = desk();
    let ran = run(accident(&desk, row).args(flags));
    assert_eq!(verdict_of(&ran), expected, "{ran:?}");
    assert!(is_clean(&desk));
    assert_eq!(entries(&desk.path("outside")), [desk.path("outside/precious")]);
    ran.json()
}

const BRIEF: &[&str] = &["--time-limit", "0.1"];
const PATIENT: &[&str] = &["--time-limit", "30"];
const TIGHT: &[&str] = &["--time-limit", "30", "--memory-limit", "32"];

#[test]
fn an_endless_loop_is_stopped() {
    assert!(leaves_nothing(1, BRIEF, "time_limit")["cpu_ms"].as_u64() >= Some(100));
}

#[test]
fn a_sleeper_is_stopped() {
    assert!(leaves_nothing(2, BRIEF, "time_limit")["cpu_ms"].as_u64() < Some(100));
}

#[test]
fn a_memory_hog_is_stopped_even_in_a_child() {
    leaves_nothing(3, TIGHT, "memory_limit");
    leaves_nothing(7, TIGHT, "memory_limit");
}

#[test]
fn a_thread_that_outlives_main_is_watched() {
    // It never ends, so only the watch can have stopped it before its deadline.
    leaves_nothing(15, TIGHT, "memory_limit");
}

#[test]
fn pages_count_once_while_they_are_shared() {
    let flags = ["--time-limit", "30", "--memory-limit", "64"];
    leaves_nothing(16, &flags, "accepted");
    leaves_nothing(17, &flags, "memory_limit");
}

#[test]
fn a_stopped_program_has_not_ended() {
    leaves_nothing(18, BRIEF, "time_limit");
}

#[test]
fn an_output_may_come_near_80_mb() {
    leaves_nothing(19, PATIENT, "accepted");
}

#[test]
fn a_flood_on_either_stream_is_stopped() {
    leaves_nothing(4, PATIENT, "output_limit");
    leaves_nothing(5, PATIENT, "output_limit");
}

#[test]
fn detached_children_end_with_their_parent() {
    leaves_nothing(6, PATIENT, "accepted");
}

#[test]
fn litter_is_cleared_between_runs_and_links_are_not_followed() {
    let many_runs = [["--input", "row-8.txt"]; 40].concat();
    leaves_nothing(8, &many_runs, "accepted");
}

#[test]
fn the_streams_can_be_opened_by_name() {
    leaves_nothing(11, &[], "accepted");
}

#[test]
fn memory_is_the_programs_own_peak() {
    let peak_kib = leaves_nothing(12, PATIENT, "accepted")["peak_kib"].as_u64().unwrap();
    assert!((100..110).contains(&(peak_kib / 1024)), "{peak_kib}");
    leaves_nothing(12, &["--time-limit", "30", "--memory-limit", "99"], "memory_limit");
}

#[test]
fn monuns_own_memory_is_not_counted() {
    let desk = desk();
    // monun holds all 40 MB of this before it cleans the padding away.
    let padding = format!("{:999}\n", "").repeat(40_000);
    desk.write("row-99.txt", format!("7777 4 1\n99 1\n{padding}"));
    let ran = run(&mut accident(&desk, 99));
    assert!(ran.json()["peak_kib"].as_u64().unwrap() < 16 << 10, "{ran:?}");
}

#[test]
fn time_is_cpu_time() {
    leaves_nothing(13, &["--time-limit", "0.5"], "accepted");
}

#[test]
fn a_crash_is_told_in_plain_words() {
    let ran = run(&mut desk().report(NAME, 14));
    assert!(ran.stdout.contains("segmentation fault (SIGSEGV)"), "{ran:?}");
}

/// A check whose solution is now spinning.
fn spinning(desk: &Desk) -> Child {
    let mut command = accident(desk, 1);
    command.args(["--time-limit", "600"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    eventually(|| desk.scratch(), |folders| folders.iter().any(|it| it.join("started").exists()));
    assert!(!is_clean(desk));
    child
}

#[test]
fn ctrl_c_stops_the_run_and_clears_up() {
    let desk = desk();
    let check = spinning(&desk);
    press_ctrl_c(&check);
    let ran = Ran::from(check.wait_with_output().unwrap());
    assert!(ran.stdout.is_empty() && ran.stderr.contains("Ctrl-C"), "{ran:?}");
    assert!(is_clean(&desk));
}

#[test]
fn even_killing_monun_leaves_nothing() {
    let desk = desk();
    let mut check = spinning(&desk);
    check.kill().unwrap();
    check.wait().unwrap();
    eventually(|| is_clean(&desk), |&clean| clean);
}

#[test]
fn the_guards_hold_exactly_where_doctor_says_so() {
    let doctor = run(monun(&["doctor"]).env("PATH", "")).stdout;
    let expected = |claim| if doctor.contains(claim) { "runtime_error" } else { "accepted" };
    let desk = desk();
    let writing = verdict(&mut accident(&desk, 9));
    assert_eq!(writing, expected("writes only in its own scratch folder"));
    assert_eq!(desk.path("outside/written").exists(), writing == "accepted");

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let connecting = verdict(accident(&desk, 10).env("LISTENER", address));
    assert_eq!(connecting, expected("opens no TCP connection"));
}
