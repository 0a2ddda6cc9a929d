//! Links the command so that it starts soon on Linux. Without a fixed address, the loader would adjust
//! 20,000 pointers, which is a fifth of the time of `monun solve` on the contest's largest input.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Another linker may not know the flag, and a static C library needs other start-up code with it.
    let is_usual = var("RUSTC_LINKER").is_err();
    let is_dynamic = !var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|it| it.contains("crt-static"));
    if is_usual && is_dynamic && var("TARGET").is_ok_and(|it| it.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // With the unwinder inside, there is one library less to load.
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}
