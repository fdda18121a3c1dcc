//! Runs the user's `helm` and `kustomize`, within limits, and away from the network unless asked.

use std::collections::BTreeSet;
use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::{Mutex, OnceLock, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use crate::parallel::Memo;
use crate::report::findings::Problem;
use crate::report::source::Source;

const TIME_LIMIT: Duration = Duration::from_secs(120);
const MAX_OUTPUT_BYTES: u64 = 128 << 20;
/// Only the start of a complaint is looked at.
const MAX_COMPLAINT_BYTES: u64 = 64 << 10;

/// No proxy can listen on this port, so every download through it fails at once.
const NO_PROXY_AT_ALL: &str = "http://127.0.0.1:0";

#[derive(Default)]
pub struct Programs {
    helm: OnceLock<Option<std::path::PathBuf>>,
    kustomize: OnceLock<Option<(std::path::PathBuf, &'static str)>>,
    missing: Mutex<BTreeSet<&'static str>>,
    updated_repositories: Memo<String, ()>,
}

pub enum Failure {
    /// The scan says that once, however many renders it stops.
    NotInstalled,
    /// In Daymark's own words.
    Stopped(String),
    /// What the program wrote to standard error. It may quote a secret value, so it is never shown.
    Complained(String),
}

impl Programs {
    pub fn helm(&self) -> Result<Command, Failure> {
        let found = self.helm.get_or_init(|| which::which("helm").ok());
        found
            .as_ref()
            .map(Command::new)
            .ok_or_else(|| self.miss("charts, and helm is not on PATH; install it"))
    }

    /// Helm looks for a version in its own copy of a repository's index, which may be old or gone.
    /// This renews the copy once in a scan. If that fails, the pull that follows tells why.
    pub fn update_helm_repository(&self, name: &str) {
        self.updated_repositories.get(name.into(), || {
            if let Ok(mut helm) = self.helm() {
                let _ = output(helm.args(["repo", "update", "--", name]));
            }
        });
    }

    /// `kustomize build`, or `kubectl kustomize`.
    pub fn kustomize(&self) -> Result<Command, Failure> {
        let candidates = [("kustomize", "build"), ("kubectl", "kustomize")];
        let find = || {
            candidates.into_iter().find_map(|(name, verb)| Some((which::which(name).ok()?, verb)))
        };
        let (program, verb) = self.kustomize.get_or_init(find).as_ref().ok_or_else(|| {
            self.miss("kustomizations, and neither kustomize nor kubectl is on PATH; install one")
        })?;
        let mut command = Command::new(program);
        command.arg(verb);
        Ok(command)
    }

    fn miss(&self, complaint: &'static str) -> Failure {
        self.missing.lock().unwrap_or_else(PoisonError::into_inner).insert(complaint);
        Failure::NotInstalled
    }

    /// One error for each program that was needed and is not there.
    pub fn missing(&self) -> Vec<Problem> {
        let missing = self.missing.lock().unwrap_or_else(PoisonError::into_inner);
        let error = |complaint| {
            format!("the files hold {complaint}, or give --no-render to leave them as gaps")
        };
        missing
            .iter()
            .map(|complaint| Problem::new(&Source::Nowhere, None, error(complaint)))
            .collect()
    }
}

/// Daymark takes the remote references out of what it renders. This stops any that it did not see.
pub fn keep_offline(command: &mut Command) {
    for name in ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"] {
        command.env(name, NO_PROXY_AT_ALL).env(name.to_lowercase(), NO_PROXY_AT_ALL);
    }
    command.env_remove("NO_PROXY").env_remove("no_proxy").env("GIT_ALLOW_PROTOCOL", "none");
}

/// By default Go's collector keeps a second core busy, so that renders side by side gain nothing. With
/// these it runs a quarter as often, until the program's memory nears the limit.
const GARBAGE_COLLECTION: [(&str, &str); 2] = [("GOGC", "400"), ("GOMEMLIMIT", "1GiB")];

/// Gives the program's standard output.
pub fn output(command: &mut Command) -> Result<String, Failure> {
    output_within(command, TIME_LIMIT, MAX_OUTPUT_BYTES)
}

fn output_within(command: &mut Command, time: Duration, bytes: u64) -> Result<String, Failure> {
    // Nobody is there to type a password for git.
    command
        .env("GIT_TERMINAL_PROMPT", "0")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    for (name, value) in GARBAGE_COLLECTION {
        if std::env::var_os(name).is_none() {
            command.env(name, value);
        }
    }
    let not_started = |error: std::io::Error| {
        Failure::Stopped(format!("it could not be started: {}", error.kind()))
    };
    let mut child = command.spawn().map_err(not_started)?;
    let complaint = read_in_background(child.stderr.take(), MAX_COMPLAINT_BYTES, true);
    let output = read_in_background(child.stdout.take(), bytes + 1, false).recv_timeout(time);

    let cause = match output {
        Ok(output) if output.len() as u64 <= bytes => {
            return match child.wait().map_err(not_started)?.success() {
                true => Ok(output),
                false => Err(Failure::Complained(complaint.recv_timeout(time).unwrap_or_default())),
            };
        }
        Ok(_) => format!("its output passes the limit of {} MiB", bytes >> 20),
        Err(_) => format!("it passes the limit of {} seconds", time.as_secs()),
    };
    let _ = child.kill();
    let _ = child.wait();
    Err(Failure::Stopped(cause))
}

/// The thread is not waited for, since a program's own children may keep the pipe open.
fn read_in_background(
    pipe: Option<impl Read + Send + 'static>,
    limit: u64,
    drains: bool,
) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        if let Some(mut pipe) = pipe {
            let _ = pipe.by_ref().take(limit).read_to_end(&mut bytes);
            if drains {
                let _ = std::io::copy(&mut pipe, &mut std::io::sink());
            }
        }
        sender.send(String::from_utf8_lossy(&bytes).into_owned())
    });
    receiver
}

impl Failure {
    pub fn not_prepared(error: std::io::Error) -> Self {
        Failure::Stopped(format!("no temporary folder can be written: {}", error.kind()))
    }

    /// `phrases` are words of the program's complaints, each with what to tell the user for it.
    pub fn cause(&self, phrases: &[(&str, &str)]) -> String {
        match self {
            Failure::NotInstalled => "the program is not installed".into(),
            Failure::Stopped(cause) => cause.clone(),
            Failure::Complained(complaint) => {
                let known = phrases.iter().find(|(words, _)| complaint.contains(words));
                known.map_or("it ends with an error", |(_, cause)| cause).into()
            }
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn cause_of(script: &str) -> String {
        let result =
            output_within(Command::new("sh").args(["-c", script]), Duration::from_secs(1), 1 << 20);
        result.err().unwrap().cause(&[("no such", "a file is missing")])
    }

    #[test]
    fn a_render_is_stopped_at_its_limits() {
        assert_eq!(cause_of("exec sleep 30"), "it passes the limit of 1 seconds");
        assert_eq!(cause_of("exec yes"), "its output passes the limit of 1 MiB");
    }

    #[test]
    fn a_complaint_is_never_quoted() {
        assert_eq!(cause_of("echo no such file hunter2 >&2; exit 1"), "a file is missing");
        assert_eq!(cause_of("echo hunter2 >&2; exit 1"), "it ends with an error");
    }
}
