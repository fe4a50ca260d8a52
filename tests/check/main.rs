//! `check`, `cases` and `trace`, run as a solver would run them.

#![cfg(not(target_arch = "wasm32"))]

mod cases;
mod mistakes;
#[cfg(unix)]
mod processes;
#[expect(dead_code, reason = "it is built on its own, and is listed here for the linters")]
mod solver;
mod trace;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const COMMAND: &str = env!("CARGO_BIN_EXE_piles-and-bowls");

/// The exit code, stdout and stderr.
fn run(arguments: &[&str]) -> (Option<i32>, String, String) {
    run_on("", arguments)
}

fn run_on(input: &str, arguments: &[&str]) -> (Option<i32>, String, String) {
    let mut command = Command::new(COMMAND);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// An empty folder for one test.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("check").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}
