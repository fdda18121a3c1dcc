//! A text to scan, and its name.

use std::borrow::Cow;
use std::path::Path;

use super::{cluster_definitions, helm_output};
use crate::report::source::Source;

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
        let path = Path::new(name);
        let text = match cluster_definitions::may_need_conversion(path) {
            true => cluster_definitions::to_manifest(path, &text).unwrap_or_default(),
            false => helm_output::without_prose(text),
        };
        Input { source: Source::of_file(name), text, incidental: false }
    }

    /// UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it. As in `kubectl`, any other
    /// byte becomes U+FFFD, so an accent in a Latin-1 comment does no harm.
    pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Self {
        let text = match encoding_rs::UTF_8.decode(&bytes).0 {
            Cow::Owned(text) => text,
            // The bytes are valid as they are, and a large file is not copied.
            Cow::Borrowed(_) => String::from_utf8(bytes).unwrap_or_default(),
        };
        Input::new(name, text)
    }

    pub fn name(&self) -> &str {
        self.source.file().unwrap_or_default()
    }
}
