//! Derives all four tables from a small repository with the history of an invented add-on.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const UPSTREAM: &str = r#"
licence = "MIT"

[releases]
repository = "acme/widgets"
tags = "v{version}"

[crds]
groups = ["acme.io"]
from = [{ paths = ["crds/*.yaml"] }]

[[roles]]
from.paths = ["rbac.yaml"]
accounts."acme/controller" = ["controller"]

[[values]]
name = "widgets"
chart = ["chart"]
"#;

/// A folder with the clone `acme+widgets` and the add-on `widgets`.
struct Fixture(TempDir);

impl Fixture {
    /// The tags are made in the order of their dates, which is not that of their versions.
    fn new() -> Self {
        let fixture = Self(tempfile::tempdir().unwrap());
        fixture.write("widgets/upstream.toml", UPSTREAM);
        fixture.write("acme+widgets/chart/values.yaml", "mode: fast\nlegacy: true\n");
        fixture.git(&["init", "--quiet"], "2022-01-01");

        let sizes = |allowed: &[&str]| json!({"size": {"enum": allowed}});
        fixture.write_crd("acme.io", &[("v1alpha1", true)], &json!({"ancient": {}}));
        fixture.write_role(&["pods"]);
        fixture.tag("v0.9.0", "2022-06-01");

        fixture.write_crd("acme.io", &[("v1beta1", true)], &json!({"size": {}, "colour": {}}));
        fixture.write_crd("vendored.io", &[("v1", true)], &json!({}));
        fixture.tag("v1.0.0", "2022-12-01");

        fixture.write_role(&["pods", "nodes"]);
        fixture.tag("v1.0.1", "2023-03-01");

        fixture.write_crd("acme.io", &[("v1beta1", true), ("v1", true)], &sizes(&["s", "m"]));
        fixture.tag("v1.1.0-rc.1", "2023-03-15");
        fixture.tag("v1.1.0", "2023-04-01");

        fixture.write_crd("acme.io", &[("v1beta1", false), ("v1", true)], &sizes(&["s"]));
        let schema = json!({"additionalProperties": false, "properties": {"mode": {"enum": ["fast", "slow"]}}});
        fixture.write("acme+widgets/chart/values.schema.json", &schema.to_string());
        fixture.tag("v1.10.0", "2024-01-01");

        fixture.git(&["checkout", "--quiet", "v1.1.0"], "2024-02-01");
        fixture.tag("v1.2.0", "2024-02-01");
        fixture
    }

    /// Each version comes with whether it is served, and the last one is stored.
    fn write_crd(&self, group: &str, versions: &[(&str, bool)], fields: &Value) {
        let schema = json!({"openAPIV3Schema": {"properties": {"spec": {"type": "object", "properties": fields}}}});
        let version = |&(name, served): &(&str, bool)| {
            let is_stored = versions.last() == Some(&(name, served));
            json!({"name": name, "served": served, "storage": is_stored, "schema": schema})
        };
        let versions: Vec<_> = versions.iter().map(version).collect();
        let names = json!({"kind": "Widget", "plural": "widgets"});
        let spec =
            json!({"group": group, "names": names, "scope": "Namespaced", "versions": versions});
        self.write(
            &format!("acme+widgets/crds/{group}.yaml"),
            &format!("kind: CustomResourceDefinition\nspec: {spec}\n"),
        );
    }

    fn write_role(&self, resources: &[&str]) {
        let rules =
            json!([{"apiGroups": [""], "resources": resources, "verbs": ["watch", "list"]}]);
        let role = format!("kind: ClusterRole\nmetadata: {{name: reader}}\nrules: {rules}\n");
        let binding = "kind: ClusterRoleBinding\nroleRef: {name: reader}\n";
        let subjects = "subjects: [{kind: ServiceAccount, name: controller}]\n";
        self.write("acme+widgets/rbac.yaml", &format!("{role}---\n{binding}{subjects}"));
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn tag(&self, name: &str, date: &str) {
        self.git(&["add", "--all"], date);
        self.git(&["commit", "--quiet", "--allow-empty", "--message", name], date);
        self.git(&["tag", name], date);
    }

    fn git(&self, arguments: &[&str], date: &str) {
        let mut git = Command::new("git");
        git.current_dir(self.0.path().join("acme+widgets"));
        // The developer's own settings might sign tags or run hooks.
        git.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
        git.env("GIT_COMMITTER_DATE", format!("{date}T12:00:00Z"));
        git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(arguments);
        assert!(git.status().unwrap().success(), "git {arguments:?} failed");
    }

    fn derive(&self) -> anyhow::Result<()> {
        daymark_derive::derive(self.0.path(), self.0.path(), &[])
    }

    fn table(&self, name: &str) -> Vec<String> {
        let text = fs::read_to_string(self.0.path().join("widgets").join(name)).unwrap_or_default();
        text.lines().map(|line| line.replace('\t', ";")).collect()
    }
}

#[test]
fn the_tags_write_the_tables() {
    let fixture = Fixture::new();
    fixture.derive().unwrap();
    assert_eq!(
        fixture.table("api-versions.tsv"),
        [
            "# Source: acme/widgets (crds/*.yaml), tags v1.0.0 to v1.10.0, read up to 2024-02-01. Licence: MIT",
            "group;kind;plural;scope;version;since;until;stored_since;dropped",
            "acme.io;Widget;widgets;Namespaced;v1;1.1.0;;1.1.0;",
            "acme.io;Widget;widgets;Namespaced;v1beta1;;1.10.0;;",
        ]
    );
    assert_eq!(
        fixture.table("fields.tsv")[2..],
        [
            "acme.io;Widget;v1beta1;spec.colour;dropped;;1.1.0;1.10.0",
            "acme.io;Widget;v1beta1;spec.size;enum;m|s;1.1.0;1.10.0",
            "acme.io;Widget;v1;spec.size;enum;s;1.10.0;",
        ]
    );
    assert_eq!(fixture.table("permissions.tsv")[2..], ["acme/controller;;nodes;list,watch;1.0.1;"]);
    assert_eq!(
        fixture.table("values.tsv")[2..],
        [
            "widgets;;closed;mode;1.10.0;",
            "widgets;legacy;dropped;;1.10.0;",
            "widgets;mode;enum;fast|slow;1.10.0;"
        ]
    );

    fixture.write("widgets/upstream.toml", UPSTREAM.split("[[values]]").next().unwrap());
    fixture.derive().unwrap();
    assert!(fixture.table("values.tsv").is_empty(), "a table without rows is removed");
}

#[test]
fn moved_files_are_an_error_and_not_a_removal() {
    let fixture = Fixture::new();
    fixture.git(&["mv", "crds", "definitions"], "2025-01-01");
    fixture.tag("v2.0.0", "2025-01-01");
    let error = fixture.derive().unwrap_err().to_string();
    assert!(error.contains("widgets: v2.0.0 has none of crds/*.yaml"), "{error}");
    assert!(fixture.table("api-versions.tsv").is_empty());
}
