//! Slips of the hand that would pass unnoticed, or that a parser's message does not name.

use daymark_shim::kinds::BUILT_IN;
use daymark_shim::object::Object;
use daymark_shim::view::ReadError;

/// No policy watches a misspelt type, so its object would pass. Gives the key and the cause.
pub fn in_type(object: &Object) -> Option<(&'static str, String)> {
    let odd =
        |key| Some((key, format!("the {key} has a character that Kubernetes does not allow")));
    if !object.kind().bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        // Other tools' files have these keys too.
        return odd("kind").filter(|_| object.metadata().is_map());
    }
    let mut alike =
        BUILT_IN.iter().filter(|kind| kind.name.eq_ignore_ascii_case(object.kind())).peekable();
    alike.peek()?;
    let allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-' | b'/');
    if !object.api_version().bytes().all(allowed) {
        return odd("apiVersion");
    }
    let meant = alike.find(|kind| kind.group == object.group() && kind.name != object.kind())?;
    Some(("kind", format!("the kind must be spelt {}", meant.name)))
}

/// Names what pasting from a page or a chat left on the error's line or just before it.
pub fn explain(text: &str, error: ReadError) -> ReadError {
    let left_over = |line: &str| match line.trim_start_matches([' ', '\t']) {
        line if line.starts_with("```") => Some("a Markdown fence is no YAML; remove it"),
        line if line.starts_with("//") => Some("a // comment is neither JSON nor YAML"),
        line if line.starts_with('\u{a0}') || line.contains(":\u{a0}") => {
            Some("a no-break space stands where a space must")
        }
        _ => None,
    };
    let mut near = text.lines().zip(1..=error.line).skip(error.line.saturating_sub(3));
    let found =
        near.find_map(|(text, line)| Some(ReadError { line, cause: left_over(text)?.into() }));
    found.unwrap_or(error)
}
