//! Kubewarden's metadata for a module, from the declarations of the policies in it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use daymark_bundle::POLICIES;
use daymark_shim::diagnostic::Severity;
use daymark_shim::kinds::{self, Kind, Watch};
use daymark_shim::lookups::Read;
use daymark_shim::policy::Policy;
use daymark_shim::versions::Component;
use serde_json::{Value, json};

use crate::publishing::{Publishing, VERSION};
use crate::{files, readme};

pub const BUNDLE: &str = "bundle";
pub const CATEGORY: &str = "Upgrade readiness";

pub struct Module {
    pub name: &'static str,
    pub policies: &'static [&'static Policy],
}

impl Module {
    /// The bundle, then each policy's own.
    pub fn all() -> Vec<Module> {
        let singles = POLICIES.chunks(1).map(|policies| Module { name: policies[0].id, policies });
        [Module { name: BUNDLE, policies: POLICIES }].into_iter().chain(singles).collect()
    }

    /// No names mean all modules.
    pub fn named(names: &[String]) -> Result<Vec<Module>> {
        let mut modules = Module::all();
        for name in names {
            ensure!(modules.iter().any(|module| module.name == name), "there is no policy {name}");
        }
        modules.retain(|module| names.is_empty() || names.iter().any(|name| name == module.name));
        Ok(modules)
    }

    pub fn file_name(&self) -> String {
        format!("{}.wasm", self.name)
    }

    pub fn description(&self) -> &'static str {
        match self.name {
            BUNDLE => "Finds the objects that an upgrade of Kubernetes or its add-ons will break",
            _ => self.policies[0].summary,
        }
    }

    pub fn usage(&self) -> Result<String> {
        match self.name {
            BUNDLE => files::read("policies/bundle/README.md"),
            _ => files::read(readme::path(self.policies[0])),
        }
    }

    /// Nobody who installs the bundle expects their Secrets to be sent to it.
    pub fn watches(&self) -> impl Iterator<Item = &'static Kind> {
        let all = self.policies.iter().flat_map(|policy| policy.watches.iter().copied());
        all.filter(|&kind| {
            kind.watch.has_webhook_rule() && !(self.name == BUNDLE && kind == &kinds::SECRET)
        })
    }

    pub fn reads(&self) -> impl Iterator<Item = &'static Read> {
        self.policies.iter().flat_map(|policy| policy.reads.iter().copied())
    }

    /// What the setting `lookups` may name.
    pub fn lookup_kinds(&self) -> BTreeSet<&'static str> {
        self.reads().map(|read| read.kind.name).collect()
    }

    pub fn severity(&self) -> &'static str {
        match self.policies.iter().map(|policy| policy.severity).max() {
            Some(Severity::Breaking) => "high",
            Some(Severity::Risk) => "medium",
            _ => "info",
        }
    }

    /// The entries of `components` that bear on the module. A policy over the add-ons' tables reads them all.
    pub fn add_ons(&self) -> BTreeSet<&'static str> {
        if self.policies.iter().any(|policy| policy.id.starts_with("add-on-")) {
            return Component::ADD_ON_IDS.iter().copied().collect();
        }
        self.policies.iter().flat_map(|policy| add_ons(policy)).collect()
    }

    pub fn keywords(&self) -> Vec<&'static str> {
        let add_ons: BTreeSet<_> =
            self.policies.iter().flat_map(|policy| add_ons(policy)).collect();
        ["daymark", "upgrade", "deprecation"].into_iter().chain(add_ons).collect()
    }

    /// One rule for each group and version.
    pub fn rules(&self) -> Vec<Value> {
        let mut resources: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for kind in self.watches() {
            resources.entry((kind.group, rule_version(kind))).or_default().insert(kind.resource);
            if let Some(successor) = successor(kind) {
                resources.entry((kind.group, "*")).or_default().insert(successor);
            }
        }
        let rules = resources.into_iter().map(|((group, version), resources)| {
            json!({
                "apiGroups": [group],
                "apiVersions": [version],
                "resources": resources,
                "operations": ["CREATE", "UPDATE"],
            })
        });
        rules.collect()
    }

    pub fn context_aware_resources(&self) -> Vec<Value> {
        let versions =
            |kind: &'static Kind| kind.api_versions.iter().map(|version| (version, kind.name));
        let grants: BTreeSet<_> = self.reads().flat_map(|read| versions(read.kind)).collect();
        grants
            .into_iter()
            .map(|(version, kind)| json!({"apiVersion": version, "kind": kind}))
            .collect()
    }

    pub fn metadata(&self) -> Result<Value> {
        // A list is preceded by a get.
        let operations = self.reads().flat_map(|read| [Read::GET, read.operation]);
        let capabilities: BTreeSet<_> =
            operations.map(|name| format!("kubernetes/{name}")).collect();
        Ok(json!({
            "protocolVersion": "v1",
            "rules": self.rules(),
            "mutating": false,
            "backgroundAudit": true,
            "executionMode": "kubewarden-wapc",
            "policyType": "kubernetes",
            "contextAwareResources": self.context_aware_resources(),
            "hostCapabilities": capabilities,
            "annotations": self.annotations()?,
        }))
    }

    pub fn annotations(&self) -> Result<BTreeMap<&'static str, String>> {
        let Publishing { registry, home_page, .. } = Publishing::read()?;
        let kinds: BTreeSet<_> = self.watches().map(|kind| kind.name).collect();
        Ok(BTreeMap::from([
            ("io.artifacthub.displayName", format!("Daymark: {}", self.name)),
            ("io.artifacthub.keywords", self.keywords().join(", ")),
            ("io.artifacthub.resources", Vec::from_iter(kinds).join(", ")),
            ("io.kubewarden.policy.title", format!("daymark-{}", self.name)),
            ("io.kubewarden.policy.version", VERSION.into()),
            ("io.kubewarden.policy.description", self.description().into()),
            ("io.kubewarden.policy.license", env!("CARGO_PKG_LICENSE").into()),
            ("io.kubewarden.policy.category", CATEGORY.into()),
            ("io.kubewarden.policy.severity", self.severity().into()),
            ("io.kubewarden.policy.ociUrl", format!("{registry}/{}", self.name)),
            ("io.kubewarden.policy.url", home_page.clone()),
            ("io.kubewarden.policy.source", home_page),
            ("io.kubewarden.policy.usage", self.usage()?),
        ]))
    }
}

/// The version that a webhook rule can name on any cluster.
pub fn rule_version(kind: &Kind) -> &'static str {
    match kind.watch {
        Watch::Concrete => kind.api_versions[0].rsplit('/').next().unwrap_or_default(),
        _ => "*",
    }
}

/// The resource that replaces this kind. `calico-anp-references` reports any webhook that names
/// the old kind and not the new one. Kubewarden writes Daymark's webhooks and lets no waiver onto
/// them, so their rules name both, or Daymark would report itself in every cluster.
pub fn successor(kind: &Kind) -> Option<&'static str> {
    let is_replaced = matches!(kind.name, "AdminNetworkPolicy" | "BaselineAdminNetworkPolicy");
    is_replaced.then_some("clusternetworkpolicies")
}

/// The add-ons that a policy names in its declaration.
fn add_ons(policy: &Policy) -> BTreeSet<&'static str> {
    let affected = policy.affects.parts().into_iter().map(|(component, _)| component);
    let components = affected.chain(policy.opt_in.add_ons().iter().copied());
    components.filter(|component| component.is_add_on()).map(|component| component.name()).collect()
}
