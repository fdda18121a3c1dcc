//! From a registry to a guarded cluster.

mod artifacthub;
mod guard;
mod helm;
mod install;
mod push;
mod registry;
mod values;

use std::process::Command;

use anyhow::{Result, ensure};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The standard error of a command that must fail.
fn failure(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    ensure!(!output.status.success(), "{command:?} succeeded");
    Ok(String::from_utf8(output.stderr)?)
}

#[track_caller]
fn assert_says(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "no {phrase:?} in: {text}");
}
