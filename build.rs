//! Gives the program its version, and tells Cargo that the embedded pages and sounds are part of the program, which
//! `include_dir!` cannot.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    for folder in ["letters", "src/web/assets", "src/web/vendor"] {
        watch(folder);
    }
    // Whatever makes this script run again compiles the whole library again. So only a release build follows git.
    let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
    let described = if is_release { describe() } else { None };
    let described = described.unwrap_or_else(|| format!("{}+dev", env!("CARGO_PKG_VERSION")));
    let (version, commit) = described.split_once(' ').unwrap_or((&described, ""));
    println!("cargo::rustc-env=MINDCADE_VERSION={version}");
    println!("cargo::rustc-env=MINDCADE_COMMIT={commit}");
}

/// Asks `scripts/version` for the version and the commit, and has Cargo watch what could change its answer.
fn describe() -> Option<String> {
    println!("cargo::rerun-if-env-changed=MINDCADE_VERSION");
    println!("cargo::rerun-if-env-changed=MINDCADE_COMMIT");
    if env::var_os("MINDCADE_VERSION").is_none() {
        for source in ["Cargo.toml", "Cargo.lock", "cartridges", "crates", "locales", "music", "src"] {
            watch(source);
        }
        // HEAD's log grows with each commit and checkout.
        for name in ["HEAD", "logs/HEAD", "refs/tags"] {
            if let Some(path) = output_of("git", &["rev-parse", "--git-path", name]) {
                watch(&path);
            }
        }
    }
    output_of("bash", &["scripts/version"])
}

/// Cargo would take a path that does not exist as always changed.
fn watch(path: &str) {
    if Path::new(path).exists() {
        println!("cargo::rerun-if-changed={path}");
    }
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
