//! Users' text: searching it, and putting it into a message.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

/// Displays at most 80 characters of a value or a name.
pub struct Clipped<'a>(pub &'a str);

impl<'a> Clipped<'a> {
    pub fn text(&self) -> Cow<'a, str> {
        clip(self.0, 80)
    }
}

impl Display for Clipped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text())
    }
}

/// At most `limit` characters, of which the last is `…` if any were cut.
pub fn clip(text: &str, limit: usize) -> Cow<'_, str> {
    if text.len() <= limit {
        return text.into();
    }
    let mut rest = text.char_indices().skip(limit.saturating_sub(1));
    match (rest.next(), rest.next()) {
        (Some((cut, _)), Some(_)) => format!("{}…", &text[..cut]).into(),
        _ => text.into(),
    }
}

/// Escapes what would break a line, drive a terminal or reorder the text around it. The API server
/// also drops a warning that holds a control character.
pub fn printable(text: String) -> String {
    let unprintable = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    // Without a branch for each byte, so that a block is tested at once.
    let is_plain =
        |bytes: &[u8]| bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    let (blocks, rest) = text.as_bytes().as_chunks::<16>();
    if (blocks.iter().all(|block| is_plain(block)) && is_plain(rest))
        || !text.chars().any(unprintable)
    {
        return text;
    }
    let mut escaped = String::new();
    for letter in text.chars() {
        if unprintable(letter) {
            escaped.extend(letter.escape_default())
        } else {
            escaped.push(letter)
        }
    }
    escaped
}

/// Like `str::contains`, and much quicker on a whole file.
pub fn mentions(text: &str, needle: &str) -> bool {
    text.len() >= needle.len() && memchr::memmem::find(text.as_bytes(), needle.as_bytes()).is_some()
}

/// `a, b and c`
pub fn and_list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items.into_iter().map(|item| item.to_string()).collect(), "and")
}

/// `a, b or c`
pub fn or_list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items.into_iter().map(|item| item.to_string()).collect(), "or")
}

fn joined(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    let mut text = items.join(", ");
    let _ = write!(text, " {conjunction} {last}");
    text
}
