//! The borrowed, untyped view of an object that JSON and YAML both build.

mod builder;
mod document;
mod field;
pub mod json;
mod output;
pub mod placeholders;
mod route;
mod unread;
pub mod yaml;

pub use document::{Document, Location, ReadError};
pub use field::{Children, Field, IntOrString, Value};
pub use route::{Route, Step};
pub use unread::{Obstacle, Unread, watch_reads};

/// Deeper input is refused. `serde_json` has the same limit; real CRDs stay under 60.
pub const MAX_DEPTH: usize = 127;

/// A node refers to its text by a 31-bit offset.
const MAX_DOCUMENT_BYTES: usize = (1 << 31) - 1;

const TOO_MANY_VALUES: &str = "too many values";

/// YAML's flow style does too.
pub fn looks_like_json(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// JSON, or else YAML with all its documents as [`Document::roots`]. Its values are taken from
/// `allowance`, also if it turns out unreadable; reading fails where that runs out.
pub fn parse<'s>(text: &'s str, allowance: &mut usize) -> Result<Document<'s>, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let Some(Ok(document)) = looks_like_json(text).then(|| json::parse(text)) else {
        return yaml::parse_joined(text, allowance);
    };
    *allowance = allowance.saturating_sub(document.nodes.len());
    if *allowance == 0 {
        Err(ReadError { line: 1, cause: TOO_MANY_VALUES.into() })
    } else {
        Ok(document)
    }
}

fn check_size(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_DOCUMENT_BYTES {
        return Err(ReadError { line: 1, cause: "the document is larger than 2 GiB".into() });
    }
    Ok(())
}
