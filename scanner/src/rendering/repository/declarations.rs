//! The objects that say what to deploy, such as a HelmRelease, and those that they refer to.

use daymark_shim::object::Origin;
use daymark_shim::text::{Clipped, mentions};
use serde_json::Value;

use super::{At, Context};
use crate::reading::chunks::Chunk;
use crate::reading::lines::Lines;
use crate::reading::manifests::{self, Reading};
use crate::{Input, parallel};

pub struct Declaration {
    pub group: String,
    pub content: Value,
    pub at: At,
}

impl Declaration {
    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.group == group && self.content["kind"] == kind
    }

    pub fn name(&self) -> &str {
        text(&self.content["metadata"]["name"])
    }

    pub fn namespace(&self) -> &str {
        text(&self.content["metadata"]["namespace"])
    }

    pub fn spec(&self) -> &Value {
        &self.content["spec"]
    }

    /// `HelmRelease cart`
    pub fn title(&self) -> String {
        title_of(text(&self.content["kind"]), self.name())
    }
}

pub fn title_of(kind: &str, name: &str) -> String {
    format!("{} {}", Clipped(kind), Clipped(name))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The objects of these kinds. Only the documents that mention one of `signs` are parsed.
pub fn among(
    inputs: &[&Input],
    signs: &[&str],
    kinds: &[&str],
    context: &Context,
) -> Vec<Declaration> {
    let has_sign = |text: &str| signs.iter().any(|sign| mentions(text, sign));
    let in_input = |input: &&Input| {
        let (mut found, lines) = (Vec::new(), Lines::new(&input.text));
        let documents = crate::reading::chunks::documents(&input.text);
        for document in
            documents.filter(|it| has_sign(it) && !mentions(it, "kind: CustomResourceDefinition"))
        {
            let start = lines.start_of(document);
            let chunk = Chunk::Documents(start..start + document.len());
            manifests::read_chunk(&lines, &chunk, Reading::Stored(Origin::File), &mut |manifest| {
                let object = &manifest.object;
                if kinds.contains(&object.kind()) && !context.settings.exempts(object) {
                    let at = At {
                        source: input.source.clone(),
                        line: Some(manifest.line(object.root().location())),
                    };
                    let content = serde_json::to_value(object.root()).unwrap_or_default();
                    found.push(Declaration { group: object.group().into(), content, at });
                }
            });
        }
        found
    };
    let candidates: Vec<&Input> =
        inputs.iter().copied().filter(|input| has_sign(&input.text)).collect();
    parallel::map(&candidates, in_input).into_iter().flatten().collect()
}

/// The object that a declaration refers to: from the same file or render, or else from its namespace, or any.
pub fn referred_to<'d>(
    by: &Declaration,
    kind: &str,
    name: &str,
    all: &'d [Declaration],
) -> Option<&'d Declaration> {
    let named = all.iter().filter(|it| it.content["kind"] == kind && it.name() == name);
    named.max_by_key(|it| (it.at.source == by.at.source, it.namespace() == by.namespace()))
}

/// The `spec` of an Argo CD Application, or of each that an ApplicationSet's lists make. The flag is
/// true if the set has other generators too, whose Applications are not known.
pub fn application_specs(declaration: &Declaration) -> (Vec<(String, Value)>, bool) {
    if declaration.content["kind"] == "Application" {
        return (vec![(declaration.name().into(), declaration.spec().clone())], false);
    }
    let generators = items(&declaration.spec()["generators"]);
    let elements = generators.iter().flat_map(|generator| items(&generator["list"]["elements"]));
    let applications = elements.map(|element| {
        let application = filled_in(&declaration.spec()["template"], element);
        (text(&application["metadata"]["name"]).to_owned(), application["spec"].clone())
    });
    (
        applications.collect(),
        generators.iter().any(|generator| !generator["list"]["elements"].is_array()),
    )
}

/// Replaces `{{name}}` and `{{ .name }}` in every string.
fn filled_in(template: &Value, parameters: &Value) -> Value {
    match template {
        Value::Array(items) => items.iter().map(|item| filled_in(item, parameters)).collect(),
        Value::Object(members) => {
            members.iter().map(|(key, it)| (key.clone(), filled_in(it, parameters))).collect()
        }
        Value::String(whole) => {
            let mut parts = whole.split("{{");
            let start = parts.next().unwrap_or_default().to_owned();
            Value::String(
                parts.fold(start, |filled, part| filled + &with_parameter(part, parameters)),
            )
        }
        other => other.clone(),
    }
}

/// `part` is what follows a `{{`.
fn with_parameter(part: &str, parameters: &Value) -> String {
    let filled = part.split_once("}}").and_then(|(name, rest)| {
        let name = name.trim().trim_start_matches('.');
        let value =
            parameters.get(name).or(parameters.pointer(&format!("/{}", name.replace('.', "/"))))?;
        Some(value.as_str().map_or_else(|| value.to_string(), String::from) + rest)
    });
    filled.unwrap_or_else(|| format!("{{{{{part}"))
}

/// Argo CD reads `source` only where there is no `sources`.
pub fn sources_of(spec: &Value) -> &[Value] {
    match items(&spec["sources"]) {
        [] if spec["source"].is_object() => std::slice::from_ref(&spec["source"]),
        sources => sources,
    }
}
