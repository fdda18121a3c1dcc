//! Terraform's `kubernetes_manifest`, `kubectl_manifest` and `helm_release`, as manifests whose lines
//! are those of the configuration. What only Terraform can work out becomes a placeholder.

use std::path::Path;

use daymark_add_ons::charts::STORED_RELEASE;
use hcl_edit::Span;
use hcl_edit::expr::{Expression, ObjectKey};
use hcl_edit::structure::Block;
use serde_json::Value;

use super::locate::Provenance;
use super::{At, Context, Outcome};
use crate::Input;
use crate::parallel;
use crate::reading::lines::Lines;
use crate::report::gaps::GapKind;

const UNKNOWN: &str = "\"$VALUE\"";

/// The starts of the other resources' types that an upgrade can touch, and that are not read.
const UNREAD_RESOURCES: [&str; 9] = [
    "kubernetes_",
    "kubectl_",
    "aws_eks_",
    "google_container_",
    "azurerm_kubernetes_",
    "digitalocean_kubernetes_",
    "talos_",
    "rancher2_",
    "kustomization_",
];

/// The parser goes one call deeper for each bracket.
const MAX_NESTING: usize = 64;

pub fn is_configuration(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "tf" || extension == "tofu")
}

/// A file that does not parse is left to become a gap.
pub fn convert_all(inputs: &[Input], context: &Context) -> Vec<Outcome> {
    let files: Vec<_> =
        inputs.iter().filter(|input| is_configuration(input.name().as_ref())).collect();
    parallel::map(&files, |input| convert(input, context)).into_iter().flatten().collect()
}

fn convert(input: &Input, context: &Context) -> Vec<Outcome> {
    let parsed = (nesting(&input.text) <= MAX_NESTING)
        .then(|| hcl_edit::parser::parse_body(&input.text).ok());
    let Some(body) = parsed.flatten() else { return Vec::new() };
    let (file, lines) = (context.names.absolute(input.name()), Lines::new(&input.text));
    let mut outcomes = vec![Outcome { replaces: vec![file.clone()], ..Outcome::default() }];
    for block in body.blocks() {
        let first_line = lines.at(block.span().map_or(0, |span| span.start));
        let resource_type = block
            .labels
            .first()
            .filter(|_| block.has_ident("resource"))
            .map_or("", |it| it.as_str());
        let mut writer = Writer { lines: &lines, line: first_line, text: String::new() };
        let attribute = |name| block.body.get_attribute(name).map(|attribute| &attribute.value);
        let is_read = match resource_type {
            "kubernetes_manifest" => attribute("manifest").is_some_and(|it| writer.manifest(it)),
            "kubectl_manifest" => attribute("yaml_body").is_some_and(|it| writer.manifest(it)),
            "helm_release" => writer.release(block),
            _ if block.has_ident("module") && is_remote_module(attribute("source")) => false,
            _ if UNREAD_RESOURCES.iter().any(|start| resource_type.starts_with(start)) => false,
            _ => continue,
        };
        let name = block.labels.iter().map(|label| label.as_str()).collect::<Vec<_>>().join(".");
        let name = daymark_shim::text::Clipped(&name).to_string();
        outcomes.push(if is_read {
            let provenance = Provenance::SameLines { file: file.clone(), first_line };
            Outcome { output: Some((name, writer.text, provenance)), ..Outcome::default() }
        } else {
            let at = At { source: input.source.clone(), line: Some(first_line) };
            let gap = at.gap(
                GapKind::Terraform,
                format!("{name} in this Terraform configuration was not read"),
            );
            Outcome { gaps: vec![gap], ..Outcome::default() }
        });
    }
    outcomes
}

