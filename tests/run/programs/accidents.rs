use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, hint::black_box, thread};

extern "C" {
    fn fork() -> i32;
    fn setsid() -> i32;
    fn wait(status: *mut i32) -> i32;
    fn syscall(number: i64, ...) -> i64;
    fn raise(signal: i32) -> i32;
}

fn sleep() -> ! {
    loop {
        thread::sleep(Duration::from_secs(1));
    }
}

fn hog() -> ! {
    loop {
        std::mem::forget(black_box(vec![1u8; 1 << 20]));
    }
}

fn main() {
    if env::args().nth(1).is_some() {
        hog();
    }
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let named = |name| env::var(name).unwrap();
    assert_eq!(fs::read_dir(".").unwrap().count(), 1, "the scratch folder starts with dev alone");
    fs::write("started", "").unwrap();
    match text.split_whitespace().nth_back(1).unwrap() {
        "1" => loop {},
        "2" => sleep(),
        "3" => hog(),
        "4" => loop {
            println!("{}", "x".repeat(1 << 16));
        },
        "5" => loop {
            eprintln!("{}", "x".repeat(1 << 16));
        },
        // A grandchild, in a session of its own, whose parent is still alive.
        "6" => unsafe {
            if fork() == 0 {
                setsid();
                fork();
                fs::write("detached", "").unwrap();
                sleep();
            }
            while fs::metadata("detached").is_err() {
                thread::sleep(Duration::from_millis(1));
            }
        },
        "7" => drop(Command::new(env::current_exe().unwrap()).arg("hog").status()),
        "8" => {
            fs::create_dir_all("a/b").unwrap();
            symlink(named("OUTSIDE"), "a/link").unwrap();
            fs::write(env::temp_dir().join("temporary"), "").unwrap();
            fs::set_permissions("a", fs::Permissions::from_mode(0)).unwrap();
        }
        "9" => fs::write(named("OUTSIDE") + "/written", "").unwrap(),
        "10" => drop(std::net::TcpStream::connect(named("LISTENER")).unwrap()),
        "11" => return fs::write("/dev/stdout", fs::read_to_string("/dev/stdin").map(|_| "1").unwrap()).unwrap(),
        "12" => drop(black_box(vec![1u8; 100 << 20])),
        "13" => thread::sleep(Duration::from_millis(700)),
        "14" => unsafe { std::ptr::write_volatile(black_box(8usize) as *mut u8, 1) },
        // The first thread ends alone, and another goes on.
        "15" => unsafe {
            thread::spawn(|| {
                thread::sleep(Duration::from_millis(100));
                black_box(vec![1u8; 200 << 20]).leak();
                sleep()
            });
            syscall(if cfg!(target_arch = "x86_64") { 60 } else { 93 }, 0);
        },
        // Three children share 40 MB with their parent, or each make a copy of their own.
        row @ ("16" | "17") => unsafe {
            let mut data = black_box(vec![1u8; 40 << 20]);
            for _ in 0..3 {
                if fork() == 0 {
                    if row == "17" {
                        black_box(&mut data).fill(2);
                        sleep();
                    }
                    thread::sleep(Duration::from_millis(300));
                    return;
                }
            }
            while wait(&mut 0) > 0 {}
        },
        "18" => drop(unsafe { raise(19) }),
        "19" => return print!("1{}", " ".repeat(79 << 20)),
        _ => {}
    }
    println!("1");
}
