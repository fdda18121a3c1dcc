//! Writes a manifest in JSON whose lines are those of the file that it stands for.

/// A manifest has this key if its file could not be read.
pub const UNREADABLE: &str = "unreadable";

/// The `apiVersion` and the `kind`.
pub type Type = (&'static str, &'static str);

/// A list's item or a map's entry in JSON, and where the file has it, in bytes.
pub type Member = (usize, String);

/// `start` and `end` enclose the members, as `"args": [` and `]` do.
pub fn manifest(
    of: Type,
    (start, end): (&str, &str),
    file: &str,
    mut members: Vec<Member>,
) -> String {
    let (api_version, kind) = of;
    let mut json = format!(r#"{{"apiVersion": "{api_version}", "kind": "{kind}", {start}"#);
    let (mut written_up_to, mut separator) = (0, "");
    members.sort();
    for (offset, member) in members {
        json += separator;
        json.extend(file[written_up_to..offset].matches('\n'));
        json += &member;
        (written_up_to, separator) = (offset, ", ");
    }
    json + end + "}\n"
}

/// It becomes a gap, so that the file is not taken for harmless.
pub fn unreadable((api_version, kind): Type) -> String {
    format!(r#"{{"apiVersion": "{api_version}", "kind": "{kind}", "{UNREADABLE}": true}}"#)
}

pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
