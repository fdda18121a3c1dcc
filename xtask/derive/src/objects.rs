//! Picks the CRDs, ClusterRoles and ClusterRoleBindings out of a YAML file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::Result;
use regex_lite::Regex;
use serde_json::Value;

use crate::schema::{Dialect, Schema};

#[derive(Default)]
pub struct Objects {
    pub crd_versions: Vec<CrdVersion>,
    /// The versions that a CRD still lists, and does not serve.
    pub unserved_versions: Vec<CrdVersion>,
    pub roles: Vec<ClusterRole>,
    pub bindings: Vec<ClusterRoleBinding>,
}

/// A version of a CRD.
pub struct CrdVersion {
    pub group: String,
    pub kind: String,
    pub plural: String,
    pub scope: String,
    pub version: String,
    pub is_stored: bool,
    pub schema: Schema,
}

pub type Labels = BTreeMap<String, String>;

pub struct ClusterRole {
    pub name: String,
    pub labels: Labels,
    /// The role also has the rules of each role whose labels include one of these sets.
    pub aggregates: Vec<Labels>,
    pub permissions: Vec<Permission>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Permission {
    pub group: String,
    pub resource: String,
    pub verb: String,
}

pub struct ClusterRoleBinding {
    pub role: String,
    pub service_accounts: Vec<String>,
}

impl Objects {
    pub fn parse(yaml: &str) -> Result<Self> {
        let mut objects = Self::default();
        // Other documents are not parsed, because upstream's files hold some that only its own tools can read.
        for document in yaml.split("\n---").filter(|document| is_crd_or_role(document)) {
            let object: Value = yaml_serde::from_str(document)?;
            match object["kind"].as_str() {
                Some("CustomResourceDefinition") => {
                    objects.crd_versions.extend(versions(&object["spec"], true));
                    objects.unserved_versions.extend(versions(&object["spec"], false));
                }
                Some("ClusterRole") => objects.roles.push(role(&object)),
                Some("ClusterRoleBinding") => objects.bindings.push(binding(&object)),
                _ => {}
            }
        }
        Ok(objects)
    }
}

pub fn strip_templates(yaml: &str) -> String {
    static ACTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{\{.*?\}\}").expect("the pattern is valid"));
    ACTION.replace_all(yaml, "").into_owned()
}

fn is_crd_or_role(document: &str) -> bool {
    let mut kinds = document.lines().filter_map(|line| line.strip_prefix("kind:"));
    kinds.any(|kind| kind.contains("CustomResourceDefinition") || kind.contains("ClusterRole"))
}

fn versions(spec: &Value, is_served: bool) -> impl Iterator<Item = CrdVersion> {
    items(&spec["versions"]).filter(move |version| version["served"] == is_served).map(|version| {
        CrdVersion {
            group: text(&spec["group"]),
            kind: text(&spec["names"]["kind"]),
            plural: text(&spec["names"]["plural"]),
            scope: text(&spec["scope"]),
            version: text(&version["name"]),
            is_stored: version["storage"] == true,
            schema: Schema::flatten(&version["schema"]["openAPIV3Schema"], Dialect::Crd),
        }
    })
}

fn role(object: &Value) -> ClusterRole {
    let mut permissions = Vec::new();
    for rule in
        items(&object["rules"]).filter(|rule| items(&rule["resourceNames"]).next().is_none())
    {
        for group in items(&rule["apiGroups"]) {
            for resource in items(&rule["resources"]) {
                let permission = |verb| Permission {
                    group: text(group),
                    resource: text(resource),
                    verb: text(verb),
                };
                permissions.extend(items(&rule["verbs"]).map(permission));
            }
        }
    }
    let selectors = items(&object["aggregationRule"]["clusterRoleSelectors"]);
    ClusterRole {
        name: text(&object["metadata"]["name"]),
        labels: labels(&object["metadata"]["labels"]),
        aggregates: selectors
            .map(|selector| labels(&selector["matchLabels"]))
            .filter(|set| !set.is_empty())
            .collect(),
        permissions,
    }
}

fn binding(object: &Value) -> ClusterRoleBinding {
    let accounts = items(&object["subjects"]).filter(|subject| subject["kind"] == "ServiceAccount");
    ClusterRoleBinding {
        role: text(&object["roleRef"]["name"]),
        service_accounts: accounts.map(|subject| text(&subject["name"])).collect(),
    }
}

fn labels(map: &Value) -> Labels {
    map.as_object().into_iter().flatten().map(|(key, value)| (key.clone(), text(value))).collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_for_named_resources_and_other_documents_are_left_out() {
        let yaml = "kind: ConfigMap\ndata: [broken\n---\nkind: ClusterRole\nmetadata:\n  name: a{{ .Suffix }}\nrules:\n\
                    - {apiGroups: [''], resources: [pods], verbs: [get]}\n\
                    - {apiGroups: [''], resources: [secrets], verbs: [get], resourceNames: [one]}\n";
        let objects = Objects::parse(&strip_templates(yaml)).unwrap();
        assert_eq!(objects.roles[0].name, "a");
        let pods = Permission { group: "".into(), resource: "pods".into(), verb: "get".into() };
        assert_eq!(objects.roles[0].permissions, [pods]);
    }
}
