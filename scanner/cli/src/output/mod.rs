//! One module for each format, and `summary` for the sentences that they share.

pub mod catalogue;
pub mod html;
pub mod markdown;
pub mod plan;
pub mod sarif;
mod summary;
mod terminal;
pub mod text;

use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use daymark_shim::text::printable;

pub use summary::Answer;
use terminal::ERROR;

pub type Out = BufWriter<io::StdoutLock<'static>>;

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
