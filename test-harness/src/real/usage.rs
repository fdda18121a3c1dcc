//! What one run of a program costs, as GNU time reports it.

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::process::conda_program;

pub struct Usage {
    pub cpu_seconds: f64,
    pub peak_bytes: f64,
}

/// Status 1 is a scan's answer, not a failure.
pub fn of(command: &Command) -> Result<Usage> {
    let log = tempfile::NamedTempFile::new()?;
    let mut timed = conda_program("time", "time")?;
    timed.args(["--quiet", "--format", "%U %S %M", "--output"]).arg(log.path());
    timed.arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let status = timed.status()?;
    ensure!(matches!(status.code(), Some(0 | 1)), "{command:?}: {status}");
    let figures = fs::read_to_string(log.path())?
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<Vec<f64>, _>>()?;
    let [user, system, kibibytes] = figures.try_into().ok().context("three figures")?;
    Ok(Usage { cpu_seconds: user + system, peak_bytes: kibibytes * 1024.0 })
}
