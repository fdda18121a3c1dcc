//! A text to scan, and its name.

use std::borrow::Cow;

use daymark_shim::view::ReadError;

use crate::findings::Source;

pub struct Input {
    pub source: Source,
    pub text: String,
    /// Found in a folder, not named by the user, so it may well be no manifest.
    pub incidental: bool,
}

impl Input {
    pub fn new(name: &str, text: impl Into<String>) -> Self {
        let mut text = text.into();
        // YAML also ends a line at a lone CR, and lines are counted by LF.
        if !text.contains('\n') && text.contains('\r') {
            text = text.replace('\r', "\n");
        }
        Input { source: Source::file(name), text, incidental: false }
    }

    /// A large file is not copied, unless it is UTF-16.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Self, ReadError> {
        let text = match decode(&bytes)? {
            Cow::Owned(text) => text,
            Cow::Borrowed(_) => String::from_utf8(bytes).unwrap_or_default(),
        };
        Ok(Input::new(name, text))
    }
}

/// UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its mark passes as UTF-8, full of NULs.
    let bad = if malformed { text.find('\u{fffd}') } else { memchr::memchr(0, text.as_bytes()) };
    match bad {
        None => Ok(text),
        Some(offset) => Err(ReadError {
            line: text[..offset].split('\n').count(),
            cause: format!("the file is not valid {} text; save it as UTF-8", encoding.name()),
        }),
    }
}
