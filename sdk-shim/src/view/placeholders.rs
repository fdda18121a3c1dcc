//! Values that some tool is meant to fill in before the object reaches a cluster.

use super::field::Field;

/// A longer text is a script or a file, in which `$NAME` is the program's own business.
const LONGEST_VALUE: usize = 1024;

/// Whether the text has a placeholder of Helm, Jinja, envsubst, Flux or kustomize, or is one that
/// people fill in by hand, such as `<POD_CIDR>`.
pub fn is_in(text: &str) -> bool {
    let bytes = text.as_bytes();
    if bytes.len() > LONGEST_VALUE {
        return false;
    }
    if let [b'<', first, .., b'>'] | [b'_', b'_', first, .., b'_', b'_'] = bytes {
        return first.is_ascii_alphabetic();
    }
    memchr::memchr2_iter(b'$', b'{', bytes).any(|start| match bytes[start..] {
        [b'{', b'{' | b'%', ..] => true,
        [b'$', b'{' | b'(', first, ..] => first.is_ascii_alphabetic() || first == b'_',
        [b'$', first, second, ..] => first.is_ascii_uppercase() && !second.is_ascii_lowercase(),
        _ => false,
    })
}

/// Whether a check that reads this string needs to know what the placeholder in it stands for.
#[inline(never)]
pub(super) fn hides_the_value(field: Field, text: &str) -> bool {
    is_in(text) && !is_free_text(field) && !is_only_a_name(field)
}

/// Here `${HOME}` and `{{ .Title }}` are ordinary text, which some program expands as it runs.
/// What reads a component's flags from such text looks for placeholders itself.
fn is_free_text(field: Field) -> bool {
    let (key, parent) = (field.key(), field.parent());
    let is_variable = key == "value" && parent.parent().key() == "env";
    is_variable
        || matches!(key, "expr" | "query" | "regex" | "replacement" | "expression" | "patch")
        || matches!(parent.key(), "args" | "command" | "data" | "stringData")
        || key == "kubectl.kubernetes.io/last-applied-configuration"
}

/// No hazard hides in what an object, a container or a volume is called.
fn is_only_a_name(field: Field) -> bool {
    matches!(field.key(), "name" | "namespace" | "generateName" | "secretName" | "claimName")
}

/// A string as it is written. A placeholder in it is no gap, since the rest may tell enough.
pub fn literal(field: super::Field<'_>) -> &str {
    match field.value() {
        super::Value::Text(text) => text,
        _ => field.text(),
    }
}

#[cfg(test)]
mod tests {
    use super::is_in;

    #[test]
    fn each_tool_has_its_own_spelling() {
        for text in [
            "{{ .Values.cidr }}",
            "{% if a %}",
            "${POD_CIDR}",
            "10.${net}.0.0/16",
            "$(POD_CIDR)",
            "$POD_CIDR",
            "<pod-cidr>",
            "__POD_CIDR__",
        ] {
            assert!(is_in(text), "{text}");
        }
    }

    #[test]
    fn patterns_and_their_groups_are_none() {
        for text in ["10.0.0.0/8", "/api(/|$)(.*)", "/$2", "${1}", "a{2}", "<1>", "__name", "$Id"] {
            assert!(!is_in(text), "{text}");
        }
    }
}