fn nesting(text: &str) -> usize {
    let depths = text.bytes().scan(0usize, |depth, byte| {
        *depth += usize::from(matches!(byte, b'{' | b'[' | b'('));
        *depth = depth.saturating_sub(usize::from(matches!(byte, b'}' | b']' | b')')));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// A local module's files are scanned themselves.
fn is_remote_module(source: Option<&Expression>) -> bool {
    !source.and_then(Expression::as_str).is_some_and(|source| source.starts_with('.'))
}

/// Writes JSON or YAML, each value on the line where the configuration has it.
struct Writer<'t> {
    lines: &'t Lines<'t>,
    line: usize,
    text: String,
}

impl Writer<'_> {
    fn go_to(&mut self, element: &impl Span) {
        let line = element.span().map_or(0, |span| self.lines.at(span.start));
        while self.line < line {
            self.text.push('\n');
            self.line += 1;
        }
    }

    fn source_of(&self, expression: &Expression) -> &str {
        expression.span().and_then(|span| self.lines.text().get(span)).unwrap_or_default()
    }

    /// False unless the expression spells the manifest out.
    fn manifest(&mut self, expression: &Expression) -> bool {
        match unwrapped(expression) {
            object @ Expression::Object(_) => self.value(object),
            heredoc @ Expression::HeredocTemplate(_) => {
                self.go_to(heredoc);
                self.text += &format!("\n{}", heredoc_text(self.source_of(heredoc)));
            }
            _ => return false,
        }
        true
    }

    fn release(&mut self, block: &Block) -> bool {
        let attribute = |name| block.body.get_attribute(name).map(|attribute| &attribute.value);
        let label = block.labels.get(1).map_or("", |label| label.as_str());
        let literal = |name| attribute(name).and_then(Expression::as_str);
        let metadata = serde_json::json!({"name": literal("name").unwrap_or(label), "namespace": literal("namespace")});
        let (group, kind) = (STORED_RELEASE.group, STORED_RELEASE.name);
        self.text +=
            &format!(r#"{{"apiVersion": "{group}/v1", "kind": "{kind}", "metadata": {metadata}"#);

        let is_set = |key| block.body.has_attribute(key) || block.body.has_blocks(key);
        let mut has_more_values = ["set_sensitive", "set_list", "dynamic"].into_iter().any(is_set);
        for attribute in block.body.attributes() {
            match attribute.key.as_str() {
                "chart" | "repository" | "version" | "set" => {
                    self.member(attribute.key.as_str(), &attribute.value)
                }
                "values" => has_more_values |= !self.values(&attribute.value),
                _ => {}
            }
        }
        if has_more_values {
            self.text += &format!(r#", "moreValues": [{UNKNOWN}]"#);
        }
        let mut set_blocks = block.body.get_blocks("set").peekable();
        if set_blocks.peek().is_some() {
            self.text += r#", "set": ["#;
            for (position, set) in set_blocks.enumerate() {
                self.text += if position > 0 { "," } else { "" };
                self.text += r#"{"type": "auto""#;
                set.body.attributes().for_each(|it| self.member(it.key.as_str(), &it.value));
                self.text.push('}');
            }
            self.text.push(']');
        }
        self.text.push('}');
        true
    }

    /// The last values that are spelt out are read. False if there are others.
    fn values(&mut self, list: &Expression) -> bool {
        let all: Vec<_> = list.as_array().into_iter().flatten().map(unwrapped).collect();
        let spelt_out = all
            .iter()
            .rfind(|it| matches!(it, Expression::Object(_) | Expression::HeredocTemplate(_)));
        if let Some(values) = spelt_out {
            self.member("values", values);
        }
        all.len() == 1 && spelt_out.is_some()
    }

    fn member(&mut self, key: &str, value: &Expression) {
        self.text.push(',');
        self.go_to(value);
        self.text += &format!("{}: ", Value::from(key));
        self.value(value);
    }

    fn value(&mut self, expression: &Expression) {
        let expression = unwrapped(expression);
        self.go_to(expression);
        let scalar = match expression {
            Expression::Array(items) => {
                self.text.push('[');
                for (position, item) in items.iter().enumerate() {
                    self.text += if position > 0 { "," } else { "" };
                    self.value(item);
                }
                "]".into()
            }
            Expression::Object(members) => {
                self.text.push('{');
                for (position, (key, member)) in members.iter().enumerate() {
                    self.text += if position > 0 { "," } else { "" };
                    self.go_to(key);
                    self.text += &format!("{}: ", Value::from(key_text(key)));
                    self.value(member.expr());
                }
                "}".into()
            }
            Expression::Null(_) => "null".into(),
            Expression::Bool(flag) => flag.value().to_string(),
            Expression::Number(number) => number.value().to_string(),
            Expression::String(text) => Value::from(text.as_str()).to_string(),
            Expression::StringTemplate(_) => {
                Value::from(self.source_of(expression).trim_matches('"')).to_string()
            }
            Expression::HeredocTemplate(_) => {
                Value::from(heredoc_text(self.source_of(expression))).to_string()
            }
            _ => UNKNOWN.into(),
        };
        self.text += &scalar;
    }
}

fn key_text(key: &ObjectKey) -> &str {
    key.as_ident()
        .map(|ident| ident.as_str())
        .or(key.as_expr().and_then(Expression::as_str))
        .unwrap_or("$KEY")
}

/// What stands inside brackets, or in a call that only changes its notation.
fn unwrapped(expression: &Expression) -> &Expression {
    match expression {
        Expression::Parenthesis(inner) => unwrapped(inner.inner()),
        Expression::FuncCall(call)
            if matches!(call.name.name.as_str(), "yamlencode" | "yamldecode" | "jsonencode") =>
        {
            call.args.iter().next().map_or(expression, unwrapped)
        }
        _ => expression,
    }
}

/// The lines between the two markers, without the indentation that they share.
fn heredoc_text(source: &str) -> String {
    let mut lines: Vec<&str> = source.trim_end().lines().skip(1).collect();
    lines.pop();
    let indents = lines
        .iter()
        .filter(|line| !line.trim().is_empty())
        .map(|line| line.len() - line.trim_start_matches(' ').len());
    let shared = indents.min().unwrap_or(0);
    lines.iter().map(|line| format!("{}\n", line.get(shared..).unwrap_or_default())).collect()
}
