//! Recognises a template that has not been rendered. `literal` then gives what can be checked of it.

pub mod literal;

use daymark_shim::object::Object;
use daymark_shim::text::mentions;
use daymark_shim::view::{Field, Value, placeholders};

pub const REASON: &str = "this template was not rendered";
pub const PARTLY_READ: &str = "only the literal parts of this template were checked";

/// For a document that is no YAML: the first line, from 0, with a placeholder that stands where
/// YAML's own syntax does. One in quotes, in a comment or in a block scalar is only text.
pub fn first_action(document: &str) -> Option<usize> {
    let mut block_scalar_under: Option<usize> = None;
    document.lines().position(|line| {
        let content = line.trim_start();
        let indent = line.len() - content.len();
        if block_scalar_under.is_some_and(|key| content.is_empty() || indent > key) {
            return false;
        }
        let last_word = content.split_whitespace().next_back().unwrap_or_default();
        let starts_block_scalar = last_word.starts_with(['|', '>']) && last_word.len() <= 3;
        block_scalar_under = starts_block_scalar.then_some(indent);

        let code = content.split(['#', '"', '\'']).next().unwrap_or_default();
        let is_in_flow_style = |at: usize| code[..at].contains(['[', '{']);
        code.contains("{{")
            || code.contains("{%")
            || code.contains("%{")
            || code.split_whitespace().any(is_percent_placeholder)
            || code.contains("<%")
            || code.find("${").is_some_and(|at| at == 0 || is_in_flow_style(at))
    })
}

/// `%NAME%`, as for `sed`. No YAML value starts with `%`.
fn is_percent_placeholder(word: &str) -> bool {
    word.strip_prefix('%')
        .is_some_and(|rest| rest.starts_with(char::is_uppercase) && rest.contains('%'))
}

/// The `apiVersion` or `kind`, if it has yet to be filled in.
pub fn placeholder_in_type<'a>(object: &Object<'a>) -> Option<Field<'a>> {
    let is_placeholder =
        |field: &Field| matches!(field.value(), Value::Text(text) if placeholders::is_in(text));
    [object.get("apiVersion"), object.get("kind")].into_iter().find(is_placeholder)
}

/// A ConfigMap may be valid YAML while the component's configuration inside it is a template.
pub fn has_templated_configuration(document: &str) -> bool {
    mentions(document, "{{")
        && (mentions(document, ".config.k8s.io/") || mentions(document, "kubeadm.k8s.io/"))
        && mentions(document, "kind: ConfigMap")
}
