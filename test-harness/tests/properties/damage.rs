//! Wrong values to put into objects, and marks by which a leak is known.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use daymark_harness::pointers;
use fastrand::Rng;
use serde_json::{Value, json};

const MARK: &str = "MARKEDMARKED";

pub fn replacement(rng: &mut Rng, old: &Value) -> Value {
    const PIECES: [&str; 16] = [
        "",
        "é",
        "\u{1f600}",
        "\n",
        " ",
        "%",
        "/",
        ".",
        "-",
        "=",
        "$",
        "{",
        "}",
        "\"",
        "\\",
        "99999999999999999999",
    ];
    let piece = PIECES[rng.usize(..PIECES.len())];
    match (old, rng.u8(..12)) {
        // Nearly right text gets furthest into a parser.
        (Value::String(text), 0..7) => {
            let (head, tail) = text.split_at(text.floor_char_boundary(rng.usize(..=text.len())));
            [head, piece, if rng.bool() { tail } else { "" }].concat().into()
        }
        (Value::Number(_), 0..7) | (_, 7) => {
            [json!(0), json!(-1), json!(i64::MAX), json!(i64::MIN), json!(1e308)][rng.usize(..5)]
                .clone()
        }
        (_, 8) => json!([old]),
        (_, 9) => json!({piece: old}),
        _ => [Value::Null, json!(rng.bool()), json!(piece), json!([]), json!({}), json!([null])]
            [rng.usize(..6)]
        .clone(),
    }
}

/// Marks a Secret's values and environment variables' values, and keeps what else they hold.
pub fn with_marked_secrets(object: &Value, serial: u8) -> Value {
    let mark = format!("{MARK}{serial}");
    let mut marked = object.clone();
    for pointer in pointers(object) {
        let Some(text) = object.pointer(&pointer).and_then(Value::as_str) else { continue };
        let is_secret = object["kind"] == "Secret";
        let new = match pointer.split('/').collect::<Vec<_>>()[..] {
            ["", "data", _] if is_secret => {
                let bytes = BASE64_STANDARD.decode(text).unwrap_or_default();
                BASE64_STANDARD.encode([mark.as_bytes(), &bytes].concat())
            }
            ["", "stringData", _] if is_secret => format!("{mark} {text}"),
            [.., "env", _, "value"] => format!("{mark} {text} {mark}"),
            _ => continue,
        };
        *marked.pointer_mut(&pointer).unwrap() = new.into();
    }
    marked
}

pub fn leaks(text: &str) -> bool {
    text.contains(&MARK[..6]) || text.contains(&BASE64_STANDARD.encode(&MARK[..6]))
}
