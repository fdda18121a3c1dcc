//! Slips of the hand that would pass unnoticed, or that a parser's message does not name.

use daymark_bundle::POLICIES;
use daymark_shim::kinds::BUILT_IN;
use daymark_shim::object::Object;
use daymark_shim::text::Clipped;
use daymark_shim::view::{Field, ReadError, Value};
use strsim::osa_distance;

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

/// A type that is nearly one of Kubernetes' own. It may be another tool's, so it is a gap and no
/// error. Gives the key and the reason.
pub fn unknown_type(object: &Object) -> Option<(&'static str, String)> {
    let (api_version, kind, group) = (object.api_version(), object.kind(), object.group());
    if let Some(known) = BUILT_IN.iter().find(|known| object.is(known)) {
        let is_known = known.history.iter().any(|version| version.name == api_version);
        let reason = || format!("Kubernetes has no {kind} in {}", Clipped(api_version));
        return (!is_known).then(|| ("apiVersion", reason()));
    }

    // A file that was cut short inside its kind leaves no more than this.
    let is_bare = object.root().entries().all(|entry| matches!(entry.key(), "apiVersion" | "kind"));
    if is_bare
        && !POLICIES.iter().any(|policy| policy.watches(object))
        && !kind.ends_with("Configuration")
    {
        return Some(("kind", format!("this {} has nothing but its type", Clipped(kind))));
    }

    // Only Kubernetes' own groups have no dot in their names.
    let is_meant_for_kubernetes = |own: &str| !group.contains('.') || osa_distance(group, own) == 1;
    let mut of_that_name = BUILT_IN.iter().filter(|known| known.name == kind);
    if let Some(meant) = of_that_name.find(|known| is_meant_for_kubernetes(known.group)) {
        let usual = meant.history.first()?.name;
        let reason =
            format!("Kubernetes has no {kind} in {}; did you mean {usual}?", Clipped(api_version));
        return Some(("apiVersion", reason));
    }
    let mut of_that_group = BUILT_IN.iter().filter(|known| known.group == group);
    let meant = of_that_group.find(|known| is_near(kind, known.name))?;
    Some((
        "kind",
        format!("Kubernetes has no kind {}; did you mean {}?", Clipped(kind), meant.name),
    ))
}

/// Whether one or two slips of the hand would make the one word of the other.
fn is_near(written: &str, meant: &str) -> bool {
    let slips = if meant.len() > 6 { 2 } else { 1 };
    written.len().abs_diff(meant.len()) <= slips
        && osa_distance(&written.to_ascii_lowercase(), &meant.to_ascii_lowercase()) <= slips
}

/// Flux's Kustomization has the same kind, and a `spec`.
fn is_of_kustomize(document: Field, kind: Field) -> bool {
    matches!(kind.value(), Value::Text("Kustomization" | "Component"))
        && !document.get("spec").exists()
}

/// For a document without a usable type: what is wrong with it, if it was meant as a manifest.
pub fn in_untyped(document: Field) -> Option<String> {
    if let Value::Text(text) = document.value() {
        // Without spaces after its colons, a whole manifest is one string.
        let is_manifest = text.starts_with("apiVersion:") || text.starts_with("kind:");
        return is_manifest
            .then(|| "a space is missing after the colon of apiVersion or kind".into());
    }
    if !document.is_map() {
        return None;
    }
    let written_as = |key| document.entries().find(|entry| is_near(entry.key(), key));
    let (api_version, kind) = (written_as("apiVersion"), written_as("kind"));
    let is_manifest_key = |entry: Field| {
        matches!(entry.key(), "apiVersion" | "kind" | "metadata" | "spec" | "data" | "status")
    };
    let is_manifest = match (api_version, kind) {
        (Some(_), Some(_)) => true,
        (None, None) => false,
        // Kustomize takes its own files without an `apiVersion`.
        (None, Some(kind)) if is_of_kustomize(document, kind) => false,
        _ if document.get("metadata").is_map() => true,
        // A chart's values may be no more than `kind: DaemonSet`.
        (None, Some(_)) => document.get("spec").is_map() && document.entries().all(is_manifest_key),
        (Some(_), None) => document.entries().all(is_manifest_key),
    };
    if !is_manifest {
        return None;
    }

    let fault = |(key, written): (&str, Option<Field>)| match written {
        None => Some(format!("the object has no {key}")),
        Some(field) if field.key() != key => {
            Some(format!("the object has no {key}; correct the key {}", Clipped(field.key())))
        }
        Some(field) if field.is_empty() => Some(format!("the object has no {key}")),
        Some(field) if !matches!(field.value(), Value::Text(_)) => {
            Some(format!("the {key} must be a string"))
        }
        Some(_) => None,
    };
    [("apiVersion", api_version), ("kind", kind)].into_iter().find_map(fault)
}

/// The id that an unknown one was meant to be.
pub fn nearest_id(written: &str, known: &[&'static str]) -> Option<&'static str> {
    let nearest = known.iter().copied().min_by_key(|id| osa_distance(written, id))?;
    (osa_distance(written, nearest) <= 3).then_some(nearest)
}

/// Names what pasting from a page or a chat left on the error's line or just before it.
pub fn explain(text: &str, error: ReadError) -> ReadError {
    let left_over = |line: &str| match line.trim_start_matches([' ', '\t']) {
        _ if line.starts_with('\t') && error.cause.contains("cannot start any token") => {
            Some("a tab stands in the indentation; indent with spaces")
        }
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
