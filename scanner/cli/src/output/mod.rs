//! One module for each format, and `answer` for the sentences that they share.

mod add_ons;
mod answer;
pub mod catalogue;
mod html;
mod markdown;
pub mod plan;
mod sarif;
mod terminal;
mod text;

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use daymark_shim::text::printable;

pub use answer::Answer;
use terminal::ERROR;

pub type Out = BufWriter<io::StdoutLock<'static>>;

/// One of `daymark scan --format`.
#[derive(Clone, Copy)]
pub struct Format {
    pub name: &'static str,
    pub write: fn(&mut Out, &Answer) -> io::Result<()>,
}

/// The default comes first.
pub const FORMATS: &[Format] = &[
    Format { name: "text", write: text::write },
    Format { name: "json", write: |out, answer| json(out, answer.report) },
    Format { name: "sarif", write: sarif::write },
    Format { name: "markdown", write: markdown::write },
    Format { name: "html", write: html::write },
];

impl Format {
    /// Any other format goes to a file or a program, and the user sees only standard error.
    pub fn is_for_terminal(self) -> bool {
        self.name == "text"
    }
}

/// A reader that has seen enough, such as `head`, is no error, and leaves the exit status as it is.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

pub fn complain(message: &str) {
    let _ = writeln!(anstream::stderr(), "{ERROR}error{ERROR:#}: {}", printable(message.into()));
}

pub fn json(out: &mut Out, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
