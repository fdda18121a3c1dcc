//! The borrowed, untyped view of an object that JSON and YAML both build.

mod builder;
mod document;
mod field;
pub mod json;
mod path;
pub mod yaml;
mod yaml_scalar;

pub use document::{Document, Location, ReadError};
pub use field::{Children, Field, Value};

/// Deeper input is refused. `serde_json` has the same limit; real CRDs stay under 60.
pub const MAX_DEPTH: usize = 127;

/// A node refers to its text by a 31-bit offset.
pub const MAX_DOCUMENT_BYTES: usize = (1 << 31) - 1;

fn check_size(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_DOCUMENT_BYTES {
        return Err(ReadError { line: 1, cause: "the document is larger than 2 GiB".into() });
    }
    Ok(())
}
