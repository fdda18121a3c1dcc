//! On standard error: a line for each finished cluster and, in a terminal, one that keeps moving.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use daymark_scanner::Report;
use daymark_scanner::findings::Source;
use daymark_shim::kinds::Kind;
use daymark_shim::text::clip;

pub struct Progress {
    clusters: usize,
    moves: bool,
    /// The clusters that are done, and the objects so far.
    done: Mutex<(usize, usize)>,
}

const WIDTH: usize = 78;

impl Progress {
    pub fn new(clusters: usize) -> Self {
        let progress =
            Progress { clusters, moves: io::stderr().is_terminal(), done: Mutex::default() };
        progress.show(&format!("[0/{clusters}] connecting"));
        progress
    }

    pub fn advance(&self, source: &Source, kind: &Kind, objects: usize) {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        done.1 += objects;
        let cluster = source.cluster.as_deref().unwrap_or_default();
        self.show(&format!(
            "[{}/{}] {} objects; {} of {cluster}",
            done.0, self.clusters, done.1, kind.resource
        ));
    }

    pub fn finish(&self, cluster: &str, report: &Report) {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        done.0 += 1;
        self.show("");
        let state = if report.errors.is_empty() { "" } else { ", incomplete" };
        let _ = writeln!(
            io::stderr(),
            "[{}/{}] {cluster}: {} objects{state}",
            done.0,
            self.clusters,
            report.objects
        );
    }

    /// Overwrites the last line, and leaves the cursor at its start.
    fn show(&self, line: &str) {
        if self.moves {
            let _ = write!(io::stderr(), "{:WIDTH$}\r", clip(line, WIDTH));
        }
    }
}
